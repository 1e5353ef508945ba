/* Stands in for libc's clocks and sleeps. Under the scheduler all of them go by virtual time. */
#include "intercept/stand_ins.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/epoll.h>
#include <sys/select.h>
#include <sys/time.h>
#include <unistd.h>

static struct timespec from_ns(uint64_t ns)
{
    return (struct timespec){(time_t)(ns / SOLO_SECOND), (long)(ns % SOLO_SECOND)};
}

static bool is_wall_clock(clockid_t clock)
{
    return clock >= 0 && clock != CLOCK_PROCESS_CPUTIME_ID && clock != CLOCK_THREAD_CPUTIME_ID;
}

static uint64_t epoch_of(clockid_t clock)
{
    bool is_calendar = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE ||
                       clock == CLOCK_REALTIME_ALARM || clock == CLOCK_TAI;
    return is_calendar ? solo_scheduler->plan.real_epoch : solo_scheduler->plan.monotonic_epoch;
}

/* Each PE's is another, so that what a program says of its slowest PE changes too. */
static double clock_speed(void)
{
    return 1 + solo_scheduler->plan.extra_clock_speed * (1 + (double)(solo.me * 3 % 5));
}

double solo_deadline_of(clockid_t clock, const struct timespec *time)
{
    /* In two parts, because a double cannot hold the nanoseconds since 1970. */
    struct timespec epoch = from_ns(epoch_of(clock));
    double shown = ((double)time->tv_sec - (double)epoch.tv_sec) * SOLO_SECOND +
                   (double)(time->tv_nsec - epoch.tv_nsec);
    return shown / clock_speed();
}

static int read_clock_for(clockid_t clock, struct timespec *time, const void *caller)
{
    int error = clock_gettime(clock, time);
    if (error || !is_wall_clock(clock) || !solo_policy || solo.is_forked_child) return error;
    struct solo_actor *actor = solo_actor_enter();
    double now = actor ? solo_policy->read_clock(actor, caller) : solo_policy->now(solo_this_actor);
    solo_actor_leave(actor);
    /* A thread that takes no turns would wait for ever for a clock that stands still. */
    if (!solo_this_actor || !solo_is_scheduled) {
        static _Atomic uint64_t first_real;
        if (!first_real) first_real = solo_now();
        now += (double)(solo_now() - first_real);
    }
    *time = from_ns(epoch_of(clock) + (uint64_t)(now * clock_speed()));
    return 0;
}

static int read_clock(clockid_t clock, struct timespec *time)
{
    return read_clock_for(clock, time, CALLER);
}

static int read_time_of_day(struct timeval *time, void *zone)
{
    struct timespec now;
    int error = gettimeofday(&(struct timeval){0}, zone);
    read_clock_for(CLOCK_REALTIME, &now, CALLER);
    if (time) *time = (struct timeval){now.tv_sec, now.tv_nsec / (long)SOLO_US};
    return error;
}

static time_t read_seconds(time_t *seconds)
{
    struct timespec now;
    read_clock_for(CLOCK_REALTIME, &now, CALLER);
    if (seconds) *seconds = now.tv_sec;
    return now.tv_sec;
}

static int read_timespec(struct timespec *time, int base)
{
    return base == TIME_UTC && !read_clock_for(CLOCK_REALTIME, time, CALLER) ? base : 0;
}

static const struct solo_routine sleeping = {"(sleep)"};

/* Leaves the library. Returns the time that was left when a signal came, or else 0. */
static double sleep_until(struct solo_actor *actor, double deadline, const void *caller)
{
    bool was_interrupted =
        solo_await_as_program(actor, &(struct solo_call){&sleeping, caller}, SOLO_NO_BYTES,
                              deadline, SOLO_NEVER_RESTARTS) == SOLO_INTERRUPTED;
    double left = was_interrupted ? solo_most(deadline - solo_policy->now(actor), 1) : 0;
    solo_actor_leave(actor);
    return left;
}

static double sleep_for(struct solo_actor *actor, double ns, const void *caller)
{
    return sleep_until(actor, solo_policy->now(actor) + ns, caller);
}

static bool is_valid(const struct timespec *time)
{
    return solo_is_time(time) && time->tv_sec >= 0;
}

static int sleep_on_clock_for(clockid_t clock, int flags, const struct timespec *time,
                              struct timespec *rest, const void *caller)
{
    struct solo_actor *actor =
        is_valid(time) && is_wall_clock(clock) && clock_getres(clock, NULL) == 0
            ? solo_actor_enter()
            : NULL;
    if (!actor) return UNSAMPLED(clock_nanosleep(clock, flags, time, rest));
    double left = flags & TIMER_ABSTIME ? sleep_until(actor, solo_deadline_of(clock, time), caller)
                                        : sleep_for(actor, solo_nanoseconds_in(time), caller);
    if (left && rest && !(flags & TIMER_ABSTIME)) *rest = from_ns((uint64_t)left);
    return left ? EINTR : 0;
}

