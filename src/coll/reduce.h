/* Reductions and scans. Each element is combined in group order, from left to right. */
#pragma once

#include "coll/group.h"

void solo_reduce(const struct solo_collective *collective);
void solo_scan(const struct solo_collective *collective);
/* For at most SOLO_LEAST_STAGING bytes, in any local memory. */
void solo_reduce_small(struct solo_group *group, void *dest, const void *source, size_t count,
                       enum solo_type type, enum solo_operator op);

/* Combines the elements of `next` into those of `so_far`, as the reduction or scan does. */
void solo_fold(const struct solo_routine *routine, void *so_far, const void *next, size_t count);

void solo_sum_exact(const struct solo_collective *collective);
void solo_reduce_by_key(const struct solo_collective *collective);
void solo_scan_by_key(const struct solo_collective *collective);
