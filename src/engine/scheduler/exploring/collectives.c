/* Collectives under --explore and --replay.
 *
 * Each member leaves a copy of its source in a gathering. It may leave once those whose data it
 * needs have entered, and only then fills in its dest. So one PE's return says nothing of another's
 * dest. The other extreme is a choice: a member may write into every dest as soon as it enters. */
#include "engine/scheduler/exploring/collectives.h"

#include "coll/reduce.h"
#include "engine/chaos/choices.h"
#include "engine/engines.h"
#include "engine/scheduler/exploring/log.h"
#include "engine/scheduler/exploring/set_up.h"
#include "engine/scheduler/exploring/steps.h"
#include "engine/scheduler/gatherings.h"
#include "memory/copy.h"

static void take_leaving_step(const struct solo_call *call, struct solo_gathering *gathering,
                              struct solo_members needed)
{
    struct solo_actor *actor = solo_this_actor;
    solo_prepare_step(actor, call, SOLO_NO_BYTES);
    actor->look_count = 0;
    if (needed.end - needed.first == solo.npes && solo_is_scheduled) solo_note_milestone();
    solo_take_step(actor);
    for (int member = needed.first; member < needed.end; member++)
        solo_record_dependence(solo_attendance_of(gathering, member)->step);
    solo_log(call, SOLO_LOGGED_LEAVING, "leaves %s", call->routine->name);
}

static bool has_source(const struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    if (solo_only_synchronises(routine) || solo_takes_local_buffers(routine)) return false;
    return routine->family != SOLO_BROADCAST || collective->group->index == collective->root;
}

static bool only_moves_data(const struct solo_routine *routine)
{
    return routine->family == SOLO_BROADCAST || routine->family == SOLO_FCOLLECT ||
           routine->family == SOLO_ALLTOALL;
}

/* Copies what one member's data holds for another into that one's dest. */
static void deliver(const struct solo_collective *collective, const char *data, int from, int to)
{
    const struct solo_routine *routine = collective->call.routine;
    size_t size = routine->size, bytes = collective->count * size;
    char *dest = solo_peer(collective->dest, solo_group_pe(collective->group, to));
    if (routine->family == SOLO_ALLTOALL) {
        size_t step = (size_t)collective->dest_stride * size;
        solo_copy_strided(dest + (size_t)from * collective->count * step, step,
                          data + (size_t)to * bytes, size, size, collective->count);
    } else if (routine->family == SOLO_FCOLLECT) {
        solo_copy(dest + (size_t)from * bytes, data, bytes);
    } else if (to != from || !collective->group->is_active_set) {
        solo_copy(dest, data, bytes);
    }
}

static void concatenate(struct solo_collective *collective, struct solo_gathering *gathering)
{
    int size = collective->group->members.size;
    for (int member = 0; member < size; member++)
        collective->collected_bytes += solo_attendance_of(gathering, member)->bytes;
    collective->check_buffers(collective);
    char *dest = collective->dest;
    for (int member = 0; member < size; member++) {
        const struct solo_attendance *theirs = solo_attendance_of(gathering, member);
        solo_copy(dest, solo_data_of(theirs), theirs->bytes);
        dest += theirs->bytes;
    }
}

static void combine(struct solo_collective *collective, struct solo_gathering *gathering)
{
    const struct solo_routine *routine = collective->call.routine;
    const struct solo_group *group = collective->group;
    size_t bytes = collective->count * routine->size;
    int end = routine->family == SOLO_REDUCE   ? group->members.size
              : routine->family == SOLO_INSCAN ? group->index + 1
                                               : group->index;
    if (!end) memset(collective->dest, 0, bytes);
    if (solo_config.chaos_seed) solo_chaos_shuffle(collective, solo_gathering_serial(gathering));
    for (int n = 0; n < end; n++) {
        const struct solo_attendance *theirs =
            solo_attendance_of(gathering, solo_nth_to_reduce(collective->shuffle, end, n));
        if (theirs->bytes != bytes) continue;
        if (n) solo_fold(routine, collective->dest, solo_data_of(theirs), collective->count);
        else solo_copy(collective->dest, solo_data_of(theirs), bytes);
    }
}

