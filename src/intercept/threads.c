/* Stands in for starting and joining threads, and for the futexes that libraries build on. A thread
 * must never sleep in the kernel while it has the turn. */
#include "engine/scheduler/interruptions.h"
#include "intercept/stand_ins.h"
#include "intercept/thread_calls.h"
#include "pe/report.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <threads.h>
#include <unistd.h>

static pthread_key_t ending;

static bool is_last_actor(const struct solo_actor *actor)
{
    SOLO_EACH_OWN_ACTOR(other)
        if (other != actor) return false;
    return true;
}

/* The program's own destructors may still take locks, so this waits for the last round of them. */
static void end_thread(void *actor)
{
    static SOLO_THREAD_LOCAL int rounds;
    if (++rounds < PTHREAD_DESTRUCTOR_ITERATIONS - 1) {
        pthread_setspecific(ending, actor);
        return;
    }
    /* The last thread goes on to call exit. */
    if (!solo_is_scheduled || is_last_actor(actor) || !solo_actor_enter()) return;
    solo_sampling_stop();
    solo_actor_end(actor);
}

void solo_threads_open(void)
{
    pthread_key_create(&ending, end_thread);
    pthread_setspecific(ending, solo_this_actor);
}

struct start {
    void *(*routine)(void *);
    thrd_start_t c11_routine;
    void *argument;
    struct solo_actor *actor;
    sigset_t mask; /* its parent's, outside the library */
};
static struct start starts[SOLO_MOST_THREADS];

static void *run_thread(void *handed_over)
{
    struct start start = *(struct start *)handed_over;
    solo_actor_begin(start.actor);
    pthread_setspecific(ending, start.actor);
    solo_sampling_start();
    *solo_programs_mask() = start.mask;
    solo_actor_leave(start.actor);
    return start.routine ? start.routine(start.argument)
                         : (void *)(intptr_t)start.c11_routine(start.argument);
}

static int start_thread(struct solo_actor *actor, struct solo_call call, pthread_t *thread,
                        const pthread_attr_t *attributes, struct start start)
{
    start.actor = solo_actor_spawn(actor, &call);
    if (!start.actor)
        solo_refuse(&call, "use fewer threads", "for more than 64 threads at once in one PE");
    start.mask = *solo_programs_mask();
    if (attributes && pthread_attr_getsigmask_np(attributes, &start.mask))
        start.mask = *solo_programs_mask();
    starts[start.actor->id.thread] = start;
    int error =
        REAL(pthread_create)(thread, attributes, run_thread, &starts[start.actor->id.thread]);
    if (error) solo_actor_cancel_spawn(start.actor);
    else start.actor->handle = (uintptr_t)*thread;
    solo_actor_leave(actor);
    return error;
}

static int create(pthread_t *thread, const pthread_attr_t *attributes, void *(*routine)(void *),
                  void *argument)
{
    struct solo_actor *actor = solo_actor_enter();
    if (!actor) return REAL(pthread_create)(thread, attributes, routine, argument);
    return start_thread(actor, CALL("pthread_create"), thread, attributes,
                        (struct start){.routine = routine, .argument = argument});
}

static int create_c11(thrd_t *thread, thrd_start_t routine, void *argument)
{
    struct solo_actor *actor = solo_actor_enter();
    if (!actor) return REAL(thrd_create)(thread, routine, argument);
    return start_thread(actor, CALL("thrd_create"), thread, NULL,
                        (struct start){.c11_routine = routine, .argument = argument})
               ? thrd_error
               : thrd_success;
}

/* The newest, since a handle is used again once its thread has been joined. */
static struct solo_actor *actor_of(pthread_t thread)
{
    struct solo_actor *found = NULL;
    for (unsigned number = 0; number < solo_own_scheduled_pe()->thread_limit; number++) {
        struct solo_actor *actor = solo_scheduler_actor(solo_scheduler, solo.me, number);
        if (actor->handle == (uintptr_t)thread && actor != solo_this_actor &&
            (!found || found->wait.state == SOLO_ACTOR_UNUSED))
            found = actor;
    }
    return found;
}

static bool is_detached(pthread_t thread)
{
    pthread_attr_t attributes;
    int state = PTHREAD_CREATE_JOINABLE;
    if (pthread_getattr_np(thread, &attributes)) return false;
    pthread_attr_getdetachstate(&attributes, &state);
    pthread_attr_destroy(&attributes);
    return state == PTHREAD_CREATE_DETACHED;
}

static int await_end(struct solo_actor *actor, const struct solo_call *call,
                     const struct solo_actor *other, double deadline)
{
    solo_actor_follow_if_ended(actor, call, other);
    while (solo_is_scheduled && other->wait.state != SOLO_ACTOR_UNUSED)
        if (solo_await_as_program(actor, call, solo_end_of(other), deadline, SOLO_IS_CANCELLED) ==
            SOLO_TIMED_OUT)
            return ETIMEDOUT;
    return 0;
}

