/* The engine of --network: the virtual time of computing, collectives, sleeps and threads. */
#include "engine/engines.h"
#include "engine/scheduler/gatherings.h"
#include "engine/scheduler/program.h"
#include "engine/scheduler/timing/counters.h"
#include "engine/scheduler/timing/network.h"
#include "engine/scheduler/timing/spinning.h"
#include "engine/scheduler/timing/stopwatch.h"
#include "pe/port.h"

#include <time.h>

static struct solo_group_shape shape_of(struct solo_triplet members)
{
    struct solo_group_shape shape = {members.size, 1};
    for (int i = 1; i < members.size; i++)
        shape.hosts += solo_host_of(solo_triplet_pe(members, i)) !=
                       solo_host_of(solo_triplet_pe(members, i - 1));
    return shape;
}

/* Waits until the members that it needs have entered. */
static void gather(const struct solo_group *group, struct solo_members needed)
{
    solo_start_serving();
    struct solo_gathering *gathering = solo_gathering_enter(group, 0);
    solo_gathering_await(gathering, group, needed);
    for (int member = needed.first; member < needed.end; member++)
        solo_spend_until(SOLO_WAITING, solo_attendance_of(gathering, member)->clock);
    solo_gathering_leave(gathering);
}

static double time_of(const struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    const struct solo_group *group = collective->group;
    struct solo_group_shape shape = shape_of(group->members);
    size_t bytes = routine->family == SOLO_COLLECT
                       ? collective->collected_bytes / (size_t)shape.size
                   : solo_takes_local_buffers(routine) ? routine->size
                                                       : collective->count * routine->size;
    double time = solo_collective_time(&solo_config.network, routine->family, shape, bytes);
    double now = solo_clock_now();
    int host = solo_host_of(solo.me);
    size_t share = solo_collective_traffic(routine->family, shape, bytes);
    /* Its data competes with all else that uses the host's links and the switch. */
    if (share)
        time = solo_most(time, solo_links_carry(&solo_timeline->fabric,
                                                &solo_config.network.between_hosts, host, host, now,
                                                share, 1)
                                       .arrived -
                                   now);
    /* A root is done once it has sent. */
    if (routine->family == SOLO_BROADCAST && group->index == collective->root && shape.hosts > 1)
        time -= solo_config.network.between_hosts.latency;
    return time;
}

/* The library's own rounds take no virtual time. */
static void carry_collective(struct solo_collective *collective)
{
    const struct solo_group *group = collective->group;
    struct solo_members needed = solo_members_needed(collective, group->index, group->members.size);
    if (solo_is_scan(collective->call.routine) || !needed.end) needed = solo_all_members(group);
    gather(group, needed);
    if (!solo_only_synchronises(collective->call.routine)) solo_direct_collective(collective);
    solo_spend(SOLO_COMMUNICATING, time_of(collective));
    solo_network_catch_up();
}

static void meet(const struct solo_meeting *meeting)
{
    gather(meeting->group, solo_all_members(meeting->group));
    solo_direct_meet(meeting);
    /* Like shmem_init, the last shmem_finalize is no part of the prediction. */
    if (meeting->group)
        solo_spend(SOLO_COMMUNICATING, solo_collective_time(&solo_config.network, SOLO_BARRIER,
                                                            shape_of(meeting->group->members), 0));
    solo_network_catch_up();
}

static void step(struct solo_actor *actor, bool is_look)
{
    (void)actor, (void)is_look;
    solo_network_catch_up();
}

static void await(struct solo_actor *actor)
{
    bool only_yields = actor->wait.wakes_at <= actor->clock;
    solo_await_turn(actor);
    struct solo_actor_wait result = actor->wait;
    if (only_yields && !result.awaited.end) solo_note_futile_look(solo_own_memory());
    actor->wait = result;
}

static double now(const struct solo_actor *actor)
{
    return actor ? actor->clock : solo_scheduler_actor(solo_scheduler, solo.me, 0)->clock;
}

/* A loop that waits for the clock must let the others get there too. */
static double read_clock(struct solo_actor *actor, const void *caller)
{
    enum { LEAST_COST = 20, LONGEST_LEAD = 10000 };
    static SOLO_THREAD_LOCAL double caught_up_at;
    (void)caller;
    solo_spend(SOLO_COMPUTING, solo_most(LEAST_COST - solo_last_computing(), 0));
    if (actor->clock - caught_up_at > LONGEST_LEAD) {
        solo_network_catch_up();
        caught_up_at = actor->clock;
    }
    return actor->clock;
}

