/* The return addresses on the calling thread's stack. */
#pragma once

#include "base/platform.h"

struct solo_frame {
    const void *address;
    const uintptr_t *slot; /* where on the stack it is kept; NULL if that is not known */
};

/* Gets each frame, from the innermost, for as long as it returns true. The address of one that a
 * signal has interrupted is that of its next instruction, and no return address. */
typedef bool solo_frame_visitor(struct solo_frame frame, bool was_interrupted, void *state);
void solo_walk_stack(solo_frame_visitor *visit, void *state);

/* From the frame that returns to `first`, or from the innermost if that is NULL. It ends with the
 * first address that recurs, so that a recursion has few stacks. Returns the count, which is 0 if
 * `first` is not on the stack. Takes microseconds. */
size_t solo_unwind(const void *first, struct solo_frame *frames, size_t most);

#if defined(__aarch64__)
enum { SOLO_PRESERVED_REGISTERS = 19 };
#else
enum { SOLO_PRESERVED_REGISTERS = 6 }; /* rbx, rbp, and r12 to r15 */
#endif

/* All that a thread keeps in its registers and on its stack across a call. */
struct solo_thread_state {
    uint64_t hash; /* of all but the registers below */
    size_t frame_count;
    struct solo_frame_state {
        const void *address;
        uint64_t registers[SOLO_PRESERVED_REGISTERS];
    } frames[6];
};
/* For the call that returns to `caller`. Returns false if that is not on the stack. */
bool solo_capture_state(const void *caller, uintptr_t stack_top, struct solo_thread_state *state);

/* The unwinder takes locks of its own, which say nothing about the order of the program's threads.
 */
bool solo_is_unwinding(void);
