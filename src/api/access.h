/* The fast paths of puts, gets and atomics. Each gives way to the route when the gate is shut. */
#pragma once

#include "api/define.h"
#include "memory/copy.h"
#include "sync/remote.h"

#include <string.h>

SOLO_INLINE bool solo_reaches(shmem_ctx_t ctx, int pe, const void *address, size_t bytes,
                              int *target, char **mapped)
{
    return solo_passes_gate(ctx, pe, target) && solo_translate(address, bytes, *target, mapped);
}

SOLO_INLINE void solo_put(struct solo_call call, shmem_ctx_t ctx, void *dest, const void *source,
                          size_t count, int pe)
{
    size_t bytes = solo_product(count, call.routine->size);
    int target;
    char *mapped;
    if (SOLO_UNLIKELY(!source || !solo_reaches(ctx, pe, dest, bytes, &target, &mapped))) {
        solo_route_transfer(dest, (void *)source, count, pe, ctx, call.routine, call.caller);
        return;
    }
    solo_copy_transfer(mapped, source, bytes);
    solo_notify(target, dest, bytes);
}

SOLO_INLINE void solo_get(struct solo_call call, shmem_ctx_t ctx, void *dest, const void *source,
                          size_t count, int pe)
{
    size_t bytes = solo_product(count, call.routine->size);
    int target;
    char *mapped;
    if (SOLO_LIKELY(dest && solo_reaches(ctx, pe, source, bytes, &target, &mapped))) {
        solo_copy_transfer(dest, mapped, bytes);
        solo_finish_get();
    } else {
        solo_route_transfer((void *)source, dest, count, pe, ctx, call.routine, call.caller);
    }
}

/* `fetch` is NULL unless the atomic is nonblocking. */
SOLO_INLINE uint64_t solo_update(struct solo_call call, shmem_ctx_t ctx, void *fetch,
                                 const void *word, uint64_t value, uint64_t condition, int pe)
{
    const struct solo_routine *routine = call.routine;
    bool nonblocking = routine->traits & SOLO_NONBLOCKING;
    int target;
    char *mapped;
    if (SOLO_UNLIKELY((nonblocking && !fetch) ||
                      !solo_reaches(ctx, pe, word, routine->size, &target, &mapped)))
        return solo_route_atomic((void *)word, value, condition, pe, ctx, routine, call.caller,
                                 fetch);
    /* A write to a peer's page that we have not mapped yet maps that one. A read also maps those
     * around it, if they exist. Hot words would suffer from the read, but seldom lie in a large
     * table. */
    if (routine->op != SOLO_READ && (uintptr_t)word - (uintptr_t)solo.tables < solo.tables_bytes)
        (void)*(const volatile char *)mapped;
    uint64_t old = solo_atomic(routine, target, word, mapped, value, condition);
    if (nonblocking)
        memcpy(fetch, routine->size == 4 ? (void *)&(uint32_t){(uint32_t)old} : &old,
               routine->size);
    solo_note_atomic(routine, mapped, old, value, condition);
    return old;
}
