/* The scheduler's core. The turn is a futex word for each actor. */
#include "engine/scheduler/actors.h"

#include "base/process.h"
#include "engine/engines.h"
#include "engine/scheduler/deadlock.h"
#include "engine/scheduler/forks.h"
#include "engine/scheduler/interruptions.h"
#include "pe/sites.h"
#include "sync/printing.h"
#include "sync/wait.h"

#include <sched.h>
#include <string.h>
#include <unistd.h>

const struct solo_policy *solo_policy;

/* The PEs whose actors take turns with ours, and which actor has the turn. */
static struct {
    int first_pe, end_pe;
    _Atomic uint32_t *holder;
} scope;
#define EACH_ACTOR_IN_SCOPE(actor) SOLO_EACH_ACTOR_OF(actor, scope.first_pe, scope.end_pe)

static uint32_t number_of(const struct solo_actor *actor)
{
    return 1 + (uint32_t)(actor - solo_scheduler_actor(solo_scheduler, 0, 0));
}

void solo_actors_open(void)
{
    static _Atomic uint32_t holder_in_pe;
    struct solo_actor *actor = solo_this_actor = solo_scheduler_actor(solo_scheduler, solo.me, 0);
    actor->id.pe = (uint16_t)solo.me;
    actor->wait.state = SOLO_ACTOR_READY;
    actor->presence = SOLO_IN_PROGRAM;
    actor->handle = (uintptr_t)pthread_self();
    extern void *__libc_stack_end;
    actor->stack_top = (uintptr_t)__libc_stack_end;
    actor->task = solo_own_task();
    solo_own_scheduled_pe()->thread_limit = 1;
    holder_in_pe = number_of(actor);
    scope.first_pe = solo.me;
    scope.end_pe = solo.me + 1;
    scope.holder = &holder_in_pe;
    solo_policy = &solo_starting_policy;
    solo_is_scheduled = true;
}

struct solo_footprint solo_footprint_at(const volatile void *address, size_t bytes,
                                        enum solo_effect effect)
{
    char *own;
    int owner = solo_owner_of((const void *)address, &own);
    if (owner >= 0) return solo_footprint_of(own, bytes, owner, effect);
    uint64_t place = SOLO_PRIVATE_PLACE | (uintptr_t)address;
    return (struct solo_footprint){place, place + bytes, solo.me, (uint8_t)effect};
}

static uint32_t hash_of(const struct solo_routine *routine)
{
    static struct named {
        const struct solo_routine *routine;
        uint32_t hash;
    } recent[64];
    struct named *known = &recent[(uintptr_t)routine / sizeof *routine % SOLO_COUNT(recent)];
    if (known->routine != routine) {
        *known = (struct named){routine, solo_routine_hash(routine->name)};
        memcpy(solo_routine_name(solo_scheduler->routine_names, known->hash), routine->name,
               SOLO_NAME_BYTES);
    }
    return known->hash;
}

struct solo_step solo_step_of(const struct solo_actor *actor, const struct solo_call *call,
                              struct solo_footprint footprint)
{
    SOLO_ASSERT(call->routine);
    bool needs_site = solo_config.scheduling != SOLO_TIMING || solo_has_threads();
    return (struct solo_step){.id = actor->id,
                              .routine = hash_of(call->routine),
                              .remote = footprint,
                              .local = SOLO_NO_BYTES,
                              .site = needs_site ? solo_site_of(call->caller) : 0};
}

struct solo_step *solo_prepare_step(struct solo_actor *actor, const struct solo_call *call,
                                    struct solo_footprint footprint)
{
    actor->next = solo_step_of(actor, call, footprint);
    actor->caller = call->caller;
    actor->wait = (struct solo_actor_wait){.state = SOLO_ACTOR_READY, .wakes_at = actor->clock};
    return &actor->next;
}

