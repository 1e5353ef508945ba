/* Collectives under --explore and --replay.
 *
 * Each member leaves a copy of its source in a gathering. It may leave once those whose data it
 * needs have entered, and only then fills in its dest. So one PE's return says nothing of another's
 * dest. The other extreme is a choice: a member may write into every dest as soon as it enters.
 *
 * The observers' notes lie in the same gathering, so they make nobody wait any longer. */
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
    if (!solo_gathering_is_full(gathering)) actor->wait.state = SOLO_ACTOR_MAY_LEAVE;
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
        if (!theirs->has_delivered || member == collective->group->index)
            solo_copy(dest, solo_data_of(theirs), theirs->bytes);
        dest += theirs->bytes;
    }
}

static void combine(struct solo_collective *collective, struct solo_gathering *gathering, int to)
{
    const struct solo_routine *routine = collective->call.routine;
    const struct solo_group *group = collective->group;
    void *dest = solo_peer(collective->dest, solo_group_pe(group, to));
    size_t bytes = collective->count * routine->size;
    int end = routine->family == SOLO_REDUCE   ? group->members.size
              : routine->family == SOLO_INSCAN ? to + 1
                                               : to;
    if (!end) memset(dest, 0, bytes);
    if (solo_config.chaos_seed) solo_chaos_shuffle(collective, solo_gathering_serial(gathering));
    for (int n = 0; n < end; n++) {
        const struct solo_attendance *theirs =
            solo_attendance_of(gathering, solo_nth_to_reduce(collective->shuffle, end, n));
        if (theirs->bytes != bytes) continue;
        if (n) solo_fold(routine, dest, solo_data_of(theirs), collective->count);
        else solo_copy(dest, solo_data_of(theirs), bytes);
    }
}

static void fill_dest(struct solo_collective *collective, struct solo_gathering *gathering,
                      struct solo_members needed)
{
    const struct solo_routine *routine = collective->call.routine;
    int own = collective->group->index;
    if (solo_only_synchronises(routine) || solo_takes_local_buffers(routine)) return;
    if (routine->family == SOLO_COLLECT) concatenate(collective, gathering);
    else if (collective->count && !only_moves_data(routine) &&
             !solo_attendance_of(gathering, own)->dest_is_filled)
        combine(collective, gathering, own);
    for (int member = needed.first; only_moves_data(routine) && member < needed.end; member++) {
        const struct solo_attendance *theirs = solo_attendance_of(gathering, member);
        /* The sizes differ only in a mismatch, which --check names. */
        if (theirs->bytes == solo_bytes_in(collective->source_span) &&
            (!theirs->has_delivered || member == own))
            deliver(collective, solo_data_of(theirs), member, own);
    }
    struct solo_footprint dest = solo_footprint_of(
        collective->dest, solo_extent(collective->dest_span), solo.me, SOLO_EFFECT_WRITE);
    solo_note_foreign_write(dest);
    solo_announce_write(dest);
}

static bool chooses_early_dest(const struct solo_collective *collective)
{
    struct solo_actor *actor = solo_this_actor;
    const struct solo_routine *routine = collective->call.routine;
    bool has_data =
        routine->family == SOLO_COLLECT ||
        (collective->count && (only_moves_data(routine) || routine->family == SOLO_EXSCAN));
    if (!has_source(collective) || !has_data || collective->group->members.size == 1) return false;
    solo_prepare_step(actor, &collective->call,
                      solo_all_memory_of(SOLO_EVERY_PE, SOLO_EFFECT_WRITE));
    if (!solo_choose(actor, SOLO_CHOICE_EARLY_DEST, 2)) return false;
    solo_take_step(actor);
    return true;
}

/* A member's part of a collect has its place, and its exclusive scan has its value, once all the
 * members before it have entered. Any other reduction needs the member's own source. Nothing is
 * sent to a scan's first member, so the detector lets it use its dest until it enters. */
static void deliver_along_members(struct solo_collective *collective,
                                  struct solo_gathering *gathering)
{
    const struct solo_group *group = collective->group;
    bool collects = collective->call.routine->family == SOLO_COLLECT;
    size_t offset = 0;
    for (int member = 0; member < group->members.size; member++) {
        struct solo_attendance *theirs = solo_attendance_of(gathering, member);
        if (!collects && member && !theirs->has_entered && !theirs->dest_is_filled &&
            collective->dest != collective->source) {
            combine(collective, gathering, member);
            theirs->dest_is_filled = true;
        }
        if (!theirs->has_entered) return;
        bool delivers = collects && !theirs->has_delivered &&
                        solo_is_writable(collective->dest, offset + theirs->bytes);
        for (int to = 0; delivers && to < group->members.size; to++)
            if (to != member)
                solo_copy(solo_peer((char *)collective->dest + offset, solo_group_pe(group, to)),
                          solo_data_of(theirs), theirs->bytes);
        theirs->has_delivered |= delivers;
        offset += theirs->bytes;
    }
}

static void deliver_early(struct solo_collective collective, struct solo_gathering *gathering)
{
    const struct solo_group *group = collective.group;
    struct solo_attendance *own = solo_attendance_of(gathering, group->index);
    if (!only_moves_data(collective.call.routine)) {
        deliver_along_members(&collective, gathering);
        return;
    }
    own->has_delivered = true;
    for (int member = 0; member < group->members.size; member++)
        if (member != group->index) deliver(&collective, solo_data_of(own), group->index, member);
}

/* That of the collective which this thread has entered. */
static SOLO_THREAD_LOCAL struct solo_gathering *entered;

static void enter_collective(struct solo_exchange *exchange)
{
    const struct solo_collective *collective = exchange->collective;
    const struct solo_group *group = collective->group;
    size_t bytes = has_source(collective) ? solo_bytes_in(collective->source_span) : 0;
    bool is_early = chooses_early_dest(collective);
    entered = solo_gathering_enter_with_note(exchange, bytes);
    char *data = solo_data_of(solo_attendance_of(entered, group->index));
    if (bytes) solo_copy_span(solo_contiguous(data, bytes), collective->source_span);
    if (is_early) deliver_early(*collective, entered);
    solo_gathering_read_notes(entered, exchange,
                              solo_members_needed(collective, group->index, group->members.size));
}

void solo_explore_exchange(struct solo_exchange *exchange)
{
    if (exchange->collective) {
        enter_collective(exchange);
    } else if (exchange->call.routine->family == SOLO_DESTROY_TEAM) {
        const struct solo_members nobody = {0};
        struct solo_gathering *gathering = solo_gathering_enter_with_note(exchange, 0);
        solo_gathering_read_notes(gathering, exchange, nobody);
        take_leaving_step(&exchange->call, gathering, nobody);
        solo_gathering_leave(gathering);
    } else if (exchange->bytes) {
        /* The call's own meeting follows, which waits for all members too. */
        solo_gathering_exchange(exchange);
    }
}

void solo_explore_collective(struct solo_collective *collective)
{
    struct solo_gathering *gathering = entered;
    const struct solo_group *group = collective->group;
    struct solo_members needed = solo_members_needed(collective, group->index, group->members.size);
    if (solo_takes_local_buffers(collective->call.routine)) solo_direct_collective(collective);
    take_leaving_step(&collective->call, gathering, needed);
    fill_dest(collective, gathering, needed);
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
