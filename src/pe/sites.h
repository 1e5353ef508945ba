/* Turns return addresses into sites, which mean the same in every process. */
#pragma once

#include "model/finding.h"

/* The site of the call that returns to `caller`, or the stack that a kept caller stands for. */
solo_site solo_site_of(const void *caller);
/* The same, even if the code is a binding's. */
solo_site solo_place_of_code(const void *caller);
/* The site with its callers, if this thread is still in that call. */
solo_site solo_stack_of(const void *caller);
/* A stand-in for `caller` that still has its callers when the call has returned. */
#define SOLO_KEPT ((uintptr_t)1 << 63)
SOLO_INLINE const void *solo_keep_caller(const void *caller)
{
    return caller ? (const void *)(SOLO_KEPT | solo_stack_of(caller)) : NULL;
}

solo_site solo_innermost(solo_site site);
/* Whether the code is an OpenMP runtime's, beyond which the threads of one team differ. */
bool solo_site_starts_threads(solo_site site);
/* The table that this process's sites refer to. */
struct solo_modules *solo_own_modules(void);
/* After a module has been unloaded. */
void solo_forget_code_addresses(void);
void solo_forget_stacks(void);
