/* The CPU clock costs a system call, so short stretches go by the monotonic one. In a long stretch
 * the thread may have lost its CPU, which the two clocks together reveal. */
#include "engine/scheduler/timing/stopwatch.h"

#include "base/system.h"

#include <time.h>

#define SHORT_STRETCH (20 * SOLO_US)

static SOLO_THREAD_LOCAL uint64_t started, compared_at, cpu_time_then;
static uint64_t own_cost;

void solo_stopwatch_open(void)
{
    own_cost = UINT64_MAX;
    for (int i = 0; i < 100; i++) {
        uint64_t before = solo_now();
        own_cost = solo_min(own_cost, solo_now() - before);
    }
}

void solo_stopwatch_start(void)
{
    started = solo_now();
    if (started - compared_at < SHORT_STRETCH) return;
    cpu_time_then = solo_cpu_time(CLOCK_THREAD_CPUTIME_ID);
    started = compared_at = solo_now();
}

double solo_stopwatch_read(void)
{
    uint64_t now = solo_now(), elapsed = now - started;
    if (elapsed > SHORT_STRETCH) {
        uint64_t used = solo_cpu_time(CLOCK_THREAD_CPUTIME_ID) - cpu_time_then,
                 before = started - compared_at;
        elapsed = solo_min(elapsed, used - solo_min(before, used));
    }
    return (double)(elapsed - solo_min(own_cost, elapsed));
}
