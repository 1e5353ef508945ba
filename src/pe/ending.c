/* How a PE ends other than by returning: a crash, or shmem_global_exit. */
#include "pe/ending.h"

#include "base/sanitizer.h"
#include "pe/report.h"

#include <stdlib.h>
#include <unistd.h>
#include <unwind.h>

struct unwinding {
    struct solo_crash *crash;
    unsigned count;
};

/* Frames count from the one that the signal interrupted. */
static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *state)
{
    struct unwinding *unwinding = state;
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
    if (!interrupted && !unwinding->count) return _URC_NO_REASON;
    unwinding->crash->frames[unwinding->count++] =
        solo_site_of((const void *)(address + (interrupted != 0)));
    unwinding->crash->frame_count = unwinding->count;
    return unwinding->count < SOLO_CRASH_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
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
        _Unwind_Backtrace(add_frame, &(struct unwinding){crash, 0});
    }
    raise(number);
}

/* exit, and not _exit, so that files are flushed and coverage data is written. */
static void follow_global_exit(int number)
{
    (void)number;
    /* The launcher asks again soon, and in the end kills. */
    if (!solo.job->global_exit || solo.is_forked_child || solo_stdout_is_busy() ||
        atomic_exchange(&solo.exiting, true))
        return;
    fflush(stdout);
    exit((uint8_t)solo.job->global_exit);
}

void solo_ending_prepare(void)
{
    static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    /* A stack of its own, so that the handler survives a stack overflow. */
    static _Alignas(16) char spare_stack[128 << 10];
    if (!solo.job->launcher) return;
    sigaction(SOLO_SIGNAL_EXIT,
              &(struct sigaction){.sa_handler = follow_global_exit, .sa_flags = SA_RESTART}, NULL);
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
        fflush(NULL);
        solo_nap(100 * SOLO_MS);
        _exit(status);
    }
    fflush(stdout);
    atomic_compare_exchange_strong(&solo.job->global_exit, &nobody,
                                   (uint32_t)(solo.me + 1) << 8 | (uint8_t)status);
    solo_alert_launcher();
    exit(status);
}
