/* Hooks for POSIX and C11 threads. They stand in front of libc's for every library in the process,
 * so std::thread and std::mutex are seen too. */
#include "intercept/instrumented/hooks.h"
#include "intercept/thread_calls.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sem.h>
#include <threads.h>

static char semaphore_sets;

void *solo_hook_next(const char *name, void *_Atomic *cache)
{
    if (*cache) return *cache;
    /* On x86 the condition variables have an older version too, which dlsym may prefer. No other
     * name is tried in vain, since a failure calls malloc, which may be the program's own. */
    bool has_two_versions = strncmp(name, "pthread_cond_", strlen("pthread_cond_")) == 0;
    void *next = has_two_versions ? dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2") : NULL;
    if (!next) next = dlsym(RTLD_NEXT, name);
    if (!shmemx_race_port.stand_in_for) return next;
    *cache = shmemx_race_port.stand_in_for(name, next);
    return *cache;
}

struct start {
    void *(*routine)(void *);
    thrd_start_t c11_routine;
    void *argument;
    unsigned number;
};

static void end_thread(void *unused)
{
    (void)unused;
    hook_release((void *)pthread_self());
    if (shmemx_race_port.on) shmemx_race_port.thread_ends();
}

/* The stack, and the thread-local variables at its top, may have been another thread's. */
static void forget_stack(void)
{
    pthread_attr_t attributes;
    void *start;
    size_t bytes;
    if (!shmemx_race_port.on || pthread_getattr_np(pthread_self(), &attributes)) return;
    if (pthread_attr_getstack(&attributes, &start, &bytes) == 0) hook_forget(start, bytes);
    pthread_attr_destroy(&attributes);
}

static void *run_thread(void *handed_over)
{
    struct start start = *(struct start *)handed_over;
    void *result;
    if (shmemx_race_port.thread_starts) shmemx_race_port.thread_starts(start.number);
    hook_acquire(handed_over);
    free(handed_over);
    forget_stack();
    pthread_cleanup_push(end_thread, NULL);
    result = start.routine ? start.routine(start.argument)
                           : (void *)(intptr_t)start.c11_routine(start.argument);
    pthread_cleanup_pop(true);
    return result;
}

static int create(pthread_t *thread, const pthread_attr_t *attributes, struct start start)
{
    static void *_Atomic next;
    static _Atomic unsigned count;
    start.number = ++count;
    struct start *handed_over = malloc(sizeof start);
    if (!handed_over) return EAGAIN;
    *handed_over = start;
    shmemx_race_port.has_threads = true;
    hook_release(handed_over);
    int error = NEXT(pthread_create)(thread, attributes, run_thread, handed_over);
    if (error) free(handed_over);
    return error;
}

/* Readers come before the next writer, but not before each other. */
static const char *readers_of(const pthread_rwlock_t *lock) { return (const char *)lock + 1; }

static void follow_all(const pthread_rwlock_t *lock)
{
    hook_acquire(lock);
    hook_acquire(readers_of(lock));
}

static void release_rwlock(const pthread_rwlock_t *lock)
{
    hook_release(lock->__data.__cur_writer ? (const char *)lock : readers_of(lock));
}

#define TAKES_WITH(name, tell, parameters, arguments)             \
    HOOK(int, name, parameters, int error = NEXT(name) arguments; \
         if (!error || error == EOWNERDEAD) tell(object); return error;)
#define TAKES(name, TYPE, tell) TAKES_WITH(name, tell, (TYPE * object), (object))
#define TRIES TAKES
#define TAKES_IN_TIME(name, TYPE, tell) \
    TAKES_WITH(name, tell, (TYPE * object, const struct timespec *time), (object, time))
#define TAKES_BY_CLOCK(name, TYPE, tell)                                                  \
    TAKES_WITH(name, tell, (TYPE * object, clockid_t clock, const struct timespec *time), \
               (object, clock, time))
#define GIVES(name, TYPE, tell) \
    HOOK(int, name, (TYPE * object), tell(object); return NEXT(name)(object);)

#define DEFINE_LOCK_HOOK(how, name, TYPE, action, as, tell) how(name, TYPE, tell)
SOLO_LOCK_CALLS(DEFINE_LOCK_HOOK)

/* These are between processes, so the scheduler has no stand-in for them. */
#define ON_SETS(name, parameters, arguments)                                                      \
    HOOK(int, name, parameters, hook_release(&semaphore_sets); int result = NEXT(name) arguments; \
         hook_acquire(&semaphore_sets); return result;)
ON_SETS(semop, (int set, struct sembuf *operations, size_t count), (set, operations, count))
ON_SETS(semtimedop, (int set, struct sembuf *operations, size_t count, const struct timespec *time),
        (set, operations, count, time))

/* The routine takes no argument, so it finds out here which one it is. */
static SOLO_THREAD_LOCAL struct once {
    const void *flag;
    void (*routine)(void);
} starting;

static void run_once(void)
{
    struct once once = starting;
    hook_acquire(once.flag); /* an earlier try may have thrown */
    once.routine();
    hook_release(once.flag);
}

static void follow_thread(pthread_t thread) { hook_acquire((const void *)thread); }

#define STARTS(name, parameters, arguments) \
    SOLO_EXPORT int name parameters { return create arguments; }
#define STARTS_C11(name, parameters, arguments) \
    SOLO_EXPORT int name parameters { return create arguments ? thrd_error : thrd_success; }
#define JOINS(name, parameters, arguments) TAKES_WITH(name, follow_thread, parameters, arguments)
#define AWAITS(name, parameters, arguments)                                             \
    HOOK(int, name, parameters, hook_release(mutex); int result = NEXT(name) arguments; \
         hook_acquire(mutex); if (!result) hook_acquire(object); return result;)
#define WAKES(name, parameters, arguments) \
    HOOK(int, name, parameters, hook_release(object); return NEXT(name) arguments;)
#define MEETS(name, parameters, arguments)                                               \
    HOOK(int, name, parameters, hook_release(object); int result = NEXT(name) arguments; \
         hook_acquire(object); return result;)
#define LOCKS_STREAM(name, parameters, arguments) \
    HOOK(void, name, parameters, NEXT(name) arguments; hook_acquire(object);)
#define UNLOCKS_STREAM(name, parameters, arguments) \
    HOOK(void, name, parameters, hook_release(object); NEXT(name) arguments;)
/* Finding the real function may itself run something once, so that comes first. */
#define RUNS_ONCE(name, parameters, arguments)                                  \
    HOOK(int, name, parameters, __typeof__(name) *real = NEXT(name);            \
         starting = (struct once){object, routine}; int error = real arguments; \
         hook_acquire(object); return error;)
#define CALLS_ONCE(name, parameters, arguments)                       \
    HOOK(void, name, parameters, __typeof__(name) *real = NEXT(name); \
         starting = (struct once){object, routine}; real arguments; hook_acquire(object);)

#define DEFINE_HOOK(ordering, name, stand_in, parameters, arguments) \
    ordering(name, parameters, arguments)
SOLO_WAITING_CALLS(DEFINE_HOOK)
SOLO_THREAD_CALLS(DEFINE_HOOK)