static int sleep_on_clock(clockid_t clock, int flags, const struct timespec *time,
                          struct timespec *rest)
{
    return sleep_on_clock_for(clock, flags, time, rest, CALLER);
}

static int with_errno(int error)
{
    if (error) errno = error;
    return error ? -1 : 0;
}

static int sleep_ns(const struct timespec *time, struct timespec *rest)
{
    return with_errno(sleep_on_clock_for(CLOCK_MONOTONIC, 0, time, rest, CALLER));
}

static int sleep_us(useconds_t us)
{
    struct timespec time = from_ns(us * SOLO_US);
    return with_errno(sleep_on_clock_for(CLOCK_MONOTONIC, 0, &time, NULL, CALLER));
}

static unsigned sleep_seconds(unsigned seconds)
{
    struct timespec time = {seconds};
    return sleep_on_clock_for(CLOCK_MONOTONIC, 0, &time, &time, CALLER) ? (unsigned)time.tv_sec : 0;
}

static int yield(void)
{
    struct solo_actor *actor = solo_actor_enter();
    if (!actor) return sched_yield();
    solo_await_as_program(actor, &(struct solo_call){&sleeping, CALLER}, SOLO_NO_BYTES,
                          solo_policy->now(actor), SOLO_UNINTERRUPTED);
    solo_actor_leave(actor);
    return 0;
}

/* As poll counts time, where -1 is for ever. */
static int whole_ms(double ns)
{
    return isinf(ns) ? -1 : (int)solo_least((ns + SOLO_MS - 1) / SOLO_MS, INT32_MAX);
}

static double from_ms(int ms) { return ms < 0 ? INFINITY : (double)ms * SOLO_MS; }

/* One try of poll or its kin, which waits for this many real milliseconds at most. */
typedef int descriptor_test(void *arguments, int ms);

/* Another PE or thread may make a descriptor ready, so the time passes in growing naps. Input lives
 * in real time, and is given that. A wait that no clock will end is left to the kernel. */
static int await_descriptors(descriptor_test *test, void *arguments, double ns, bool has_any,
                             bool has_input, const void *caller)
{
    enum { GRACE_MS = 2 };
    bool is_real = has_input && !solo_has_armed_timer();
    int ready = UNSAMPLED(test(arguments, is_real ? whole_ms(ns) : 0));
    double nap = has_any && !is_real ? SOLO_US : ns;
    while (!ready && ns > 0) {
        struct solo_actor *actor =
            isfinite(ns) || solo_has_armed_timer() ? solo_actor_enter() : NULL;
        if (!actor) solo_expect_to_block();
        if (!actor) return IN_KERNEL(test(arguments, whole_ms(ns)), caller);
        if (sleep_for(actor, solo_least(nap, ns), caller)) return with_errno(EINTR);
        ready = UNSAMPLED(test(arguments, has_any && nap >= ns && ns > SOLO_MS ? GRACE_MS : 0));
        ns = nap >= ns ? 0 : ns - nap;
        nap += solo_least(nap, solo_most(nap / 8, SOLO_MS));
    }
    return ready;
}

struct poll_arguments {
    struct pollfd *list;
    nfds_t count;
};

static int test_by_poll(void *arguments, int ms)
{
    const struct poll_arguments *its = arguments;
    return poll(its->list, its->count, ms);
}

static int poll_for(struct pollfd *list, nfds_t count, double ns, const void *caller)
{
    bool has_input = false;
    for (nfds_t i = 0; i < count; i++) has_input |= list[i].fd == STDIN_FILENO;
    return await_descriptors(test_by_poll, &(struct poll_arguments){list, count}, ns, count > 0,
                             has_input, caller);
}

static int poll_descriptors(struct pollfd *list, nfds_t count, int ms)
{
    if (ms == 0) return UNSAMPLED(poll(list, count, ms));
    return poll_for(list, count, from_ms(ms), CALLER);
}

/* A sample can interrupt even a poll that does not wait. */
static bool lacks_input(int fd)
{
    return TEMP_FAILURE_RETRY(poll(&(struct pollfd){fd, POLLIN, 0}, 1, 0)) == 0;
}

bool solo_await_input(int fd, const void *caller)
{
    double nap = SOLO_US;
    while (solo_has_armed_timer() && lacks_input(fd) && !(fcntl(fd, F_GETFL) & O_NONBLOCK)) {
        struct solo_actor *actor = solo_actor_enter();
        if (!actor) break;
        if (fd == STDIN_FILENO) solo_note_real_timer();
        enum solo_wait_result result =
            solo_await_as_program(actor, &(struct solo_call){&sleeping, caller}, SOLO_NO_BYTES,
                                  solo_policy->now(actor) + nap, SOLO_MAY_RESTART);
        solo_actor_leave(actor);
        if (result == SOLO_INTERRUPTED) return !lacks_input(fd);
        nap = solo_least(2 * nap, SOLO_SECOND);
    }
    if (solo_has_threads() && lacks_input(fd)) solo_expect_to_block();
    return true;
}

