/* Tells the hooks of a buffer that libc uses, often only after it has done so. */
#include "intercept/libc/buffers.h"

#include "pe/report.h"

#include <stdlib.h>
#include <string.h>

/* Under chaos other PEs run meanwhile, and could see libc's store before we hear of it. */
void solo_before_libc_call(void)
{
    if (shmemx_race_port.before_store && !solo_is_scheduled) shmemx_race_port.before_store(NULL, 0);
}

void solo_note_buffer(const void *address, size_t bytes, bool writes, const void *caller)
{
    char *own;
    if (!address || !shmemx_race_port.gather) return;
    /* An operation that had to land before the store lands only now, and must not undo it. */
    bool may_land = writes && bytes && shmemx_race_port.before_store && solo_is_scheduled &&
                    solo_owner_of(address, &own) >= 0;
    void *stored = may_land ? memcpy(solo_resize(NULL, bytes), address, bytes) : NULL;
    shmemx_race_port.gather(address, bytes, writes ? SOLO_STORES : SOLO_LOADS, caller);
    if (stored) memcpy((void *)address, stored, bytes);
    free(stored);
}
