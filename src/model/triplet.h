/* Sets of evenly spaced PEs. */
#pragma once

#include "base/platform.h"

enum { SOLO_MAX_PES = 4096 };

/* PEs start + i * stride for i below size. */
struct solo_triplet {
    int start, stride, size;
};

/* The index of a PE in the set, or -1. */
SOLO_INLINE int solo_triplet_index(struct solo_triplet set, int pe)
{
    if (set.size <= 1) return set.size == 1 && pe == set.start ? 0 : -1;
    int index = set.stride == 1 ? pe - set.start : (pe - set.start) / set.stride;
    return index >= 0 && index < set.size && set.start + index * set.stride == pe ? index : -1;
}

SOLO_INLINE int solo_triplet_pe(struct solo_triplet set, int index)
{
    return set.start + index * set.stride;
}

/* The share of `count` things that falls to `part` when they are dealt in blocks to `parts`. */
SOLO_INLINE struct solo_triplet solo_block_of(int count, int parts, int part)
{
    int start = (part * count + parts - 1) / parts, end = ((part + 1) * count + parts - 1) / parts;
    return (struct solo_triplet){start, 1, end - start};
}

/* The part whose block holds thing `index`. */
SOLO_INLINE int solo_block_owner(int count, int parts, int index) { return index * parts / count; }
