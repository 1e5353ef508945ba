/* Hooks for POSIX and C11 threads. They stand in front of libc's for every library in the process,
 * so std::thread and std::mutex are seen too. */
#include "tools/race/hooks/hooks.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <threads.h>

void *solo_hook_next(const char *name, void *_Atomic *cache)
{
    /* On x86 the condition variables have an older version too, which dlsym may prefer. */
    if (!*cache) *cache = dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2");
    if (!*cache) *cache = dlsym(RTLD_NEXT, name);
    return *cache;
}

struct start {
    void *(*routine)(void *);
    thrd_start_t c11_routine;
    void *argument;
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
         if (!error) hook_acquire((const void *)object); return error;)
#define GIVES(name, TYPE) \
    HOOK(int, name, (TYPE * object), hook_release(object); return NEXT(name)(object);)
#define GIVES_THEN_TAKES(name, parameters, arguments)                                    \
    HOOK(int, name, parameters, hook_release(object); int result = NEXT(name) arguments; \
         hook_acquire(object); return result;)
#define LOCK(name, TYPE) TAKES(name, (TYPE * object), (object))
#define TIMED_LOCK(name, TYPE) \
    TAKES(name, (TYPE * object, const struct timespec *time), (object, time))

TAKES(pthread_join, (pthread_t object, void **result), (object, result))
TAKES(thrd_join, (thrd_t object, int *result), (object, result))
LOCK(pthread_mutex_lock, pthread_mutex_t)
LOCK(pthread_mutex_trylock, pthread_mutex_t)
TIMED_LOCK(pthread_mutex_timedlock, pthread_mutex_t)
GIVES(pthread_mutex_unlock, pthread_mutex_t)
LOCK(pthread_rwlock_rdlock, pthread_rwlock_t)
LOCK(pthread_rwlock_wrlock, pthread_rwlock_t)
LOCK(pthread_rwlock_tryrdlock, pthread_rwlock_t)
LOCK(pthread_rwlock_trywrlock, pthread_rwlock_t)
GIVES(pthread_rwlock_unlock, pthread_rwlock_t)
LOCK(pthread_spin_lock, pthread_spinlock_t)
LOCK(pthread_spin_trylock, pthread_spinlock_t)
GIVES(pthread_spin_unlock, pthread_spinlock_t)
LOCK(sem_wait, sem_t)
LOCK(sem_trywait, sem_t)
TIMED_LOCK(sem_timedwait, sem_t)
GIVES(sem_post, sem_t)
LOCK(mtx_lock, mtx_t)
LOCK(mtx_trylock, mtx_t)
GIVES(mtx_unlock, mtx_t)
GIVES_THEN_TAKES(pthread_barrier_wait, (pthread_barrier_t * object), (object))
GIVES_THEN_TAKES(pthread_cond_wait, (pthread_cond_t * condition, pthread_mutex_t *object),
                 (condition, object))
GIVES_THEN_TAKES(pthread_cond_timedwait,
                 (pthread_cond_t * condition, pthread_mutex_t *object, const struct timespec *time),
                 (condition, object, time))
GIVES_THEN_TAKES(pthread_cond_clockwait,
                 (pthread_cond_t * condition, pthread_mutex_t *object, clockid_t clock,
                  const struct timespec *time),
                 (condition, object, clock, time))
GIVES_THEN_TAKES(cnd_wait, (cnd_t * condition, mtx_t *object), (condition, object))
