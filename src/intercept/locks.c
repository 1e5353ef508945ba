/* Stands in for mutexes, condition variables, semaphores and barriers.
 *
 * The real object keeps the state wherever it has a call that cannot block. So taking a lock is a
 * step, then a try, and then a wait for whoever gives the lock up. */
#include "base/unwind.h"
#include "intercept/stand_ins.h"
#include "intercept/thread_calls.h"
#include "pe/map.h"
#include "pe/port.h"

#include <errno.h>
#include <semaphore.h>
#include <threads.h>

static struct solo_footprint object_at(const volatile void *address)
{
    return solo_footprint_at(address, sizeof(int), SOLO_EFFECT_WRITE);
}

/* With one thread, only a time-out or a timer's signal needs us. */
static struct solo_actor *enter(double deadline)
{
    bool is_needed = solo_this_actor && (solo_has_threads() || isfinite(deadline) ||
                                         solo_own_scheduled_pe()->timer_limit);
    /* Our own unwinding takes locks, and does not happen in every run. */
    return is_needed && !solo_is_unwinding() ? solo_actor_enter() : NULL;
}

/* libc is left to judge a wrong deadline, and then does not block. */
static struct solo_actor *enter_until(clockid_t clock, const struct timespec *time)
{
    return solo_is_time(time) && (clock == CLOCK_REALTIME || clock == CLOCK_MONOTONIC) ? enter(0)
                                                                                       : NULL;
}

static void touch(struct solo_actor *actor, const struct solo_call *call,
                  const volatile void *object)
{
    if (solo_has_threads()) solo_actor_touch(actor, call, object_at(object), false);
}

/* Returns 0, or an error number. It is EBUSY if the thread would have to wait. */
typedef int attempt(void *object);

static int try_semaphore(void *semaphore)
{
    return REAL(sem_trywait)(semaphore) == 0 ? 0 : errno == EAGAIN ? EBUSY : errno;
}

static int take_inside(struct solo_actor *actor, const struct solo_call *call, attempt *try,
                       void *object, double deadline)
{
    enum solo_wait_rules rules = try != try_semaphore ? SOLO_UNINTERRUPTED
                                 : isinf(deadline)    ? SOLO_MAY_RESTART
                                                      : SOLO_NEVER_RESTARTS;
    enum solo_wait_result result = SOLO_WOKEN;
    int error;
    while ((error = try(object)) == EBUSY && result == SOLO_WOKEN)
        result = solo_await_as_program(actor, call, object_at(object), deadline, rules);
    return error != EBUSY ? error : result == SOLO_TIMED_OUT ? ETIMEDOUT : EINTR;
}

static int take(struct solo_actor *actor, struct solo_call call, attempt *try, void *object,
                double deadline)
{
    touch(actor, &call, object);
    if (try == try_semaphore) solo_test_cancellation(actor);
    int error = take_inside(actor, &call, try, object, deadline);
    solo_actor_leave(actor);
    return error;
}

/* A loop of tries polls. */
static int try_once(struct solo_call call, attempt *try, void *object)
{
    struct solo_actor *actor = enter(INFINITY);
    if (actor) solo_actor_touch(actor, &call, object_at(object), true);
    int error = try(object);
    if (actor && !error && solo_is_scheduled) solo_announce_write(object_at(object));
    solo_actor_leave(actor);
    return error;
}

static int give(struct solo_call call, attempt *release, void *object)
{
    struct solo_actor *actor = enter(INFINITY);
    if (actor) touch(actor, &call, object);
    int error = release(object);
    if (actor && solo_is_scheduled) solo_announce_write(object_at(object));
    solo_actor_leave(actor);
    return error;
}

/* A mutex that checks for errors refuses its own holder, but says so only to a call that may wait.
 */
static int try_mutex(void *mutex)
{
    int error = REAL(pthread_mutex_trylock)(mutex);
    if (error != EBUSY) return error;
    error = REAL(pthread_mutex_timedlock)(mutex, &(struct timespec){0});
    return error == ETIMEDOUT ? EBUSY : error;
}

/* So does a read-write lock, to its writer. */
static int try_read(void *lock)
{
    int error = REAL(pthread_rwlock_timedrdlock)(lock, &(struct timespec){0});
    return error == ETIMEDOUT ? EBUSY : error;
}

static int try_write(void *lock)
{
    int error = REAL(pthread_rwlock_timedwrlock)(lock, &(struct timespec){0});
    return error == ETIMEDOUT ? EBUSY : error;
}

static int post_semaphore(void *semaphore) { return REAL(sem_post)(semaphore) ? errno : 0; }
static int try_stream(void *stream) { return REAL(ftrylockfile)(stream) ? EBUSY : 0; }
static int release_stream(void *stream) { return REAL(funlockfile)(stream), 0; }

#define ATTEMPT(name, real) \
    static int name(void *object) { return REAL(real)(object); }
