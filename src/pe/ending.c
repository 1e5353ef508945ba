/* How a PE ends other than by returning: a crash, or shmem_global_exit. */
#include "pe/ending.h"

#include "base/interruption.h"
#include "base/sanitizer.h"
#include "base/streams.h"
#include "base/unwind.h"
#include "pe/debugger.h"
#include "pe/launcher.h"
#include "pe/report.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* Frames count from the one that the signal interrupted. Each is published at once, since walking a
 * damaged stack may crash too. */
static bool add_frame(struct solo_frame frame, bool was_interrupted, void *state)
{
    struct solo_crash *crash = state;
    unsigned count = crash->frame_count;
    if (!was_interrupted && !count) return true;
    if (count >= SOLO_CRASH_FRAMES) return false;
    crash->frames[count] = solo_place_of_code((const char *)frame.address + was_interrupted);
    crash->frame_count = count + 1;
    return true;
}

static void record_frames(struct solo_crash *crash)
{
    crash->frame_count = 0;
    solo_walk_stack(add_frame, crash);
}

static void record_crash(int number, siginfo_t *info, void *context)
{
    (void)context;
    static atomic_flag taken = ATOMIC_FLAG_INIT;
    if (!solo.is_forked_child && !atomic_flag_test_and_set(&taken)) {
        struct solo_crash *crash = &solo_job_mailbox(solo.job, solo.me)->crash;
        char *address;
        crash->signal = number;
        crash->memory_exhausted = number == SIGBUS && info->si_code == BUS_ADRERR &&
                                  solo_owner_of(info->si_addr, &address) >= 0;
        record_frames(crash);
        solo_debugger_claim();
        /* gdb never passes SIGTRAP on, so the PE would live on after its crash had been reported.
         */
        if (solo_debugger_await() && number == SIGTRAP) {
            solo_debugger_stop(0);
            _exit(128 + SIGTRAP);
        }
    }
    raise(number);
}

/* exit, and not _exit, so that handlers run and coverage data is written. But it needs libc's
 * locks, so a thread that is inside libc is interrupted again and again until it is found outside.
 * One that never is spends its time in the likes of memset, which hold none. */
static void follow_global_exit(int number, const void *context)
{
    enum { MOST_TRIES = 3000 };
    static _Atomic int tries;
    if (solo.exiting) return;
    if ((solo_stdout_is_busy() || solo_interrupted_libc(context)) && tries++ < MOST_TRIES) {
        solo_interrupt_again(number, 50 * SOLO_US);
        return;
    }
    if (atomic_exchange(&solo.exiting, true)) return;
    /* First, because an exit handler may wait for what the interrupted code holds. */
    solo_flush_idle_streams();
    exit((uint8_t)solo.job->global_exit);
}

/* Going on would let an interrupted sleep end early, so this waits to be killed. */
static _Noreturn void show_whereabouts(void)
{
    struct solo_crash *crash = &solo_job_mailbox(solo.job, solo.me)->crash;
    record_frames(crash);
    crash->signal = SOLO_SIGNAL_ENDING;
    for (;;) pause();
}

static void obey_launcher(int number, siginfo_t *info, void *context)
{
    int callers_errno = errno;
    (void)info;
    if (solo.is_forked_child) return;
    if (solo.job->global_exit) follow_global_exit(number, context);
    else if (solo.job->wants_backtraces) show_whereabouts();
    errno = callers_errno;
}

void solo_ending_prepare(void)
{
    static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    /* A stack of its own, so that the handler survives a stack overflow. */
    static _Alignas(16) char spare_stack[128 << 10];
    if (!solo.has_launcher) return;
    solo_interruption_prepare();
    solo_debugger_prepare();
    sigaction(
        SOLO_SIGNAL_ENDING,
        &(struct sigaction){.sa_sigaction = obey_launcher, .sa_flags = SA_SIGINFO | SA_RESTART},
        NULL);
    solo_self()->state = SOLO_PE_RUNNING;
    if (solo_sanitizer_present()) return;
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t i = 0; i < SOLO_COUNT(fatal_signals); i++) {
        struct sigaction action;
        if (sigaction(fatal_signals[i], NULL, &action) || action.sa_handler != SIG_DFL) continue;
        sigaction(fatal_signals[i],
                  &(struct sigaction){.sa_sigaction = record_crash,
                                      .sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND)},
                  NULL);
    }
}

void solo_global_exit(int status)
{
    uint32_t nobody = 0;
    if (atomic_exchange(&solo.exiting, true)) {
        /* Another thread is in exit, or this is one of exit's handlers. */
        solo_flush_idle_streams();
        solo_nap(100 * SOLO_MS);
        _exit(status);
    }
    solo_flush_idle_streams();
    atomic_compare_exchange_strong(&solo.job->global_exit, &nobody,
                                   (uint32_t)(solo.me + 1) << 8 | (uint8_t)status);
    solo_alert_launcher();
    exit(status);
}
