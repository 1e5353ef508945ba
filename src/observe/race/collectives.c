/* What collectives mean to the detector.
 *
 * A member is ordered after the entry of those whose data it needs, and of no others. Its source
 * must be ready as it enters, and its dest as soon as any of those others does. */
#include "observe/race/race.h"

#include "coll/group.h"
#include "observe/race/objects.h"
#include "observe/race/observe.h"

static SOLO_THREAD_LOCAL uint64_t current_round;

/* Two objects alternate, so that a member that hurries on to the next round adds nothing to this.
 */
static void release_round(struct solo_group *group, bool with_common)
{
    uint64_t era = 0;
    current_round = 0;
    if (group) {
        if (group->left_early) solo_group_await_stragglers(group);
        current_round = (uint64_t)((char *)group->state - solo.groups) + 1 + group->round % 2;
        era = solo_mix(group->state->registered.serial) + group->round;
    }
    SOLO_WITH_ACTOR(actor)
    {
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
    release_round(meeting->group, false);
}
void solo_race_leave_meeting(const struct solo_meeting *meeting) { (void)meeting, acquire_round(); }

static void read_source(const struct solo_collective *collective)
{
    if (collective->call.routine->family == SOLO_BROADCAST &&
        collective->group->index != collective->root)
        return;
    SOLO_WITH_ACTOR(actor)
    solo_race_local(actor, &collective->call, 0, 0, collective->source_span, false);
}

static void hear_all(const struct solo_collective *collective)
{
    release_round(collective->group, true);
    read_source(collective);
    solo_group_sync(collective->group);
    SOLO_WITH_ACTOR(actor)
    solo_object_read_common(actor, solo_object_key(SOLO_COMMON_OBJECT, current_round));
    acquire_round();
}

static void hear_some(const struct solo_collective *collective)
{
    struct solo_group *group = collective->group;
    struct solo_members needed = solo_members_needed(collective, group->index, group->members.size);
    struct solo_moment *mine = solo_group_outbox(group, sizeof *mine);
    SOLO_WITH_ACTOR(actor)
    {
        *mine = (struct solo_moment){solo_actor_now(actor), solo_actor_snapshot(actor)};
        solo_actor_advance(actor);
    }
    read_source(collective);
    solo_group_sync(group);
    SOLO_WITH_ACTOR(actor)
    {
        for (unsigned i = 0; i < solo_actor_count(); i++)
            actor->common.ticks[i] = actor->clock.ticks[i];
        for (int member = needed.first; member < needed.end; member++) {
            struct solo_moment theirs =
                *(struct solo_moment *)solo_group_posted(group, member, sizeof theirs);
            for (unsigned i = 0; i < solo_actor_count(); i++)
                actor->common.ticks[i] =
                    solo_min(actor->common.ticks[i], solo_moment_tick(theirs, i));
            solo_actor_learn(actor, theirs);
        }
    }
}

void solo_race_enter_collective(struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    bool counts_differ = solo_takes_local_buffers(routine) || routine->family == SOLO_COLLECT;
    if (solo_only_synchronises(routine)) release_round(collective->group, false);
    else if (!counts_differ && !collective->count) return;
    else if (!counts_differ && (routine->family == SOLO_BROADCAST || solo_is_scan(routine)))
        hear_some(collective);
    else hear_all(collective);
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
    solo_race_local(actor, &collective->call, SOLO_WRITES, 0, collective->dest_span, may_be_early);
}

void solo_race_leave_collective(struct solo_collective *collective)
{
    if (!solo_only_synchronises(collective->call.routine)) return;
    acquire_round();
    if (collective->call.routine->family == SOLO_BARRIER &&
        collective->group->members.size == solo.npes)
        SOLO_WITH_ACTOR(actor) solo_forget_results();
}
