/* Shared by the hooks that `oshcc --races` links into a program, in place of ThreadSanitizer. */
#pragma once

#include "base/platform.h"
#include "observe/race/port.h"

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

/* For a function that touches memory on the program's behalf. */
void solo_hook_note(const void *address, size_t bytes, bool writes, const void *caller);
#define READS(address, bytes) solo_hook_note(address, bytes, false, __builtin_return_address(0))
#define WRITES(address, bytes) solo_hook_note(address, bytes, true, __builtin_return_address(0))

/* The linker sends the program's own calls here, and leaves those of libraries alone. oshcc has the
 * list. The real one is weak, because not every libc has them all. */
#define REAL(returns, name, parameters) __attribute__((weak)) returns __real_##name parameters
#define WRAP(returns, name, parameters, arguments, before, after) \
    REAL(returns, name, parameters);                              \
    SOLO_EXPORT returns __wrap_##name parameters                  \
    {                                                             \
        before;                                                   \
        returns result = __real_##name arguments;                 \
        after;                                                    \
        return result;                                            \
    }
#define WRAP_VOID(name, parameters, arguments, before) \
    REAL(void, name, parameters);                      \
    SOLO_EXPORT void __wrap_##name parameters          \
    {                                                  \
        before;                                        \
        __real_##name arguments;                       \
    }
#define NOTHING (void)0

/* The bytes of a string that a function reads, given a limit. */
size_t solo_hook_string(const char *text, size_t most);
#define READS_TEXT(text) READS(text, solo_hook_string(text, SIZE_MAX))
