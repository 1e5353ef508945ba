/* pes: 2; build: -O1 */
/* A sync makes the PEs meet, but completes no put. */
#include <shmem.h>
static long inbox;
int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == 1) shmem_long_p(&inbox, 7, 0);
#ifdef FIXED
    shmem_quiet();
#endif
    shmem_sync_all(); /* BUG */
    if (me == 0 && inbox != 7) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
