/* Shared by the hooks that `oshcc --races` links into a program, in place of ThreadSanitizer. */
#pragma once

#include "base/platform.h"
#include "pe/port.h"

#include <dlfcn.h>

SOLO_INLINE void hook_release(const volatile void *object)
{
    if (shmemx_race_port.on) shmemx_race_port.release((const void *)object);
}

SOLO_INLINE void hook_acquire(const volatile void *object)
{
    if (shmemx_race_port.on) shmemx_race_port.acquire((const void *)object);
}

SOLO_INLINE void hook_forget(const void *address, size_t bytes)
{
    if (shmemx_race_port.on && address) shmemx_race_port.forget(address, bytes);
}

SOLO_INLINE void solo_hook_order(const volatile void *object, int order)
{
    if ((order & 7) != memory_order_seq_cst && shmemx_race_port.orders_weakly)
        shmemx_race_port.orders_weakly(object);
}

/* The program's own definition of a function comes first, and calls on to the library's. */
void *solo_hook_next(const char *name, void *_Atomic *cache);
#define NEXT(name) ((__typeof__(name) *)solo_hook_next(#name, &next))
#define HOOK(returns, name, parameters, ...) \
    SOLO_EXPORT returns name parameters;     \
    returns name parameters                  \
    {                                        \
        static void *_Atomic next;           \
        __VA_ARGS__                          \
    }

/* Before an atomic or volatile access, so that a scheduler can let others go first. */
void solo_hook_synchronise(const volatile void *address, size_t bytes, bool writes,
                           const void *caller);
/* After an atomic load. */
void solo_hook_polled(const volatile void *address, size_t bytes, const void *caller);
/* The objects through which this thread's fences pair with its relaxed atomics. */
struct solo_fences {
    char to_acquire, released;
    bool has_released;
};
struct solo_fences *solo_hook_fences(void);

/* The launcher tells our files from the program's by this symbol. */
__asm__("solo_hooks_file = 0");
