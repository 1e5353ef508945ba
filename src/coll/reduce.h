/* Reductions and scans. Each element is combined in group order, from left to right. */
#pragma once

#include "coll/group.h"

void solo_reduce(const struct solo_collective *collective);
void solo_scan(const struct solo_collective *collective);
/* For at most SOLO_LEAST_STAGING bytes, in any local memory. */
void solo_reduce_small(struct solo_group *group, void *dest, const void *source, size_t count,
                       enum solo_type type, enum solo_operator op);

/* The member whose value comes nth. A shuffle rotates the order, and may reverse it. */
SOLO_INLINE int solo_nth_to_reduce(uint64_t shuffle, int size, int n)
{
    if (!shuffle) return n;
    int first = (int)(shuffle / 2 % (uint64_t)size);
    return (first + (shuffle % 2 ? size - n : n)) % size;
}

/* Combines the elements of `next` into those of `so_far`, as the reduction or scan does. */
void solo_fold(const struct solo_routine *routine, void *so_far, const void *next, size_t count);

void solo_sum_exact(const struct solo_collective *collective);
void solo_reduce_by_key(const struct solo_collective *collective);
void solo_scan_by_key(const struct solo_collective *collective);
