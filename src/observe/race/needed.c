/* Which writes a wait needed, when more than those had come by the time that it looked.
 *
 * The surplus is how far the variable has gone past the condition. The wait could have ended with
 * any additions up to that much still on their way, so it may count only on what is true in all
 * such cases. An addition has surely landed if it, with those that must follow it, comes to more
 * than the surplus. An epoch is surely known if the additions whose senders knew it come to more.
 *
 * Successive values that one sender sets are treated alike, each as an addition of one. */
#include "observe/race/observe.h"

#include "observe/race/alternatives.h"
#include "pe/map.h"
#include "sync/watch.h"

enum { MOST_FROM_ONE = 4096, MOST_FROM_SEVERAL = 512 };

/* The writes that the waiter does not know to have landed: by sender, and the newest first. */
static struct solo_alternative candidates[MOST_FROM_ONE];
static size_t count;
static unsigned senders;

/* The value last given to the program for each signal, which no later one may fall behind. */
static struct solo_map results;

void solo_forget_results(void) { solo_map_clear(&results); }

enum census { COMPLETE, OTHER_WRITES, TOO_MANY };

static enum census gather(const struct solo_touch *touch, struct solo_cell *cell, uint64_t mask)
{
    const struct solo_clock *clock = &touch->actor->clock;
    enum census census = COMPLETE;
    count = senders = 0;
    for (const struct solo_record *record = solo_cell_records(cell), *end = record + cell->count;
         record < end; record++) {
        if (!(record->bytes & mask) || !solo_publishes(record)) continue;
        size_t before = count;
        struct solo_sighting sighting;
        int pe = solo_epoch_pe(record->epoch);
        bool is_countable =
            record->kind & (SOLO_ADDS | SOLO_SETS) && record->type == touch->record.type;
        if (!is_countable || !record->has_update) {
            if (solo_standing_of(record, clock) == SOLO_ORDERED_BEFORE) continue;
            if (!is_countable || record->kind & SOLO_SETS) return OTHER_WRITES;
            census = TOO_MANY;
            continue;
        }
        if (!solo_update_at(pe, record->source) &&
            solo_standing_of(record, clock) != SOLO_ORDERED_BEFORE)
            census = TOO_MANY;
        for (uint32_t number = record->source; solo_sight(&sighting, pe, number, record->kind) &&
                                               !solo_is_known_to_have_landed(&sighting, clock);
             number = sighting.copy.previous) {
            if (sighting.copy.is_held) continue;
            if (count == MOST_FROM_ONE) return TOO_MANY;
            candidates[count++] = (struct solo_alternative){sighting, .sender = senders};
        }
        senders += count > before;
    }
    return senders > 1 && count > MOST_FROM_SEVERAL ? TOO_MANY : census;
}

static uint64_t value_of(const struct solo_alternative *candidate, enum solo_type type,
                         bool is_signed)
{
    uint64_t value = candidate->sighting.copy.value;
    if (type != SOLO_I32 && type != SOLO_U32) return value;
    return is_signed ? (uint64_t)(int32_t)value : (uint32_t)value;
}

static uint64_t surplus_of(enum solo_type type, uint64_t value,
                           const struct solo_condition *condition)
{
    int cmp = condition->cmp;
    uint64_t operand = condition->operand;
    if (cmp == SHMEM_CMP_EQ || !solo_compare(type, value, cmp, operand)) return 0;
    uint64_t distance =
        solo_compare(type, value, SHMEM_CMP_GE, operand) ? value - operand : operand - value;
    return cmp == SHMEM_CMP_GE || cmp == SHMEM_CMP_LE ? distance : distance - 1;
}

static uint64_t weigh_additions(enum solo_type type, uint64_t value, uint64_t surplus,
                                const struct solo_condition *condition)
{
    bool rises = solo_compare(type, value, SHMEM_CMP_GE, condition->operand);
    uint64_t performed = 0;
    for (struct solo_alternative *candidate = candidates; candidate < candidates + count;
         candidate++) {
        uint64_t amount = value_of(candidate, type, true);
        candidate->amount = rises ? amount : -amount;
        if (!(candidate->sighting.kind & SOLO_ADDS) || (int64_t)candidate->amount < 0) return 0;
        /* The value might tell the program which of them it has had. */
        if (condition->result && (candidate->amount != candidates->amount || !candidate->amount))
            return 0;
        performed += candidate->sighting.copy.was_performed ? candidate->amount : 0;
    }
    if (!condition->result) return surplus;
    surplus = solo_min(surplus - surplus % candidates->amount, performed);
    if (surplus) *condition->result = rises ? value - surplus : value + surplus;
    return surplus;
}

static uint64_t weigh_settings(enum solo_type type, const struct solo_condition *condition)
{
    size_t satisfying = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t value = value_of(&candidates[i], type, solo_is_signed(type));
        candidates[i].amount = 1;
        satisfying +=
            satisfying == i && solo_compare(type, value, condition->cmp, condition->operand) &&
            (!i || candidates[i].sighting.copy.value != candidates[i - 1].sighting.copy.value);
    }
    if (senders > 1 || satisfying < 2) return 0;
    if (condition->result) *condition->result = candidates[satisfying - 1].sighting.copy.value;
    return satisfying - 1;
}

