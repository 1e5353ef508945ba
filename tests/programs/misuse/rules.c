/* Mistakes that belong to one routine or one rule. The job has two PEs, and each mistake fits on
 * its line. */
#include "cases.h"

#include <pthread.h>

#define MISTAKE(name, expectation) DEFINE_CASE(name, expectation, false)
#define W SHMEM_TEAM_WORLD

static long a[16], b[16], c[16], lock, psync[SHMEM_SYNC_SIZE], other_psync[SHMEM_SYNC_SIZE];
static shmem_team_t team, column;
static shmem_ctx_t ctx;

static void in_thread(void *(*routine)(void *))
{
    pthread_t thread;
    pthread_create(&thread, NULL, routine, NULL);
    pthread_join(thread, NULL);
}

static void *use_context(void *unused)
{
    shmem_ctx_long_p(ctx, a, 1, 0); /* BUG */
    return unused;
}

static void *enter_barrier(void *unused)
{
    shmem_barrier_all(); /* BUG */
    return unused;
}

MISTAKE(stack, "always not-symmetric on the stack")
{
    long local;
    shmem_long_p(&local, 1, 0); /* BUG */
}

MISTAKE(shared_library, "always not-symmetric libc.so")
{
    shmem_char_g((char *)stdout, 0); /* BUG */
}

MISTAKE(result_of_shmem_ptr, "always not-symmetric another PE's memory")
{
    shmem_long_p(shmem_ptr(a, right), 1, 0); /* BUG */
}

MISTAKE(bytes_for_elements, "check out-of-bounds with 512 bytes at offset 0 of a 64-byte block")
{
    shmem_long_put(shmem_malloc(64), a, 64, right); /* BUG */
}

MISTAKE(global_by_name, "check out-of-bounds the 128-byte global 'b'")
{
    shmem_long_get(a, b + 1, 16, right); /* BUG */
}

MISTAKE(negative_count, "always out-of-bounds shmem_long_put")
{
    shmem_long_put(a, b, (size_t)-npes, right); /* BUG */
}

MISTAKE(stale_after_realloc, "check use-after-free freed 8-byte block")
{
    long *old = shmem_malloc(8);
    shmem_realloc(old, 16);
    shmem_long_p(old, 1, 0); /* BUG */
}

MISTAKE(stale_after_new_allocations, "check use-after-free freed 8-byte block")
{
    long *old = shmem_malloc(8);
    shmem_free(old);
    for (int i = 0; i < 100; i++) shmem_malloc(8);
    shmem_long_p(old, 1, 0); /* BUG */
}

MISTAKE(free_of_a_global, "always invalid-free outside the symmetric heap")
{
    shmem_free(a); /* BUG */
}

MISTAKE(free_of_the_middle, "always invalid-free offset 8 of a 64-byte")
{
    shmem_free((char *)shmem_malloc(64) + 8); /* BUG */
}

MISTAKE(realloc_after_free, "always invalid-free freed already")
{
    void *block = shmem_malloc(8);
    shmem_free(block);
    shmem_realloc(block, 16); /* BUG */
}

MISTAKE(put_onto_its_source, "check overlap dest and source")
{
    shmem_long_put(a + 1, a, 4, me); /* BUG */
}

MISTAKE(signal_inside_dest, "check overlap sig_addr")
{
    uint64_t *word = (uint64_t *)a + 1;
    shmem_long_put_signal(a, b, 4, word, 1, SHMEM_SIGNAL_SET, 0); /* BUG */
}

MISTAKE(reduction_half_in_place, "check overlap dest and source")
{
    shmem_long_sum_reduce(W, a + 1, a, 4); /* BUG */
}

MISTAKE(status_inside_ivars, "check overlap status")
{
    shmem_long_test_all(a, 4, (int *)a, SHMEM_CMP_EQ, 0); /* BUG */
}

