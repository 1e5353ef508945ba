/* pes: 4; build: -g; run: --check; expect: finding */
/* Two reductions in a row have a pSync each but share one pWrk, which a slower PE may still be
 * using. */
#include <shmem.h>

static long psync[2][SHMEM_REDUCE_SYNC_SIZE], work[2][SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1];
static long mine = 1, sum, most;

int main(void)
{
    for (int i = 0; i < SHMEM_REDUCE_SYNC_SIZE; i++) psync[0][i] = psync[1][i] = SHMEM_SYNC_VALUE;
    shmem_init();
    shmem_barrier_all();
    shmem_long_sum_to_all(&sum, &mine, 1, 0, 0, 4, work[0], psync[0]);
#ifdef FIXED
    shmem_long_max_to_all(&most, &mine, 1, 0, 0, 4, work[1], psync[1]);
#else
    shmem_long_max_to_all(&most, &mine, 1, 0, 0, 4, work[0], psync[1]); /* BUG */
#endif
    shmem_finalize();
    return sum != 4 || most != 1;
}
