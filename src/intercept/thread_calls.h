/* The functions of libc through which threads order themselves. The scheduler's stand-ins and the
 * race detector's hooks are both stamped out from these lists. A hook calls on to its stand-in. */
#pragma once

/* X(how, the function, its object's type, the call that cannot block, how it reports an error, what
 * it tells the detector). glibc's mtx_t is a pthread_mutex_t. */
#define SOLO_LOCK_CALLS(X)                                                                         \
    X(TAKES, pthread_mutex_lock, pthread_mutex_t, try_mutex, as_posix, hook_acquire)               \
    X(TAKES_IN_TIME, pthread_mutex_timedlock, pthread_mutex_t, try_mutex, as_posix, hook_acquire)  \
    X(TAKES_BY_CLOCK, pthread_mutex_clocklock, pthread_mutex_t, try_mutex, as_posix, hook_acquire) \
    X(TRIES, pthread_mutex_trylock, pthread_mutex_t, try_mutex_once, as_posix, hook_acquire)       \
    X(GIVES, pthread_mutex_unlock, pthread_mutex_t, give_mutex, as_posix, hook_release)            \
    X(TAKES, mtx_lock, mtx_t, try_mutex, as_c11, hook_acquire)                                     \
    X(TAKES_IN_TIME, mtx_timedlock, mtx_t, try_mutex, as_c11, hook_acquire)                        \
    X(TRIES, mtx_trylock, mtx_t, try_mutex_once, as_c11, hook_acquire)                             \
    X(GIVES, mtx_unlock, mtx_t, give_mutex, as_c11, hook_release)                                  \
    X(TAKES, pthread_rwlock_rdlock, pthread_rwlock_t, try_read, as_posix, hook_acquire)            \
    X(TAKES_IN_TIME, pthread_rwlock_timedrdlock, pthread_rwlock_t, try_read, as_posix,             \
      hook_acquire)                                                                                \
    X(TAKES_BY_CLOCK, pthread_rwlock_clockrdlock, pthread_rwlock_t, try_read, as_posix,            \
      hook_acquire)                                                                                \
    X(TRIES, pthread_rwlock_tryrdlock, pthread_rwlock_t, try_read_once, as_posix, hook_acquire)    \
    X(TAKES, pthread_rwlock_wrlock, pthread_rwlock_t, try_write, as_posix, follow_all)             \
    X(TAKES_IN_TIME, pthread_rwlock_timedwrlock, pthread_rwlock_t, try_write, as_posix,            \
      follow_all)                                                                                  \
    X(TAKES_BY_CLOCK, pthread_rwlock_clockwrlock, pthread_rwlock_t, try_write, as_posix,           \
      follow_all)                                                                                  \
    X(TRIES, pthread_rwlock_trywrlock, pthread_rwlock_t, try_write_once, as_posix, follow_all)     \
    X(GIVES, pthread_rwlock_unlock, pthread_rwlock_t, give_rwlock, as_posix, release_rwlock)       \
    X(TAKES, pthread_spin_lock, pthread_spinlock_t, try_spin_lock, as_posix, hook_acquire)         \
    X(TRIES, pthread_spin_trylock, pthread_spinlock_t, try_spin_lock, as_posix, hook_acquire)      \
    X(GIVES, pthread_spin_unlock, pthread_spinlock_t, give_spin_lock, as_posix, hook_release)      \
    X(TAKES, sem_wait, sem_t, try_semaphore, as_errno, hook_acquire)                               \
    X(TAKES_IN_TIME, sem_timedwait, sem_t, try_semaphore, as_errno, hook_acquire)                  \
    X(TAKES_BY_CLOCK, sem_clockwait, sem_t, try_semaphore, as_errno, hook_acquire)                 \
    X(TRIES, sem_trywait, sem_t, try_semaphore, as_errno, hook_acquire)                            \
    X(GIVES, sem_post, sem_t, post_semaphore, as_errno, hook_release)                              \
    X(TRIES, ftrylockfile, FILE, try_stream, as_posix, hook_acquire)

/* The other two are X(what it orders, the function, its stand-in, parameters, arguments). */
#define SOLO_WAITING_CALLS(X)                                                               \
    X(AWAITS, pthread_cond_wait, wait_for_signal,                                           \
      (pthread_cond_t * object, pthread_mutex_t * mutex), (object, mutex))                  \
    X(AWAITS, pthread_cond_timedwait, wait_in_time,                                         \
      (pthread_cond_t * object, pthread_mutex_t * mutex, const struct timespec *time),      \
      (object, mutex, time))                                                                \
    X(AWAITS, pthread_cond_clockwait, wait_by_clock,                                        \
      (pthread_cond_t * object, pthread_mutex_t * mutex, clockid_t clock,                   \
       const struct timespec *time),                                                        \
      (object, mutex, clock, time))                                                         \
    X(AWAITS, cnd_wait, wait_c11, (cnd_t * object, mtx_t * mutex), (object, mutex))         \
    X(AWAITS, cnd_timedwait, wait_in_time_c11,                                              \
      (cnd_t * object, mtx_t * mutex, const struct timespec *time), (object, mutex, time))  \
    X(WAKES, pthread_cond_signal, wake_one, (pthread_cond_t * object), (object))            \
    X(WAKES, pthread_cond_broadcast, wake_all, (pthread_cond_t * object), (object))         \
    X(WAKES, cnd_signal, wake_one, (cnd_t * object), (object))                              \
    X(WAKES, cnd_broadcast, wake_all, (cnd_t * object), (object))                           \
    X(MEETS, pthread_barrier_wait, wait_at_barrier, (pthread_barrier_t * object), (object)) \
    X(LOCKS_STREAM, flockfile, lock_stream, (FILE * object), (object))                      \
    X(UNLOCKS_STREAM, funlockfile, unlock_stream, (FILE * object), (object))                \
    X(RUNS_ONCE, pthread_once, run_once, (pthread_once_t * object, void (*routine)(void)),  \
      (object, run_once))                                                                   \
    X(CALLS_ONCE, call_once, run_once, (once_flag * object, void (*routine)(void)),         \
      (object, run_once))

#define SOLO_THREAD_CALLS(X)                                                                       \
    X(STARTS, pthread_create, create,                                                              \
      (pthread_t * thread, const pthread_attr_t *attributes, void *(*routine)(void *),             \
       void *argument),                                                                            \
      (thread, attributes, (struct start){.routine = routine, .argument = argument}))              \
    X(STARTS_C11, thrd_create, create_c11,                                                         \
      (thrd_t * thread, thrd_start_t routine, void *argument),                                     \
      (thread, NULL, (struct start){.c11_routine = routine, .argument = argument}))                \
    X(JOINS, pthread_join, join, (pthread_t object, void **result), (object, result))              \
    X(JOINS, pthread_tryjoin_np, try_to_join, (pthread_t object, void **result), (object, result)) \
    X(JOINS, pthread_timedjoin_np, join_in_time,                                                   \
      (pthread_t object, void **result, const struct timespec *time), (object, result, time))      \
    X(JOINS, pthread_clockjoin_np, join_on_clock,                                                  \
      (pthread_t object, void **result, clockid_t clock, const struct timespec *time),             \
      (object, result, clock, time))                                                               \
    X(JOINS, thrd_join, join_c11, (thrd_t object, int *result), (object, result))

#define SOLO_REDIRECT_CALL(ordering, name, stand_in, ...) SOLO_REDIRECT(name, stand_in),
