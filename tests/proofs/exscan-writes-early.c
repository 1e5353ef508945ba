/* pes: 2; build: -; args: -; expect: fails */
/* Reads the old dest just before the call, when PE 0 may have written it already. */
#include <shmem.h>
static long mine = 5, dest[2];
int main(void)
{
    shmem_init();
    if (shmem_my_pe() == 1 && dest[0] != 0) shmem_global_exit(42);
#ifdef FIXED
    shmem_sync_all();
#endif
    shmem_long_sum_exscan(SHMEM_TEAM_WORLD, dest, &mine, 1);
    shmem_finalize();
}
