/* The virtual time that no engine sees: of computing, collectives, sleeps and the program's
 * clocks. */
#include "coll/group.h"
#include "engine/engines.h"
#include "engine/scheduler/clocks.h"
#include "engine/scheduler/network.h"
#include "engine/scheduler/spinning.h"
#include "engine/scheduler/stopwatch.h"
#include "model/rules.h"

#include <sched.h>
#include <time.h>

static void before_call(const struct solo_call *call)
{
    solo_baton_require_thread(call);
    if (solo_is_scheduled) solo_timed_enter();
}

static void after_call(const struct solo_call *call)
{
    (void)call;
    if (solo_is_scheduled) solo_timed_resume();
}

static struct solo_group_shape shape_of(struct solo_triplet members)
{
    struct solo_group_shape shape = {members.size, 1};
    for (int i = 1; i < members.size; i++)
        shape.hosts += solo_host_of(solo_triplet_pe(members, i)) !=
                       solo_host_of(solo_triplet_pe(members, i - 1));
    return shape;
}

/* Waits until the members that it needs have entered. */
static void gather(struct solo_group *group, struct solo_members needed)
{
    double start = 0;
    solo_start_serving();
    solo_timeline->turns++;
    *(double *)solo_group_outbox(group, sizeof start) = solo_clock_now();
    if (needed.end - needed.first == 1) solo_group_await_root(group, needed.first);
    else solo_group_sync(group);
    for (int member = needed.first; member < needed.end; member++)
        start = solo_later(start, *(double *)solo_group_posted(group, member, sizeof start));
    solo_spend_until(SOLO_WAITING, start);
}

static void before_collective(struct solo_collective *collective)
{
    struct solo_group *group = collective->group;
    struct solo_members needed = solo_members_needed(collective, group->index, group->members.size);
    if (solo_is_scan(collective->call.routine) || !needed.end)
        needed = (struct solo_members){0, group->members.size};
    if (solo_is_scheduled) gather(group, needed);
}

static void after_collective(struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    const struct solo_group *group = collective->group;
    if (!solo_is_scheduled) return;
    struct solo_group_shape shape = shape_of(group->members);
    size_t bytes = routine->family == SOLO_COLLECT
                       ? collective->collected_bytes / (size_t)shape.size
                   : solo_takes_local_buffers(routine) ? routine->size
                                                       : collective->count * routine->size;
    double time = solo_collective_time(&solo_config.network, routine->family, shape, bytes);
    /* A root is done once it has sent. */
    if (routine->family == SOLO_BROADCAST && group->index == collective->root && shape.hosts > 1)
        time -= solo_config.network.between_hosts.latency;
    solo_spend(SOLO_COMMUNICATING, time);
    solo_network_catch_up();
}

static void before_meeting(const struct solo_meeting *meeting)
{
    if (!solo_is_scheduled) return;
    solo_timeline->turns++;
    solo_start_serving();
    if (meeting->group)
        gather(meeting->group, (struct solo_members){0, meeting->group->members.size});
    else solo_timeline->meeting = solo_later(solo_timeline->meeting, solo_clock_now());
}

static void after_meeting(const struct solo_meeting *meeting)
{
    if (!solo_is_scheduled) return;
    if (!meeting->group) solo_spend_until(SOLO_WAITING, solo_timeline->meeting);
    /* Like shmem_init, the last shmem_finalize is no part of the prediction. */
    if (meeting->group)
        solo_spend(SOLO_COMMUNICATING, solo_collective_time(&solo_config.network, SOLO_BARRIER,
                                                            shape_of(meeting->group->members), 0));
    solo_network_catch_up();
}

static uint64_t virtual_now(void) { return solo_stage->epoch + (uint64_t)solo_clock_now(); }

static int64_t on_clock(uint64_t now)
{
    if (!solo_baton_is_this_threads() || solo_is_in_call)
        return (
            int64_t)(virtual_now() +
                     (solo_is_scheduled && !solo_is_in_call ? (uint64_t)solo_stopwatch_read() : 0) -
                     now);
    solo_spend(SOLO_COMPUTING, solo_stopwatch_read());
    solo_stopwatch_start();
    return (int64_t)(virtual_now() - now);
}

static bool on_sleep(uint64_t ns, const void *caller)
{
    (void)caller;
    if (!solo_baton_is_this_threads() || solo_is_in_call) return false;
    solo_timed_enter();
    solo_spend(SOLO_COMPUTING, (double)ns);
    solo_network_catch_up();
    if (!ns)
        solo_note_futile_look((struct solo_footprint){0, UINT64_MAX - 1, solo.me}, solo_is_idle());
    solo_timed_resume();
    return true;
}

/* It takes a few ticks to notice a loop of plain loads, and those are not the program's work. */
static void on_spinning(bool is_stuck, const void *code)
{
    enum { LONGEST_NAP = 1000000 };
    struct timespec tick;
    clock_getres(CLOCK_MONOTONIC_COARSE, &tick);
    double noticing = (double)tick.tv_nsec * ((double)solo_min(solo_ticks_in_loop, 4) + 1);
    (void)code;
    solo_is_in_call = true;
    if (is_stuck) {
        solo_start_serving();
        solo_spend(SOLO_COMPUTING, solo_later(solo_stopwatch_read() - noticing, 0));
        solo_timeline_await((struct solo_footprint){0, UINT64_MAX - 1, solo.me},
                            LONGEST_NAP + solo_clock_now() / 4);
    } else {
        solo_charge_computing();
        solo_network_catch_up();
    }
    solo_timed_resume();
}

/* The baton passes fastest on one CPU. */
static void share_one_cpu(void)
{
    cpu_set_t one;
    atomic_compare_exchange_strong(&solo_job_stage(solo.job)->cpu, &(int){0}, 1 + sched_getcpu());
    CPU_ZERO(&one);
    CPU_SET(solo_job_stage(solo.job)->cpu - 1, &one);
    sched_setaffinity(0, sizeof one, &one);
}

static void after_life(const struct solo_life_event *event)
{
    if (event->stage != SOLO_STARTS) return;
    solo_baton_require_thread(&event->call);
    if (solo_stage) return;
    solo_is_in_call = true;
    share_one_cpu();
    solo_stopwatch_open();
    solo_timeline_join();
    solo_spinning_watch(on_spinning);
    solo.virtual_now = virtual_now;
    solo_clock_hooks = (struct solo_clock_hooks){on_clock, on_sleep};
    solo_network_engine.expose(solo.me);
    solo_timed_resume();
}

static size_t shared_bytes(size_t budget) { return (void)budget, sizeof *solo_timeline; }
static void open_tool(char *shared, size_t bytes) { (void)bytes, solo_timeline = (void *)shared; }

const struct solo_observer solo_network_observer = {
    solo_is_timing, shared_bytes, open_tool,
    .before = {.call = before_call, .collective = before_collective, .meeting = before_meeting},
    .after = {.call = after_call,
              .collective = after_collective,
              .meeting = after_meeting,
              .life = after_life}};
