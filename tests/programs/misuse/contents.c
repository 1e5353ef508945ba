/* Mistakes in what memory holds, and in who is still using it. The job has two PEs. */
#include "cases.h"

#include <pthread.h>

#define WARNING(name, expectation) DEFINE_CASE(name, "warning " expectation, false)

static long a[4], b[4], psyncs[2][SHMEM_SYNC_SIZE];

static long *fresh(void) { return shmem_malloc(SHMEM_SYNC_SIZE * sizeof(long)); }

WARNING(unwritten_counter, "uninitialized dest")
{
    shmem_long_atomic_inc(fresh(), right); /* BUG */
}

WARNING(unwritten_source, "uninitialized source")
{
    shmem_long_get(a, fresh(), 1, right); /* BUG */
}

WARNING(unwritten_after_reuse, "uninitialized source")
{
    for (int i = 0; i < 40; i++) shmem_free(memset(shmem_malloc(2 * SOLO_MIB), 1, 2 * SOLO_MIB));
    shmem_long_g(shmem_malloc(2 * SOLO_MIB), right); /* BUG */
}

WARNING(unwritten_signal, "uninitialized sig_addr")
{
    shmem_long_put_signal(a, b, 1, (uint64_t *)fresh(), 1, SHMEM_SIGNAL_ADD, right); /* BUG */
}

WARNING(unwritten_psync, "uninitialized pSync") { shmem_barrier(0, 0, 2, fresh()); /* BUG */ }

WARNING(unwritten_term, "uninitialized source")
{
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, a, fresh(), 1); /* BUG */
}

WARNING(flag_that_happened_to_be_set_early, "uninitialized ivar")
{
    long *flag = fresh();
    if (me == 0) shmem_long_atomic_set(flag, 1, 1);
    while (me == 1 && !*(volatile long *)shmem_ptr(a, 1)) sleep_ms(1);
    if (me == 0) *(volatile long *)shmem_ptr(a, 1) = 1;
    else shmem_long_wait_until(flag, SHMEM_CMP_EQ, 1); /* BUG */
}

WARNING(broadcasts_do_not_free_a_psync, "psync still be using")
{
    for (int i = 0; i < 3; i++) shmem_broadcast64(a, b, 1, 0, 0, 0, 2, psyncs[i % 2]); /* BUG */
}

WARNING(psync_of_another_set, "psync still be using")
{
    if (me == 1) shmem_barrier(1, 0, 1, psyncs[0]);
    shmem_barrier(0, 0, 2, psyncs[0]); /* BUG */
}

static void *finalize(void *unused)
{
    shmem_finalize(); /* BUG */
    return unused;
}

WARNING(finalize_in_another_thread, "not-initialized from a thread")
{
    pthread_t thread;
    pthread_create(&thread, NULL, finalize, NULL);
    pthread_join(thread, NULL);
    shmem_init();
}
