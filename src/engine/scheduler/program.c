/* Where the program enters and leaves the scheduler, and how its threads come and go. */
#include "engine/scheduler/program.h"

#include "base/process.h"
#include "base/state_hash.h"
#include "engine/scheduler/forks.h"
#include "engine/scheduler/interruptions.h"
#include "pe/join.h"
#include "pe/report.h"
#include "pe/sites.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static SOLO_THREAD_LOCAL unsigned depth;
static SOLO_THREAD_LOCAL int programs_errno;

static void stop_taking_turns(void)
{
    solo_this_actor = NULL;
    solo_is_scheduled = false;
}

void solo_scheduler_load(const struct solo_host *host)
{
    solo_join();
    solo_execution_open(host);
    if (solo_scheduler->plan.forks_for_each_run) solo_fork_from_start();
    pthread_atfork(NULL, NULL, stop_taking_turns);
    solo_actors_open();
}

static void come_in(struct solo_actor *actor, struct solo_entry_state state)
{
    programs_errno = errno;
    solo_hold_cancellation(actor);
    if (atomic_exchange(&actor->presence, SOLO_IN_LIBRARY) == SOLO_LEFT_BEHIND) {
        actor->presence = SOLO_CAME_BACK;
        solo_await_first_turn(actor);
        actor->presence = SOLO_IN_LIBRARY;
        actor->wait = (struct solo_actor_wait){.state = SOLO_ACTOR_READY, .wakes_at = actor->clock};
    }
    if (solo_is_scheduled && solo_policy->enter) solo_policy->enter(actor, state);
}

static void go_out(struct solo_actor *actor)
{
    if (solo_is_scheduled && solo_policy->leave) solo_policy->leave(actor);
    int its_errno = programs_errno;
    actor->left_at = solo_policy->now(actor);
    atomic_store_explicit(&actor->presence, SOLO_IN_PROGRAM, memory_order_release);
    /* That has taken time which is not the program's. */
    if (solo_release_interruptions(actor) && solo_is_scheduled &&
        solo_config.scheduling == SOLO_TIMING && solo_policy->leave)
        solo_policy->leave(actor);
    errno = its_errno;
}

static bool takes_turns(void) { return solo_this_actor && solo_is_scheduled && !solo.exiting; }

struct solo_actor *solo_actor_enter_with(struct solo_entry_state state)
{
    if (!takes_turns() || depth) return NULL;
    depth++;
    come_in(solo_this_actor, state);
    return solo_this_actor;
}

/* The registers that the callers expect back are saved in this frame, below its address. */
SOLO_NOINLINE struct solo_actor *solo_actor_enter(void)
{
    __builtin_unwind_init();
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    struct solo_actor *actor =
        solo_actor_enter_with((struct solo_entry_state){solo_hash_saved_registers(frame), frame});
    __asm__ volatile("" ::: "memory"); /* no tail call, which would give the frame up */
    return actor;
}

void solo_actor_leave(struct solo_actor *actor)
{
    if (!actor || !depth || --depth) return;
    go_out(actor);
    solo_scheduler_host->return_to_program(NULL);
}

unsigned solo_actor_step_out(struct solo_actor *actor)
{
    unsigned outer = depth;
    depth = 0;
    go_out(actor);
    return outer;
}

void solo_actor_step_in(struct solo_actor *actor, unsigned outer)
{
    depth = outer;
    come_in(actor, (struct solo_entry_state){.stack = (uintptr_t)__builtin_frame_address(0)});
}

void solo_refuse(const struct solo_call *call, const char *remedy, const char *what)
{
    solo_fail(call, SOLO_SETUP, remedy, "%s, which %s cannot schedule", what,
              solo_config.scheduling == SOLO_TIMING ? "--network" : "--explore");
}

void solo_scheduler_enter(const struct solo_call *call)
{
    if (solo_is_scheduled && !solo_this_actor)
        solo_refuse(call,
                    "start the thread with pthread_create or OpenMP once the library is loaded. "
                    "Link clang's AddressSanitizer with -shared-libsan, and rebuild a program that "
                    "an earlier oshcc --races has built",
                    "from a thread that started unseen");
    if (!solo_actor_enter() && depth) depth++;
}

void solo_scheduler_leave(const struct solo_call *call)
{
    if (!depth || --depth) return;
    go_out(solo_this_actor);
    solo_scheduler_host->return_to_program(call->caller);
}

void solo_actor_touch(struct solo_actor *actor, const struct solo_call *call,
                      struct solo_footprint footprint, bool is_look)
{
    if (!solo_is_scheduled) return;
    solo_prepare_step(actor, call, footprint)->is_pure =
        is_look && footprint.effect == SOLO_EFFECT_READ;
    solo_policy->step(actor, is_look);
}

void solo_actor_touch_both(struct solo_actor *actor, const struct solo_call *call,
                           struct solo_footprint first, struct solo_footprint second)
{
    if (!solo_is_scheduled) return;
    solo_prepare_step(actor, call, first)->local = second;
    solo_policy->step(actor, false);
}