/* A mask must be in force for just as long as the kernel waits, so that wait is real. */
static int poll_with_mask(struct pollfd *list, nfds_t count, const struct timespec *time,
                          const sigset_t *mask)
{
    if (mask || !is_valid(time)) return UNSAMPLED(ppoll(list, count, time, mask));
    return poll_for(list, count, solo_nanoseconds_in(time), CALLER);
}

struct select_arguments {
    int count;
    fd_set *sets[3], wanted[3];
};

static int test_by_select(void *arguments, int ms)
{
    struct select_arguments *its = arguments;
    for (size_t i = 0; i < SOLO_COUNT(its->wanted); i++)
        if (its->sets[i]) *its->sets[i] = its->wanted[i];
    return select(its->count, its->sets[0], its->sets[1], its->sets[2],
                  ms < 0 ? NULL : &(struct timeval){ms / 1000, ms % 1000 * 1000L});
}

static int select_for(struct select_arguments arguments, double ns, const void *caller)
{
    const fd_set *reading = arguments.sets[0];
    bool has_any = arguments.count > 0;
    for (size_t i = 0; i < SOLO_COUNT(arguments.wanted); i++)
        if (arguments.sets[i]) arguments.wanted[i] = *arguments.sets[i];
    return await_descriptors(test_by_select, &arguments, ns, has_any,
                             has_any && reading && FD_ISSET(STDIN_FILENO, reading), caller);
}

static int select_descriptors(int count, fd_set *reading, fd_set *writing, fd_set *failing,
                              struct timeval *time)
{
    if (count > FD_SETSIZE || (time && (time->tv_sec < 0 || time->tv_usec < 0)))
        return UNSAMPLED(select(count, reading, writing, failing, time));
    double ns = time ? solo_nanoseconds_in_timeval(*time) : INFINITY;
    int ready =
        select_for((struct select_arguments){count, {reading, writing, failing}}, ns, CALLER);
    if (!ready && time) *time = (struct timeval){0};
    return ready;
}

static int select_with_mask(int count, fd_set *reading, fd_set *writing, fd_set *failing,
                            const struct timespec *time, const sigset_t *mask)
{
    if (mask || !is_valid(time) || count > FD_SETSIZE)
        return UNSAMPLED(pselect(count, reading, writing, failing, time, mask));
    return select_for((struct select_arguments){count, {reading, writing, failing}},
                      solo_nanoseconds_in(time), CALLER);
}

struct epoll_arguments {
    int fd;
    struct epoll_event *events;
    int most;
};

static int test_by_epoll(void *arguments, int ms)
{
    const struct epoll_arguments *its = arguments;
    return epoll_wait(its->fd, its->events, its->most, ms);
}

static int await_events(int fd, struct epoll_event *events, int most, int ms)
{
    if (ms == 0) return UNSAMPLED(epoll_wait(fd, events, most, ms));
    return await_descriptors(test_by_epoll, &(struct epoll_arguments){fd, events, most},
                             from_ms(ms), true, false, CALLER);
}

struct solo_stand_ins solo_clock_stand_ins(void)
{
    static struct solo_redirection list[] = {
        SOLO_REDIRECT(clock_gettime, read_clock),
        SOLO_REDIRECT(gettimeofday, read_time_of_day),
        SOLO_REDIRECT(time, read_seconds),
        SOLO_REDIRECT(timespec_get, read_timespec),
        SOLO_REDIRECT(clock_nanosleep, sleep_on_clock),
        SOLO_REDIRECT(nanosleep, sleep_ns),
        SOLO_REDIRECT(thrd_sleep, sleep_ns),
        SOLO_REDIRECT(usleep, sleep_us),
        SOLO_REDIRECT(sleep, sleep_seconds),
        SOLO_REDIRECT(sched_yield, yield),
        SOLO_REDIRECT(thrd_yield, yield),
        SOLO_REDIRECT(poll, poll_descriptors),
        SOLO_REDIRECT(__poll_chk, poll_descriptors),
        SOLO_REDIRECT(ppoll, poll_with_mask),
        SOLO_REDIRECT(__ppoll_chk, poll_with_mask),
        SOLO_REDIRECT(select, select_descriptors),
        SOLO_REDIRECT(pselect, select_with_mask),
        SOLO_REDIRECT(epoll_wait, await_events),
    };
    return SOLO_STAND_INS(list);
}
