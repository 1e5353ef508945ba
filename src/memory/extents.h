/* A first-fit allocator of offsets. It is deterministic, so every PE gets the same offsets from the
 * same requests, and it keeps nothing in the memory that it hands out.
 *
 * Free and used extents tile the whole range, in a treap ordered by offset. Each node knows the
 * largest free extent beneath it, so every operation takes logarithmic time. */
#pragma once

#include "base/platform.h"

struct solo_extent {
    size_t offset, bytes, largest_free;
    struct solo_extent *left, *right;
    uint32_t priority;
    bool is_free;

    /* The heap's notes on a used extent. */
    bool had_value;
    size_t requested;
    const void *allocated_by, *freed_by;
    struct solo_extent *next_freed;
};

struct solo_extents {
    struct solo_extent *root;
    void *(*allocate_node)(void *nothing, size_t bytes);
};

void solo_extents_init(struct solo_extents *extents, size_t start, size_t end,
                       void *(*allocate_node)(void *, size_t));
void solo_extents_clear(struct solo_extents *extents);
/* The extent that holds the offset, or NULL. */
struct solo_extent *solo_extents_find(const struct solo_extents *extents, size_t offset);
/* NULL if there is no room. The alignment is a power of two. */
struct solo_extent *solo_extents_take(struct solo_extents *extents, size_t bytes, size_t alignment);
/* Grows or shrinks an extent where it is. Returns false if what follows it is in the way. */
bool solo_extents_resize(struct solo_extents *extents, struct solo_extent *extent, size_t bytes);
void solo_extents_release(struct solo_extents *extents, struct solo_extent *extent);
