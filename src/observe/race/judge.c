/* The test of a new access against an earlier one. */
#include "observe/race/alternatives.h"

struct solo_chance solo_chance;

static bool is_ours(const struct solo_record *record)
{
    return solo_epoch_pe(record->epoch) == solo.me;
}

static bool has_all(const struct solo_record *record, unsigned kinds)
{
    return (record->kind & kinds) == kinds;
}

static bool is_failed_test(const struct solo_record *record)
{
    return has_all(record, SOLO_IS_WAIT | SOLO_POLLS_FLAG);
}

bool solo_conflicts(const struct solo_record *earlier, const struct solo_record *later)
{
    unsigned either = earlier->kind | later->kind, both = earlier->kind & later->kind,
             one = either ^ both;
    if (!(either & SOLO_WRITES)) return false;
    if (earlier->kind == SOLO_CPU_ATOMIC || later->kind == SOLO_CPU_ATOMIC)
        return one & SOLO_IS_REMOTE && one & SOLO_IS_PLAIN;
    if (both & SOLO_IS_ATOMIC) {
        if (earlier->type != later->type) return true;
        if (both & SOLO_WRITES && either & SOLO_IS_SIGNAL)
            return one & (SOLO_ADDS | SOLO_IS_SIGNAL);
        return !(either & (SOLO_IS_WAIT | SOLO_IS_SIGNAL)) && one & SOLO_IN_SHARED_DOMAIN;
    }
    /* A test that fails is of use to nobody, unless it is of the wrong type. */
    if (is_failed_test(earlier) || is_failed_test(later)) return false;
    if (!(either & SOLO_IS_PLAIN) || !is_ours(earlier)) return true;
    /* Between the threads of a PE, a volatile or atomic load is a way to synchronise. */
    if (both & SOLO_IS_PLAIN)
        return !(either & SOLO_POLLS_FLAG) &&
               solo_epoch_actor(earlier->epoch) != solo_epoch_actor(later->epoch);
    return !(either & SOLO_IS_WAIT);
}

static bool is_behind_fence(const struct solo_touch *touch, const struct solo_record *earlier)
{
    const struct solo_batch *batch = earlier->kind & SOLO_IS_REMOTE && is_ours(earlier)
                                         ? solo_batch_at(solo.me, earlier->batch)
                                         : NULL;
    return batch && solo_knows(&touch->actor->clock, batch->fenced) &&
           touch->record.kind & SOLO_IS_REMOTE &&
           solo_fence_orders(solo_batch_lane(batch), touch->lane);
}

/* Whatever completes the later of two such operations completes the earlier. */
static bool shares_lane(const struct solo_record *earlier, const struct solo_record *later)
{
    if (!(later->kind & SOLO_IS_DEFERRED) || earlier->batch == later->batch) return true;
    const struct solo_batch *first = solo_batch_at(solo.me, earlier->batch),
                            *second = solo_batch_at(solo.me, later->batch);
    /* But a signal speaks for its own put alone. */
    return first && second && first->context == second->context &&
           first->target == second->target && (later->kind & SOLO_IS_ATOMIC || !second->update);
}

static bool is_ordered_by_chance(const struct solo_touch *touch, const struct solo_record *earlier)
{
    static struct solo_clock both;
    if (!solo_chance.routine) return false;
    for (size_t i = 0; i < solo_race_actor_count(); i++)
        both.ticks[i] = solo_max(touch->actor->clock.ticks[i], solo_chance.clock.ticks[i]);
    enum solo_standing standing = solo_standing_of(earlier, &both);
    return standing == SOLO_ORDERED_BEFORE || standing == SOLO_TAKEN_ON_TRUST;
}

/* For two atomics of one thread. Updates that both fetch and combine give sound results in any
 * order. */
static void look_for_overtaking(const struct solo_touch *touch, const struct solo_record *earlier,
                                const void *address)
{
    const struct solo_record *fresh = &touch->record;
    if (!has_all(earlier, SOLO_IS_ATOMIC | SOLO_WRITES | SOLO_IS_DEFERRED) ||
        (fresh->kind & (SOLO_IS_ATOMIC | SOLO_IS_REMOTE | SOLO_IS_DEFERRED)) !=
            (SOLO_IS_ATOMIC | SOLO_IS_REMOTE))
        return;
    bool depends_on_order =
        !(fresh->kind & SOLO_WRITES) || (earlier->kind & SOLO_SETS && fresh->kind & SOLO_ADDS);
    if (!depends_on_order) return;
    enum solo_standing standing = solo_standing_of(earlier, &touch->actor->clock);
    if (standing != SOLO_INCOMPLETE || is_behind_fence(touch, earlier)) return;
    if (fresh->kind & SOLO_WRITES)
        solo_report_hazard(touch, earlier, SOLO_OVERTAKEN_ATOMIC, address);
    else solo_doubt_fetch(touch, earlier, address);
}

/* A failed test draws no finding. But in the other order it might have passed, and a search must
 * know to try that. */
