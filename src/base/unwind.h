/* The return addresses on the calling thread's stack. */
#pragma once

#include "base/platform.h"

struct solo_frame {
    const void *address;
    const uintptr_t *slot; /* where on the stack it is kept; NULL if that is not known */
};

/* From the frame that returns to `first`, or from the innermost if that is NULL. It ends with the
 * first address that recurs, so that a recursion has few stacks. Returns the count, which is 0 if
 * `first` is not on the stack. Takes microseconds. */
size_t solo_unwind(const void *first, struct solo_frame *frames, size_t most);

/* The unwinder takes locks of its own, which say nothing about the order of the program's threads.
 */
bool solo_is_unwinding(void);
