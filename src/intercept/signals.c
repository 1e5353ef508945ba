/* Stands in for alarms and interval timers, and keeps the scheduler's own signals unblocked.
 *
 * A timer whose signal has no handler is a watchdog, and stays in real time. */
#include "engine/scheduler/timers.h"
#include "intercept/stand_ins.h"

#include <sys/time.h>
#include <unistd.h>

/* alarm and setitimer share the first of the PE's timers. */
enum { ALARM_TIMER = 0 };

static struct posix_timer {
    bool is_used;
    timer_t id;
    clockid_t clock;
    struct sigevent event;
} posix_timers[SOLO_MOST_TIMERS];

static bool is_handled(int number)
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_DFL &&
           action.sa_handler != SIG_IGN;
}

static double of_timeval(struct timeval time)
{
    return (double)time.tv_sec * SOLO_SECOND + (double)time.tv_usec * SOLO_US;
}

static double of_timespec(struct timespec time)
{
    return (double)time.tv_sec * SOLO_SECOND + (double)time.tv_nsec;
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
    struct solo_actor *actor = wanted ? solo_actor_enter() : NULL;
    if (!actor) return setitimer(ITIMER_REAL, wanted, before);
    bool is_virtual = is_handled(SIGALRM);
    struct solo_timer_setting setting = {0};
    if (is_virtual)
        setting = (struct solo_timer_setting){of_timeval(wanted->it_value),
                                              of_timeval(wanted->it_interval)};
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
    return (useconds_t)(of_timeval(before.it_value) / SOLO_US);
}

static int create_timer(clockid_t clock, struct sigevent *event, timer_t *id)
{
    int error = timer_create(clock, event, id);
    if (error || (event && event->sigev_notify != SIGEV_SIGNAL) ||
        (clock != CLOCK_MONOTONIC && clock != CLOCK_REALTIME))
        return error;
    for (size_t i = ALARM_TIMER + 1; i < SOLO_MOST_TIMERS; i++) {
        if (posix_timers[i].is_used) continue;
        posix_timers[i] = (struct posix_timer){
            true, *id, clock, event ? *event : (struct sigevent){.sigev_signo = SIGALRM}};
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

static int set_timer(timer_t id, int flags, const struct itimerspec *wanted,
                     struct itimerspec *before)
{
    unsigned number = number_of(id);
    const struct posix_timer *timer = &posix_timers[number];
    bool is_virtual = number != ALARM_TIMER && wanted && is_handled(timer->event.sigev_signo);
    struct solo_actor *actor = is_virtual ? solo_actor_enter() : NULL;
    if (!actor) return timer_settime(id, flags, wanted, before);
    struct solo_timer_setting setting = {of_timespec(wanted->it_value),
                                         of_timespec(wanted->it_interval)};
    if (flags & TIMER_ABSTIME && setting.left)
        setting.left = solo_most(
            solo_deadline_of(timer->clock, &wanted->it_value) - solo_policy->now(actor), 1);
    siginfo_t info = {.si_signo = timer->event.sigev_signo, .si_code = SI_TIMER};
    info.si_value = timer->event.sigev_value;
    struct solo_call call = CALL("timer_settime");
    setting = solo_timer_set(actor, number, setting, &info, &call);
    solo_actor_leave(actor);
    if (before)
        *before = (struct itimerspec){to_timespec(setting.interval), to_timespec(setting.left)};
    return 0;
}

static int delete_timer(timer_t id)
{
    unsigned number = number_of(id);
    if (number != ALARM_TIMER) set_timer(id, 0, &(struct itimerspec){0}, NULL);
    posix_timers[number].is_used = false;
    return timer_delete(id);
}

static int set_thread_mask(int how, const sigset_t *signals, sigset_t *before)
{
    if (!signals || how == SIG_UNBLOCK) return pthread_sigmask(how, signals, before);
    sigset_t without_ours = *signals;
    sigdelset(&without_ours, SOLO_SAMPLE_SIGNAL);
    sigdelset(&without_ours, SIGSYS);
    return pthread_sigmask(how, &without_ours, before);
}

static int set_mask(int how, const sigset_t *signals, sigset_t *before)
{
    return set_thread_mask(how, signals, before) ? sigprocmask(how, signals, before) : 0;
}

struct solo_stand_ins solo_signal_stand_ins(void)
{
    static struct solo_redirection list[] = {
        SOLO_REDIRECT(alarm, set_alarm_in_seconds),
        SOLO_REDIRECT(ualarm, set_alarm_in_us),
        SOLO_REDIRECT(setitimer, set_interval_timer),
        SOLO_REDIRECT(getitimer, get_interval_timer),
        SOLO_REDIRECT(timer_create, create_timer),
        SOLO_REDIRECT(timer_settime, set_timer),
        SOLO_REDIRECT(timer_delete, delete_timer),
        SOLO_REDIRECT(sigprocmask, set_mask),
        SOLO_REDIRECT(pthread_sigmask, set_thread_mask),
    };
    return SOLO_STAND_INS(list);
}
