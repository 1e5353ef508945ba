/* Under --check, stands in for libc's free and realloc, which must not get a symmetric block.
 * What they free may go to another thread next, by a way that the race detector does not see. */
#include "intercept/stand_ins.h"
#include "memory/bounds.h"
#include "observe/race/race.h"
#include "pe/port.h"

#include <malloc.h>
#include <stdlib.h>

static void require_private(const struct solo_call *call, const void *pointer, const char *ours)
{
    struct solo_finding finding;
    struct solo_block block;
    if (SOLO_LIKELY(!solo_within(pointer, 1, solo.heap, solo.heap_bytes))) return;
    solo_finding_begin(&finding, call, SOLO_INVALID_FREE, SOLO_FATAL,
                       "on a block of the symmetric heap");
    if (solo.depth && solo_heap_find(pointer, &block)) solo_note_block(&finding, &block);
    solo_finding_add(&finding, 0, "only %s may be given such a block, and every PE must call it",
                     ours);
    solo_report_fatal(&finding);
}

static void forget_block(void *pointer)
{
    /* An allocator of the program's own need not know malloc_usable_size. */
    static enum { UNKNOWN, CAN_ASK, CANNOT_ASK } sizes;
    if (!pointer || !shmemx_race_port.on || !shmemx_race_port.has_threads) return;
    if (sizes == UNKNOWN)
        sizes = solo_module_index((void *)free) == solo_module_index((void *)malloc_usable_size)
                    ? CAN_ASK
                    : CANNOT_ASK;
    if (sizes == CAN_ASK) shmemx_race_port.forget(pointer, malloc_usable_size(pointer));
    else solo_race_flush();
}

static void free_private(void *pointer)
{
    struct solo_call call = CALL("free");
    require_private(&call, pointer, "shmem_free");
    forget_block(pointer);
    free(pointer);
}

static void *resize_private(void *pointer, size_t bytes)
{
    struct solo_call call = CALL("realloc");
    require_private(&call, pointer, "shmem_realloc");
    forget_block(pointer);
    return realloc(pointer, bytes);
}

struct solo_stand_ins solo_freeing_stand_ins(void)
{
    static struct solo_redirection list[] = {SOLO_REDIRECT(free, free_private),
                                             SOLO_REDIRECT(realloc, resize_private)};
    return SOLO_STAND_INS(list);
}
