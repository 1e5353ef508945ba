/* Builds the descriptors of accesses that have left the fast path. */
#include "api/access.h"

void solo_slow_transfer(void *remote, void *local, size_t count, int pe, shmem_ctx_t ctx,
                        const struct solo_routine *routine, const void *caller)
{
    struct solo_access access;
    solo_access_begin(&access, (struct solo_call){routine, caller}, ctx, pe, remote, local, count);
    solo_route_access(&access);
}

uint64_t solo_slow_atomic(void *remote, uint64_t value, uint64_t condition, int pe, shmem_ctx_t ctx,
                          const struct solo_routine *routine, const void *caller, void *fetch)
{
    struct solo_access access;
    solo_access_begin(&access, (struct solo_call){routine, caller}, ctx, pe, remote, fetch, 1);
    access.value = value;
    access.condition = condition;
    return solo_route_access(&access);
}
