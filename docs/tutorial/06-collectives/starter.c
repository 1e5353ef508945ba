/* PE 0 chooses a limit, and the PEs add up the numbers from 1 to it. */
#include <shmem_expect.h>

int main(void)
{
    static long chosen, limit, part, total;

    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();

    if (me == 0) {
        chosen = 1000;
        shmem_long_broadcast(SHMEM_TEAM_WORLD, &limit, &chosen, 1, 0); /* TODO: all must call */
    }
    for (long number = me + 1; number <= limit; number += npes) part += number;
    /* TODO: add up the parts */

    shmem_barrier_all();
    expect(total == 500500, "total is not the sum of the parts");
    shmem_finalize();
    return 0;
}
