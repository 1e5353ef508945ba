/* pes: 2; build: -g; run: --check; expect: collective-mismatch */
/* Only the PE that owns the counters passes a hint to shmem_malloc_with_hints, although hints must
 * be equal on all PEs. */
#include <shmem.h>

int main(void)
{
    shmem_init();
    long hints = SHMEM_MALLOC_ATOMICS_REMOTE;
#ifndef FIXED
    if (shmem_my_pe() != 0) hints = 0;
#endif
    long *counters = shmem_malloc_with_hints(64, hints); /* BUG */
    shmem_free(counters);
    shmem_finalize();
    return 0;
}