void solo_wake_if_awaiting(struct solo_actor *actor, struct solo_footprint written, double time)
{
    struct solo_actor_wait *wait = &actor->wait;
    if (wait->state == SOLO_ACTOR_AWAITS_NEED)
        wait->must_look |= solo_footprints_overlap(written, actor->next.remote) ||
                           solo_footprints_overlap(written, wait->awaited);
    if (wait->state != SOLO_ACTOR_AWAITS_WRITE || !solo_footprints_overlap(written, wait->awaited))
        return;
    if (!wait->is_over && solo_this_actor) wait->ended_by = solo_this_actor->last_step;
    wait->is_over = true;
    wait->wakes_at = solo_least(wait->wakes_at, solo_most(time, actor->clock));
}

void solo_announce_write(struct solo_footprint written)
{
    double now = solo_policy->now(solo_this_actor);
    solo_scheduler->run.progress++;
    EACH_ACTOR_IN_SCOPE(actor) solo_wake_if_awaiting(actor, written, now);
    if (solo_policy->note_write) solo_policy->note_write(written);
}

/* An eventcount lies in one of three stretches of the job's file. */
enum { IN_CONTROL_BLOCK, IN_GROUPS, IN_TOOL_MEMORY, STRETCHES };

static char *stretch(uint64_t which)
{
    return which == IN_GROUPS        ? solo.groups
           : which == IN_TOOL_MEMORY ? solo.tool_memory
                                     : (char *)solo.job;
}

static bool round_has_moved(const struct solo_actor_wait *wait)
{
    const struct solo_eventcount *eventcount =
        (const void *)(stretch(wait->eventcount_offset % STRETCHES) +
                       wait->eventcount_offset / STRETCHES);
    return eventcount->count != wait->count_seen;
}

void solo_block_in_round(struct solo_eventcount *eventcount)
{
    struct solo_actor *actor = solo_this_actor;
    uint64_t which = solo_within(eventcount, 1, solo.groups, solo.groups_bytes) ? IN_GROUPS
                     : solo_within(eventcount, 1, solo.tool_memory, solo.tool_bytes)
                         ? IN_TOOL_MEMORY
                         : IN_CONTROL_BLOCK;
    solo_prepare_step(actor, &solo_current_call, SOLO_NO_BYTES);
    actor->wait = (struct solo_actor_wait){
        .state = SOLO_ACTOR_IN_ROUND,
        .wakes_at = INFINITY,
        .eventcount_offset = (uint64_t)((char *)eventcount - stretch(which)) * STRETCHES + which,
        .count_seen = eventcount->count};
    eventcount->sleepers++;
    solo_await_turn(actor);
    eventcount->sleepers--;
}

/* What these actors do next is no choice, since nobody else can see it. */
static struct solo_actor *find_actor_to_resume(bool *has_detached)
{
    EACH_ACTOR_IN_SCOPE(actor) {
        const struct solo_actor_wait *wait = &actor->wait;
        *has_detached |= wait->state == SOLO_ACTOR_DETACHED;
        bool goes_on = (wait->state == SOLO_ACTOR_IN_ROUND && round_has_moved(wait)) ||
                       (wait->state == SOLO_ACTOR_DETACHED && actor->presence == SOLO_CAME_BACK);
        if (!goes_on && !wait->must_look) continue;
        actor->action = goes_on ? SOLO_GO_ON : SOLO_LOOK_AGAIN;
        return actor;
    }
    return NULL;
}

static void remove_pe(int pe)
{
    SOLO_EACH_ACTOR_OF(actor, pe, pe + 1)
        actor->wait = (struct solo_actor_wait){.state = SOLO_ACTOR_UNUSED, .wakes_at = INFINITY};
    solo_scheduler->pes[pe].landing_count = 0;
    solo_scheduler->pes[pe].timer_limit = 0;
    solo_scheduler->pes[pe].has_left = true;
}

static void wait_for_the_kernel(void)
{
    solo_nap(SOLO_MS);
    for (int pe = scope.first_pe; pe < scope.end_pe; pe++)
        if (solo_scheduler->pes[pe].has_ended) remove_pe(pe);
}