static void look_for_deciding_write(const struct solo_touch *touch,
                                    const struct solo_record *earlier)
{
    const struct solo_record *write = is_failed_test(earlier) ? &touch->record : earlier;
    if ((write->kind & (SOLO_WRITES | SOLO_IS_ATOMIC)) == SOLO_WRITES &&
        write->kind != SOLO_CPU_ATOMIC &&
        solo_standing_of(earlier, &touch->actor->clock) != SOLO_ORDERED_BEFORE)
        solo_tell_search(write->kind & SOLO_IS_REMOTE ? SOLO_NO_FLAG_RACE : SOLO_NO_DATA_RACE);
}

/* For two accesses that conflict, and that are ordered. */
static void look_for_hazards(const struct solo_touch *touch, const struct solo_record *earlier,
                             const void *address)
{
    const struct solo_clock *clock = &touch->actor->clock;
    if (earlier->kind == (SOLO_IS_PLAIN | SOLO_WRITES) && !is_ours(earlier) &&
        !(touch->record.kind & (SOLO_WRITES | SOLO_NEEDS_SET_UP)) &&
        !solo_knows_fence_after(clock, earlier->epoch))
        solo_report_hazard(touch, earlier, SOLO_UNFENCED_STORE, address);
    bool is_nonblocking_source = earlier->kind == SOLO_IS_DEFERRED && is_ours(earlier);
    const struct solo_batch *batch =
        is_nonblocking_source ? solo_batch_at(solo.me, earlier->batch) : NULL;
    if (batch && !solo_knows(clock, batch->completed))
        solo_report_hazard(touch, earlier, SOLO_EARLY_REUSE, address);
}

/* For an earlier operation that the touch knows of, but whose landing its clock does not show. */
static enum solo_standing look_further(const struct solo_touch *touch,
                                       const struct solo_record *earlier,
                                       enum solo_standing standing, bool conflicts)
{
    if (is_behind_fence(touch, earlier)) return SOLO_ORDERED_BEFORE;
    if (!conflicts) return standing;
    switch (solo_alternatives_evidence(earlier, &touch->actor->clock)) {
    case SOLO_HAS_LANDED: return SOLO_ORDERED_BEFORE;
    case SOLO_EVIDENCE_LOST: return SOLO_TAKEN_ON_TRUST;
    default: return standing;
    }
}

bool solo_judge(struct solo_touch *touch, const struct solo_record *earlier, const void *address)
{
    const struct solo_record *fresh = &touch->record;
    bool is_alike = fresh->kind == earlier->kind && fresh->type == earlier->type,
         is_same_actor = solo_epoch_actor(earlier->epoch) == touch->actor->number,
         conflicts = solo_conflicts(earlier, fresh),
         overwrites = (fresh->kind & (SOLO_WRITES | SOLO_IS_ATOMIC)) == SOLO_WRITES &&
                      fresh->kind != SOLO_CPU_ATOMIC;
    bool repeats = is_alike && is_same_actor && shares_lane(earlier, fresh);
    if (!conflicts && (is_failed_test(earlier) || is_failed_test(fresh)))
        look_for_deciding_write(touch, earlier);
    if (!conflicts && is_same_actor && !is_alike) look_for_overtaking(touch, earlier, address);
    /* Another actor's atomic stays, or another context's, for a wait may have needed only that one.
     */
    if (!conflicts && (repeats || !(overwrites || is_alike) ||
                       (solo_publishes(earlier) && (!is_same_actor || earlier->has_update))))
        return repeats;
    enum solo_standing standing = solo_standing_of(earlier, &touch->actor->clock);
    if (standing != SOLO_ORDERED_BEFORE && standing != SOLO_CONCURRENT)
        standing = look_further(touch, earlier, standing, conflicts);
    if (conflicts && standing == SOLO_ORDERED_BEFORE) look_for_hazards(touch, earlier, address);
    if (conflicts && standing == SOLO_TAKEN_ON_TRUST) {
        if (!touch->frees) solo_note_gap(SOLO_GAP_RACE_ORDER);
    } else if (conflicts && standing != SOLO_ORDERED_BEFORE) {
        if (fresh->kind == SOLO_IS_PLAIN && solo_may_set_flag(earlier)) touch->flag = address;
        if (!is_ordered_by_chance(touch, earlier))
            solo_report_race(touch, earlier, standing, address);
        else if (!touch->frees) solo_report_race(touch, earlier, SOLO_ONLY_BY_CHANCE, address);
    } else if (touch->is_dest) {
        enum solo_standing on_entry = solo_standing_of(earlier, &touch->actor->common);
        if (on_entry != SOLO_ORDERED_BEFORE && on_entry != SOLO_TAKEN_ON_TRUST)
            solo_report_race(touch, earlier, SOLO_NOT_READY, address);
    }
    return repeats || ((standing == SOLO_ORDERED_BEFORE || standing == SOLO_TAKEN_ON_TRUST) &&
                       (is_alike || overwrites));
}
