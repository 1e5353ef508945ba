/* pes: 2; build: -g; run: --check; expect: clean */
/* A team of one at a PE that does not exist is an invalid triplet with no wrap-around, so the split
 * returns nonzero and the program falls back. */
#include <shmem.h>

int main(void)
{
    shmem_team_t writer = SHMEM_TEAM_WORLD;
    shmem_init();
    if (!shmem_team_split_strided(SHMEM_TEAM_WORLD, 7, 1, 1, NULL, 0, &writer)) return 1;
    if (writer != SHMEM_TEAM_INVALID) return 2;
    if (shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 1, NULL, 0, &writer)) return 3;
    shmem_team_destroy(writer);
    shmem_finalize();
    return 0;
}