enum solo_wait_result solo_actor_await(struct solo_actor *actor, const struct solo_call *call,
                                       struct solo_footprint object, double deadline)
{
    if (!solo_is_scheduled) return SOLO_WOKEN;
    solo_prepare_step(actor, call, object)->is_pure = object.start == object.end;
    /* The caller may be one of our hooks, or a C++ library, and a deadlock needs the user's line.
     */
    if (isinf(deadline) && solo_config.scheduling != SOLO_SEARCHING)
        actor->next.site = solo_stack_of(call->caller);
    actor->wait = (struct solo_actor_wait){.state = SOLO_ACTOR_AWAITS_WRITE,
                                           .is_for_threads = true,
                                           .wakes_at = solo_most(deadline, solo_policy->now(actor)),
                                           .awaited = object};
    solo_policy->await(actor);
    enum solo_wait_result result = actor->wait.was_interrupted                 ? SOLO_INTERRUPTED
                                   : actor->wait.is_over || !solo_is_scheduled ? SOLO_WOKEN
                                                                               : SOLO_TIMED_OUT;
    actor->wait.state = SOLO_ACTOR_READY;
    return result;
}

void solo_wake_one(struct solo_actor *actor, struct solo_footprint object)
{
    struct solo_actor *waiters[SOLO_MOST_THREADS];
    uint32_t count = 0;
    SOLO_EACH_OWN_ACTOR(each)
        if (each->wait.state == SOLO_ACTOR_AWAITS_WRITE && !each->wait.is_over &&
            solo_footprints_are_equal(each->wait.awaited, object))
            waiters[count++] = each;
    if (!count) return;
    struct solo_actor *chosen =
        waiters[solo_policy->choose_among
                    ? solo_policy->choose_among(actor, SOLO_CHOICE_WAITER, count)
                    : 0];
    solo_wake_if_awaiting(chosen, object, solo_policy->now(actor));
    chosen->polling = SOLO_NOT_POLLING;
    solo_scheduler->run.progress++;
}

void solo_interrupt(struct solo_actor *actor)
{
    struct solo_actor_wait *wait = &actor->wait;
    if (wait->state != SOLO_ACTOR_AWAITS_WRITE || !wait->is_for_threads || wait->is_over) return;
    wait->is_over = wait->was_interrupted = true;
    wait->ended_by = solo_scheduler->run.recording.last_taken;
    wait->wakes_at =
        solo_least(wait->wakes_at, solo_most(solo_policy->now(solo_this_actor), actor->clock));
    actor->polling = SOLO_NOT_POLLING;
    solo_scheduler->run.progress++;
}

void solo_interrupt_own_actors(void)
{
    SOLO_EACH_OWN_ACTOR(actor) solo_interrupt(actor);
}

/* A fresh number for as long as there is one, so that a number names one thread of a run. */
static struct solo_actor *find_unused_actor(void)
{
    struct solo_scheduled_pe *pe = solo_own_scheduled_pe();
    if (pe->thread_limit < SOLO_MOST_THREADS)
        return solo_scheduler_actor(solo_scheduler, solo.me, pe->thread_limit++);
    for (unsigned thread = 1; thread < SOLO_MOST_THREADS; thread++) {
        struct solo_actor *actor = solo_scheduler_actor(solo_scheduler, solo.me, thread);
        if (actor->wait.state == SOLO_ACTOR_UNUSED) return actor;
    }
    return NULL;
}

struct solo_actor *solo_actor_spawn(struct solo_actor *parent, const struct solo_call *call)
{
    static const struct solo_routine starting = {"(thread)"};
    static char thread_numbers;
    solo_actor_touch(parent, call, solo_footprint_at(&thread_numbers, 1, SOLO_EFFECT_WRITE), false);
    struct solo_actor *child = find_unused_actor();
    if (!child) return NULL;
    uint32_t operation_count = child->operation_count;
    memset(child, 0, offsetof(struct solo_actor, looks));
    child->id.pe = (uint16_t)solo.me;
    child->id.thread =
        (uint8_t)((child - solo_scheduler_actor(solo_scheduler, solo.me, 0)) / solo.npes);
    child->operation_count = operation_count;
    child->clock = solo_policy->now(parent);
    solo_prepare_step(child, &(struct solo_call){&starting, call->caller}, SOLO_NO_BYTES);
    child->wait.ended_by = parent->last_step;
    return child;
}

void solo_actor_cancel_spawn(struct solo_actor *child) { child->wait.state = SOLO_ACTOR_UNUSED; }

void solo_actor_begin(struct solo_actor *actor)
{
    solo_this_actor = actor;
    depth = 1;
    actor->stack_top = (uintptr_t)__builtin_frame_address(0);
    actor->task = solo_own_task();
    solo_await_first_turn(actor);
}

struct solo_footprint solo_end_of(const struct solo_actor *actor)
{
    return solo_footprint_at(actor, 1, SOLO_EFFECT_WRITE);
}

/* A join is one step, whether or not the other has ended already. */
void solo_actor_follow_if_ended(struct solo_actor *actor, const struct solo_call *call,
                                const struct solo_actor *other)
{
    if (other->wait.state != SOLO_ACTOR_UNUSED) return;
    solo_prepare_step(actor, call, solo_end_of(other));
    actor->wait.ended_by = other->last_step;
    actor->spent[SOLO_WAITING] += solo_most(other->clock - actor->clock, 0);
    actor->clock = solo_most(actor->clock, other->clock);
    solo_policy->step(actor, false);
}

void solo_actor_end(struct solo_actor *actor)
{
    solo_announce_write(solo_end_of(actor));
    actor->wait = (struct solo_actor_wait){.state = SOLO_ACTOR_UNUSED, .wakes_at = INFINITY};
    solo_await_turn(actor);
    solo_this_actor = NULL;
}
