/* Stands in for the calls that handle, block, send and await signals. The scheduler's own two stay
 * unblocked, and keep their handlers. */
#include "engine/scheduler/interruptions.h"
#include "intercept/stand_ins.h"

#include <errno.h>
#include <unistd.h>

/* The program finds our signals blocked if it has asked for that, though they never are. */
static int set_thread_mask(int how, const sigset_t *signals, sigset_t *before)
{
    const int ours[] = {solo_sample_signal, SIGSYS};
    static SOLO_THREAD_LOCAL bool seems_blocked[SOLO_COUNT(ours)];
    sigset_t wanted = signals ? *signals : (sigset_t){0}, without_ours = wanted;
    for (size_t i = 0; i < SOLO_COUNT(ours); i++) sigdelset(&without_ours, ours[i]);
    int error = pthread_sigmask(how, signals ? &without_ours : NULL, before);
    for (size_t i = 0; !error && i < SOLO_COUNT(ours); i++) {
        bool is_named = sigismember(&wanted, ours[i]);
        if (before && seems_blocked[i]) sigaddset(before, ours[i]);
        if (is_named || (signals && how == SIG_SETMASK))
            seems_blocked[i] = is_named && how != SIG_UNBLOCK;
    }
    return error;
}

static int set_mask(int how, const sigset_t *signals, sigset_t *before)
{
    return set_thread_mask(how, signals, before) ? sigprocmask(how, signals, before) : 0;
}

static int set_action(int number, const struct sigaction *action, struct sigaction *before)
{
    /* The program only seems to get these. Fortran's start-up asks for SIGSYS. */
    static struct sigaction for_sampling, for_traps;
    struct sigaction *seeming = number == solo_sample_signal               ? &for_sampling
                                : number == SIGSYS && solo_traps_futexes() ? &for_traps
                                                                           : NULL;
    struct sigaction wanted = action ? *action : (struct sigaction){0};
    if (seeming) {
        if (before) *before = *seeming;
        if (action) *seeming = wanted;
        return 0;
    }
    int error = sigaction(number, action, before);
    if (!error && action)
        solo_note_handler(number, wanted.sa_handler != SIG_DFL && wanted.sa_handler != SIG_IGN);
    return error;
}

static sighandler_t set_handler_with(int number, sighandler_t handler, int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags}, before;
    if (handler == SIG_ERR) return signal(number, handler);
    return set_action(number, &action, &before) ? SIG_ERR : before.sa_handler;
}

static sighandler_t set_handler(int number, sighandler_t handler)
{
    return set_handler_with(number, handler, SA_RESTART);
}

static sighandler_t set_handler_once(int number, sighandler_t handler)
{
    return set_handler_with(number, handler, (int)(SA_RESETHAND | SA_NODEFER));
}

static sighandler_t set_handler_or_hold(int number, sighandler_t handler)
{
    static void *_Atomic cache;
    __typeof__(signal) *real = (__typeof__(signal) *)solo_real_function("sigset", &cache);
    sighandler_t before = real(number, handler);
    if (before != SIG_ERR && handler != SIG_HOLD)
        solo_note_handler(number, handler != SIG_DFL && handler != SIG_IGN);
    return before;
}

/* Comes before the signal is sent. Whoever it is for finds it when it next gets the turn. */
static void announce_signal(struct solo_call call)
{
    struct solo_actor *actor = solo_this_actor && solo_has_threads() ? solo_actor_enter() : NULL;
    if (!actor) return;
    /* About what it takes Linux to interrupt another core and start a handler there. */
    const double delivery = 10 * SOLO_US;
    if (solo_config.scheduling == SOLO_TIMING)
        solo_actor_await(actor, &call, SOLO_NO_BYTES, solo_policy->now(actor) + delivery);
    solo_actor_touch(actor, &call, solo_all_memory_of(solo.me, SOLO_EFFECT_WRITE), false);
    solo_interrupt_own_actors();
    solo_actor_leave(actor);
}

static int signal_thread(pthread_t thread, int number)
{
    announce_signal(CALL("pthread_kill"));
    return pthread_kill(thread, number);
}

static int signal_process(pid_t process, int number)
{
    announce_signal(CALL("kill"));
    return kill(process, number);
}

static int queue_signal(pid_t process, int number, union sigval value)
{
    announce_signal(CALL("sigqueue"));
    return sigqueue(process, number, value);
}

static struct solo_footprint any_signal(void)
{
    static char object;
    return solo_footprint_at(&object, 1, SOLO_EFFECT_WRITE);
}

