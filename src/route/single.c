/* Routes for contiguous transfers and atomics that have left the fast path.
 *
 * Most are of one element, in an object that the checker has just looked at. Unless a tool needs
 * their descriptor, those are carried out without one, which is several times cheaper. */
#include "route/steps.h"

#include "sync/remote.h"
#include "tools/check/buffers.h"
#include "tools/race/burst.h"

#include <string.h>

SOLO_INLINE bool needs_no_descriptor(const struct solo_call *call, shmem_ctx_t ctx, int pe,
                                     const void *remote, char **mapped)
{
    const struct solo_routine *routine = call->routine;
    return ctx == SHMEM_CTX_DEFAULT && solo.depth && (unsigned)pe < (unsigned)solo.npes &&
           !solo_is_chaotic() && !((uintptr_t)remote & (routine->size - 1U)) &&
           solo_translate(remote, 1, pe, mapped) &&
           (!solo_is_checking_bounds() || solo_known_live_object(remote, routine->size)) &&
           (!solo_is_finding_races() || solo_burst_absorbs(call, remote, pe));
}

static SOLO_NOINLINE uint64_t describe(struct solo_call call, shmem_ctx_t ctx, int pe, void *remote,
                                       void *local, size_t count, uint64_t value,
                                       uint64_t condition)
{
    struct solo_access access;
    solo_access_begin(&access, call, ctx, pe, remote, local, count);
    access.value = value;
    access.condition = condition;
    return solo_route_access(&access);
}

void solo_route_transfer(void *remote, void *local, size_t count, int pe, shmem_ctx_t ctx,
                         const struct solo_routine *routine, const void *caller)
{
    struct solo_call call = {routine, caller};
    char *mapped;
    if (!(routine->traits & SOLO_BY_VALUE) ||
        !needs_no_descriptor(&call, ctx, pe, remote, &mapped)) {
        describe(call, ctx, pe, remote, local, count, 0, 0);
        return;
    }
    uint64_t started = solo_trace_begin();
    if (routine->family == SOLO_PUT) {
        memmove(mapped, local, routine->size);
        solo_notify(pe, remote, routine->size);
    } else {
        memmove(local, mapped, routine->size);
        solo_note_get(mapped, local);
    }
    solo_trace_end(&call, started, (struct solo_traffic){pe, routine->size, 1});
}

uint64_t solo_route_atomic(void *remote, uint64_t value, uint64_t condition, int pe,
                           shmem_ctx_t ctx, const struct solo_routine *routine, const void *caller,
                           void *fetch)
{
    struct solo_call call = {routine, caller};
    char *mapped;
    if (routine->traits & SOLO_NONBLOCKING || !needs_no_descriptor(&call, ctx, pe, remote, &mapped))
        return describe(call, ctx, pe, remote, fetch, 1, value, condition);
    uint64_t started = solo_trace_begin(),
             old = solo_atomic(routine, pe, remote, mapped, value, condition);
    solo_note_atomic(routine, mapped, old, value, condition);
    solo_trace_end(&call, started, (struct solo_traffic){pe, routine->size, 1});
    return old;
}
