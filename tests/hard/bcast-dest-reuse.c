/* pes: 3; build: -O1 */
/* Two broadcasts share one dest, so the root's second can overwrite the first before a slow PE has
 * read it. */
#include <shmem.h>
static long source, dest;
int main(void)
{
    shmem_init();
    for (long k = 1; k <= 2; k++) {
        source = k;
        shmem_long_broadcast(SHMEM_TEAM_WORLD, &dest, &source, 1, 0); /* BUG */
        if (dest != k) shmem_global_exit(42);
#ifdef FIXED
        shmem_team_sync(SHMEM_TEAM_WORLD);
#endif
    }
    shmem_finalize();
    return 0;
}
