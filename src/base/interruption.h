/* What a signal handler may do, given where it has interrupted the thread. */
#pragma once

#include "base/system.h"

/* Call before installing the handler. */
void solo_interruption_prepare(void);
/* Whether the thread may hold a lock of libc, the loader or the allocator. It holds none while it
 * runs other code, nor while it sleeps in a system call. `context` is the handler's third argument.
 */
bool solo_interrupted_libc(const void *context);
/* Raises the signal in this process again, a little later. Safe in a handler. */
void solo_interrupt_again(int number, uint64_t delay);

/* Where the thread was. */
uintptr_t solo_interrupted_code(const void *context);
/* A hash of its registers and the top of its stack. One that recurs shows a loop that gets nowhere.
 */
uint64_t solo_interrupted_state(const void *context);
/* The same for the callers of this function. */
uint64_t solo_callers_state(void);
uint64_t solo_hash_memory(const void *start, size_t bytes);
