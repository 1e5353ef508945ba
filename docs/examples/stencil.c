/* Heat spreads down a plate from its top edge. Each PE has a band of rows, and a halo row on each
 * side that its neighbours fill. The answer is the same for any number of PEs up to HEIGHT. */
#include <shmem.h>
#include <stdio.h>

enum { WIDTH = 64, HEIGHT = 48, STEPS = 500 };
typedef double row[WIDTH];

static int first_row(int pe) { return pe * HEIGHT / shmem_n_pes(); }
static int rows_of(int pe) { return first_row(pe + 1) - first_row(pe); }

int main(void)
{
    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes(), rows = rows_of(me);
    if (npes > HEIGHT) {
        if (me == 0) fprintf(stderr, "stencil: use at most %d PEs\n", HEIGHT);
        shmem_finalize();
        return 1;
    }
    /* Every PE must ask for the same size: the tallest band, and two halos. */
    row *now = shmem_calloc(HEIGHT / npes + 3, sizeof *now),
        *next = shmem_calloc(HEIGHT / npes + 3, sizeof *next);
    for (int x = 0; x < WIDTH && me == 0; x++) now[0][x] = next[0][x] = 100;

    for (int step = 0; step < STEPS; step++) {
        for (int y = 1; y <= rows; y++)
            for (int x = 1; x < WIDTH - 1; x++)
                next[y][x] = (now[y - 1][x] + now[y + 1][x] + now[y][x - 1] + now[y][x + 1]) / 4;
        if (me > 0) shmem_double_put(next[rows_of(me - 1) + 1], next[1], WIDTH, me - 1);
        if (me < npes - 1) shmem_double_put(next[0], next[rows], WIDTH, me + 1);
        shmem_barrier_all();
        row *spare = now;
        now = next;
        next = spare;
    }

    int centre = HEIGHT / 2 - first_row(me);
    if (centre >= 0 && centre < rows)
        printf("the centre is at %.6f degrees\n", now[centre + 1][WIDTH / 2]);
    shmem_free(now);
    shmem_free(next);
    shmem_finalize();
    return 0;
}
