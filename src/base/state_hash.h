/* Hashes of what a thread holds. One that recurs shows a loop that gets nowhere. */
#pragma once

#include "base/system.h"

/* This reads whole objects and the gaps between them, which a sanitizer must not see. */
uint64_t solo_hash_bytes(const void *start, size_t bytes);

/* For the frame of a function that has called __builtin_unwind_init. */
uint64_t solo_hash_saved_registers(uintptr_t frame);
/* Of a few frames from this address up. */
uint64_t solo_hash_top_of_stack(uintptr_t stack);
