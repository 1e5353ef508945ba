/* Whether a range stays inside the heap block or global that it starts in. */
#pragma once

#include "memory/heap.h"
#include "pe/report.h"

struct solo_object {
    const char *start;
    size_t bytes;
};

/* Objects that this thread has lately found to be live, so that most checks need no search. */
struct solo_live_objects {
    struct solo_object objects[4];
    uint64_t heap_version;
    unsigned next;
};
extern SOLO_HIDDEN SOLO_THREAD_LOCAL struct solo_live_objects solo_live_objects;

SOLO_INLINE const struct solo_object *solo_known_live_object(const void *address, size_t bytes)
{
    const struct solo_live_objects *recent = &solo_live_objects;
    if (recent->heap_version != atomic_load_explicit(&solo_heap_version, memory_order_relaxed))
        return NULL;
    for (size_t i = 0; i < SOLO_COUNT(recent->objects); i++)
        if (solo_within(address, bytes, recent->objects[i].start, recent->objects[i].bytes))
            return &recent->objects[i];
    return NULL;
}

/* Ends the job if not. Other memory passes. */
void solo_require_bounds(const struct solo_call *call, const char *argument, const void *address,
                         size_t bytes, bool with_globals);

/* The bytes from the address to the end of its block or global, SIZE_MAX if that is not known. */
size_t solo_room_at(const void *address);
/* Adds where a block was allocated and freed. */
void solo_note_block(struct solo_finding *finding, const struct solo_block *block);