/* Returns NULL if the run has ended, or if no actor is left. */
static struct solo_actor *choose(void)
{
    struct solo_run *run = &solo_scheduler->run;
    while (!run->ending) {
        bool has_detached = false;
        struct solo_actor *next = find_actor_to_resume(&has_detached);
        if (!next) next = solo_policy->choose();
        if (next || run->ending) return next;
        if (has_detached) {
            wait_for_the_kernel();
        } else if (!solo_first_actor(scope.first_pe, scope.end_pe)) {
            break;
        } else if (solo_policy->look_again && run->last_look != run->progress + 1) {
            run->last_look = run->progress + 1;
            solo_policy->look_again();
        } else {
            solo_end_in_deadlock(scope.first_pe, scope.end_pe);
        }
    }
    return NULL;
}

static void pass_turn(struct solo_actor *next)
{
    solo_printing_settle();
    *scope.holder = number_of(next);
    solo_scheduler->run.turn_count++;
    next->quick_looks = 0;
    next->has_turn = true;
    solo_futex_wake(&next->has_turn, SOLO_FUTEX_ALL);
}

/* One that waits for input, or for room to print, needs nothing of us. */
static bool sleeps_on_another_actor(const struct solo_actor *holder)
{
    return holder->presence == SOLO_IN_PROGRAM && solo_task_is_asleep(holder->task) &&
           !solo_task_is_on_standard_stream(holder->task);
}

/* Takes the turn from a holder that has ended with it, or that is asleep in a system call which we
 * do not stand in for. `suspicion` counts the looks in a row that found it so. */
static bool take_turn_over(struct solo_actor *actor, unsigned *suspicion)
{
    enum { LOOKS_TO_BE_SURE = 3 };
    uint32_t number = *scope.holder;
    if (number - 1 >= (uint32_t)solo.npes * SOLO_MOST_THREADS) return false;
    struct solo_actor *holder = solo_scheduler_actor(solo_scheduler, 0, 0) + (number - 1);
    int pe = (int)((number - 1) % (uint32_t)solo.npes);
    if (solo_scheduler->pes[pe].has_ended) {
        if (!atomic_compare_exchange_strong(scope.holder, &number, number_of(actor))) return false;
        remove_pe(pe);
        return true;
    }
    *suspicion = sleeps_on_another_actor(holder) ? *suspicion + 1 : 0;
    if (*suspicion < LOOKS_TO_BE_SURE || *scope.holder != number ||
        !atomic_compare_exchange_strong(&holder->presence, &(uint32_t){SOLO_IN_PROGRAM},
                                        SOLO_LEFT_BEHIND))
        return false;
    *scope.holder = number_of(actor);
    holder->wait = (struct solo_actor_wait){.state = SOLO_ACTOR_DETACHED, .wakes_at = INFINITY};
    solo_note_gap(SOLO_GAP_KERNEL);
    return true;
}

/* Returns false if it has had to take the turn, and so has no action. */
static bool receive_turn(struct solo_actor *actor)
{
    /* Long enough that the looks of all who wait cost next to nothing. */
    const uint64_t patience = 50 * SOLO_MS + (uint64_t)solo.npes * SOLO_MS;
    const struct solo_run *run = &solo_scheduler->run;
    unsigned suspicion = 0;
    while (!atomic_exchange(&actor->has_turn, false) && !run->ending) {
        bool is_quick = actor->quick_looks && actor->quick_looks--;
        uint64_t turns = run->turn_count,
                 deadline = solo_now() + (is_quick ? 200 * SOLO_US : patience);
        uint32_t activity = solo_scheduler->sandbox_activity;
        solo_futex_wait(&actor->has_turn, false, SOLO_FUTEX_ALL, deadline);
        /* A holder that sleeps in a file call waits only for the launcher. */
        bool is_in_file_calls = activity % 2 || activity != solo_scheduler->sandbox_activity;
        if (actor->has_turn || run->turn_count != turns || is_in_file_calls ||
            solo_now() < deadline)
            suspicion = 0;
        else if (take_turn_over(actor, &suspicion)) return false;
    }
    return true;
}