ATTEMPT(try_mutex_once, pthread_mutex_trylock)
ATTEMPT(give_mutex, pthread_mutex_unlock)
ATTEMPT(try_read_once, pthread_rwlock_tryrdlock)
ATTEMPT(try_write_once, pthread_rwlock_trywrlock)
ATTEMPT(give_rwlock, pthread_rwlock_unlock)
ATTEMPT(try_spin_lock, pthread_spin_trylock)
ATTEMPT(give_spin_lock, pthread_spin_unlock)

/* How each family of functions reports an error number. */
static int as_posix(int error) { return error; }

static int as_c11(int error)
{
    return !error               ? thrd_success
           : error == ETIMEDOUT ? thrd_timedout
           : error == EBUSY     ? thrd_busy
                                : thrd_error;
}

static int as_errno(int error)
{
    if (error) errno = error == EBUSY ? EAGAIN : error;
    return error ? -1 : 0;
}

#define TAKES(name, try, as)                                                                     \
    static int our_##name(void *object)                                                          \
    {                                                                                            \
        struct solo_actor *actor = enter(INFINITY);                                              \
        return actor ? as(take(actor, CALL(#name), try, object, INFINITY)) : REAL(name)(object); \
    }
#define TAKES_IN_TIME(name, try, as)                                    \
    static int our_##name(void *object, const struct timespec *time)    \
    {                                                                   \
        struct solo_actor *actor = enter_until(CLOCK_REALTIME, time);   \
        return actor ? as(take(actor, CALL(#name), try, object,         \
                               solo_deadline_of(CLOCK_REALTIME, time))) \
                     : REAL(name)(object, time);                        \
    }
#define TAKES_BY_CLOCK(name, try, as)                                                           \
    static int our_##name(void *object, clockid_t clock, const struct timespec *time)           \
    {                                                                                           \
        struct solo_actor *actor = enter_until(clock, time);                                    \
        return actor ? as(take(actor, CALL(#name), try, object, solo_deadline_of(clock, time))) \
                     : REAL(name)(object, clock, time);                                         \
    }
#define TRIES(name, try, as) \
    static int our_##name(void *object) { return as(try_once(CALL(#name), try, object)); }
#define GIVES(name, release, as) \
    static int our_##name(void *object) { return as(give(CALL(#name), release, object)); }

#define DEFINE(how, name, TYPE, action, as, tell) how(name, action, as)
SOLO_LOCK_CALLS(DEFINE)

static void lock_stream(FILE *stream)
{
    struct solo_actor *actor = enter(INFINITY);
    if (actor) take(actor, CALL("flockfile"), try_stream, stream, INFINITY);
    else REAL(flockfile)
    (stream);
}

static void unlock_stream(FILE *stream) { give(CALL("funlockfile"), release_stream, stream); }

/* One in each thread shows a wait that is not in a loop, and more would make a search endless. */
static bool wakes_spuriously(struct solo_actor *actor)
{
    if (!solo_policy->choose_among || !solo_has_threads()) return false;
    if (actor->has_woken_spuriously) {
        solo_assume(SOLO_ASSUMES_WAKE_UPS);
        return false;
    }
    actor->has_woken_spuriously = solo_policy->choose_among(actor, SOLO_CHOICE_WAKE_UP, 2);
    return actor->has_woken_spuriously;
}

/* A thread that is cancelled in a wait has the mutex when its own clean-up runs. */
static void relock(void *mutex)
{
    our_pthread_mutex_lock(mutex);
    if (shmemx_race_port.on) shmemx_race_port.acquire(mutex);
}

/* The clean-up is a setjmp, so this is kept apart from its caller's variables. */
static SOLO_NOINLINE bool times_out(struct solo_actor *actor, const struct solo_call *call,
                                    void *condition, void *mutex, double deadline)
{
    volatile bool has_timed_out;
    pthread_cleanup_push(relock, mutex);
    has_timed_out = solo_await_as_program(actor, call, object_at(condition), deadline,
                                          SOLO_IS_CANCELLED) == SOLO_TIMED_OUT;
    pthread_cleanup_pop(false);
    return has_timed_out;
}

/* The real condition variable is not used: its waiters are the actors that await its address. */
static int await_condition(struct solo_actor *actor, struct solo_call call, void *condition,
                           void *mutex, double deadline)
{
    /* Giving the mutex up and starting to wait are one step. */
    if (solo_has_threads())
        solo_actor_touch_both(actor, &call, object_at(condition), object_at(mutex));
    int error = give_mutex(mutex);
    if (!error) {
        if (solo_is_scheduled) solo_announce_write(object_at(mutex));
        bool has_timed_out =
            !wakes_spuriously(actor) && times_out(actor, &call, condition, mutex, deadline);
        touch(actor, &call, mutex);
        error = take_inside(actor, &call, try_mutex, mutex, INFINITY);
        if (!error && has_timed_out) error = ETIMEDOUT;
    }
    solo_actor_leave(actor);
    return error;
}

static int wait_for_signal(pthread_cond_t *condition, pthread_mutex_t *mutex)
{
    struct solo_actor *actor = enter(INFINITY);
    if (!actor) return REAL(pthread_cond_wait)(condition, mutex);
    return await_condition(actor, CALL("pthread_cond_wait"), condition, mutex, INFINITY);
}

static int wait_by_clock(pthread_cond_t *condition, pthread_mutex_t *mutex, clockid_t clock,
                         const struct timespec *time)
{
    struct solo_actor *actor = enter_until(clock, time);
    if (!actor) return REAL(pthread_cond_clockwait)(condition, mutex, clock, time);
    return await_condition(actor, CALL("pthread_cond_timedwait"), condition, mutex,
                           solo_deadline_of(clock, time));
}

static int wait_in_time(pthread_cond_t *condition, pthread_mutex_t *mutex,
                        const struct timespec *time)
{
    enum { USES_MONOTONIC_CLOCK = 2 }; /* glibc has no call that asks */
    bool is_monotonic = condition->__data.__wrefs & USES_MONOTONIC_CLOCK;
    return wait_by_clock(condition, mutex, is_monotonic ? CLOCK_MONOTONIC : CLOCK_REALTIME, time);
}

static int wake(struct solo_call call, pthread_cond_t *condition, bool wakes_all)
{
    struct solo_actor *actor = enter(INFINITY);
    if (actor) touch(actor, &call, condition);
    if (actor && solo_is_scheduled && wakes_all) solo_announce_write(object_at(condition));
    else if (actor && solo_is_scheduled) solo_wake_one(actor, object_at(condition));
    solo_actor_leave(actor);
    return wakes_all ? REAL(pthread_cond_broadcast)(condition)
                     : REAL(pthread_cond_signal)(condition);
}

static int wake_one(void *condition) { return wake(CALL("pthread_cond_signal"), condition, false); }
static int wake_all(void *condition)
{
    return wake(CALL("pthread_cond_broadcast"), condition, true);
}
static int wait_c11(void *condition, void *mutex)
{
    return as_c11(wait_for_signal(condition, mutex));
}

static int wait_in_time_c11(void *condition, void *mutex, const struct timespec *time)
{
    return as_c11(wait_in_time(condition, mutex, time));
}

struct barrier {
    unsigned size, arrived, generation;
};
static struct solo_map barriers;

static int make_barrier(pthread_barrier_t *object, const pthread_barrierattr_t *attributes,
                        unsigned size)
{
    int sharing = PTHREAD_PROCESS_PRIVATE;
    if (attributes) pthread_barrierattr_getpshared(attributes, &sharing);
    struct solo_actor *actor = solo_actor_enter();
    if (actor)
        *(struct barrier *)solo_map_obtain(&barriers, (uintptr_t)object, sizeof(struct barrier)) =
            (struct barrier){sharing == PTHREAD_PROCESS_PRIVATE ? size : 0};
    solo_actor_leave(actor);
    return REAL(pthread_barrier_init)(object, attributes, size);
}

static int wait_at_barrier(pthread_barrier_t *object)
{
    struct solo_call call = CALL("pthread_barrier_wait");
    struct solo_actor *actor = solo_actor_enter();
    struct barrier *barrier = actor ? solo_map_find(&barriers, (uintptr_t)object) : NULL;
    if (!barrier || !barrier->size) {
        solo_actor_leave(actor);
        return REAL(pthread_barrier_wait)(object);
    }
    touch(actor, &call, object);
    unsigned generation = barrier->generation;
    bool is_last = ++barrier->arrived == barrier->size;
    if (is_last) {
        *barrier = (struct barrier){barrier->size, 0, generation + 1};
        solo_announce_write(object_at(object));
    }
    while (barrier->generation == generation && solo_is_scheduled)
        solo_await_as_program(actor, &call, object_at(object), INFINITY, SOLO_UNINTERRUPTED);
    solo_actor_leave(actor);
    return is_last ? PTHREAD_BARRIER_SERIAL_THREAD : 0;
}

static int run_once(pthread_once_t *flag, void (*routine)(void))
{
    enum { IN_PROGRESS = 1, DONE = 2 }; /* glibc's */
    struct solo_call call = CALL("pthread_once");
    struct solo_actor *actor = *flag & DONE ? NULL : enter(INFINITY);
    if (!actor) return REAL(pthread_once)(flag, routine);
    touch(actor, &call, flag);
    /* A routine that throws wakes nobody, so the wait has a deadline. */
    while (*(volatile pthread_once_t *)flag & IN_PROGRESS && solo_is_scheduled)
        solo_actor_await(actor, &call, object_at(flag), solo_policy->now(actor) + SOLO_SECOND);
    solo_actor_leave(actor);
    int error = REAL(pthread_once)(flag, routine);
    if ((actor = solo_actor_enter())) solo_announce_write(object_at(flag));
    solo_actor_leave(actor);
    return error;
}

struct solo_stand_ins solo_lock_stand_ins(void)
{
#define REDIRECT_LOCK(how, name, ...) SOLO_REDIRECT(name, our_##name),
    static struct solo_redirection list[] = {SOLO_REDIRECT(pthread_barrier_init, make_barrier),
                                             SOLO_LOCK_CALLS(REDIRECT_LOCK)
                                                 SOLO_WAITING_CALLS(SOLO_REDIRECT_CALL)};
    return SOLO_STAND_INS(list);
}
