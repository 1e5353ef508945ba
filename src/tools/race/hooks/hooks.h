/* Shared by the hooks that `oshcc --races` links into a program, in place of ThreadSanitizer. */
#pragma once

#include "base/platform.h"
#include "tools/race/port.h"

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
