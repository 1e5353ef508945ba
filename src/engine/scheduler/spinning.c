/* Samples the thread on a timer of its own CPU time, which never cuts a sleep short. */
#include "engine/scheduler/spinning.h"

#include "base/interruption.h"
#include "engine/scheduler/baton.h"

#include <errno.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define SAMPLE_SIGNAL (SIGRTMAX - 4)

volatile bool solo_is_in_call;
unsigned solo_ticks_in_loop;
static void (*on_spinning)(bool is_stuck, const void *code);
static uint64_t samples[32];
static unsigned sample_count, ticks, quick_samples;
static timer_t timer, quick_timer;

void solo_spinning_reset(void) { sample_count = ticks = 0; }

static bool is_our_code(uintptr_t code)
{
    extern SOLO_HIDDEN const char __ehdr_start[], __etext[];
    return code >= (uintptr_t)__ehdr_start && code < (uintptr_t)__etext;
}

/* Two quick samples may find the thread where it was because it has not run at all, so a state must
 * come back after another, or after a whole tick. */
static bool recurs(uint64_t state, bool is_tick)
{
    static uint64_t at_last_tick;
    bool spans_a_tick = is_tick && ticks > 1 && state == at_last_tick;
    if (is_tick) at_last_tick = state;
    if (sample_count && samples[(sample_count - 1) % SOLO_COUNT(samples)] == state)
        return spans_a_tick;
    for (size_t i = 0; i < solo_min(sample_count, SOLO_COUNT(samples)); i++)
        if (samples[i] == state) return true;
    samples[sample_count++ % SOLO_COUNT(samples)] = state;
    return false;
}

/* By its offset in a page, which is the same in every PE. */
static bool is_near(uintptr_t code, uintptr_t other)
{
    enum { NEARBY = 128 };
    return other && (code - other + NEARBY) % 4096 < 2 * (size_t)NEARBY;
}

static void sample(int number, siginfo_t *info, void *context)
{
    enum { TICKS_TO_STALL = 16, MOST_QUICK_SAMPLES = 40 };
    static uintptr_t last_tick_at;
    uintptr_t code = solo_interrupted_code(context);
    int callers_errno = errno;
    (void)number;
    if (solo_is_in_call || !solo_baton_is_this_threads()) return;
    if (!info->si_value.sival_int) {
        solo_ticks_in_loop = ticks++ && is_near(code, last_tick_at) ? solo_ticks_in_loop + 1 : 1;
        last_tick_at = code;
        if (solo_ticks_in_loop == 1) quick_samples = 0;
    }
    if (is_our_code(code) || solo_interrupted_libc(context)) return;
    bool is_stuck = recurs(solo_interrupted_state(context), !info->si_value.sival_int) &&
                    solo_is_single_threaded();
    if (is_stuck) solo_stage->spinning_code = code;
    /* A timer of real time is quicker, but could cut a system call short, so it is kept for tight
     * loops. */
    bool is_suspect = solo_ticks_in_loop > 1 || is_near(code, solo_stage->spinning_code);
    if (is_stuck || ticks >= TICKS_TO_STALL) {
        on_spinning(is_stuck, (const char *)code + 1);
        solo_spinning_reset();
    } else if (is_suspect && quick_samples++ < MOST_QUICK_SAMPLES) {
        timer_settime(quick_timer, 0, &(struct itimerspec){.it_value = {0, 30 * SOLO_US}}, NULL);
    }
    errno = callers_errno;
}

void solo_spinning_watch(void (*handler)(bool is_stuck, const void *code))
{
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SAMPLE_SIGNAL};
    event._sigev_un._tid = (pid_t)syscall(SYS_gettid);
    on_spinning = handler;
    sigaction(SAMPLE_SIGNAL,
              &(struct sigaction){.sa_sigaction = sample, .sa_flags = SA_SIGINFO | SA_RESTART},
              NULL);
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0)
        timer_settime(timer, 0, &(struct itimerspec){{0, SOLO_MS}, {0, SOLO_MS}}, NULL);
    event.sigev_value.sival_int = 1;
    timer_create(CLOCK_MONOTONIC, &event, &quick_timer);
}

void solo_spinning_stop(void)
{
    timer_delete(timer);
    timer_delete(quick_timer);
}
