/* A ring of numbered entries for each PE, which that PE adds to and any PE reads. Each entry begins
 * with its number. A reader that has drawn a conclusion looks the entry up again, in case it was
 * replaced meanwhile. */
#pragma once

#include "pe/runtime.h"

struct solo_ring {
    char *entries;
    size_t entry_bytes;
    uint32_t capacity, last; /* the capacity is a power of two; numbers count from 1 */
};

SOLO_INLINE uint32_t solo_ring_capacity(size_t bytes, size_t entry_bytes)
{
    return 1U << (63 - __builtin_clzl(solo_min(bytes / entry_bytes, 1 << 30) | 1));
}

/* `bytes` is for all PEs together. */
SOLO_INLINE struct solo_ring solo_ring_in(char *memory, size_t bytes, size_t entry_bytes)
{
    return (struct solo_ring){memory, entry_bytes,
                              solo_ring_capacity(bytes / (size_t)solo.npes, entry_bytes)};
}

SOLO_INLINE void *solo_ring_slot(const struct solo_ring *ring, int pe, uint32_t number)
{
    return ring->entries +
           ((size_t)pe * ring->capacity + (number & (ring->capacity - 1))) * ring->entry_bytes;
}

/* NULL for number 0, and once the entry has been replaced. */
SOLO_INLINE void *solo_ring_find(const struct solo_ring *ring, int pe, uint32_t number)
{
    _Atomic uint32_t *slot = solo_ring_slot(ring, pe, number);
    /* Pairs with the fence in solo_ring_add: whoever still finds the old number has read old
     * fields. */
    atomic_thread_fence(memory_order_acquire);
    return number && atomic_load_explicit(slot, memory_order_relaxed) == number ? slot : NULL;
}

/* Returns the slot of entry `ring->last`, with all but its number as the old entry left it. */
SOLO_INLINE void *solo_ring_add(struct solo_ring *ring)
{
    if (!++ring->last) ring->last++;
    _Atomic uint32_t *slot = solo_ring_slot(ring, solo.me, ring->last);
    atomic_store_explicit(slot, ring->last, memory_order_relaxed);
    atomic_thread_fence(memory_order_release);
    return slot;
}
