/* Programs whose time on a network has a closed form. PE 0 prints the milliseconds on its own
 * clock. */
#include "cases.h"

#include <sys/time.h>
#include <time.h>

#define MEGABYTE ((size_t)1000000)

static long words[100], local[100], token, lock;
static char *bulk;

static double read_ms(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void compute_ms(double length)
{
    for (double start = read_ms(CLOCK_THREAD_CPUTIME_ID);
         read_ms(CLOCK_THREAD_CPUTIME_ID) - start < length;) {}
}

#define TIMED(name)                                                    \
    static void name(void);                                            \
    CASE(name)                                                         \
    {                                                                  \
        bulk = shmem_malloc(140 * MEGABYTE);                           \
        shmem_barrier_all();                                           \
        double start = read_ms(CLOCK_MONOTONIC);                       \
        name();                                                        \
        if (me == 0) printf("%f\n", read_ms(CLOCK_MONOTONIC) - start); \
        shmem_free(bulk);                                              \
    }                                                                  \
    static void name(void)
#define HUNDRED_TIMES for (int i = 0; i < 100; i++)

TIMED(blocking_gets) { HUNDRED_TIMES shmem_long_g(&words[i], right); }
TIMED(quiet_puts) { HUNDRED_TIMES shmem_long_p(&words[i], 1, right), shmem_quiet(); }

TIMED(nonblocking_gets)
{
    HUNDRED_TIMES shmem_long_get_nbi(&local[i], &words[i], 1, right);
    shmem_quiet();
}

TIMED(plain_puts)
{
    HUNDRED_TIMES shmem_long_p(&words[i], 1, right);
    shmem_quiet();
}

static void await_token(long lap)
{
    switch (*argument) {
    case 'w': shmem_long_wait_until(&token, SHMEM_CMP_EQ, lap); break;
    case 't':
        while (!shmem_long_test(&token, SHMEM_CMP_EQ, lap)) {}
        break;
    case 'f':
        while (shmem_long_atomic_fetch(&token, me) != lap) {}
        break;
    case 'g':
        while (shmem_long_g(&token, me) != lap) {}
        break;
    default:
        while (*(volatile long *)&token != lap) {}
    }
}

TIMED(ten_laps)
{
    for (long lap = 1; lap <= 10; lap++) {
        if (me != 0) await_token(lap);
        shmem_long_atomic_set(&token, lap, right);
        if (me == 0) await_token(lap);
    }
}

TIMED(large_put)
{
    if (me == 0) shmem_putmem(bulk, bulk + 70 * MEGABYTE, 70 * MEGABYTE, 1), shmem_quiet();
}

TIMED(all_to_one)
{
    if (me == 0) shmem_long_wait_until(&token, SHMEM_CMP_EQ, npes - 1);
    else
        shmem_putmem_signal(bulk + 10 * MEGABYTE * (size_t)me, bulk, 10 * MEGABYTE,
                            (uint64_t *)&token, 1, SHMEM_SIGNAL_ADD, 0);
}

TIMED(disjoint_pairs)
{
    if (me % 2)
        shmem_putmem_signal(bulk + 10 * MEGABYTE, bulk, 10 * MEGABYTE, (uint64_t *)&token, 1,
                            SHMEM_SIGNAL_ADD, me - 1);
    else shmem_long_wait_until(&token, SHMEM_CMP_EQ, 1);
    shmem_sync_all();
}

TIMED(ten_barriers)
{
    for (int i = 0; i < 10; i++) shmem_barrier_all();
}

TIMED(all_compute) { compute_ms(50), shmem_sync_all(); }

TIMED(overlap)
{
    shmem_getmem_nbi(bulk + 70 * MEGABYTE, bulk, 40 * MEGABYTE, right);
    compute_ms(40);
    shmem_quiet();
}

TIMED(get_from_a_busy_pe)
{
    if (me == 0) compute_ms(5), shmem_long_g(words, 1);
    else compute_ms(40);
}

TIMED(long_sleep)
{
    struct timeval before, after;
    double cpu = read_ms(CLOCK_PROCESS_CPUTIME_ID);
    gettimeofday(&before, NULL);
    sleep_ms(1000000);
    gettimeofday(&after, NULL);
    CHECK_THAT(after.tv_sec - before.tv_sec, >=, 1000);
    CHECK_THAT(read_ms(CLOCK_PROCESS_CPUTIME_ID) - cpu, <, 10000);
}

TIMED(uncontended_lock)
{
    if (me == 1) shmem_set_lock(&lock), shmem_clear_lock(&lock);
    shmem_sync_all();
}

CASE(a_large_put_follows_a_small_one)
{
    HUNDRED_TIMES local[i] = 2;
    shmem_long_p(&words[3], 1, right);
    shmem_fence();
    shmem_long_put(words, local, 100, right);
    shmem_barrier_all();
    CHECK_EQUAL(words[3], 2);
}

CASE(many_tiny_gets)
{
    for (int i = 0; i < 2000; i++) shmem_long_g(words, right);
}

BARE_CASE(dies_after_finalize)
{
    shmem_init();
    learn_place();
    shmem_finalize();
    if (me == 0) _Exit(3);
}
