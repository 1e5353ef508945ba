/* Lets an access of one element skip the hooks, if the one tool that is on passes it at a glance.
 * To describe it for them takes longer than the checker needs to pass it. */
#pragma once

#include "pe/seam.h"

#include <shmem.h>

/* NULL unless only one tool is on, and has such a hook. */
extern SOLO_HIDDEN solo_element_hook *solo_quick_hook;

SOLO_INLINE bool solo_bypasses_tools(const struct solo_routine *routine, shmem_ctx_t ctx, int pe,
                                     const void *remote, char **mapped)
{
    return solo_quick_hook && ctx == SHMEM_CTX_DEFAULT && solo.depth &&
           (unsigned)pe < (unsigned)solo.npes &&
           solo_translate(remote, routine->size, pe, mapped) &&
           solo_quick_hook(routine, remote, *mapped);
}
