/* Hooks for POSIX and C11 threads. They stand in front of libc's for every library in the process,
 * so std::thread and std::mutex are seen too. */
#include "intercept/instrumented/hooks.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sem.h>
#include <threads.h>

static char semaphore_sets;

void *solo_hook_next(const char *name, void *_Atomic *cache)
{
    if (*cache) return *cache;
    /* On x86 the condition variables have an older version too, which dlsym may prefer. */
    void *next = dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2");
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

static void *run_thread(void *handed_over)
{
    /* The stack may have been another thread's. */
    enum { USUAL_DEPTH = 256 << 10 };
    struct start start = *(struct start *)handed_over;
    void *result;
    if (shmemx_race_port.thread_starts) shmemx_race_port.thread_starts(start.number);
    hook_acquire(handed_over);
    free(handed_over);
    hook_forget((void *)((uintptr_t)&start - USUAL_DEPTH), USUAL_DEPTH);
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
    hook_release(handed_over);
    int error = NEXT(pthread_create)(thread, attributes, run_thread, handed_over);
    if (error) free(handed_over);
    return error;
}

SOLO_EXPORT int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                               void *(*routine)(void *), void *argument)
{
    return create(thread, attributes, (struct start){.routine = routine, .argument = argument});
}

SOLO_EXPORT int thrd_create(thrd_t *thread, thrd_start_t routine, void *argument)
{
    return create(thread, NULL, (struct start){.c11_routine = routine, .argument = argument})
               ? thrd_error
               : thrd_success;
}

#define TAKES(name, parameters, arguments)                        \
    HOOK(int, name, parameters, int error = NEXT(name) arguments; \
         if (!error || error == EOWNERDEAD) hook_acquire((const void *)object); return error;)
#define GIVES(name, TYPE) \
    HOOK(int, name, (TYPE * object), hook_release(object); return NEXT(name)(object);)
#define GIVES_THEN_TAKES(name, parameters, arguments)                                    \
    HOOK(int, name, parameters, hook_release(object); int result = NEXT(name) arguments; \
         hook_acquire(object); return result;)
#define LOCK(name, TYPE) TAKES(name, (TYPE * object), (object))
#define TIMED_LOCK(name, TYPE) \
    TAKES(name, (TYPE * object, const struct timespec *time), (object, time))

#define CLOCKED_LOCK(name, TYPE)                                               \
    TAKES(name, (TYPE * object, clockid_t clock, const struct timespec *time), \
          (object, clock, time))

TAKES(pthread_tryjoin_np, (pthread_t object, void **result), (object, result))
TAKES(pthread_timedjoin_np, (pthread_t object, void **result, const struct timespec *time),
      (object, result, time))
TAKES(pthread_clockjoin_np,
      (pthread_t object, void **result, clockid_t clock, const struct timespec *time),
      (object, result, clock, time))
TAKES(pthread_join, (pthread_t object, void **result), (object, result))
TAKES(thrd_join, (thrd_t object, int *result), (object, result))
LOCK(pthread_mutex_lock, pthread_mutex_t)
LOCK(pthread_mutex_trylock, pthread_mutex_t)
TIMED_LOCK(pthread_mutex_timedlock, pthread_mutex_t)
CLOCKED_LOCK(pthread_mutex_clocklock, pthread_mutex_t)
GIVES(pthread_mutex_unlock, pthread_mutex_t)
LOCK(pthread_rwlock_rdlock, pthread_rwlock_t)
LOCK(pthread_rwlock_tryrdlock, pthread_rwlock_t)
TIMED_LOCK(pthread_rwlock_timedrdlock, pthread_rwlock_t)
CLOCKED_LOCK(pthread_rwlock_clockrdlock, pthread_rwlock_t)

/* Readers come before the next writer, but not before each other. */
static const char *readers_of(const pthread_rwlock_t *lock) { return (const char *)lock + 1; }

#define WRITE_LOCK(name, parameters, arguments)                   \
    HOOK(int, name, parameters, int error = NEXT(name) arguments; \
         if (!error) hook_acquire(lock), hook_acquire(readers_of(lock)); return error;)
WRITE_LOCK(pthread_rwlock_wrlock, (pthread_rwlock_t * lock), (lock))
WRITE_LOCK(pthread_rwlock_trywrlock, (pthread_rwlock_t * lock), (lock))
WRITE_LOCK(pthread_rwlock_timedwrlock, (pthread_rwlock_t * lock, const struct timespec *time),
           (lock, time))
WRITE_LOCK(pthread_rwlock_clockwrlock,
           (pthread_rwlock_t * lock, clockid_t clock, const struct timespec *time),
           (lock, clock, time))
HOOK(int, pthread_rwlock_unlock, (pthread_rwlock_t * lock),
     hook_release(lock->__data.__cur_writer ? (const char *)lock : readers_of(lock));
     return NEXT(pthread_rwlock_unlock)(lock);)

HOOK(void, flockfile, (FILE * file), NEXT(flockfile)(file); hook_acquire(file);)
LOCK(ftrylockfile, FILE)
HOOK(void, funlockfile, (FILE * file), hook_release(file); NEXT(funlockfile)(file);)

LOCK(pthread_spin_lock, pthread_spinlock_t)
LOCK(pthread_spin_trylock, pthread_spinlock_t)
GIVES(pthread_spin_unlock, pthread_spinlock_t)
LOCK(sem_wait, sem_t)
LOCK(sem_trywait, sem_t)
TIMED_LOCK(sem_timedwait, sem_t)
CLOCKED_LOCK(sem_clockwait, sem_t)
GIVES(sem_post, sem_t)
LOCK(mtx_lock, mtx_t)
LOCK(mtx_trylock, mtx_t)
TIMED_LOCK(mtx_timedlock, mtx_t)
GIVES(mtx_unlock, mtx_t)
GIVES_THEN_TAKES(pthread_barrier_wait, (pthread_barrier_t * object), (object))

#define AWAITS(name, parameters, arguments)                                             \
    HOOK(int, name, parameters, hook_release(mutex); int result = NEXT(name) arguments; \
         hook_acquire(mutex); if (!result) hook_acquire(condition); return result;)
AWAITS(pthread_cond_wait, (pthread_cond_t * condition, pthread_mutex_t *mutex), (condition, mutex))
AWAITS(pthread_cond_timedwait,
       (pthread_cond_t * condition, pthread_mutex_t *mutex, const struct timespec *time),
       (condition, mutex, time))
AWAITS(pthread_cond_clockwait,
       (pthread_cond_t * condition, pthread_mutex_t *mutex, clockid_t clock,
        const struct timespec *time),
       (condition, mutex, clock, time))
AWAITS(cnd_wait, (cnd_t * condition, mtx_t *mutex), (condition, mutex))
AWAITS(cnd_timedwait, (cnd_t * condition, mtx_t *mutex, const struct timespec *time),
       (condition, mutex, time))
GIVES(pthread_cond_signal, pthread_cond_t)
GIVES(pthread_cond_broadcast, pthread_cond_t)
GIVES(cnd_signal, cnd_t)
GIVES(cnd_broadcast, cnd_t)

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

HOOK(int, pthread_once, (pthread_once_t * flag, void (*routine)(void)),
     __typeof__(pthread_once) *real = NEXT(pthread_once);
     starting = (struct once){flag, routine}; int error = real(flag, run_once); hook_acquire(flag);
     return error;)
HOOK(void, call_once, (once_flag * flag, void (*routine)(void)),
     __typeof__(call_once) *real = NEXT(call_once);
     starting = (struct once){flag, routine}; real(flag, run_once); hook_acquire(flag);)