void solo_alert_another_actor(void)
{
    enum { QUICK_LOOKS = 8 };
    EACH_ACTOR_IN_SCOPE(other) {
        if (other == solo_this_actor || other->presence != SOLO_IN_LIBRARY) continue;
        other->quick_looks = QUICK_LOOKS;
        solo_futex_wake(&other->has_turn, SOLO_FUTEX_ALL);
        return;
    }
}

/* A search has no use for the rest of the run. Any other job goes on with the direct engine, in
 * which the launcher finds the deadlock and says who waits for what. */
static void give_up_run(void)
{
    static atomic_flag is_given_up = ATOMIC_FLAG_INIT;
    if (solo_config.scheduling == SOLO_SEARCHING) _exit(0);
    solo_is_scheduled = false;
    solo_scheduler_host->give_up();
    if (atomic_flag_test_and_set(&is_given_up)) return;
    if (solo_policy->abandon) solo_policy->abandon();
    solo.engine = &solo_direct_engine;
}

static void take_turns(struct solo_actor *actor, bool has_turn)
{
    for (;;) {
        if (has_turn) {
            if (solo_policy->publish) solo_policy->publish();
            bool has_left = actor->wait.state == SOLO_ACTOR_UNUSED;
            struct solo_actor *next = choose();
            has_turn = !next || next == actor;
            if (!has_turn) solo_hold_signals();
            if (!has_turn) pass_turn(next);
            if (has_left) return;
        }
        bool has_action = has_turn || receive_turn(actor);
        has_turn = true;
        if (!has_action) continue;
        if (solo_scheduler->run.ending == SOLO_AT_CHECKPOINT) {
            has_turn = *scope.holder == number_of(actor);
            solo_fork_from_checkpoint();
            continue;
        }
        if (solo_scheduler->run.ending) {
            give_up_run();
            return;
        }
        if (actor->action == SOLO_GO_ON) return;
        if (actor->action == SOLO_LAND) solo_policy->land(actor);
        if (actor->action == SOLO_FIRE_TIMER) solo_scheduler_host->fire_timer(actor);
    }
}

void solo_await_turn(struct solo_actor *actor)
{
    if (solo_is_scheduled) take_turns(actor, true);
}

void solo_await_first_turn(struct solo_actor *actor) { take_turns(actor, false); }

void solo_actors_share_one_cpu(void)
{
    cpu_set_t one;
    atomic_compare_exchange_strong(&solo_scheduler->cpu, &(int){0}, 1 + sched_getcpu());
    CPU_ZERO(&one);
    CPU_SET(solo_scheduler->cpu - 1, &one);
    sched_setaffinity(0, sizeof one, &one);
}

void solo_actors_join_job(struct solo_actor *actor, const struct solo_policy *policy)
{
    struct solo_run *run = &solo_scheduler->run;
    solo_untimed_yields = 0;
    solo_policy = policy;
    scope.first_pe = 0;
    scope.end_pe = solo.npes;
    scope.holder = &run->holder;
    solo_own_scheduled_pe()->has_started = true;
    bool is_last = ++run->arrived == solo.npes;
    if (is_last) {
        SOLO_EACH_ACTOR(each) run->started_at = solo_most(run->started_at, each->clock);
        SOLO_EACH_ACTOR(each) {
            each->clock = run->started_at;
            memset(each->spent, 0, sizeof each->spent);
            each->wait.wakes_at = solo_most(each->wait.wakes_at, run->started_at);
        }
        run->time.now = run->time.calm_at = run->started_at;
        run->holder = number_of(actor);
    }
    take_turns(actor, is_last);
}

void solo_actors_leave_job(struct solo_actor *actor)
{
    fflush(stdout);
    solo_scheduler->run.progress++;
    remove_pe(solo.me);
    solo_await_turn(actor);
    solo_is_scheduled = false;
    solo.engine = &solo_direct_engine;
}

void solo_actor_release(struct solo_actor *actor)
{
    solo_is_scheduled = false;
    actor->action = SOLO_GO_ON;
    actor->has_turn = true;
    solo_futex_wake(&actor->has_turn, SOLO_FUTEX_ALL);
}
