/* pes: 2; build: --races; run: --races; expect: race */
/* A PE clears dest just before a broadcast, although dest must be ready on all PEs before any of
 * them calls. */
#include <shmem.h>

static long source[4] = {1, 2, 3, 4}, dest[4];

int main(void)
{
    shmem_init();
    if (shmem_my_pe() == 1)
        for (int i = 0; i < 4; i++) dest[i] = -1; /* BUG */
#ifdef FIXED
    shmem_sync_all();
#endif
    shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, 4, 0); /* BUG */
    shmem_finalize();
    return dest[3] != 4;
}
