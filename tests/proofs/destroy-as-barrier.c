/* pes: 2; build: -; args: -; expect: fails */
/* Takes shmem_team_destroy for a barrier. */
#include <shmem.h>
static long ready;
int main(void)
{
    shmem_team_t team;
    shmem_init();
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 2, NULL, 0, &team);
    if (shmem_my_pe() == 1) shmem_long_atomic_swap(&ready, 1, 0);
#ifdef FIXED
    shmem_team_sync(team);
#endif
    shmem_team_destroy(team);
    if (shmem_my_pe() == 0 && !shmem_long_atomic_fetch(&ready, 0)) shmem_global_exit(42);
    shmem_finalize();
}