static void fill_dest(struct solo_collective *collective, struct solo_gathering *gathering,
                      struct solo_members needed)
{
    const struct solo_routine *routine = collective->call.routine;
    int own = collective->group->index;
    if (solo_only_synchronises(routine) || solo_takes_local_buffers(routine)) return;
    if (routine->family == SOLO_COLLECT) concatenate(collective, gathering);
    else if (collective->count && !only_moves_data(routine)) combine(collective, gathering);
    for (int member = needed.first; only_moves_data(routine) && member < needed.end; member++) {
        const struct solo_attendance *theirs = solo_attendance_of(gathering, member);
        /* The sizes differ only in a mismatch, which --check names. */
        if (theirs->bytes == solo_bytes_in(collective->source_span) &&
            (!theirs->has_delivered || member == own))
            deliver(collective, solo_data_of(theirs), member, own);
    }
    solo_announce_write(solo_footprint_of(collective->dest, solo_extent(collective->dest_span),
                                          solo.me, SOLO_EFFECT_WRITE));
}

static bool chooses_early_dest(const struct solo_collective *collective)
{
    struct solo_actor *actor = solo_this_actor;
    if (!has_source(collective) || !only_moves_data(collective->call.routine) ||
        !collective->count || collective->group->members.size == 1)
        return false;
    solo_prepare_step(actor, &collective->call,
                      solo_all_memory_of(SOLO_EVERY_PE, SOLO_EFFECT_WRITE));
    if (!solo_choose(actor, SOLO_CHOICE_EARLY_DEST, 2)) return false;
    solo_take_step(actor);
    return true;
}

void solo_explore_collective(struct solo_collective *collective)
{
    struct solo_group *group = collective->group;
    struct solo_members needed = solo_members_needed(collective, group->index, group->members.size);
    size_t bytes = has_source(collective) ? solo_bytes_in(collective->source_span) : 0;
    bool is_early = chooses_early_dest(collective);
    struct solo_gathering *gathering = solo_gathering_enter(group, bytes);
    struct solo_attendance *own = solo_attendance_of(gathering, group->index);
    if (bytes) solo_copy_span(solo_contiguous(solo_data_of(own), bytes), collective->source_span);
    own->has_delivered = is_early;
    for (int member = 0; is_early && member < group->members.size; member++)
        if (member != group->index) deliver(collective, solo_data_of(own), group->index, member);
    solo_gathering_await(gathering, group, needed);
    if (solo_takes_local_buffers(collective->call.routine)) solo_direct_collective(collective);
    if (solo_has_version_1_steps()) fill_dest(collective, gathering, needed);
    take_leaving_step(&collective->call, gathering, needed);
    if (!solo_has_version_1_steps()) fill_dest(collective, gathering, needed);
    solo_gathering_leave(gathering);
}

/* The last meeting of the call that this thread is in. */
static SOLO_THREAD_LOCAL struct {
    struct solo_gathering *gathering;
    struct solo_members members;
} last;

void solo_explore_meeting(const struct solo_meeting *meeting)
{
    if (last.gathering) solo_gathering_leave(last.gathering);
    last.gathering = solo_gathering_enter(meeting->group, 0);
    last.members = solo_all_members(meeting->group);
    solo_gathering_await(last.gathering, meeting->group, last.members);
    solo_direct_meet(meeting);
}

void solo_leave_meeting(const struct solo_call *call)
{
    struct solo_gathering *gathering = last.gathering;
    if (!gathering) return;
    last.gathering = NULL;
    if (solo.depth) take_leaving_step(call, gathering, last.members);
    solo_gathering_leave(gathering);
}