/* A signal can come from anywhere, so a wait that no clock will end is left to the kernel. */
static int take_signal(const sigset_t *wanted, siginfo_t *info, const struct timespec *time,
                       struct solo_call call)
{
    bool is_virtual = time ? solo_is_time(time) && time->tv_sec >= 0 : solo_has_armed_timer();
    struct solo_actor *actor = is_virtual ? solo_actor_enter() : NULL;
    enum solo_wait_result result = SOLO_WOKEN;
    int number = -1;
    if (actor) {
        double deadline = time ? solo_policy->now(actor) + solo_nanoseconds_in(time) : INFINITY;
        /* They must stay pending, even if they have handlers. */
        sigset_t mask = *solo_programs_mask();
        sigorset(solo_programs_mask(), &mask, wanted);
        pthread_sigmask(SIG_BLOCK, wanted, NULL);
        while ((number = sigtimedwait(wanted, info, &(struct timespec){0})) < 0 &&
               result == SOLO_WOKEN && solo_is_scheduled && (time || solo_has_armed_timer()))
            result =
                solo_await_as_program(actor, &call, any_signal(), deadline, SOLO_NEVER_RESTARTS);
        *solo_programs_mask() = mask;
        solo_actor_leave(actor);
    }
    if (number >= 0) return number;
    if (result == SOLO_WOKEN) {
        solo_expect_to_block();
        return IN_KERNEL(sigtimedwait(wanted, info, time), call.caller);
    }
    errno = result == SOLO_TIMED_OUT ? EAGAIN : EINTR;
    return -1;
}

static int take_signal_in_time(const sigset_t *wanted, siginfo_t *info, const struct timespec *time)
{
    return take_signal(wanted, info, time, CALL("sigtimedwait"));
}

static int take_signal_with_info(const sigset_t *wanted, siginfo_t *info)
{
    return take_signal(wanted, info, NULL, CALL("sigwaitinfo"));
}

static int take_signal_number(const sigset_t *wanted, int *number)
{
    struct solo_call call = CALL("sigwait");
    int taken = TEMP_FAILURE_RETRY(take_signal(wanted, NULL, NULL, call));
    if (taken < 0) return errno;
    *number = taken;
    return 0;
}

/* `mask` may be NULL, for the one that the thread has. */
static int await_handler(const sigset_t *mask, struct solo_call call)
{
    struct solo_actor *actor = solo_has_armed_timer() ? solo_actor_enter() : NULL;
    enum solo_wait_result result = SOLO_WOKEN;
    if (actor) {
        sigset_t usual = *solo_programs_mask();
        if (mask) *solo_programs_mask() = *mask;
        while (result == SOLO_WOKEN && solo_is_scheduled && solo_has_armed_timer())
            result =
                solo_await_as_program(actor, &call, any_signal(), INFINITY, SOLO_NEVER_RESTARTS);
        *solo_programs_mask() = usual;
        solo_actor_leave(actor);
    }
    if (result == SOLO_WOKEN) {
        solo_expect_to_block();
        return IN_KERNEL(mask ? sigsuspend(mask) : pause(), call.caller);
    }
    errno = EINTR;
    return -1;
}

static int suspend(const sigset_t *mask) { return await_handler(mask, CALL("sigsuspend")); }
static int suspend_as_it_is(void) { return await_handler(NULL, CALL("pause")); }

struct solo_stand_ins solo_signal_stand_ins(void)
{
    static struct solo_redirection list[] = {
        SOLO_REDIRECT(sigprocmask, set_mask),
        SOLO_REDIRECT(pthread_sigmask, set_thread_mask),
        SOLO_REDIRECT(sigaction, set_action),
        SOLO_REDIRECT(signal, set_handler),
        SOLO_REDIRECT(__sysv_signal, set_handler_once),
        SOLO_REDIRECT(sysv_signal, set_handler_once),
        SOLO_REDIRECT(bsd_signal, set_handler),
        SOLO_REDIRECT(sigset, set_handler_or_hold),
        SOLO_REDIRECT(pthread_kill, signal_thread),
        SOLO_REDIRECT(kill, signal_process),
        SOLO_REDIRECT(sigqueue, queue_signal),
        SOLO_REDIRECT(sigtimedwait, take_signal_in_time),
        SOLO_REDIRECT(sigwaitinfo, take_signal_with_info),
        SOLO_REDIRECT(sigwait, take_signal_number),
        SOLO_REDIRECT(sigsuspend, suspend),
        SOLO_REDIRECT(pause, suspend_as_it_is),
    };
    return SOLO_STAND_INS(list);
}
