/* Small applications of different character, in OpenSHMEM 1.4, for checking predictions. Each
 * prints its name and the nanoseconds that its own timer gives. */
#include "timed.h"

enum { WORDS = 1 << 19, WIDTH = 512 };
static long *table, *spare, flag, counter, psync[2][SHMEM_REDUCE_SYNC_SIZE];
static double *grid, part, sums[2], work[2][SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1];
static int me, npes, next;

static void compute(long steps)
{
    static volatile unsigned long result;
    unsigned long state = result;
    while (steps--) state = state * state + 12345;
    result = state;
}

static void pointer_chase(void)
{
    for (long i = 0, at = 0; me == 0 && i < 10000; i++)
        at = (shmem_long_g(&table[at], next) + at + 4099) % WORDS;
}

static void token_ring(void)
{
    for (long lap = 1; lap <= 5000; lap++) {
        if (me != 0) shmem_long_wait_until(&flag, SHMEM_CMP_GE, lap);
        shmem_long_p(&flag, lap, next);
        if (me == 0) shmem_long_wait_until(&flag, SHMEM_CMP_GE, lap);
    }
}

static void scatter(void)
{
    for (long i = 0; me == 0 && i < 30000; i++) shmem_long_p(&table[i * 4099 % WORDS], 0, next);
}

static void bulk_shift(void)
{
    for (int i = 0; i < 50; i++, shmem_barrier_all()) shmem_long_put(spare, table, WORDS, next);
}

static void dot_products(void)
{
    for (int i = 0; i < 5000; i++) {
        compute(2000);
        shmem_double_sum_to_all(&sums[i % 2], &part, 1, 0, 0, npes, work[i % 2], psync[i % 2]);
    }
}

static void stencil(void)
{
    enum { ROWS = 64 };
    for (int step = 0; step < 1500; step++, shmem_barrier_all()) {
        double *from = grid + (size_t)step % 2 * ROWS * WIDTH,
               *to = grid + (size_t)(step + 1) % 2 * ROWS * WIDTH;
        for (int i = WIDTH; i < (ROWS - 1) * WIDTH; i++)
            to[i] = (from[i - 1] + from[i + 1] + from[i - WIDTH] + from[i + WIDTH]) / 4;
        shmem_double_put(to, &to[(size_t)(ROWS - 2) * WIDTH], WIDTH, next);
    }
}

static void imbalanced(void)
{
    for (int step = 0; step < 100; step++, shmem_barrier_all())
        compute(step % npes == me ? 1500000 : 300000);
}

static void task_pool(void)
{
    while (shmem_long_atomic_fetch_inc(&counter, 0) < 1000) compute(150000);
}

int main(void)
{
#define ROW(name)   \
    {               \
#name, name \
    }
    static const struct timed rows[] = {ROW(pointer_chase), ROW(token_ring),   ROW(scatter),
                                        ROW(bulk_shift),    ROW(dot_products), ROW(stencil),
                                        ROW(imbalanced),    ROW(task_pool)};
    for (int i = 0; i < SHMEM_REDUCE_SYNC_SIZE; i++) psync[0][i] = psync[1][i] = SHMEM_SYNC_VALUE;
    shmem_init();
    me = shmem_my_pe();
    npes = shmem_n_pes();
    next = (me + 1) % npes;
    table = shmem_calloc(WORDS, sizeof *table);
    spare = shmem_calloc(WORDS, sizeof *spare);
    grid = shmem_calloc(WORDS, sizeof *grid);
    time_each(rows, sizeof rows / sizeof *rows);
    shmem_finalize();
    return 0;
}
