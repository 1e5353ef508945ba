/* The one way in which a stand-in blocks. */
#include "intercept/waiting.h"

#include "engine/scheduler/interruptions.h"
#include "engine/scheduler/timers.h"

#include <pthread.h>
#include <sys/wait.h>

/* Short beside what a program waits for a child, and long beside a step. */
#define SLICE ((double)SOLO_MS)

static bool has_real_timer;
/* A real and a virtual time that were the same moment. `real` is 0 while the clock may jump. */
static struct {
    uint64_t real;
    double virtual;
} anchor;

void solo_note_real_timer(void) { has_real_timer = true; }

bool solo_has_armed_timer(void)
{
    return solo_this_actor && solo_first_timer(solo.me, solo.me + 1);
}

/* A child that has ended is reported, and one that has not makes the call succeed too. */
static bool has_living_child(void)
{
    siginfo_t ended = {0};
    return waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           (!ended.si_pid || waitid(P_ALL, 0, &ended, WSTOPPED | WNOHANG | WNOWAIT) == 0);
}

/* A child may end the wait with no help from another actor, and that would leave no gap. */
void solo_expect_to_block(void)
{
    if (solo_this_actor && solo_is_scheduled && solo_has_threads() && !has_living_child())
        solo_alert_another_actor();
}

static bool outsiders_can_act(void)
{
    SOLO_EACH_OWN_ACTOR(other)
        if (other->wait.state == SOLO_ACTOR_DETACHED) return true;
    return has_real_timer || has_living_child();
}

/* Returns whether time is real. It stays so for one more slice, in which the last acts show. */
static bool settle_clock(const struct solo_actor *actor)
{
    bool was_real = anchor.real, is_real = outsiders_can_act();
    if (!is_real) anchor.real = 0;
    if (!is_real || was_real) return is_real || was_real;
    solo_assume(SOLO_ASSUMES_CLOCKS);
    anchor.real = solo_now();
    anchor.virtual = solo_policy->now(actor);
    return true;
}

static void keep_step(double time)
{
    double ahead = time - anchor.virtual - (double)(solo_now() - anchor.real);
    if (anchor.real && ahead > 0) solo_nap((uint64_t)solo_least(ahead, SLICE));
}

/* Lets handlers and a cancellation run. Returns whether the call must fail with EINTR. */
static bool attend(struct solo_actor *actor, enum solo_wait_rules rules)
{
    enum solo_arrived_signals arrived = solo_arrived_signals();
    if (arrived == SOLO_NO_SIGNAL && actor->cancellation == SOLO_NOT_CANCELLED) return false;
    unsigned depth = solo_actor_step_out(actor);
    if (rules & SOLO_IS_CANCELLED) pthread_testcancel();
    solo_actor_step_in(actor, depth);
    return (arrived == SOLO_INTERRUPTING_SIGNAL && rules >= SOLO_MAY_RESTART) ||
           (arrived == SOLO_RESTARTING_SIGNALS && rules == SOLO_NEVER_RESTARTS);
}

void solo_test_cancellation(struct solo_actor *actor) { attend(actor, SOLO_IS_CANCELLED); }

enum solo_wait_result solo_await_as_program(struct solo_actor *actor, const struct solo_call *call,
                                            struct solo_footprint object, double deadline,
                                            enum solo_wait_rules rules)
{
    bool is_sleep = object.start == object.end;
    if (solo_has_threads()) solo_programs_mask();
    /* A handler may do what the caller waits for, so the caller looks again after one. */
    bool has_signal = solo_arrived_signals() != SOLO_NO_SIGNAL;
    if (attend(actor, rules)) return SOLO_INTERRUPTED;
    if (has_signal && !is_sleep) return SOLO_WOKEN;
    for (;;) {
        double until =
            settle_clock(actor) ? solo_least(deadline, solo_policy->now(actor) + SLICE) : deadline;
        enum solo_wait_result result = solo_actor_await(actor, call, object, until);
        if (result == SOLO_TIMED_OUT) keep_step(until);
        if (!solo_is_scheduled) return SOLO_WOKEN;
        /* A wake-up that was meant for this thread must not be lost to a cancellation. */
        if (result == SOLO_WOKEN && !is_sleep) return result;
        if (attend(actor, rules)) return SOLO_INTERRUPTED;
        if (solo_policy->now(actor) >= deadline) return SOLO_TIMED_OUT;
        if (!is_sleep) return SOLO_WOKEN;
    }
}

void solo_pass_real_time(uint64_t since, const void *caller)
{
    static const struct solo_routine kernel = {"(kernel)"};
    uint64_t taken = solo_now() - since;
    struct solo_actor *actor = (double)taken >= SLICE ? solo_actor_enter() : NULL;
    if (!actor) return;
    /* The clock has gone on without a thread that has lost its turn. */
    double until = actor->left_at + (double)taken;
    /* A search takes no step for it, since its steps must not depend on real time. */
    if (solo_config.scheduling != SOLO_TIMING)
        solo_scheduler->run.time.now = solo_most(solo_scheduler->run.time.now, until);
    else if (until > solo_policy->now(actor))
        solo_actor_await(actor, &(struct solo_call){&kernel, caller}, SOLO_NO_BYTES, until);
    solo_actor_leave(actor);
}
