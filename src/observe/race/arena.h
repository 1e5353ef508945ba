/* The memory that the detector's parts in all PEs share: an allocator, and a table by key. */
#pragma once

#include "pe/runtime.h"

/* A place in the arena, the same in every PE. 0 is none. */
typedef uint32_t solo_ref;
enum { SOLO_ARENA_UNIT = 64 };
#define SOLO_LARGEST_ARENA ((size_t)SOLO_ARENA_UNIT * UINT32_MAX)

extern SOLO_HIDDEN char *solo_arena;
SOLO_INLINE void *solo_arena_at(solo_ref ref) { return solo_arena + (size_t)ref * SOLO_ARENA_UNIT; }

void solo_arena_open(char *memory, size_t bytes);
/* Zeros, for good. This and the others give 0 or NULL when the arena is full. */
solo_ref solo_arena_claim(size_t bytes);

/* Blocks that come and go, of SOLO_ARENA_UNIT << size_class bytes. They hold anything at first. */
solo_ref solo_arena_take(unsigned size_class);
void solo_arena_give_back(solo_ref ref, unsigned size_class);

void *solo_arena_find(uint64_t key);
/* Finds the entry, or adds one of zeros. */
void *solo_arena_obtain(uint64_t key, size_t bytes);
