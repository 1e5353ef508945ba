/* This PE's view of the job. */
#include "pe/runtime.h"

static unsigned short unwatched = SOLO_NOTHING_PRINTED;
struct solo_runtime solo = {.print_mark = &unwatched};
SOLO_THREAD_LOCAL struct solo_call solo_current_call;

int solo_owner_of(const void *mapped, char **address)
{
    if (solo_is_writable(mapped, 1)) {
        *address = (char *)mapped;
        return solo.me;
    }
    if (solo_within(mapped, 1, solo.heaps, (size_t)solo.npes * solo.heap_stride)) {
        size_t offset = (size_t)((const char *)mapped - solo.heaps);
        *address = solo.heap + offset % solo.heap_stride;
        return (int)(offset / solo.heap_stride);
    }
    if (!solo_within(mapped, 1, solo.all_statics, solo.all_statics_bytes)) return -1;
    for (int pe = 0; pe < solo.npes; pe++) {
        if (!solo_within(mapped, 1, solo.peer_statics[pe], solo.statics_bytes)) continue;
        *address = solo.statics + ((const char *)mapped - solo.peer_statics[pe]);
        return pe;
    }
    return -1;
}

struct solo_triplet solo_host(void)
{
    int hosts = solo_config.hosts;
    return solo_block_of(solo.npes, hosts, solo_block_owner(solo.npes, hosts, solo.me));
}
