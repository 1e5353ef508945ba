/* Stands in for alarms and timers.
 *
 * A timer whose signal would kill the program is a watchdog, and stays in real time. So does one
 * that we cannot model, and then all of the PE's time is real. */
#include "engine/scheduler/timers.h"
#include "intercept/stand_ins.h"

#include <sys/time.h>
#include <sys/timerfd.h>
#include <unistd.h>

/* alarm and setitimer share the first of the PE's timers. */
enum { ALARM_TIMER = 0 };

static struct posix_timer {
    bool is_used, is_virtual;
    timer_t id;
    clockid_t clock;
    struct sigevent event;
} posix_timers[SOLO_MOST_TIMERS];

static bool would_kill(int number)
{
    struct sigaction action;
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    bool is_ignored =
        number == SIGCONT || number == SIGCHLD || number == SIGURG || number == SIGWINCH;
    return number && !is_ignored && !sigismember(&blocked, number) &&
           sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_DFL;
}

static struct timespec to_timespec(double ns)
{
    return (struct timespec){(time_t)(ns / SOLO_SECOND), (long)((uint64_t)ns % SOLO_SECOND)};
}

static struct itimerval to_itimerval(struct solo_timer_setting setting)
{
    struct timespec left = to_timespec(setting.left), interval = to_timespec(setting.interval);
    return (struct itimerval){.it_value = {left.tv_sec, left.tv_nsec / (long)SOLO_US},
                              .it_interval = {interval.tv_sec, interval.tv_nsec / (long)SOLO_US}};
}

static int set_alarm(const struct itimerval *wanted, struct itimerval *before,
                     struct solo_call call)
{
    bool is_virtual = !would_kill(SIGALRM);
    bool is_valid = wanted && wanted->it_value.tv_sec >= 0 && wanted->it_interval.tv_sec >= 0 &&
                    (uint64_t)wanted->it_value.tv_usec < SOLO_SECOND / SOLO_US &&
                    (uint64_t)wanted->it_interval.tv_usec < SOLO_SECOND / SOLO_US;
    struct solo_actor *actor = is_valid ? solo_actor_enter() : NULL;
    if (!actor) return setitimer(ITIMER_REAL, wanted, before);
    struct solo_timer_setting setting = {0};
    if (is_virtual)
        setting = (struct solo_timer_setting){solo_nanoseconds_in_timeval(wanted->it_value),
                                              solo_nanoseconds_in_timeval(wanted->it_interval)};
    setting = solo_timer_set(actor, ALARM_TIMER, setting,
                             &(siginfo_t){.si_signo = SIGALRM, .si_code = SI_QUEUE}, &call);
    solo_actor_leave(actor);
    int error = setitimer(ITIMER_REAL, is_virtual ? &(struct itimerval){0} : wanted, before);
    if (before && setting.left) *before = to_itimerval(setting);
    return error;
}

static int set_interval_timer(int which, const struct itimerval *wanted, struct itimerval *before)
{
    return which == ITIMER_REAL ? set_alarm(wanted, before, CALL("setitimer"))
                                : setitimer(which, wanted, before);
}

static int get_interval_timer(int which, struct itimerval *setting)
{
    int error = getitimer(which, setting);
    if (!error && which == ITIMER_REAL && solo_this_actor &&
        solo_timer_get(solo_this_actor, ALARM_TIMER).left)
        *setting = to_itimerval(solo_timer_get(solo_this_actor, ALARM_TIMER));
    return error;
}

static unsigned set_alarm_in_seconds(unsigned seconds)
{
    struct itimerval before = {0};
    set_alarm(&(struct itimerval){.it_value.tv_sec = seconds}, &before, CALL("alarm"));
    return (unsigned)before.it_value.tv_sec + (before.it_value.tv_usec > 0);
}

static useconds_t set_alarm_in_us(useconds_t us, useconds_t interval)
{
    struct solo_timer_setting setting = {(double)us * SOLO_US, (double)interval * SOLO_US};
    struct itimerval wanted = to_itimerval(setting), before = {0};
    set_alarm(&wanted, &before, CALL("ualarm"));
    return (useconds_t)(solo_nanoseconds_in_timeval(before.it_value) / SOLO_US);
}

static int create_timer(clockid_t clock, struct sigevent *event, timer_t *id)
{
    int error = timer_create(clock, event, id);
    if (error || !solo_this_actor || (clock != CLOCK_MONOTONIC && clock != CLOCK_REALTIME))
        return error;
    for (size_t i = ALARM_TIMER + 1; i < SOLO_MOST_TIMERS; i++) {
        if (posix_timers[i].is_used) continue;
        posix_timers[i] = (struct posix_timer){
            .is_used = true,
            .id = *id,
            .clock = clock,
            .event = event ? *event : (struct sigevent){.sigev_signo = SIGALRM}};
        if (event && event->sigev_notify == SIGEV_NONE) posix_timers[i].event.sigev_signo = 0;
        break;
    }
    return 0;
}

/* ALARM_TIMER if it is none of ours. */
static unsigned number_of(timer_t id)
{
    unsigned number = SOLO_MOST_TIMERS - 1;
    while (number != ALARM_TIMER &&
           !(posix_timers[number].is_used && posix_timers[number].id == id))
        number--;
    return number;
}

