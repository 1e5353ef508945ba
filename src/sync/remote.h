/* Atomics, signals, fence and quiet, once addresses are translated. */
#pragma once

#include "model/polling.h"
#include "sync/wait.h"

#include <shmem.h>

/* Acquire and release make an atomic fit to be a flag, also on weakly ordered CPUs. */
#define SOLO_APPLY(word)                                                                      \
    switch (op) {                                                                             \
    case SOLO_READ: return __atomic_load_n(word, __ATOMIC_ACQUIRE);                           \
    case SOLO_WRITE:                                                                          \
        if (fetching) return __atomic_exchange_n(word, value, SOLO_ORDER_ATOMIC_UPDATE);      \
        __atomic_store_n(word, value, SOLO_ORDER_ATOMIC_SET);                                 \
        return 0;                                                                             \
    case SOLO_COMPARE_SWAP:                                                                   \
        __atomic_compare_exchange_n(word, &condition, value, false, SOLO_ORDER_ATOMIC_UPDATE, \
                                    __ATOMIC_ACQUIRE);                                        \
        return condition;                                                                     \
    case SOLO_AND: return __atomic_fetch_and(word, value, SOLO_ORDER_ATOMIC_UPDATE);          \
    case SOLO_OR: return __atomic_fetch_or(word, value, SOLO_ORDER_ATOMIC_UPDATE);            \
    case SOLO_XOR: return __atomic_fetch_xor(word, value, SOLO_ORDER_ATOMIC_UPDATE);          \
    default: return __atomic_fetch_add(word, value, SOLO_ORDER_ATOMIC_UPDATE);                \
    }

SOLO_INLINE uint32_t solo_apply32(enum solo_operator op, bool fetching, uint32_t *word,
                                  uint32_t value, uint32_t condition)
{
    SOLO_APPLY(word);
}

SOLO_INLINE uint64_t solo_apply64(enum solo_operator op, bool fetching, uint64_t *word,
                                  uint64_t value, uint64_t condition)
{
    SOLO_APPLY(word);
}

/* Returns the old value's bits. `address` is the symmetric address that `mapped` came from. */
SOLO_INLINE uint64_t solo_atomic(const struct solo_routine *routine, int pe, const void *address,
                                 void *mapped, uint64_t value, uint64_t condition)
{
    bool fetching = routine->traits & SOLO_FETCHING;
    uint64_t old =
        routine->size == 4
            ? solo_apply32(routine->op, fetching, mapped, (uint32_t)value, (uint32_t)condition)
            : solo_apply64(routine->op, fetching, mapped, value, condition);
    if (routine->op != SOLO_READ) solo_notify(pe, address, routine->size);
    return old;
}

/* The fast paths have no time for the route's classifier, and remember only the last look. */
SOLO_INLINE void solo_note_atomic(const struct solo_routine *routine, const void *mapped,
                                  uint64_t old, uint64_t value, uint64_t condition)
{
    if (routine->traits & SOLO_FETCHING &&
        solo_atomic_only_looked(routine->op, old, value, condition))
        solo_polled(mapped, old);
}

/* A loop of single gets may be a poll. Where PEs have CPUs of their own, that harms nobody. */
SOLO_INLINE void solo_note_get(const void *mapped, const void *value)
{
    if (SOLO_UNLIKELY(solo.crowded)) solo_polled(mapped, *(const uint8_t *)value);
}

SOLO_INLINE bool solo_is_signal_op(int op)
{
    return op == SHMEM_SIGNAL_SET || op == SHMEM_SIGNAL_ADD;
}

/* Its release ordering delivers the data first. */
SOLO_INLINE void solo_signal(int pe, const uint64_t *address, void *mapped, uint64_t value, int op)
{
    solo_apply64(op == SHMEM_SIGNAL_SET ? SOLO_WRITE : SOLO_SUM, false, mapped, value, 0);
    solo_notify(pe, address, sizeof *address);
}

#define SOLO_FENCE_OF(order) \
    ((order) == __ATOMIC_SEQ_CST ? solo_full_fence() : __atomic_thread_fence(order))

/* Every store is already on its way, so ordering them is all that is left to do. */
SOLO_INLINE void solo_fence(void) { SOLO_FENCE_OF(SOLO_ORDER_FENCE); }
/* Full, because a get that follows a quiet must not overtake the puts before it. */
SOLO_INLINE void solo_quiet(void) { SOLO_FENCE_OF(SOLO_ORDER_QUIET); }
/* A blocking get has finished when it returns, so no later read may overtake it. */
SOLO_INLINE void solo_finish_get(void) { SOLO_FENCE_OF(SOLO_ORDER_GET_FINISH); }
