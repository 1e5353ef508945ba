/* Notices a thread that keeps the turn without making a call, by interrupting it.
 *
 * A timer of the thread's CPU time never cuts a system call short, but fires only on the kernel's
 * tick, every few milliseconds. So once a loop is suspected, a quick timer of real time samples it
 * until its registers and stack recur. After a call that such a loop has followed before, the quick
 * timer starts at once. A policy may also set the pace itself. */
#include "base/interruption.h"
#include "base/state_hash.h"
#include "engine/scheduler/forks.h"
#include "intercept/stand_ins.h"
#include "pe/report.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    /* About 64 ms, which keeps the others' wait short and a computation's steps few. */
    TICKS_TO_STALL = 16,
    /* A loop with n states shows one twice after about the root of n samples. */
    REMEMBERED_SAMPLES = 128,
    /* Bounds what honest computing loses to sampling, at about 5 us each, between two stalls. */
    MOST_QUICK_SAMPLES = 200,
    /* One given state of a loop with hundreds comes up within this many. */
    MOST_HUNTING_SAMPLES = 3000,
    /* Few runs of a complete search last so long, and a racy loop costs only twice this. */
    SLOW_TICK = 250 * SOLO_MS,
    QUICK_PERIOD = 8 * SOLO_US,
    LONGEST_QUICK_PERIOD = 200 * SOLO_US,
};
enum { FROM_TICK, FROM_QUICK_TIMER };

struct sampler {
    timer_t tick_timer, quick_timer;
    uint64_t site_bit;    /* of the last call */
    uint64_t known_state; /* in which the loop was last found stuck */

    unsigned ticks, quick_samples, count;
    unsigned usual_ticks; /* for which it has been seen to compute, and so is not yet suspect */
    bool is_sampling;
    bool is_dormant; /* until the thread has made no call from one slow tick to the next */
    volatile bool is_suspended;
    double granted; /* how long the thread gets to run, if the quick timer is armed for a policy */
    uint64_t states[REMEMBERED_SAMPLES];
};
static SOLO_THREAD_LOCAL struct sampler *own;

/* It grows on a machine so slow that the timer fires before the handler has returned. */
static long quick_period = QUICK_PERIOD;

static void arm_quick_timer(uint64_t delay)
{
    delay = solo_max(delay, (uint64_t)quick_period);
    struct timespec time = {(time_t)(delay / SOLO_SECOND), (long)(delay % SOLO_SECOND)};
    timer_settime(own->quick_timer, 0, &(struct itimerspec){.it_value = time}, NULL);
}

static void arm_tick_timer(void)
{
    struct timespec period = {0, own->is_dormant ? SLOW_TICK : SOLO_MS};
    timer_settime(own->tick_timer, 0, &(struct itimerspec){period, period}, NULL);
}

/* How long an interruption takes varies widely. What varies little is how much of a timer's delay
 * the thread does not get to run, and how long the return from the handler takes. */
enum { TRIALS = 9, TRIAL_DELAY = 30 * SOLO_US };
static struct {
    volatile unsigned trials_left;
    volatile uint64_t handled_at;
    double lost_of_delay, cost_of_return;
} interruptions;

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values)
{
    qsort(values, TRIALS, sizeof *values, ascending);
    return values[TRIALS / 2];
}

static void handle_trial(void)
{
    if (--interruptions.trials_left) arm_quick_timer(TRIAL_DELAY);
    interruptions.handled_at = solo_now();
}

static void measure_interruptions(void)
{
    double lost[TRIALS] = {0}, returns[TRIALS] = {0};
    uint64_t limit = solo_now() + 100 * SOLO_MS;
    interruptions.trials_left = TRIALS + 2;
    arm_quick_timer(TRIAL_DELAY);
    while (interruptions.trials_left && solo_now() < limit) {
        unsigned trial = interruptions.trials_left;
        uint64_t handled_at = interruptions.handled_at, first = solo_now(), last = first;
        for (uint64_t now;
             trial && (now = solo_now()) < limit && interruptions.trials_left == trial;)
            last = now;
        if (!trial || trial > TRIALS) continue;
        lost[trial - 1] = TRIAL_DELAY - (double)(last - first);
        returns[trial - 1] = (double)(first - handled_at);
    }
    interruptions.trials_left = 0;
    interruptions.lost_of_delay = median(lost);
    interruptions.cost_of_return = median(returns);
}

static void let_run_for(uint64_t delay)
{
    delay = (uint64_t)solo_most((double)delay + interruptions.lost_of_delay, (double)quick_period);
    own->granted += (double)delay - interruptions.lost_of_delay;
    arm_quick_timer(delay);
}