static bool is_known_at(const struct solo_alternative *candidate, solo_epoch epoch)
{
    return epoch && solo_moment_tick(candidate->sighting.copy.moment, solo_epoch_actor(epoch)) >=
                        solo_epoch_tick(epoch);
}

static bool is_fenced_behind(const struct solo_alternative *other,
                             const struct solo_sighting *sighting)
{
    const struct solo_batch *first = solo_batch_at(sighting->pe, sighting->copy.batch),
                            *second = solo_batch_at(other->sighting.pe, other->sighting.copy.batch);
    return sighting->kind & SOLO_IS_DEFERRED && other->sighting.pe == sighting->pe && first &&
           second && solo_fence_orders(solo_batch_lane(first), solo_batch_lane(second)) &&
           is_known_at(other, first->fenced);
}

static bool must_follow(const struct solo_alternative *other, const struct solo_sighting *sighting)
{
    static struct solo_clock clock;
    if (!is_known_at(other, sighting->copy.moment.epoch)) return false;
    if (is_fenced_behind(other, sighting)) return true;
    for (unsigned i = 0; i < solo_race_actor_count(); i++)
        clock.ticks[i] = solo_moment_tick(other->sighting.copy.moment, i);
    return solo_is_known_to_have_landed(sighting, &clock);
}

static void acquire_those_that_landed(struct solo_race_actor *actor, uint64_t surplus)
{
    uint64_t from_sender = 0; /* this one and its sender's later ones */
    bool older_are_sure = true;
    for (size_t i = count; i--; from_sender -= candidates[i].amount) {
        const struct solo_alternative *candidate = &candidates[i];
        const struct solo_sighting *sighting = &candidate->sighting;
        if (i + 1 == count || candidate[1].sender != candidate->sender) {
            older_are_sure = true;
            for (size_t j = i + 1; j-- && candidates[j].sender == candidate->sender;)
                from_sender += candidates[j].amount;
        }
        uint64_t from_others = 0;
        for (size_t j = 0; senders > 1 && j < count && candidate->amount + from_others <= surplus;
             j++)
            if (candidates[j].sender != candidate->sender && must_follow(&candidates[j], sighting))
                from_others += candidates[j].amount;
        if (from_sender + from_others <= surplus) continue;
        bool precedes_later =
            from_sender == candidate->amount || must_follow(candidate - 1, sighting);
        /* A sure witness ends every later walk down the chain. */
        older_are_sure =
            precedes_later || (older_are_sure && candidate->amount + from_others > surplus);
        solo_acquire_update(actor, sighting, older_are_sure ? SOLO_SURELY : SOLO_ANY_SITE);
    }
}

static void learn_what_enough_knew(struct solo_race_actor *actor, uint64_t surplus)
{
    static uint64_t ticks[MOST_FROM_SEVERAL];
    for (unsigned other = 0; other < solo_race_actor_count(); other++) {
        uint64_t low = actor->clock.ticks[other], high = low;
        for (size_t i = 0; i < count; i++) {
            ticks[i] = solo_moment_tick(candidates[i].sighting.copy.moment, other);
            if (ticks[i] == SOLO_NEVER) {
                solo_race_actor_trust(actor);
                return;
            }
            high = solo_max(high, ticks[i]);
        }
        while (low < high) {
            uint64_t middle = high - (high - low) / 2, knowing = 0;
            for (size_t i = 0; i < count; i++)
                knowing += ticks[i] >= middle ? candidates[i].amount : 0;
            if (knowing > surplus) low = middle;
            else high = middle - 1;
        }
        actor->has_learnt |= low > actor->clock.ticks[other];
        actor->clock.ticks[other] = low;
    }
}

bool solo_acquire_needed(const struct solo_touch *touch, struct solo_cell *cell, uint64_t mask,
                         const void *variable, const struct solo_condition *condition)
{
    enum solo_type type = touch->record.type;
    if (!surplus_of(type, solo_watch_load(type, variable, 0), condition)) return false;
    enum census census = gather(touch, cell, mask);
    if (census == TOO_MANY) solo_note_gap(SOLO_GAP_RACE_COUNTS);
    if (census != COMPLETE || !count) return false;
    /* Read again, so that it includes every addition that was found to have been performed. */
    uint64_t value = solo_watch_load(type, variable, 0),
             surplus = surplus_of(type, value, condition);
    const uint64_t *given = condition->result ? solo_map_find(&results, (uintptr_t)variable) : NULL;
    if (given) surplus = solo_min(surplus, value >= *given ? value - *given : *given - value);
    surplus = candidates->sighting.kind & SOLO_SETS
                  ? weigh_settings(type, condition)
                  : weigh_additions(type, value, surplus, condition);
    if (!surplus) return false;
    if (condition->result)
        *(uint64_t *)solo_map_obtain(&results, (uintptr_t)variable, sizeof value) =
            *condition->result;
    if (senders > 1) learn_what_enough_knew(touch->actor, surplus);
    acquire_those_that_landed(touch->actor, surplus);
    if (senders > 1) solo_alternatives_add(touch->actor, candidates, count, surplus);
    return true;
}
