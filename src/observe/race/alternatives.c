/* The additions of all such waits, in one ring for the whole job. Those of a wait lie together, and
 * after those of every wait that happened before it. */
#include "observe/race/alternatives.h"

struct entry {
    _Atomic uint32_t number; /* 0 while its PE writes the rest */
    struct contents {
        solo_epoch waited;
        uint64_t amount, surplus;
        struct solo_moment moment;
        uint32_t wait; /* tells it from the waits next to it */
        uint32_t update, batch;
        unsigned kind;
    } contents;
};

static struct solo_ring entries;

void solo_alternatives_open(char *memory, size_t bytes)
{
    entries = (struct solo_ring){memory, sizeof(struct entry),
                                 solo_ring_capacity(bytes, sizeof(struct entry))};
}

void solo_alternatives_add(struct solo_race_actor *actor, const struct solo_alternative *list,
                           size_t count, uint64_t surplus)
{
    uint32_t wait = atomic_fetch_add(&solo_race_actor_table->last_alternative, (uint32_t)count),
             number = wait;
    for (const struct solo_alternative *each = list; each < list + count; each++) {
        struct entry *entry = solo_ring_slot(&entries, 0, ++number);
        /* The fence pairs with the one in solo_ring_find. */
        entry->number = 0;
        atomic_thread_fence(memory_order_release);
        entry->contents = (struct contents){.waited = solo_race_actor_now(actor),
                                            .amount = each->amount,
                                            .surplus = surplus,
                                            .moment = each->sighting.copy.moment,
                                            .wait = wait,
                                            .update = each->sighting.copy.number,
                                            .batch = each->sighting.copy.batch,
                                            .kind = each->sighting.kind};
        entry->number = number;
    }
}

/* The waits that have been found to vouch for the operation: each actor's earliest. */
struct vouchers {
    solo_epoch epochs[SOLO_MAX_ACTORS];
    size_t count;
};

static bool knows_any(const struct solo_clock *clock, const struct vouchers *vouchers)
{
    for (size_t i = 0; i < vouchers->count; i++)
        if (solo_knows(clock, vouchers->epochs[i])) return true;
    return false;
}

static void add_voucher(struct vouchers *vouchers, solo_epoch epoch)
{
    for (size_t i = 0; i < vouchers->count; i++)
        if (solo_epoch_actor(vouchers->epochs[i]) == solo_epoch_actor(epoch)) return;
    vouchers->epochs[vouchers->count++] = epoch;
}

/* Whether the addition cannot land before the operation, by the rules of their own PE. */
static bool travels_behind(const struct contents *addition, const struct solo_record *record,
                           const struct solo_clock *senders_clock)
{
    int pe = solo_epoch_pe(record->epoch);
    const struct solo_batch *first = solo_batch_at(pe, record->batch),
                            *second = solo_batch_at(pe, addition->batch);
    bool only_fetches = (record->kind & (SOLO_WRITES | SOLO_IS_REMOTE)) == SOLO_WRITES;
    if (solo_epoch_pe(addition->moment.epoch) != pe || !first || !second || only_fetches)
        return false;
    if (first == second && addition->kind & SOLO_IS_DEFERRED)
        return first->update == addition->update;
    return solo_fence_orders(solo_batch_lane(first), solo_batch_lane(second)) &&
           solo_knows(senders_clock, first->fenced);
}

/* What whoever reads the addition learns about the operation. */
static enum solo_evidence evidence_of(const struct contents *addition,
                                      const struct solo_record *record,
                                      const struct vouchers *vouchers)
{
    static struct solo_clock clock;
    if (solo_moment_tick(addition->moment, solo_epoch_actor(record->epoch)) <
        solo_epoch_tick(record->epoch))
        return SOLO_NO_EVIDENCE;
    for (unsigned i = 0; i < solo_race_actor_count(); i++)
        if ((clock.ticks[i] = solo_moment_tick(addition->moment, i)) == SOLO_NEVER)
            return SOLO_EVIDENCE_LOST;
    enum solo_standing standing = solo_standing_of(record, &clock);
    if (standing == SOLO_ORDERED_BEFORE || knows_any(&clock, vouchers) ||
        travels_behind(addition, record, &clock))
        return SOLO_HAS_LANDED;
    return standing == SOLO_TAKEN_ON_TRUST ? SOLO_EVIDENCE_LOST : SOLO_NO_EVIDENCE;
}

/* A wait vouches for the operation if the additions that do come to more than its surplus. */
enum solo_evidence solo_alternatives_evidence(const struct solo_record *record,
                                              const struct solo_clock *clock)
{
    static struct vouchers vouchers;
    const struct solo_batch *batch = solo_batch_at(solo_epoch_pe(record->epoch), record->batch);
    if (!batch) return SOLO_NO_EVIDENCE;
    uint32_t start = batch->last_alternative, end = solo_race_actor_table->last_alternative,
             wait = start;
    bool has_lost_any = end - start > entries.capacity;
    uint64_t vouching = 0;
    vouchers.count = 0;
    for (uint32_t number = has_lost_any ? end - entries.capacity : start; number++ != end;) {
        /* One that is still being written is of a wait that the clock cannot know. */
        const struct entry *entry = solo_ring_slot(&entries, 0, number);
        if (entry->number != number) continue;
        struct contents addition = entry->contents;
        if (!solo_ring_find(&entries, 0, number) || !solo_knows(clock, addition.waited)) continue;
        enum solo_evidence evidence = evidence_of(&addition, record, &vouchers);
        has_lost_any |= evidence == SOLO_EVIDENCE_LOST;
        if (addition.wait != wait) vouching = 0;
        wait = addition.wait;
        if (evidence == SOLO_HAS_LANDED) vouching += addition.amount;
        if (vouching > addition.surplus) add_voucher(&vouchers, addition.waited);
    }
    return vouchers.count ? SOLO_HAS_LANDED : has_lost_any ? SOLO_EVIDENCE_LOST : SOLO_NO_EVIDENCE;
}