static void ask_policy_for_delay(const void *caller)
{
    uint64_t delay = solo_policy->next_sample(caller);
    bool was_armed = own->granted > 0;
    own->granted = 0;
    if (!own->is_sampling) own->count = 0;
    if (delay) let_run_for(delay);
    else if (was_armed) timer_settime(own->quick_timer, 0, &(struct itimerspec){0}, NULL);
    /* None of this is the program's work. */
    uint64_t armed_at = delay ? solo_now() : 0;
    if (delay || was_armed) solo_policy->leave(solo_this_actor);
    if (delay) own->granted = solo_most(own->granted - (double)(solo_now() - armed_at), 1);
    solo_this_actor->unseen_overhead = own->is_sampling ? interruptions.cost_of_return : 0;
}

static bool is_suspect(void)
{
    return !own->is_dormant &&
           (own->ticks > own->usual_ticks || solo_scheduler->sites_before_polling & own->site_bit);
}

void solo_sampling_start_over(const void *caller)
{
    if (!own) return;
    own->is_suspended = false; /* a handler may have jumped out of the system call */
    if (solo_policy->next_sample) {
        if (solo_is_scheduled) ask_policy_for_delay(caller);
        return;
    }
    /* The other half of the time until a stall is enough for all the samples. */
    if (own->ticks > own->usual_ticks)
        own->usual_ticks = (unsigned)solo_min(own->ticks, TICKS_TO_STALL / 2);
    own->ticks = own->quick_samples = own->count = 0;
    own->known_state = 0;
    /* Its offset in a page is the same in every PE. */
    own->site_bit = caller ? (uint64_t)1 << solo_mix((uintptr_t)caller % 4096) % 64 : 0;
    if (is_suspect()) arm_quick_timer(0);
}

static bool is_our_code(uintptr_t code)
{
    extern SOLO_HIDDEN const char __ehdr_start[], __etext[];
    return code >= (uintptr_t)__ehdr_start && code < (uintptr_t)__etext;
}

/* A proof that the loop is stuck needs the same state each time, if that will come. */
static bool is_hunting(void)
{
    return own->known_state && (solo_scheduler->plan.is_complete_search ||
                                solo_this_actor->running_alone == SOLO_ALONE_LONG);
}

static bool recurs(uint64_t state)
{
    if (is_hunting() && own->quick_samples < MOST_HUNTING_SAMPLES) return state == own->known_state;

    for (size_t i = 0; i < solo_min(own->count, REMEMBERED_SAMPLES); i++)
        if (own->states[i] == state) return true;
    own->states[own->count++ % REMEMBERED_SAMPLES] = state;
    return false;
}

static void take_turn_away(struct solo_entry_state entry, struct solo_spin spin, uint64_t state)
{
    struct solo_actor *actor = solo_actor_enter_with(entry);
    if (!actor) return;
    uint64_t site_bit = own->site_bit, steps_taken = actor->steps_taken;
    if (spin.is_stuck) solo_scheduler->sites_before_polling |= site_bit;
    if (spin.is_stuck) own->ticks = own->usual_ticks = 0;
    solo_policy->spin(actor, &spin);
    solo_actor_leave(actor);
    own->site_bit = site_bit;
    /* After a turn, what it reads may have changed, and with that its states. */
    own->known_state = spin.is_stuck && actor->steps_taken == steps_taken ? state : 0;
    own->ticks = spin.is_stuck && !site_bit;
}

static void hand_sample_to_policy(void *context, bool is_in_program, bool is_tick)
{
    bool is_in_kernel = solo_interrupted_system_call(context);
    if (!is_in_program || is_in_kernel) {
        if (!is_in_kernel && !is_tick && own->granted) let_run_for((uint64_t)own->granted / 4);
        return;
    }
    struct solo_entry_state entry = {solo_hash_interrupted_registers(context),
                                     solo_interrupted_stack(context),
                                     own->granted && !is_tick ? own->granted : INFINITY};
    struct solo_actor *actor = solo_actor_enter_with(entry);
    if (!actor) return;
    own->is_sampling = true;
    solo_policy->spin(
        actor, &(struct solo_spin){recurs(entry.registers + solo_hash_top_of_stack(entry.stack)),
                                   (const void *)solo_interrupted_code(context)});
    solo_actor_leave(actor);
    if (own) own->is_sampling = false;
}

