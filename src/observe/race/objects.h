/* Synchronisation objects: locks, rounds of groups, and whatever threads synchronise through. Each
 * carries a clock from those that release it to those that acquire it. */
#pragma once

#include "observe/race/clocks.h"

/* A byte's number in the whole job. The keys of the history's pages are these, shifted down. */
SOLO_INLINE uint64_t solo_position(const void *address, int pe, bool is_symmetric)
{
    return (uint64_t)pe << 48 |
           (is_symmetric ? solo_place(address) : (uint64_t)1 << 56 | (uintptr_t)address);
}

enum solo_object_kind {
    SOLO_MEMORY_OBJECT = 1,
    SOLO_LOCK_OBJECT,
    SOLO_ROUND_OBJECT,
    SOLO_COMMON_OBJECT,
    SOLO_MESSAGE_OBJECT
};
SOLO_INLINE uint64_t solo_object_key(enum solo_object_kind kind, uint64_t which)
{
    return (uint64_t)kind << 60 | which;
}

/* An object starts afresh whenever its `era` changes. */
void solo_object_release(struct solo_race_actor *actor, uint64_t key, uint64_t era);
void solo_object_acquire(struct solo_race_actor *actor, uint64_t key);
/* Whoever acquires `to` from now on also follows the releases of `from` so far. */
void solo_object_forward(uint64_t from, uint64_t to);
/* Adds what the object carries to a clock that is no actor's. */
void solo_object_read(struct solo_clock *clock, uint64_t key);
bool solo_object_knows(uint64_t key, solo_epoch epoch);

/* Keeps only what all who come in this era know, and gives that to `actor->common`. */
void solo_object_intersect(const struct solo_race_actor *actor, uint64_t key, uint64_t era);
void solo_object_read_common(struct solo_race_actor *actor, uint64_t key);
