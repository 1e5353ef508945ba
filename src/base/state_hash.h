/* Hashes of what a thread and its process hold. One that recurs shows a loop that gets nowhere. */
#pragma once

#include "base/system.h"

/* This reads whole objects and the gaps between them, which a sanitizer must not see. */
uint64_t solo_hash_bytes(const void *start, size_t bytes);

/* For the frame of a function that has called __builtin_unwind_init. */
uint64_t solo_hash_saved_registers(uintptr_t frame);
/* Of a few frames from this address up. */
uint64_t solo_hash_top_of_stack(uintptr_t stack);

struct solo_range {
    const void *start;
    size_t bytes;
};

struct solo_hash_request {
    uintptr_t stack; /* this thread's stack is in use from here up */
    const uintptr_t *other_stacks;
    size_t other_count;
    struct solo_range included[2]; /* shared memory, which is otherwise left out */
    struct solo_range excluded;
};

struct solo_process_hash {
    uint64_t stack, rest;
};

/* Of all private memory that can be written, but for this library's. Returns false if there is too
 * much of it. */
bool solo_hash_process(const struct solo_hash_request *request, struct solo_process_hash *hash);