static void sample(int number, siginfo_t *info, void *context)
{
    const struct solo_actor *actor = solo_this_actor;
    (void)number;
    if (interruptions.trials_left) {
        if (info->si_value.sival_int == FROM_QUICK_TIMER) handle_trial();
        return;
    }
    if (!own || !actor || !solo_is_scheduled || actor->presence == SOLO_IN_LIBRARY) return;
    if (own->is_suspended || (own->is_dormant && !own->ticks++)) return;
    if (own->is_dormant) {
        own->is_dormant = false;
        arm_tick_timer();
    }
    int callers_errno = errno;
    uintptr_t code = solo_interrupted_code(context);
    bool is_tick = info->si_value.sival_int == FROM_TICK;
    bool is_in_kernel = solo_interrupted_system_call(context);
    if (is_tick) own->ticks++;
    if (is_tick && own->ticks % (TICKS_TO_STALL / 4) == 0)
        own->quick_samples -= (unsigned)solo_min(own->quick_samples, MOST_QUICK_SAMPLES / 8);
    bool has_run = solo_has_run_since_mark(context);
    quick_period +=
        has_run ? -(quick_period - QUICK_PERIOD) / 16 : (LONGEST_QUICK_PERIOD - quick_period) / 32;
    bool is_in_program = has_run && !is_our_code(code) && !solo_interrupted_libc(context);
    if (solo_policy->next_sample) {
        hand_sample_to_policy(context, is_in_program, is_tick);
    } else if (is_in_program && (is_tick || !is_in_kernel)) {
        struct solo_entry_state entry = {solo_hash_interrupted_registers(context),
                                         solo_interrupted_stack(context)};
        uint64_t state = entry.registers + solo_hash_top_of_stack(entry.stack);

        struct solo_spin spin = {!is_in_kernel && recurs(state), (const char *)code + 1};

        if (spin.is_stuck || (own->ticks >= TICKS_TO_STALL &&
                              !(is_hunting() && own->quick_samples < MOST_HUNTING_SAMPLES)))
            take_turn_away(entry, spin, state);
    }
    if (!solo_policy->next_sample && is_suspect() && !is_in_kernel &&
        own->quick_samples < MOST_QUICK_SAMPLES + (is_hunting() ? MOST_HUNTING_SAMPLES : 0)) {
        own->quick_samples++;
        arm_quick_timer(0);
    }
    solo_mark_interruption(context);
    errno = callers_errno;
}

int solo_sample_signal;

void solo_sampling_reserve_signal(void)
{
    /* valgrind and qemu keep the last few for themselves. */
    enum { PASSED_OVER = 4, LOWEST_PRIORITY = 0 };
    extern int __libc_allocate_rtsig(int is_high);
    for (int i = 0; i <= PASSED_OVER; i++)
        solo_sample_signal = __libc_allocate_rtsig(LOWEST_PRIORITY);
}

/* Without one, a thread that spins would keep the turn for ever. */
static void make_timer(clockid_t clock, struct sigevent *event, timer_t *timer)
{
    if (timer_create(clock, event, timer))
        solo_fail_setup(
            "cannot make a timer that the scheduler needs: %s. `ulimit -i` may be too low",
            strerror(errno));
}

void solo_sampling_start(void)
{
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = solo_sample_signal};
    /* Not on the heap, where its changes would look like the program's. */
    static struct sampler samplers[SOLO_MOST_THREADS];
    struct sampler *sampler = &samplers[solo_this_actor->id.thread];
    sigset_t ours;
    event._sigev_un._tid = (pid_t)syscall(SYS_gettid);
    static bool has_handler;
    if (solo_scheduler->plan.interrupting == SOLO_INTERRUPT_NEVER) return;
    if (!has_handler) {
        has_handler = true;
        solo_interruption_prepare();
        sigaction(solo_sample_signal,
                  &(struct sigaction){.sa_sigaction = sample, .sa_flags = SA_SIGINFO | SA_RESTART},
                  NULL);
    }
    sigemptyset(&ours);
    sigaddset(&ours, solo_sample_signal);
    sigaddset(&ours, SIGSYS);
    pthread_sigmask(SIG_UNBLOCK, &ours, NULL);
    event.sigev_value.sival_int = FROM_TICK;
    make_timer(CLOCK_THREAD_CPUTIME_ID, &event, &sampler->tick_timer);
    event.sigev_value.sival_int = FROM_QUICK_TIMER;
    make_timer(CLOCK_MONOTONIC, &event, &sampler->quick_timer);
    own = sampler;
    if (solo_config.scheduling == SOLO_TIMING && !interruptions.handled_at) measure_interruptions();
    own->is_dormant = solo_scheduler->plan.interrupting == SOLO_INTERRUPT_TO_FIND_RACE;
    arm_tick_timer();
}

void solo_sampling_suspend(void)
{
    if (!own) return;
    own->is_suspended = true;
    timer_settime(own->quick_timer, 0, &(struct itimerspec){0}, NULL);
}

void solo_sampling_resume(void)
{
    if (own) own->is_suspended = false;
}

void solo_sampling_stop(void)
{
    struct sampler *sampler = own;
    own = NULL;
    if (!sampler) return;
    timer_delete(sampler->tick_timer);
    timer_delete(sampler->quick_timer);
}