/* The thread cancels itself when it next leaves the library, unless it is in the kernel now. */
static int cancel(pthread_t thread)
{
    struct solo_call call = CALL("pthread_cancel");
    struct solo_actor *actor = solo_actor_enter();
    if (!actor) return pthread_cancel(thread);
    solo_actor_touch(actor, &call, solo_all_memory_of(solo.me, SOLO_EFFECT_WRITE), false);
    struct solo_actor *other = pthread_equal(thread, pthread_self()) ? actor : actor_of(thread);
    bool takes_turns = other && solo_is_scheduled && other->wait.state != SOLO_ACTOR_UNUSED &&
                       other->presence != SOLO_LEFT_BEHIND;
    if (other && other->cancellation == SOLO_NOT_CANCELLED)
        other->cancellation = takes_turns ? SOLO_TO_BE_CANCELLED : SOLO_CANCELLED;
    if (takes_turns) solo_interrupt(other);
    solo_actor_leave(actor);
    return takes_turns ? 0 : pthread_cancel(thread);
}

/* The real join then waits only for the kernel to finish with the thread. */
static int join_by(struct solo_call call, pthread_t thread, void **result, double deadline)
{
    struct solo_actor *actor = solo_actor_enter(),
                      *other = solo_this_actor ? actor_of(thread) : NULL;
    /* A library's destructor joins its pool after the PE has taken its last turn. */
    if (!actor && other && (solo.exiting || solo_own_scheduled_pe()->is_exiting))
        solo_actor_release(other);
    int error = actor && other &&
                        (other->wait.state == SOLO_ACTOR_UNUSED || !other->id.thread ||
                         !is_detached(thread))
                    ? await_end(actor, &call, other, deadline)
                    : 0;
    if (!error) error = REAL(pthread_join)(thread, result);
    solo_actor_leave(actor);
    return error;
}

static int join(pthread_t thread, void **result)
{
    return join_by(CALL("pthread_join"), thread, result, INFINITY);
}

static int join_c11(thrd_t thread, int *result)
{
    void *value;
    if (join_by(CALL("thrd_join"), thread, &value, INFINITY)) return thrd_error;
    if (result) *result = (int)(intptr_t)value;
    return thrd_success;
}

static int join_on_clock(pthread_t thread, void **result, clockid_t clock,
                         const struct timespec *time)
{
    if (!solo_this_actor) return REAL(pthread_clockjoin_np)(thread, result, clock, time);
    return join_by(CALL("pthread_timedjoin_np"), thread, result,
                   time ? solo_deadline_of(clock, time) : INFINITY);
}

static int join_in_time(pthread_t thread, void **result, const struct timespec *time)
{
    return join_on_clock(thread, result, CLOCK_REALTIME, time);
}

static int try_to_join(pthread_t thread, void **result)
{
    if (!solo_this_actor) return REAL(pthread_tryjoin_np)(thread, result);
    int error = join_by(CALL("pthread_tryjoin_np"), thread, result, 0);
    return error == ETIMEDOUT ? EBUSY : error;
}

static double futex_deadline(const struct solo_actor *actor, int operation,
                             const struct timespec *time)
{
    if (!time) return INFINITY;
    if ((operation & FUTEX_CMD_MASK) == FUTEX_WAIT)
        return solo_policy->now(actor) + (double)time->tv_sec * SOLO_SECOND + (double)time->tv_nsec;
    return solo_deadline_of(operation & FUTEX_CLOCK_REALTIME ? CLOCK_REALTIME : CLOCK_MONOTONIC,
                            time);
}

/* A wake reaches every waiter, which a futex's users must allow for anyway. */
long solo_futex(const long arguments[6], const void *caller)
{
    static const struct solo_routine waiting = {"(futex)"};
    const volatile uint32_t *word = (const void *)arguments[0];
    int operation = (int)arguments[1], command = operation & FUTEX_CMD_MASK;
    bool waits = command == FUTEX_WAIT || command == FUTEX_WAIT_BITSET;
    struct solo_actor *actor = solo_actor_enter();
    struct solo_footprint object = solo_footprint_at(word, sizeof *word, SOLO_EFFECT_WRITE);
    long result;
    if (!actor || !waits || (!solo_has_threads() && !arguments[3])) {
        if (actor && !waits) solo_announce_write(object);
        solo_actor_leave(actor);
        result = syscall(SYS_futex, word, operation, arguments[2], arguments[3], arguments[4],
                         arguments[5]);
        return result < 0 ? -errno : result;
    }
    if (*word != (uint32_t)arguments[2]) result = -EAGAIN;
    else if (solo_await_as_program(actor, &(struct solo_call){&waiting, caller}, object,
                                   futex_deadline(actor, operation, (const void *)arguments[3]),
                                   SOLO_UNINTERRUPTED) == SOLO_TIMED_OUT)
        result = -ETIMEDOUT;
    else result = 0;
    solo_actor_leave(actor);
    return result;
}

static long make_system_call(long number, long a, long b, long c, long d, long e, long f)
{
    if (number != SYS_futex) return syscall(number, a, b, c, d, e, f);
    long result = solo_futex((const long[]){a, b, c, d, e, f}, __builtin_return_address(0));
    if (result < 0) errno = (int)-result;
    return result < 0 ? -1 : result;
}

struct solo_stand_ins solo_thread_stand_ins(void)
{
    static struct solo_redirection list[] = {SOLO_REDIRECT(syscall, make_system_call),
                                             SOLO_REDIRECT(pthread_cancel, cancel),
                                             SOLO_THREAD_CALLS(SOLO_REDIRECT_CALL)};
    return SOLO_STAND_INS(list);
}
