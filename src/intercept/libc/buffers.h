/* Shows the race detector what libc reads and writes for a program that oshcc --races has built.
 *
 * Only the instrumented modules' own calls come here, by way of their tables of imports. */
#pragma once

#include "intercept/stand_ins.h"
#include "pe/port.h"

#include <errno.h>

void solo_note_buffer(const void *address, size_t bytes, bool writes, const void *caller);
/* Call before the function runs. */
void solo_before_libc_call(void);
#define READS(address, bytes) solo_note_buffer(address, bytes, false, __builtin_return_address(0))
#define WRITES(address, bytes) solo_note_buffer(address, bytes, true, __builtin_return_address(0))

/* Memory that an allocator hands out has no past. */
SOLO_INLINE void solo_note_allocated(const void *address, size_t bytes)
{
    if (shmemx_race_port.on && address) shmemx_race_port.forget(address, bytes);
}

/* The bytes of a string that a function reads, given a limit. 0 for a null one. */
size_t solo_string_bytes(const char *text, size_t most);
#define LENGTH(text) solo_string_bytes(text, SIZE_MAX)
#define READS_TEXT(text) READS(text, LENGTH(text))
#define WRITES_TEXT(text) WRITES(text, LENGTH(text))

/* The linker gathers the list. */
#define LISTED(name)                                   \
    static const struct solo_redirection listed_##name \
        __attribute__((used, section("solo_libc_hooks"))) = {#name, (void (*)(void))hook_##name};
/* What the program would have called without our hook. */
#define NEXT(name)                                                    \
    __extension__({                                                   \
        static void *_Atomic cache;                                   \
        (__typeof__(hook_##name) *)solo_next_function(#name, &cache); \
    })

#define WRAP(returns, name, parameters, arguments, before, after) \
    static returns hook_##name parameters                         \
    {                                                             \
        solo_before_libc_call();                                  \
        before;                                                   \
        returns result = NEXT(name) arguments;                    \
        int its_errno = errno;                                    \
        after;                                                    \
        errno = its_errno;                                        \
        return result;                                            \
    }                                                             \
    LISTED(name)
#define NOTHING (void)0

/* For any function of up to six integers and pointers, which are then a to f. */
#define LIBC(name, effects)                                                                        \
    WRAP(char *, name, (char *a, char *b, char *c, char *d, char *e, char *f), (a, b, c, d, e, f), \
         NOTHING, effects)
#define SIZE(word) ((size_t)(word))
#define INT(word) ((int)(intptr_t)(word))
/* A count that is negative after a failure. */
#define COUNT(word) ((intptr_t)(word) > 0 ? SIZE(word) : 0)
