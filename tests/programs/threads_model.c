/* One way in which threads synchronise per case. Each races unless given an argument. */
#include "cases.h"

#include <omp.h>
#include <pthread.h>
#include <sanitizer/tsan_interface.h>
#include <semaphore.h>
#include <threads.h>

#define FIXED (*argument != '\0')

static long word;
static atomic_bool is_written; /* relaxed, so it orders nothing */
static struct timespec far = {INT32_MAX};

static void write_word(void)
{
    word = 1; /* RACE */
    atomic_store_explicit(&is_written, true, memory_order_relaxed);
}

static void await_writer(void)
{
    while (!atomic_load_explicit(&is_written, memory_order_relaxed)) sleep_ms(1);
}

static void read_word(void) { shmem_long_g(&word, me); /* RACE */ }

#define HAND_OVER(name, give, take)                         \
    static void *name##_writer(void *unused)                \
    {                                                       \
        give;                                               \
        return unused;                                      \
    }                                                       \
    CASE(name)                                              \
    {                                                       \
        pthread_t thread;                                   \
        pthread_create(&thread, NULL, name##_writer, NULL); \
        await_writer();                                     \
        if (FIXED) {                                        \
            take;                                           \
        }                                                   \
        read_word();                                        \
        if (thread) pthread_join(thread, NULL);             \
    }

static pthread_once_t once = PTHREAD_ONCE_INIT;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_rwlock_t rwlock = PTHREAD_RWLOCK_INITIALIZER;
static mtx_t c11_mutex;
static sem_t semaphore;
static atomic_bool is_unlocked;

HAND_OVER(once, pthread_once(&once, write_word), pthread_once(&once, write_word))
HAND_OVER(
    try_join, write_word(), while (pthread_tryjoin_np(thread, NULL)) {} thread = 0)
HAND_OVER(clock_lock, pthread_mutex_lock(&mutex); write_word();
          pthread_mutex_unlock(&mutex), pthread_mutex_clocklock(&mutex, CLOCK_REALTIME, &far))
HAND_OVER(timed_read_lock, pthread_rwlock_wrlock(&rwlock); write_word();
          pthread_rwlock_unlock(&rwlock), pthread_rwlock_timedrdlock(&rwlock, &far))
HAND_OVER(timed_c11_lock, mtx_init(&c11_mutex, mtx_timed); mtx_lock(&c11_mutex); write_word();
          mtx_unlock(&c11_mutex), mtx_timedlock(&c11_mutex, &far))
HAND_OVER(clock_wait, sem_init(&semaphore, 0, 0); write_word();
          sem_post(&semaphore), sem_clockwait(&semaphore, CLOCK_REALTIME, &far))
HAND_OVER(
    annotated_mutex, write_word(); __tsan_mutex_pre_unlock(&is_unlocked, 0);
    atomic_store_explicit(&is_unlocked, true, memory_order_relaxed),
    while (!atomic_load_explicit(&is_unlocked, memory_order_relaxed)) {
    } __tsan_mutex_post_lock(&is_unlocked, 0, 0))

CASE(taskwait_depend)
{
#pragma omp parallel num_threads(2)
#pragma omp master
    {
#pragma omp task depend(out : word)
        write_word();
        await_writer();
        if (FIXED) {
#pragma omp taskwait depend(in : word)
        }
        read_word();
    }
}

CASE(taskloop_reduction)
{
    long sum = 0;
#pragma omp parallel num_threads(2)
#pragma omp master
    {
        word = 2; /* RACE */
#pragma omp taskloop reduction(+ : sum) num_tasks(8)
        for (int i = 0; i < 8; i++) {
            sleep_ms(2);
            sum += shmem_long_g(&word, me);
        }
        word = sum;
    }
    CHECK_EQUAL(sum, 16);
    if (FIXED) shmem_barrier_all();
    shmem_long_g(&word, right); /* RACE */
}

CASE(doacross)
{
#pragma omp parallel for ordered(1) schedule(static, 1) num_threads(2)
    for (int i = 0; i < 2; i++) {
        if (i == 1 && !FIXED) read_word();
#pragma omp ordered depend(sink : i - 1)
        (i ? read_word : write_word)();
#pragma omp ordered depend(source)
    }
}
