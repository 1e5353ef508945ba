/* pes: 2; build: -g; run: -; expect: clean */
/* shmem_team_get_config with every mask bit set must return 0 and give num_contexts, since only an
 * invalid team makes it fail. */
#include <shmem.h>

int main(void)
{
    shmem_team_config_t asked = {.num_contexts = 3}, got = {.num_contexts = -1};
    shmem_team_t team;
    shmem_init();
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 2, &asked, SHMEM_TEAM_NUM_CONTEXTS, &team);
    int status = shmem_team_get_config(team, ~0L, &got);
    shmem_team_destroy(team);
    shmem_finalize();
    return status != 0 || got.num_contexts < 3;
}
