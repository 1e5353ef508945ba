/* Heat spreads round a ring of cells, and none may be lost. */
#include <shmem_expect.h>

#include <string.h>

enum { BLOCK = 4, STEPS = 10 };

int main(void)
{
    static double cells[BLOCK + 2], next[BLOCK + 2], heat;

    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();
    cells[1] = me == 0;

    for (int step = 0; step < STEPS; step++) {
        int left = (me + npes - 1) % npes, right = (me + 1) % npes;
        shmem_double_p(&cells[BLOCK + 1], cells[1], left);
        (void)right; /* TODO: fill the other halo */
        shmem_barrier_all();

        for (int i = 1; i <= BLOCK; i++) next[i] = (cells[i - 1] + 2 * cells[i] + cells[i + 1]) / 4;
        memcpy(&cells[1], &next[1], BLOCK * sizeof *cells);
        /* TODO: are the neighbours done with their halos? */
    }

    for (int i = 1; i <= BLOCK; i++) heat += cells[i];
    shmem_double_sum_reduce(SHMEM_TEAM_WORLD, &heat, &heat, 1);
    expect(heat == 1, "heat has leaked out of the ring");
    shmem_finalize();
    return 0;
}
