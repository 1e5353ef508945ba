/* Right programs that a checker could take for wrong, and programs that reach the checkers' limits.
 */
#include "cases.h"

static long a[4], b[4], flag, psync[SHMEM_SYNC_SIZE];

CASE(psync_freed_by_flags)
{
    for (long round = 1; round < 50; round++) {
        shmem_fcollect64(a, b, 1, 0, 0, npes, psync);
        shmem_long_atomic_set(&flag, round, right);
        shmem_long_wait_until(&flag, SHMEM_CMP_GE, round);
    }
}

CASE(memory_written_from_afar)
{
    long *block = shmem_malloc(2 * sizeof *block);
    shmem_long_p(block, 0, right);
    shmem_barrier_all();
    shmem_long_atomic_inc(block, right);
    shmem_long_wait_until(block, SHMEM_CMP_EQ, 1);
    shmem_long_get(a, block, 2, me);
    shmem_free(block);
}

CASE(one_word_unwritten)
{
    long *block = shmem_malloc(2 * sizeof *block);
    block[0] = 0;
    shmem_long_atomic_inc(&block[1], me);
}

CASE(many_locks)
{
    long *locks = shmem_calloc((size_t)number_argument(), sizeof *locks);
    for (long i = 0; i < number_argument(); i++) shmem_set_lock(&locks[i]);
    for (long i = 0; i < number_argument(); i++) shmem_clear_lock(&locks[i]);
    shmem_free(locks);
}

CASE(growing_block)
{
    char *block = shmem_malloc(2);
    for (long i = 1; i <= number_argument(); i++)
        (block = shmem_realloc(block, (size_t)i * 64))[i] = 1;
    CHECK_EQUAL(block[1], 1);
    shmem_free(block);
}

/* Each piece of memory gets a history of its own. */
CASE(wide_history)
{
    enum { WORDS = 1 << 20 };
    long *block = shmem_calloc(WORDS, sizeof *block);
    for (size_t i = 0; i < WORDS; i += 8) shmem_long_atomic_inc(&block[i], right);
    shmem_free(block);
}

/* The put is far in the past by the time that it is read. */
CASE(old_put)
{
    shmem_long_p(&flag, 1, right);
    if (!*argument) shmem_quiet();
    for (int i = 0; i < 100000; i++) {
        shmem_long_p(a, i, right);
        shmem_fence();
    }
    shmem_sync_all();
    shmem_long_g(&flag, me);
}

CASE(too_many_contexts)
{
    long made = 0;
    for (shmem_ctx_t ctx; shmem_ctx_create(0, &ctx) == 0;) made++;
    CHECK_EQUAL(made, 65534);
}
