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
uint64_t solo_hash_interrupted_registers(const void *context);
/* The lowest address of its stack that may hold anything. */
uintptr_t solo_interrupted_stack(const void *context);
/* Whether it was in a system call, or about to make one. */
bool solo_interrupted_system_call(const void *context);

/* A signal that comes just as a handler returns finds the thread exactly where it was. After the
 * first of these, the second tells that from a loop, where the processor can show it. */
void solo_mark_interruption(void *context);
bool solo_has_run_since_mark(const void *context);

/* For a handler of SIGSYS: the system call that the kernel has refused to make. */
struct solo_system_call {
    long number, arguments[6];
};
struct solo_system_call solo_trapped_system_call(const void *context);
/* The thread goes on with this result, or -errno. */
void solo_finish_system_call(void *context, long result);
