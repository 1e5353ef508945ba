/* Waits, tests and locks. */
#include "cases.h"

#include <pthread.h>

#define WAITS(NAME, TYPE, ...)                                                                    \
    {                                                                                             \
        static TYPE flags[4];                                                                     \
        const TYPE values[4] = {1, 2, 3, (TYPE)-1}, others[4] = {9, 9, 3, 9};                     \
        const int all_but_first[4] = {1}, none[4] = {1, 1, 1, 1};                                 \
        size_t found[4];                                                                          \
        subject = #NAME;                                                                          \
        shmem_##NAME##_put(flags, values, 4, right);                                              \
        shmem_barrier_all();                                                                      \
        shmem_##NAME##_wait_until(&flags[1], SHMEM_CMP_EQ, 2);                                    \
        CHECK_EQUAL(shmem_##NAME##_test(&flags[3], SHMEM_CMP_LT, 1), ((TYPE)-1 < 1));             \
        shmem_##NAME##_wait_until_all(flags, 4, all_but_first, SHMEM_CMP_NE, 1);                  \
        shmem_##NAME##_wait_until_all_vector(flags, 4, NULL, SHMEM_CMP_EQ, values);               \
        CHECK(!shmem_##NAME##_test_all(flags, 4, NULL, SHMEM_CMP_NE, 1));                         \
        CHECK(shmem_##NAME##_test_all_vector(flags, 4, NULL, SHMEM_CMP_GE, values));              \
        CHECK_EQUAL(shmem_##NAME##_wait_until_any(flags, 4, NULL, SHMEM_CMP_EQ, 2), 1);           \
        CHECK_EQUAL(shmem_##NAME##_wait_until_any_vector(flags, 4, NULL, SHMEM_CMP_EQ, others),   \
                    2);                                                                           \
        CHECK_EQUAL(shmem_##NAME##_test_any(flags, 4, all_but_first, SHMEM_CMP_EQ, 1), SIZE_MAX); \
        CHECK_EQUAL(shmem_##NAME##_test_any_vector(flags, 4, NULL, SHMEM_CMP_EQ, others), 2);     \
        CHECK(shmem_##NAME##_wait_until_some(flags, 3, found, NULL, SHMEM_CMP_GT, 1) == 2 &&      \
              found[0] + found[1] == 3);                                                          \
        CHECK(shmem_##NAME##_wait_until_some_vector(flags, 4, found, NULL, SHMEM_CMP_NE,          \
                                                    others) == 3);                                \
        CHECK(shmem_##NAME##_test_some(flags, 3, found, all_but_first, SHMEM_CMP_LE, 2) == 1 &&   \
              found[0] == 1);                                                                     \
        CHECK_EQUAL(shmem_##NAME##_test_some_vector(flags, 4, found, NULL, SHMEM_CMP_GT, values), \
                    0);                                                                           \
        CHECK(shmem_test_all(flags, 4, none, SHMEM_CMP_EQ, 0));                                   \
        shmem_wait_until_all(flags, 4, none, SHMEM_CMP_EQ, 0);                                    \
        CHECK_EQUAL(shmem_wait_until_any(flags, 4, none, SHMEM_CMP_EQ, 0), SIZE_MAX);             \
        CHECK_EQUAL(shmem_wait_until_some(flags, 4, found, none, SHMEM_CMP_EQ, 0), 0);            \
    }

CASE(waits_and_tests_of_every_type){SOLO_WAIT_TYPES(WAITS, )}

CASE(any_returns_every_satisfied_index_in_time)
{
    static int flags[5] = {1, 0, 1, 1, 1};
    unsigned waited = 0, tested = 0;
    for (int i = 0; i < 1000 && waited != 0x1d; i++)
        waited |= 1U << shmem_int_wait_until_any(flags, 5, NULL, SHMEM_CMP_EQ, 1);
    for (int i = 0; i < 1000 && tested != 0x1d; i++)
        tested |= 1U << shmem_int_test_any(flags, 5, NULL, SHMEM_CMP_EQ, 1);
    CHECK_EQUAL(waited, 0x1d);
    CHECK_EQUAL(tested, 0x1d);
}

CASE(a_long_wait_ends_when_a_late_pe_writes)
{
    static long flag;
    if (me == 0) sleep_ms(30);
    else shmem_wait(&flag, 0);
    shmem_long_atomic_set(&flag, me + 1, right);
    shmem_long_wait_until(&flag, SHMEM_CMP_GT, 0);
    CHECK_EQUAL(shmem_long_atomic_fetch(&flag, me), left + 1);
}

PLAIN_CASE(plain_stores_and_volatile_loads_signal)
{
    static volatile long by_put;
    static long by_store;
    shmem_long_p((long *)&by_put, 1, right);
    while (!by_put) {}
    sleep_ms(me ? 0 : 30);
    *(volatile long *)shmem_ptr(&by_store, right) = me + 1;
    shmem_long_wait_until(&by_store, SHMEM_CMP_NE, 0);
    CHECK_EQUAL(by_store, left + 1);
}

CASE(a_lock_excludes_and_completes_its_holders_puts)
{
    static long lock, counter;
    for (int i = 0; i < 40; i++) {
        if (i % 4) shmem_set_lock(&lock);
        else
            while (shmem_test_lock(&lock)) {}
        shmem_long_p(&counter, shmem_long_g(&counter, npes - 1) + 1, npes - 1);
        shmem_clear_lock(&lock);
    }
    shmem_barrier_all();
    CHECK_EQUAL(shmem_long_g(&counter, npes - 1), 40L * npes);
    CHECK_EQUAL(lock, 0);
}

/* Each PE starts to queue only once it has seen the lock word change for the one before it. */
PLAIN_CASE(a_lock_is_first_come_first_served)
{
    static long lock, go, served;
    if (me == 0) {
        shmem_set_lock(&lock);
        for (int pe = npes - 1; pe > 0; pe--) {
            long before = shmem_long_atomic_fetch(&lock, 0);
            shmem_long_atomic_set(&go, 1, pe);
            shmem_long_wait_until(&lock, SHMEM_CMP_NE, before);
        }
    } else {
        shmem_long_wait_until(&go, SHMEM_CMP_EQ, 1);
        shmem_set_lock(&lock);
        CHECK_EQUAL(shmem_long_atomic_fetch_inc(&served, 0), npes - 1 - me);
    }
    shmem_clear_lock(&lock);
}

static long released, thread_counter;

static void *wait_for_release(void *unused)
{
    shmem_long_wait_until(&released, SHMEM_CMP_EQ, 1);
    return unused;
}

CASE(a_blocked_thread_blocks_only_itself)
{
    int provided;
    pthread_t waiter;
    shmem_query_thread(&provided);
    CHECK_EQUAL(provided, SHMEM_THREAD_MULTIPLE);
    CHECK_EQUAL(pthread_create(&waiter, NULL, wait_for_release, NULL), 0);
    shmem_free(shmem_malloc(8));
    shmem_long_atomic_set(&released, 1, right);
    CHECK_EQUAL(pthread_join(waiter, NULL), 0);
}

enum { THREADS = 3, THREAD_ROUNDS = 30 };
static shmem_team_t thread_teams[THREADS];

static void *work_in_own_team(void *team)
{
    static long sums[THREADS], lock, guarded;
    long *sum = &sums[(shmem_team_t *)team - thread_teams];
    for (long round = 0; round < THREAD_ROUNDS; round++) {
        shmem_ctx_t ctx;
        CHECK_EQUAL(shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx), 0);
        shmem_ctx_long_atomic_inc(ctx, &thread_counter, right);
        shmem_ctx_destroy(ctx);
        shmem_set_lock(&lock);
        shmem_long_p(&guarded, shmem_long_g(&guarded, 0) + 1, 0);
        shmem_clear_lock(&lock);
        *sum = round;
        shmem_long_sum_reduce(*(shmem_team_t *)team, sum, sum, 1);
        CHECK_EQUAL(*sum, round * npes);
    }
    return &guarded;
}

CASE(threads_share_contexts_locks_and_teams)
{
    pthread_t threads[THREADS];
    void *guarded;
    for (int i = 0; i < THREADS; i++) thread_teams[i] = split_world(0, 1, npes);
    for (int i = 0; i < THREADS; i++)
        CHECK_EQUAL(pthread_create(&threads[i], NULL, work_in_own_team, &thread_teams[i]), 0);
    for (int i = 0; i < THREADS; i++) CHECK_EQUAL(pthread_join(threads[i], &guarded), 0);
    shmem_barrier_all();
    CHECK_EQUAL(thread_counter, (long)THREADS * THREAD_ROUNDS);
    CHECK_EQUAL(shmem_long_g(guarded, 0), thread_counter * npes);
}

#define COMPARISONS(NAME, TYPE, least, most)                                               \
    do {                                                                                   \
        static TYPE values[] = {1, least, (least) + 1, 0, (TYPE)-1, 2, (most)-1, most, 1}; \
        enum { COUNT = SOLO_COUNT(values) };                                               \
        for (int n = 0; n < 6 * COUNT; n++) {                                              \
            TYPE operand = values[n / 6];                                                  \
            size_t indices[COUNT] = {0}, expected = 0,                                     \
                   found = shmem_##NAME##_test_some(values, COUNT, indices, NULL,          \
                                                    comparisons[n % 6], operand);          \
            for (size_t i = 0; i < COUNT; i++) {                                           \
                bool holds[] = {                                                           \
                    values[i] == operand, values[i] != operand,  (values[i] > operand),    \
                    values[i] >= operand, (values[i] < operand), values[i] <= operand};    \
                size_t times = 0;                                                          \
                for (size_t k = 0; k < found; k++) times += indices[k] == i;               \
                CHECK_EQUAL(times, holds[n % 6]);                                          \
                expected += times;                                                         \
            }                                                                              \
            CHECK_EQUAL(found, expected);                                                  \
        }                                                                                  \
    } while (0)

CASE(comparisons_hold_at_the_ends_of_each_range)
{
    static const int comparisons[] = {SHMEM_CMP_EQ, SHMEM_CMP_NE, SHMEM_CMP_GT,
                                      SHMEM_CMP_GE, SHMEM_CMP_LT, SHMEM_CMP_LE};
    COMPARISONS(short, short, INT16_MIN, INT16_MAX);
    COMPARISONS(ushort, unsigned short, 0, UINT16_MAX);
    COMPARISONS(int32, int32_t, INT32_MIN, INT32_MAX);
    COMPARISONS(uint32, uint32_t, 0, UINT32_MAX);
    COMPARISONS(int64, int64_t, INT64_MIN, INT64_MAX);
    COMPARISONS(uint64, uint64_t, 0, UINT64_MAX);
}