static struct itimerspec to_itimerspec(struct solo_timer_setting setting)
{
    return (struct itimerspec){to_timespec(setting.interval), to_timespec(setting.left)};
}

static bool is_setting(const struct itimerspec *wanted)
{
    return wanted && solo_this_actor && solo_is_time(&wanted->it_value) &&
           solo_is_time(&wanted->it_interval) && wanted->it_value.tv_sec >= 0 &&
           wanted->it_interval.tv_sec >= 0;
}

/* The program has worked an absolute deadline out from the virtual clock. */
static struct itimerspec as_relative(clockid_t clock, bool is_absolute,
                                     const struct itimerspec *wanted)
{
    struct itimerspec relative = *wanted;
    if (is_absolute && solo_nanoseconds_in(&wanted->it_value))
        relative.it_value = to_timespec(solo_most(
            solo_deadline_of(clock, &wanted->it_value) - solo_policy->now(solo_this_actor), 1));
    return relative;
}

static int set_timer(timer_t id, int flags, const struct itimerspec *wanted,
                     struct itimerspec *before)
{
    unsigned number = number_of(id);
    struct posix_timer *timer = &posix_timers[number];
    if (!is_setting(wanted)) return timer_settime(id, flags, wanted, before);
    bool is_modelled = number != ALARM_TIMER && (timer->event.sigev_notify == SIGEV_SIGNAL ||
                                                 timer->event.sigev_notify == SIGEV_NONE);
    if (!is_modelled) solo_note_real_timer();
    if (number == ALARM_TIMER) return timer_settime(id, flags, wanted, before);
    struct itimerspec relative = as_relative(timer->clock, flags & TIMER_ABSTIME, wanted);
    timer->is_virtual |= is_modelled && !would_kill(timer->event.sigev_signo);
    struct solo_actor *actor = timer->is_virtual ? solo_actor_enter() : NULL;
    if (!actor) return timer_settime(id, 0, &relative, before);
    struct solo_timer_setting setting = {solo_nanoseconds_in(&relative.it_value),
                                         solo_nanoseconds_in(&relative.it_interval)};
    siginfo_t info = {.si_signo = timer->event.sigev_signo, .si_code = SI_TIMER};
    info.si_value = timer->event.sigev_value;
    struct solo_call call = CALL("timer_settime");
    setting = solo_timer_set(actor, number, setting, &info, &call);
    solo_actor_leave(actor);
    if (before) *before = to_itimerspec(setting);
    return 0;
}

static int delete_timer(timer_t id)
{
    unsigned number = number_of(id);
    if (posix_timers[number].is_virtual) set_timer(id, 0, &(struct itimerspec){0}, NULL);
    posix_timers[number] = (struct posix_timer){0};
    return timer_delete(id);
}

static int get_timer(timer_t id, struct itimerspec *setting)
{
    unsigned number = number_of(id);
    int error = timer_gettime(id, setting);
    if (!error && number != ALARM_TIMER && posix_timers[number].is_virtual && solo_this_actor)
        *setting = to_itimerspec(solo_timer_get(solo_this_actor, number));
    return error;
}

static int count_overruns(timer_t id)
{
    unsigned number = number_of(id);
    return number != ALARM_TIMER && posix_timers[number].is_virtual
               ? solo_own_scheduled_pe()->timers[number].overruns
               : timer_getoverrun(id);
}

/* A timerfd does not tell which clock it has, but its owner's deadline does: the two are years
 * apart.
 */
static int set_timer_descriptor(int fd, int flags, const struct itimerspec *wanted,
                                struct itimerspec *before)
{
    if (!is_setting(wanted)) return timerfd_settime(fd, flags, wanted, before);
    solo_note_real_timer();
    double wanted_at = solo_nanoseconds_in(&wanted->it_value);
    bool is_calendar = wanted_at > (double)solo_scheduler->plan.real_epoch / 2;
    struct itimerspec relative = as_relative(is_calendar ? CLOCK_REALTIME : CLOCK_MONOTONIC,
                                             flags & TFD_TIMER_ABSTIME, wanted);
    return timerfd_settime(fd, 0, &relative, before);
}

struct solo_stand_ins solo_timer_stand_ins(void)
{
    static struct solo_redirection list[] = {
        SOLO_REDIRECT(alarm, set_alarm_in_seconds),
        SOLO_REDIRECT(ualarm, set_alarm_in_us),
        SOLO_REDIRECT(setitimer, set_interval_timer),
        SOLO_REDIRECT(getitimer, get_interval_timer),
        SOLO_REDIRECT(timer_create, create_timer),
        SOLO_REDIRECT(timer_settime, set_timer),
        SOLO_REDIRECT(timer_gettime, get_timer),
        SOLO_REDIRECT(timer_getoverrun, count_overruns),
        SOLO_REDIRECT(timer_delete, delete_timer),
        SOLO_REDIRECT(timerfd_settime, set_timer_descriptor),
    };
    return SOLO_STAND_INS(list);
}
