/* The checks that are always on. Each ends the job, with a finding, unless all is well. */
#pragma once

#include "pe/handles.h"
#include "pe/report.h"

_Noreturn void solo_fail_team(const struct solo_call *call, const void *handle);
_Noreturn void solo_fail_context(const struct solo_call *call, const void *handle);
/* Does return, if the range is a constant that is only read, or is empty. */
void solo_require_constant(const struct solo_call *call, const char *argument, const void *address,
                           size_t bytes, bool writes);

SOLO_INLINE void solo_require_initialized(const struct solo_call *call)
{
    if (SOLO_UNLIKELY(!solo.depth)) solo_fail_uninitialized(call);
}

SOLO_INLINE struct solo_team *solo_require_team(const struct solo_call *call, const void *handle)
{
    if (SOLO_UNLIKELY(!solo_entry_is(&solo_team_slot(handle)->entry, handle)))
        solo_fail_team(call, handle);
    if (handle == SHMEM_TEAM_SHARED && solo.is_watched) solo.job->could_tell_hosts = true;
    return solo_team_slot(handle);
}

SOLO_INLINE struct solo_context *solo_require_context(const struct solo_call *call,
                                                      const void *handle)
{
    if (SOLO_UNLIKELY(!solo_entry_is(&solo_context_slot(handle)->entry, handle)))
        solo_fail_context(call, handle);
    return solo_context_slot(handle);
}

SOLO_INLINE void solo_require_symmetric(const struct solo_call *call, const char *argument,
                                        const void *address, size_t bytes, bool writes)
{
    if (SOLO_UNLIKELY(!solo_is_writable(address, bytes)))
        solo_require_constant(call, argument, address, bytes, writes);
}

/* Returns the PE's number in the world. */
int solo_require_pe(const struct solo_call *call, const struct solo_context *context, int pe);
/* A stride matters only where there is a second block. */
void solo_require_stride(const struct solo_call *call, const char *argument, ptrdiff_t stride,
                         size_t block, size_t blocks);
struct solo_triplet solo_require_active_set(const struct solo_call *call,
                                            const struct solo_active_set *set);
/* That the pointer starts a live block of the symmetric heap. Returns the block's size. */
size_t solo_require_block(const struct solo_call *call, const void *pointer);

/* Also fills in the second half of the access. */
void solo_require_access(struct solo_access *access);
void solo_require_watch(const struct solo_watch *watch);