static void enter(struct solo_actor *actor, struct solo_entry_state state)
{
    solo_charge_computing(state.interrupted_after ? state.interrupted_after : INFINITY);
    if (state.interrupted_after) return;
    solo_spinning_end(actor);
    /* What it has stored since its last call may be what they wait for. */
    SOLO_EACH_OWN_ACTOR(other)
        if (other->is_spinning) solo_wake_if_awaiting(other, solo_own_memory(), actor->clock);
}

static void leave(struct solo_actor *actor)
{
    static SOLO_THREAD_LOCAL uint64_t turns_seen;
    uint64_t turns = solo_scheduler->run.turn_count;
    (void)actor;
    solo_stop_serving();
    solo_stopwatch_start(turns != turns_seen);
    turns_seen = turns;
}

static const struct solo_policy timing_policy = {
    .choose = solo_timeline_choose,
    .step = step,
    .await = await,
    .spin = solo_spinning_sample,
    .next_sample = solo_spinning_next_sample,
    .now = now,
    .read_clock = read_clock,
    .enter = enter,
    .leave = leave,
    .look_again = solo_timeline_look_again,
};

#define TIMELINE_BYTES solo_round_up(sizeof *solo_timeline, SOLO_LINE)

static size_t shared_bytes(size_t budget) { return TIMELINE_BYTES + solo_gatherings_bytes(budget); }

static void start(const struct solo_life_event *event, char *shared, size_t bytes)
{
    if (!solo_own_scheduled_pe()->has_started) {
        solo_timeline = (void *)shared;
        solo_gatherings_open(shared + TIMELINE_BYTES, bytes - TIMELINE_BYTES);
        solo_actors_share_one_cpu();
        solo_stopwatch_open();
        solo_scheduler->run.is_instrumented |= shmemx_race_port.flush != NULL;
        if (solo.me == 0)
            solo_scheduler->run.reads_cycle_counter = solo_program_reads_cycle_counter();
        solo_prepare_step(solo_this_actor, &event->call, SOLO_NO_BYTES);
        solo_actors_join_job(solo_this_actor, &timing_policy);
        solo_time_exposure(solo.me);
        struct solo_region *region = &solo_own_scheduled_pe()->region;
        region->is_marked = region->is_paused = solo.profiling_is_off;
    }
    solo_scheduler_leave(&event->call);
}

static uint64_t monotonic_now(void)
{
    return solo_scheduler->plan.monotonic_epoch + (uint64_t)now(solo_this_actor);
}

static double waited(void) { return solo_this_actor ? solo_this_actor->spent[SOLO_WAITING] : 0; }

static void mark_region(const struct solo_marking *marking)
{
    struct solo_actor *actor = solo_actor_enter();
    struct solo_region *region = &solo_own_scheduled_pe()->region;
    for (enum solo_time_use use = 0; use < SOLO_TIME_USES; use++) {
        region->timed[use] =
            marking->starts_afresh ? 0 : solo_region_time(solo_scheduler, solo.me, use);
        region->spent_before[use] = solo_scheduler_actor(solo_scheduler, solo.me, 0)->spent[use];
    }
    region->is_marked = true;
    region->is_paused = !marking->is_on;
    solo_actor_leave(actor);
}

static void leave_job(int status)
{
    struct solo_actor *actor = solo_actor_enter();
    if (actor) solo_own_scheduled_pe()->is_exiting = true;
    if (!actor || (status && solo.depth)) return;
    solo_start_serving();
    solo_actors_leave_job(actor);
}

const struct solo_engine solo_timing_engine = {
    .access = solo_time_access,
    .order = solo_time_order,
    .watch = solo_time_watch,
    .locking = solo_time_locking,
    .exchange = solo_gathering_exchange,
    .collective = carry_collective,
    .meet = meet,
    .poll = solo_time_poll,
    .shared_bytes = shared_bytes,
    .start = start,
    .enter = solo_scheduler_enter,
    .leave = solo_scheduler_leave,
    .expose = solo_time_exposure,
    .block = solo_block_in_round,
    .now = monotonic_now,
    .take_wire_time = solo_take_wire_time,
    .waited = waited,
    .mark = mark_region,
    .exit = leave_job,
};
