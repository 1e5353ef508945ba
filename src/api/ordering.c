/* Fences, quiets, locks, and the cache routines that no machine needs any more. */
#include "api/define.h"
#include "sync/lock.h"
#include "sync/remote.h"

SOLO_INLINE void order(struct solo_call call, shmem_ctx_t ctx)
{
    int target;
    if (!solo_passes_gate(ctx, 0, &target)) solo_route_order(call, ctx, false, NULL, 0);
    else if (call.routine->family == SOLO_FENCE) solo_fence();
    else solo_quiet();
}

SOLO_ROUTINE(void, shmem_fence, (void), SOLO_IS(SOLO_FENCE), order(call, SHMEM_CTX_DEFAULT))
SOLO_ROUTINE(void, shmem_quiet, (void), SOLO_IS(SOLO_QUIET), order(call, SHMEM_CTX_DEFAULT))
SOLO_ROUTINE(void, shmem_ctx_fence, (shmem_ctx_t ctx), SOLO_IS(SOLO_FENCE), order(call, ctx))
SOLO_ROUTINE(void, shmem_ctx_quiet, (shmem_ctx_t ctx), SOLO_IS(SOLO_QUIET), order(call, ctx))
SOLO_ROUTINE_PAIR(void, pe_quiet, (const int *target_pes, size_t npes), SOLO_IS(SOLO_QUIET),
                  solo_route_order(call, ctx, true, target_pes, npes))

SOLO_INLINE bool is_plain(const long *lock)
{
    return SOLO_LIKELY(solo.gate && solo_is_writable(lock, sizeof *lock));
}

#define LOCK(op) (SOLO_LOCK, SOLO_I64, sizeof(long), op, 0)
SOLO_ROUTINE(void, shmem_set_lock, (long *lock), LOCK(SOLO_SET_LOCK), solo_current_call = call;
             if (is_plain(lock)) solo_lock_set(lock); else solo_route_lock(call, lock))
SOLO_ROUTINE(void, shmem_clear_lock, (long *lock), LOCK(SOLO_CLEAR_LOCK),
             if (is_plain(lock)) solo_lock_clear(lock);
             else solo_route_lock(call, lock))
SOLO_ROUTINE(int, shmem_test_lock, (long *lock), LOCK(SOLO_TEST_LOCK),
             return solo_route_lock(call, lock))

SOLO_ROUTINE(void, shmem_clear_cache_inv, (void), SOLO_IS(SOLO_LOCAL), return )
SOLO_ROUTINE(void, shmem_set_cache_inv, (void), SOLO_IS(SOLO_LOCAL), return )
SOLO_ROUTINE(void, shmem_udcflush, (void), SOLO_IS(SOLO_LOCAL), return )
SOLO_ROUTINE(void, shmem_clear_cache_line_inv, (void *dest), SOLO_IS(SOLO_LOCAL), (void)dest)
SOLO_ROUTINE(void, shmem_set_cache_line_inv, (void *dest), SOLO_IS(SOLO_LOCAL), (void)dest)
SOLO_ROUTINE(void, shmem_udcflush_line, (void *dest), SOLO_IS(SOLO_LOCAL), (void)dest)
