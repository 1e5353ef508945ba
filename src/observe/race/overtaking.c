/* Tells a fetch that relies on its thread's own earlier atomic from one that polls.
 *
 * Either may overtake that atomic, but a loop that polls just goes round again. Which it is shows
 * only afterwards, so the warning waits for the thread's next operation. */
#include "observe/race/race.h"

static struct {
    struct solo_touch fetch; /* its actor is NULL while no warning waits */
    struct solo_record write;
    const void *address;
} doubt;

/* The last PE to reach a counting barrier leaves its loop at the first try. What a counter holds
 * while other PEs add to it is never exact, so a fetch of one is taken for a poll. */
static bool is_shared_counter(void)
{
    uint64_t mask = solo_byte_mask((uintptr_t)doubt.address % SOLO_CELL_BYTES, 1);
    struct solo_cell *cell =
        doubt.write.kind & SOLO_ADDS ? solo_history_lock(doubt.address, doubt.fetch.pe) : NULL;
    if (!cell) return false;
    bool is_shared = false;
    for (unsigned i = 0; i < cell->count; i++) {
        const struct solo_record *record = &solo_cell_records(cell)[i];
        is_shared |= record->bytes & mask && record->kind & SOLO_ADDS &&
                     solo_epoch_pe(record->epoch) != solo.me;
    }
    solo_spin_unlock(&cell->lock);
    return is_shared;
}

void solo_doubt_fetch(const struct solo_touch *fetch, const struct solo_record *write,
                      const void *address)
{
    if (doubt.fetch.actor && doubt.fetch.actor != fetch->actor)
        solo_report_hazard(&doubt.fetch, &doubt.write, SOLO_OVERTAKEN_ATOMIC, doubt.address);
    doubt.fetch = *fetch;
    doubt.write = *write;
    doubt.address = address;
}

void solo_settle_doubt(const struct solo_touch *next, const void *address)
{
    if (!doubt.fetch.actor || (next && next->actor != doubt.fetch.actor)) return;
    bool is_repeated = next && address == doubt.address && next->pe == doubt.fetch.pe &&
                       next->record.site == doubt.fetch.record.site;
    if (is_repeated || is_shared_counter())
        solo_excuse_hazard(&doubt.fetch, &doubt.write, SOLO_OVERTAKEN_ATOMIC);
    else solo_report_hazard(&doubt.fetch, &doubt.write, SOLO_OVERTAKEN_ATOMIC, doubt.address);
    doubt.fetch.actor = NULL;
}
