/* What an actor learns by reading a word that others have written. */
#include "observe/race/observe.h"

#include <string.h>

bool solo_sight(struct solo_sighting *sighting, int pe, uint32_t number, unsigned kind)
{
    memcpy(&sighting->copy, solo_ring_slot(&solo_updates, pe, number), sizeof sighting->copy);
    sighting->pe = pe;
    sighting->kind = kind;
    return solo_update_at(pe, number);
}

bool solo_is_known_to_have_landed(const struct solo_sighting *sighting,
                                  const struct solo_clock *clock)
{
    const struct solo_update *update = &sighting->copy;
    struct solo_record record = {update->moment.epoch, .kind = sighting->kind, .has_update = true,
                                 .batch = update->batch, .source = update->number};
    enum solo_standing standing = solo_standing_of(&record, clock);
    return standing == SOLO_ORDERED_BEFORE || standing == SOLO_TAKEN_ON_TRUST;
}

/* Learns what the writer knew, and that whatever it had fenced before the write has landed. */
static struct solo_batch *acquire_write(struct solo_race_actor *actor, struct solo_moment moment,
                                        unsigned kind, uint32_t number)
{
    int pe = solo_epoch_pe(moment.epoch);
    struct solo_batch *batch = kind & SOLO_IS_DEFERRED ? solo_batch_at(pe, number) : NULL;
    if (!solo_knows(&actor->clock, moment.epoch))
        actor->last_flag_setter = solo_epoch_actor(moment.epoch) + 1;
    solo_race_actor_learn(actor, moment);
    solo_batches_imply(actor, pe,
                       batch                     ? batch->last_fenced
                       : kind & SOLO_IS_DEFERRED ? 0
                                                 : number);
    return batch;
}

static void acquire_with_data(struct solo_race_actor *actor, const struct solo_sighting *sighting,
                              solo_site likely_for)
{
    struct solo_batch *batch =
        acquire_write(actor, sighting->copy.moment, sighting->kind, sighting->copy.batch);
    if (batch && batch->update) solo_witness(&batch->seen, actor, likely_for);
}

void solo_acquire_update(struct solo_race_actor *actor, const struct solo_sighting *sighting,
                         solo_site likely_for)
{
    struct solo_update *update = solo_update_at(sighting->pe, sighting->copy.number);
    acquire_with_data(actor, sighting, likely_for);
    if (update && sighting->kind & SOLO_IS_DEFERRED)
        solo_witness(&update->witnesses, actor, likely_for);
}

/* The updates of one sender may land in any order, and one that is still held back cannot have been
 * read. Returns the newest that has nothing held behind it, having acquired those that came later.
 */
static uint32_t acquire_around_held(struct solo_race_actor *actor, const struct solo_record *record)
{
    enum { LONGEST_WALK = 4096 };
    struct solo_sighting each;
    int pe = solo_epoch_pe(record->epoch);
    uint32_t number = record->source, whole = number;
    bool may_hold_older = record->kind & SOLO_IS_DEFERRED && solo.job->pes[pe].held_operations;
    for (unsigned left = LONGEST_WALK;
         left-- && (may_hold_older || number == record->source) &&
         solo_sight(&each, pe, number, record->kind) &&
         solo_witnessed(each.copy.witnesses, &actor->clock, 0) != SOLO_HAS_LANDED;
         number = each.copy.previous)
        if (each.copy.is_held) whole = each.copy.previous;
    for (number = record->source; number != whole && solo_sight(&each, pe, number, record->kind);
         number = each.copy.previous)
        if (!each.copy.is_held) acquire_with_data(actor, &each, SOLO_SURELY);
    return whole;
}

