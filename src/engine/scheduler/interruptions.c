/* Holds signal handlers and cancellations back while a thread is in the library. */
#include "engine/scheduler/interruptions.h"

#include <pthread.h>

static sigset_t handled;
static bool has_handlers;

static SOLO_THREAD_LOCAL struct {
    bool has_mask, holds_cancellation;
    sigset_t mask;
    int cancel_state;
} program;

void solo_note_handler(int number, bool is_handled)
{
    /* A fault cannot wait. */
    bool is_fault = number == SIGSEGV || number == SIGBUS || number == SIGFPE || number == SIGILL ||
                    number == SIGTRAP || number == SIGSYS;
    if (is_handled && !is_fault) sigaddset(&handled, number);
    else sigdelset(&handled, number);
    has_handlers = !sigisemptyset(&handled);
}

sigset_t *solo_programs_mask(void)
{
    if (program.has_mask) return &program.mask;
    sigset_t held = handled;
    /* Another thread may give one of these a handler while this one waits. */
    sigaddset(&held, SIGUSR1);
    sigaddset(&held, SIGUSR2);
    sigaddset(&held, SIGALRM);
    pthread_sigmask(SIG_BLOCK, has_handlers || solo_has_threads() ? &held : NULL, &program.mask);
    program.has_mask = true;
    return &program.mask;
}

void solo_hold_signals(void)
{
    if (has_handlers) solo_programs_mask();
}

void solo_hold_cancellation(struct solo_actor *actor)
{
    program.holds_cancellation = actor->cancellation == SOLO_CANCELLED;
    if (program.holds_cancellation)
        pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &program.cancel_state);
}

bool solo_release_interruptions(struct solo_actor *actor)
{
    bool has_held_any = program.has_mask || actor->cancellation != SOLO_NOT_CANCELLED;
    if (program.has_mask) {
        /* A handler may come back in before this call returns. */
        sigset_t mask = program.mask;
        program.has_mask = false;
        pthread_sigmask(SIG_SETMASK, &mask, NULL);
    }
    if (program.holds_cancellation) {
        program.holds_cancellation = false;
        pthread_setcancelstate(program.cancel_state, NULL);
    }
    if (actor->cancellation == SOLO_TO_BE_CANCELLED) {
        actor->cancellation = SOLO_CANCELLED;
        pthread_cancel(pthread_self());
    }
    return has_held_any;
}

enum solo_arrived_signals solo_arrived_signals(void)
{
    enum solo_arrived_signals arrived = SOLO_NO_SIGNAL;
    sigset_t pending;
    if (!has_handlers || !program.has_mask || sigpending(&pending)) return arrived;
    for (int number = 1; number < NSIG && arrived != SOLO_INTERRUPTING_SIGNAL; number++) {
        struct sigaction action;
        if (sigismember(&pending, number) != 1 || sigismember(&program.mask, number) ||
            !sigismember(&handled, number) || sigaction(number, NULL, &action))
            continue;
        arrived = action.sa_flags & SA_RESTART ? SOLO_RESTARTING_SIGNALS : SOLO_INTERRUPTING_SIGNAL;
    }
    return arrived;
}
