/* Stands between the program and libc's clocks and sleeps. */
#include "engine/scheduler/clocks.h"

#include "base/redirect.h"

#include <sched.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

struct solo_clock_hooks solo_clock_hooks;

static uint64_t to_ns(struct timespec time)
{
    return (uint64_t)time.tv_sec * SOLO_SECOND + (uint64_t)time.tv_nsec;
}

static int read_clock(clockid_t clock, struct timespec *time)
{
    int error = clock_gettime(clock, time);
    if (error || clock < 0 || clock == CLOCK_PROCESS_CPUTIME_ID ||
        clock == CLOCK_THREAD_CPUTIME_ID || !solo_clock_hooks.offset)
        return error;
    /* Each clock keeps one distance from the monotonic one, or reading it would add real time. */
    static _Atomic uint64_t distances[16];
    uint64_t now = solo_now();
    if (!distances[clock % 16])
        distances[clock % 16] = clock == CLOCK_MONOTONIC ? 1 : (to_ns(*time) - now) | 1;
    uint64_t ns = now + distances[clock % 16] + (uint64_t)solo_clock_hooks.offset(now);
    *time = (struct timespec){(time_t)(ns / SOLO_SECOND), (long)(ns % SOLO_SECOND)};
    return 0;
}

static int read_time_of_day(struct timeval *time, void *zone)
{
    struct timespec now;
    int error = gettimeofday(&(struct timeval){0}, zone);
    read_clock(CLOCK_REALTIME, &now);
    if (time) *time = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    return error;
}

static time_t read_seconds(time_t *seconds)
{
    struct timespec now;
    read_clock(CLOCK_REALTIME, &now);
    if (seconds) *seconds = now.tv_sec;
    return now.tv_sec;
}

static int read_timespec(struct timespec *time, int base)
{
    return base == TIME_UTC && !read_clock(CLOCK_REALTIME, time) ? base : 0;
}

#define SLEPT(ns) \
    (solo_clock_hooks.sleep && solo_clock_hooks.sleep(ns, __builtin_return_address(0)))

static bool is_valid(const struct timespec *time)
{
    return time && time->tv_sec >= 0 && (uint64_t)time->tv_nsec < SOLO_SECOND;
}

static int sleep_on_clock(clockid_t clock, int flags, const struct timespec *time,
                          struct timespec *left)
{
    struct timespec now = {0};
    if (flags & TIMER_ABSTIME) read_clock(clock, &now);
    return is_valid(time) && SLEPT(to_ns(*time) - solo_min(to_ns(now), to_ns(*time)))
               ? 0
               : clock_nanosleep(clock, flags, time, left);
}

static int sleep_ns(const struct timespec *time, struct timespec *left)
{
    return is_valid(time) && SLEPT(to_ns(*time)) ? 0 : nanosleep(time, left);
}
static int sleep_us(useconds_t us) { return SLEPT(us * SOLO_US) ? 0 : usleep(us); }
static unsigned sleep_seconds(unsigned seconds)
{
    return SLEPT(seconds * SOLO_SECOND) ? 0 : sleep(seconds);
}
static int yield(void) { return SLEPT(0) ? 0 : sched_yield(); }

void solo_clocks_redirect(void)
{
#define TO(name, replacement)                \
    {                                        \
#name, (void (*)(void))(replacement) \
    }
    static const struct solo_redirection list[] = {TO(clock_gettime, read_clock),
                                                   TO(gettimeofday, read_time_of_day),
                                                   TO(time, read_seconds),
                                                   TO(timespec_get, read_timespec),
                                                   TO(clock_nanosleep, sleep_on_clock),
                                                   TO(nanosleep, sleep_ns),
                                                   TO(thrd_sleep, sleep_ns),
                                                   TO(usleep, sleep_us),
                                                   TO(sleep, sleep_seconds),
                                                   TO(sched_yield, yield),
                                                   TO(thrd_yield, yield)};
    solo_redirect(list, SOLO_COUNT(list));
}
