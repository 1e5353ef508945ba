/* What collectives mean to the detector.
 *
 * A member is ordered after the entry of those whose data it needs, and of no others. Its source
 * must be ready as it enters, and its dest as soon as any of those others does. */
#include "observe/race/race.h"

#include "coll/group.h"
#include "memory/heap.h"
#include "observe/race/objects.h"
#include "observe/race/observe.h"

static SOLO_THREAD_LOCAL uint64_t current_round;

/* A group has three objects. Two alternate for its meetings, so that a member that hurries on to
 * the next adds nothing to this one. Nobody leaves an exchange until all have read. */
enum { FOR_EXCHANGES = 3 };

static uint64_t round_of(const struct solo_group *group, uint64_t which)
{
    return (uint64_t)((char *)group->state - solo.groups) + which;
}

static void release_round(uint64_t round, uint64_t era, bool with_common)
{
    current_round = round;
    SOLO_WITH_ACTOR(actor) {
        if (with_common)
            solo_object_intersect(actor, solo_object_key(SOLO_COMMON_OBJECT, current_round), era);
        solo_object_release(actor, solo_object_key(SOLO_ROUND_OBJECT, current_round), era);
    }
}

static void acquire_round(void)
{
    SOLO_WITH_ACTOR(actor)
        solo_object_acquire(actor, solo_object_key(SOLO_ROUND_OBJECT, current_round));
}

void solo_race_enter_meeting(const struct solo_meeting *meeting)
{
    const struct solo_group *group = meeting->group;
    if (!group) release_round(0, 0, false);
    else
        release_round(round_of(group, 1 + group->round % 2),
                      solo_mix(group->state->registered.serial) + group->round, false);
}

static SOLO_THREAD_LOCAL struct {
    struct solo_span ending_block;
    bool is_resizing;
} present;

void solo_race_note_allocation(const struct solo_allocation *allocation)
{
    struct solo_block block = {0};
    if (allocation->old) solo_heap_find(allocation->old, &block);
    present.ending_block = solo_contiguous(block.start, block.bytes);
    present.is_resizing = allocation->old && allocation->size;
}

/* A library may split a team, or resize a block, with no PE waiting for all the others. */
void solo_race_leave_meeting(const struct solo_meeting *meeting)
{
    const struct solo_routine *routine = meeting->call.routine;
    bool must_synchronise = routine->family == SOLO_REALLOCATE
                                ? !present.is_resizing
                                : routine->family != SOLO_SPLIT && routine->family != SOLO_SPLIT_2D;
    if (must_synchronise) acquire_round();
    SOLO_WITH_ACTOR(actor) {
        if (!must_synchronise) {
            solo_chance.routine = routine;
            solo_object_read(&solo_chance.clock, solo_object_key(SOLO_ROUND_OBJECT, current_round));
        }
        if (present.ending_block.start)
            solo_race_block_ends(actor, &meeting->call, present.ending_block);
        present.ending_block.start = NULL;
    }
}

static void read_source(const struct solo_collective *collective)
{
    if (collective->call.routine->family == SOLO_BROADCAST &&
        collective->group->index != collective->root)
        return;
    SOLO_WITH_ACTOR(actor)
        solo_race_local(actor, &collective->call, 0, 0, collective->source_span, false);
}

/* Where all are needed, one shared clock serves, which is cheaper than reading each note. */
enum hearing { HEARS_NOBODY, HEARS_SOME, HEARS_ALL };

static enum hearing hearing_of(const struct solo_collective *collective)
{
    if (!collective) return HEARS_NOBODY;
    const struct solo_routine *routine = collective->call.routine;
    if (solo_only_synchronises(routine) || solo_takes_local_buffers(routine) ||
        routine->family == SOLO_COLLECT)
        return HEARS_ALL;
    if (!collective->count) return HEARS_NOBODY;
    return routine->family == SOLO_BROADCAST || solo_is_scan(routine) ? HEARS_SOME : HEARS_ALL;
}

size_t solo_race_note_bytes(void) { return sizeof(struct solo_moment); }

void solo_race_write_note(const struct solo_exchange *exchange, void *note)
{
    const struct solo_collective *collective = exchange->collective;
    enum hearing hearing = hearing_of(collective);
    if (hearing == HEARS_NOBODY) return;
    bool has_data = !solo_only_synchronises(collective->call.routine);
    if (hearing == HEARS_ALL) {
        release_round(round_of(exchange->group, FOR_EXCHANGES), exchange->serial,
                      has_data || exchange->group->is_active_set);
    } else {
        SOLO_WITH_ACTOR(actor) {
            solo_race_actor_order_stores(actor);
            *(struct solo_moment *)note =
                (struct solo_moment){solo_race_actor_now(actor), solo_race_actor_snapshot(actor)};
            solo_race_actor_advance(actor);
        }
    }
    if (has_data) read_source(collective);
}

static void hear_all(const struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    if (!solo_only_synchronises(routine) || collective->group->is_active_set)
        SOLO_WITH_ACTOR(actor)
            solo_object_read_common(actor, solo_object_key(SOLO_COMMON_OBJECT, current_round));
    acquire_round();
    if (routine->family == SOLO_BARRIER && collective->group->members.size == solo.npes)
        SOLO_WITH_ACTOR(actor) solo_forget_results();
}

static void hear_some(struct solo_race_actor *actor, const struct solo_exchange *exchange)
{
    const struct solo_group *group = exchange->group;
    struct solo_members needed =
        solo_members_needed(exchange->collective, group->index, group->members.size);
    for (unsigned i = 0; i < solo_race_actor_count(); i++)
        actor->common.ticks[i] = actor->clock.ticks[i];
    for (int member = needed.first; member < needed.end; member++) {
        struct solo_moment theirs = *(const struct solo_moment *)solo_note_of(exchange, member);
        for (unsigned i = 0; i < solo_race_actor_count(); i++)
            actor->common.ticks[i] = solo_min(actor->common.ticks[i], solo_moment_tick(theirs, i));
        solo_race_actor_learn(actor, theirs);
    }
}

void solo_race_read_notes(const struct solo_exchange *exchange)
{
    enum hearing hearing = hearing_of(exchange->collective);
    if (hearing == HEARS_ALL) hear_all(exchange->collective);
    if (hearing == HEARS_SOME)
        SOLO_WITH_ACTOR(actor) hear_some(actor, exchange);
    /* Another member may write to this PE's pSync as soon as it has entered. */
    if (hearing != HEARS_NOBODY && exchange->group->is_active_set)
        SOLO_WITH_ACTOR(actor)
            solo_race_needs_set_up(
                actor, &exchange->call,
                solo_contiguous(exchange->collective->active_set.psync, sizeof(long)), solo.me);
}

void solo_race_collective_buffers(const struct solo_collective *collective)
{
    const struct solo_group *group = collective->group;
    const struct solo_routine *routine = collective->call.routine;
    bool is_root = routine->family == SOLO_BROADCAST && group->index == collective->root;
    if (is_root && (group->is_active_set || collective->dest == collective->source)) return;
    /* No library can write to a buffer early if it is private, or is also this PE's source. */
    bool may_be_early = !solo_takes_local_buffers(routine) && !is_root && group->members.size > 1 &&
                        (routine->family == SOLO_BROADCAST ||
                         !solo_spans_overlap(collective->dest_span, collective->source_span));
    SOLO_WITH_ACTOR(actor)
        solo_race_local(actor, &collective->call, SOLO_WRITES, 0, collective->dest_span,
                        may_be_early);
}
