/* The standard's rules of ordering and completion, from its section on memory ordering. Operations
 * in flight and the race detector both go by these. */
#pragma once

#include "model/requests.h"

#include <shmem.h>

/* Whether the call may return before it has taken effect at the target. */
SOLO_INLINE bool solo_is_deferred(const struct solo_routine *routine)
{
    return routine->traits & SOLO_NONBLOCKING ||
           (routine->family != SOLO_GET && !(routine->traits & SOLO_FETCHING));
}

/* An operation, as far as the rules care. */
struct solo_lane {
    unsigned context;
    int target : 31;
    bool obeys_fences : 1;
};

/* A fence orders puts and atomics, but no get, and not the values that atomics fetch. */
SOLO_INLINE struct solo_lane solo_lane_of(const struct solo_routine *routine, unsigned context,
                                          int target)
{
    return (struct solo_lane){context, target, routine->family != SOLO_GET};
}

/* Whether a fence between two operations of one PE makes the earlier land first. */
SOLO_INLINE bool solo_fence_orders(struct solo_lane earlier, struct solo_lane later)
{
    return earlier.obeys_fences && later.obeys_fences && earlier.context == later.context &&
           earlier.target == later.target;
}

/* Whether a fence on a context with these options also orders the PE's own stores. */
SOLO_INLINE bool solo_fence_orders_stores(long options) { return !(options & SHMEM_CTX_NOSTORE); }

/* For a quiet. Neither is any real one's number. */
enum { SOLO_ALL_CONTEXTS = 0, SOLO_ALL_TARGETS = -1 };

SOLO_INLINE bool solo_quiet_completes(unsigned context, int target, struct solo_lane operation)
{
    return (context == SOLO_ALL_CONTEXTS || operation.context == context) &&
           (target == SOLO_ALL_TARGETS || operation.target == target);
}

/* The members that must have entered a collective before this one can leave it: those whose data it
 * needs. The standard promises no more synchronisation than that. */
struct solo_members {
    int first, end;
};

SOLO_INLINE struct solo_members solo_members_needed(const struct solo_collective *collective,
                                                    int index, int size)
{
    const struct solo_routine *routine = collective->call.routine;
    if (solo_only_synchronises(routine) || routine->family == SOLO_COLLECT ||
        solo_takes_local_buffers(routine))
        return (struct solo_members){0, size};
    if (!collective->count) return (struct solo_members){0, 0};
    if (routine->family == SOLO_BROADCAST)
        return (struct solo_members){collective->root, collective->root + 1};
    return (struct solo_members){0, solo_is_scan(routine) ? index : size};
}

_Static_assert(SHMEM_CMP_NE == SHMEM_CMP_EQ + 1 && SHMEM_CMP_GT == SHMEM_CMP_EQ + 2 &&
                   SHMEM_CMP_GE == SHMEM_CMP_EQ + 3 && SHMEM_CMP_LT == SHMEM_CMP_EQ + 4 &&
                   SHMEM_CMP_LE == SHMEM_CMP_EQ + 5,
               "comparisons are a range, and index a table");
SOLO_INLINE bool solo_is_comparison(int cmp) { return cmp >= SHMEM_CMP_EQ && cmp <= SHMEM_CMP_LE; }

/* Both values have been widened to 64 bits. */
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