MISTAKE(invalid_team, "always invalid-handle SHMEM_TEAM_INVALID")
{
    shmem_long_sum_reduce(SHMEM_TEAM_INVALID, a, b, 1); /* BUG */
}

MISTAKE(invalid_context, "always invalid-handle SHMEM_CTX_INVALID")
{
    shmem_ctx_long_p(SHMEM_CTX_INVALID, a, 1, 0); /* BUG */
}

MISTAKE(context_of_a_destroyed_team, "always invalid-handle destroyed")
{
    shmem_team_create_ctx(team = split_world(0, 1, 2), 0, &ctx);
    shmem_team_destroy(team);
    shmem_ctx_fence(ctx); /* BUG */
}

MISTAKE(recycled_team, "always invalid-handle destroyed")
{
    shmem_team_destroy(team = split_world(0, 1, 2));
    split_world(0, 1, 2);
    shmem_team_n_pes(team); /* BUG */
}

MISTAKE(destroying_the_world, "always invalid-handle predefined")
{
    shmem_team_destroy(W); /* BUG */
}

MISTAKE(private_context_in_a_thread, "check invalid-handle did not create it")
{
    shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx);
    in_thread(use_context);
}

MISTAKE(team_with_a_private_context, "check invalid-handle private context")
{
    shmem_team_create_ctx(team = split_world(0, 1, 2), SHMEM_CTX_PRIVATE, &ctx);
    shmem_team_destroy(team); /* BUG */
}

MISTAKE(comparison, "always invalid-argument cmp = 0")
{
    shmem_long_test_any(a, 4, NULL, 0, SHMEM_CMP_EQ); /* BUG */
}

MISTAKE(signal_operator, "always invalid-argument sig_op = 1")
{
    shmem_putmem_signal(a, b, 8, (uint64_t *)c, SHMEM_SIGNAL_SET, 1, 0); /* BUG */
}

MISTAKE(zero_stride, "always invalid-argument dst = 0")
{
    shmem_long_iput(a, b, 0, 1, 2, 0); /* BUG */
}

MISTAKE(stride_below_the_block, "always invalid-argument sst = 2")
{
    shmem_long_ibget(a, b, 3, 2, 3, 2, 0); /* BUG */
}

MISTAKE(alltoalls_stride, "always invalid-argument sst = -1")
{
    shmem_long_alltoalls(W, a, b, 1, -1, 1); /* BUG */
}

MISTAKE(root, "always invalid-argument PE_root = 2")
{
    shmem_long_broadcast(W, a, b, 1, 2); /* BUG */
}

MISTAKE(active_set_too_large, "always invalid-argument logPE_stride = 1")
{
    shmem_barrier(0, 1, 2, psync); /* BUG */
}

MISTAKE(outside_the_active_set, "always invalid-argument not in the active set")
{
    shmem_barrier(0, 0, 1, psync); /* BUG */
}

MISTAKE(wrapping_triplet, "warning invalid-argument start = 1")
{
    shmem_team_split_strided(W, 1, 1, 2, NULL, 0, &team); /* BUG */
}

MISTAKE(stride_zero_triplet, "check invalid-argument stride = 0")
{
    shmem_team_split_strided(W, 0, 0, 2, NULL, 0, &team); /* BUG */
}

MISTAKE(empty_triplet, "warning invalid-argument size = 0")
{
    shmem_team_split_strided(W, 2, 1, 0, NULL, 0, &team); /* BUG */
}

MISTAKE(odd_alignment, "check invalid-argument alignment = 24") { shmem_align(24, 8); /* BUG */ }

MISTAKE(small_alignment, "warning invalid-argument alignment = 4") { shmem_align(4, 8); /* BUG */ }

MISTAKE(broadcast_in_place, "warning overlap in place")
{
    shmem_long_broadcast(W, a, a, 4, 0); /* BUG */
}

MISTAKE(short_pwrk, "warning out-of-bounds pWrk")
{
    shmem_long_sum_to_all(a, b, 16, 0, 0, 2, c + 15, psync); /* BUG */
}

