/* Waits and tests on the PE's own symmetric variables. */
#pragma once

#include "sync/wait.h"

#include <shmem.h>

_Static_assert(SHMEM_CMP_NE == SHMEM_CMP_EQ + 1 && SHMEM_CMP_GT == SHMEM_CMP_EQ + 2 &&
                   SHMEM_CMP_GE == SHMEM_CMP_EQ + 3 && SHMEM_CMP_LT == SHMEM_CMP_EQ + 4 &&
                   SHMEM_CMP_LE == SHMEM_CMP_EQ + 5,
               "comparisons are a range, and index a table");
SOLO_INLINE bool solo_is_comparison(int cmp) { return cmp >= SHMEM_CMP_EQ && cmp <= SHMEM_CMP_LE; }

/* Widens to 64 bits as a cast from the variable's type would. Acquire pairs with the writer's
 * fence or atomic, so whoever sees a flag sees the data before it. */
SOLO_INLINE uint64_t solo_watch_load(enum solo_type type, const void *variables, size_t index)
{
    switch (type) {
    case SOLO_I16:
        return (uint64_t)__atomic_load_n((const int16_t *)variables + index, __ATOMIC_ACQUIRE);
    case SOLO_U16: return __atomic_load_n((const uint16_t *)variables + index, __ATOMIC_ACQUIRE);
    case SOLO_I32:
        return (uint64_t)__atomic_load_n((const int32_t *)variables + index, __ATOMIC_ACQUIRE);
    case SOLO_U32: return __atomic_load_n((const uint32_t *)variables + index, __ATOMIC_ACQUIRE);
    default: return __atomic_load_n((const uint64_t *)variables + index, __ATOMIC_ACQUIRE);
    }
}

SOLO_INLINE bool solo_compare(enum solo_type type, uint64_t value, int cmp, uint64_t operand)
{
    bool less = solo_is_signed(type) ? (int64_t)value < (int64_t)operand : value < operand;
    switch (cmp) {
    case SHMEM_CMP_EQ: return value == operand;
    case SHMEM_CMP_NE: return value != operand;
    case SHMEM_CMP_GT: return !less && value != operand;
    case SHMEM_CMP_GE: return !less;
    case SHMEM_CMP_LT: return less;
    default: return less || value == operand;
    }
}

/* Returns what the routine returns: 0 or 1, an index or SIZE_MAX, or a count. */
size_t solo_watch(struct solo_watch *watch);
/* Whether a wait would end at once. It changes nothing. */
bool solo_watch_holds(const struct solo_watch *watch);