static void acquire_chain(struct solo_race_actor *actor, const struct solo_record *record)
{
    struct solo_sighting newest, older;
    int pe = solo_epoch_pe(record->epoch);
    uint32_t number = acquire_around_held(actor, record);
    if (!solo_sight(&newest, pe, number, record->kind)) {
        if (number != record->source) return;
        if (!solo_knows(&actor->clock, record->epoch)) solo_race_actor_trust(actor);
        acquire_write(actor, (struct solo_moment){record->epoch}, record->kind, record->batch);
        return;
    }
    if (solo_witnessed(newest.copy.witnesses, &actor->clock, 0) == SOLO_HAS_LANDED) return;
    solo_acquire_update(actor, &newest, SOLO_SURELY);
    /* The newest stands for the others, but for the data that they signal. */
    for (older = newest;
         record->kind & SOLO_IS_SIGNAL &&
         solo_sight(&older, pe, older.copy.previous, record->kind) &&
         solo_witnessed(older.copy.witnesses, &actor->clock, 0) != SOLO_HAS_LANDED;) {
        const struct solo_batch *batch = solo_batch_at(pe, older.copy.batch);
        if (!batch || solo_knows(&actor->clock, batch->completed)) break;
        acquire_with_data(actor, &older, SOLO_SURELY);
    }
}

static void acquire_record(struct solo_race_actor *actor, struct solo_cell *cell, unsigned index,
                           uint64_t mask)
{
    struct solo_record record = solo_cell_records(cell)[index];
    if (record.has_update) {
        acquire_chain(actor, &record);
        return;
    }
    struct solo_batch *batch = acquire_write(
        actor, (struct solo_moment){record.epoch, record.source}, record.kind, record.batch);
    if (solo_standing_of(&record, &actor->clock) == SOLO_ORDERED_BEFORE) return;
    solo_witness(&solo_cell_isolate(cell, index, mask)->witnesses, actor, SOLO_SURELY);
    /* Programs wait on the last word of a put, and then read the rest. */
    if (batch && !(record.kind & SOLO_IS_ATOMIC)) solo_witness(&batch->seen, actor, record.site);
}

/* A wait synchronises with a put or with an atomic of another type, but also races with it. */
static bool may_acquire(const struct solo_touch *touch, const struct solo_record *write,
                        const void *address)
{
    if (!solo_conflicts(write, &touch->record) && write->kind & SOLO_IS_ATOMIC) return true;
    bool is_failed_test = touch->record.kind & SOLO_IS_WAIT && touch->record.kind & SOLO_POLLS_FLAG;
    enum solo_standing standing = solo_standing_of(write, &touch->actor->clock);
    if (standing == SOLO_ORDERED_BEFORE || standing == SOLO_TAKEN_ON_TRUST) return true;
    if (touch->flag) return solo_may_set_flag(write);
    bool polls = touch->record.kind & SOLO_POLLS_FLAG && solo_may_set_flag(write);
    if (is_failed_test && !(write->kind & SOLO_IS_ATOMIC)) return false;
    if (!(touch->record.kind & SOLO_IS_WAIT) && !polls) return write->kind & SOLO_IS_ATOMIC;
    solo_report_race(touch, write, SOLO_CONCURRENT, address);
    return true;
}

bool solo_observe(const struct solo_touch *touch, const void *address, size_t bytes,
                  const struct solo_condition *condition)
{
    uint64_t mask = solo_byte_mask((uintptr_t)address % SOLO_CELL_BYTES, bytes);
    struct solo_cell *cell = solo_history_lock(address, touch->pe);
    if (solo_race_actor_table->has_lost_a_write && (!cell || cell->has_lost_a_write)) {
        solo_race_actor_table->has_missed_a_write = true;
        solo_race_actor_trust(touch->actor);
    }
    if (!cell) return false;
    bool has_only_needed = condition && solo_acquire_needed(touch, cell, mask, address, condition);
    if (!has_only_needed) {
        for (unsigned i = cell->count; i--;) {
            const struct solo_record *record = &solo_cell_records(cell)[i];
            if (record->bytes & mask && solo_publishes(record) &&
                may_acquire(touch, record, address))
                acquire_record(touch->actor, cell, i, mask);
        }
    }
    solo_spin_unlock(&cell->lock);
    return has_only_needed;
}