MISTAKE(different_routine, "check collective-mismatch shmem_sync_all")
{
    (me ? shmem_barrier_all : shmem_sync_all)(); /* BUG */
}

MISTAKE(different_type, "check collective-mismatch shmem_ulong_sum_reduce")
{
    me ? shmem_ulong_sum_reduce(W, 0, 0, 0) : shmem_long_sum_reduce(W, 0, 0, 0); /* BUG */
}

MISTAKE(different_operation, "check collective-mismatch shmem_long_min_reduce")
{
    (me ? shmem_long_min_reduce : shmem_long_max_reduce)(W, a, b, 1); /* BUG */
}

MISTAKE(different_count, "check collective-mismatch nelems = 2")
{
    shmem_long_fcollect(W, a, b, 1 + (size_t)me); /* BUG */
}

MISTAKE(different_root, "check collective-mismatch PE_root = 1")
{
    shmem_long_broadcast(W, a, b, 1, me); /* BUG */
}

MISTAKE(different_dest, "check collective-mismatch dest at 'c'")
{
    shmem_long_sum_inscan(W, me ? c : a, b, 1); /* BUG */
}

MISTAKE(different_stride, "check collective-mismatch dst = 2")
{
    shmem_long_alltoalls(W, a, b, 1 + me, 1, 1); /* BUG */
}

MISTAKE(different_psync, "check collective-mismatch pSync")
{
    shmem_barrier(0, 0, 2, me ? psync : other_psync); /* BUG */
}

MISTAKE(different_size, "check collective-mismatch size = 16")
{
    shmem_malloc(8 + 8 * (size_t)me); /* BUG */
}

MISTAKE(different_block_freed, "check collective-mismatch ptr")
{
    void *blocks[] = {shmem_malloc(8), shmem_malloc(8)};
    shmem_free(blocks[me]); /* BUG */
}

MISTAKE(different_triplet, "check collective-mismatch start = 1")
{
    shmem_team_split_strided(W, me, 1, 1, NULL, 0, &team); /* BUG */
}

MISTAKE(different_xrange, "check collective-mismatch xrange = 2")
{
    shmem_team_split_2d(W, 1 + me, NULL, 0, &team, NULL, 0, &column); /* BUG */
}

MISTAKE(two_threads_in_one_team, "check collective-mismatch another of its threads")
{
    pthread_t thread;
    if (me) sleep_ms(9999);
    pthread_create(&thread, NULL, enter_barrier, NULL);
    enter_barrier(NULL);
}

MISTAKE(dirty_psync, "check psync pSync[15] = 1")
{
    psync[15] = 1;
    shmem_barrier(0, 0, 2, psync); /* BUG */
}

MISTAKE(short_psync, "check psync 15 longs")
{
    shmem_barrier(0, 0, 2, psync + SOLO_COUNT(psync) - 15); /* BUG */
}

MISTAKE(reused_psync, "check psync still be using it")
{
    for (int i = 0; i < 2; i++) shmem_fcollect64(i ? a : c, b, 1, 0, 0, 2, psync); /* BUG */
}

MISTAKE(clearing_a_free_lock, "check lock-misuse no PE holds")
{
    shmem_clear_lock(&lock); /* BUG */
}

MISTAKE(taking_a_lock_twice, "check lock-misuse holds already")
{
    shmem_set_lock(&lock);
    shmem_set_lock(&lock); /* BUG */
}

MISTAKE(dirty_lock, "check lock-misuse not zero")
{
    lock = 5;
    shmem_barrier_all();
    shmem_set_lock(&lock); /* BUG */
}

MISTAKE(wait_that_never_ends, "always deadlock none can go on")
{
    shmem_long_wait_until(a, SHMEM_CMP_GT, 3); /* BUG */
}

DEFINE_CASE(no_finalize, "warning missing-finalize without shmem_finalize", true)
{
    shmem_init(); /* BUG */
}
