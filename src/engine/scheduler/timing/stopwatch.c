/* The CPU clock costs a system call, so short stretches go by the monotonic one. In a long stretch
 * the thread may have lost its CPU, which the two clocks together reveal. */
#include "engine/scheduler/timing/stopwatch.h"

#include "base/system.h"
#include "pe/runtime.h"

#include <time.h>

#define SHORT_STRETCH (20 * SOLO_US)

static SOLO_THREAD_LOCAL uint64_t started, compared_at, cpu_time_then;
static SOLO_THREAD_LOCAL bool has_switched;
static uint64_t own_cost;
static double switch_cost = 100;

void solo_stopwatch_open(void)
{
    own_cost = UINT64_MAX;
    for (int i = 0; i < 100; i++) {
        uint64_t before = solo_now();
        own_cost = solo_min(own_cost, solo_now() - before);
    }
}

/* The shortest stretches after a switch are little but its cost. This follows their lowest tenth,
 * and is bounded so that real work cannot pass for it. */
static void learn_cost_of_switch(double elapsed)
{
    const double step = 1 + switch_cost / 16, most = 150 + 15 * solo_least(solo.npes, 32);
    switch_cost =
        solo_least(solo_most(switch_cost + (elapsed < switch_cost ? -0.9 : 0.1) * step, 0), most);
}

void solo_stopwatch_start(bool is_after_switch)
{
    has_switched |= is_after_switch;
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
    double work = (double)(elapsed - solo_min(own_cost, elapsed));
    if (!has_switched) return work;
    has_switched = false;
    learn_cost_of_switch(work);
    return solo_most(work - switch_cost, 0);
}
