/* The rows that the peer cannot run: teams, scans, the extensions, and costs at scale. */
#include "harness.h"

#include <shmemx.h>
#include <stdlib.h>

#define WORLD SHMEM_TEAM_WORLD

static void broadcast(long repeats)
{
    dest[count - 1] = -1;
    for (restart_clock(); repeats--; shmem_barrier_all())
        shmem_long_broadcast(WORLD, dest, source, count, 0);
    expect(dest[count - 1] == (long)count - 1, "broadcast");
}

static void alltoall(long repeats)
{
    dest[next * count] = -1;
    for (restart_clock(); repeats--; shmem_barrier_all())
        shmem_long_alltoall(WORLD, dest, source, count);
    expect(dest[next * count] == next + me * (long)count, "alltoall");
}

static void add_up(long repeats, int (*routine)(shmem_team_t, double *, const double *, size_t),
                   int members)
{
    sums[count - 1] = -1;
    for (restart_clock(); repeats--; shmem_barrier_all()) routine(WORLD, sums, terms, count);
    expect(2 * sums[count - 1] == members * (members + 1), "sum");
}

static void sum(long repeats) { add_up(repeats, shmem_double_sum_reduce, npes); }
static void ordered(long repeats) { add_up(repeats, shmemx_double_sum_reduce_ordered, npes); }
static void scan(long repeats) { add_up(repeats, shmem_double_sum_inscan, me + 1); }

/* Terms of both signs and many magnitudes, with keys in runs of eight. */
static void make_sequence(void)
{
    unsigned seed = 1;
    for (size_t i = 0; i < count; i++) {
        terms[i] = i % 2 ? -terms[i - 1]
                         : (rand_r(&seed) - RAND_MAX / 2.0) / (double)(1L << rand_r(&seed) % 40);
        source[i] = (long)(((size_t)me * count + i) / 8);
    }
    restart_clock();
}

static void plain_loop(long repeats)
{
    for (make_sequence(); repeats--; shmem_barrier_all()) {
        double total = 0;
        for (size_t i = 0; i < count; i++) total += terms[i];
        expect(total == 0, "loop");
    }
}

static void exact(long repeats)
{
    double total = 1;
    for (make_sequence(); repeats--; shmem_barrier_all())
        shmemx_double_sum_exact(WORLD, &total, terms, count);
    expect(total == 0, "exact");
}

static void reduce_by_key(long repeats)
{
    size_t runs = 0;
    for (make_sequence(); repeats--; shmem_barrier_all())
        shmemx_double_sum_reduce_by_key(WORLD, dest, sums, &runs, source, terms, 1, 1, count);
    expect(runs == count / 8 && sums[0] == 0, "reduce_by_key");
}

static void scan_by_key(long repeats)
{
    for (make_sequence(); repeats--; shmem_barrier_all())
        shmemx_double_sum_inscan_by_key(WORLD, sums, source, terms, 1, 1, count);
    expect(sums[8] == terms[8], "scan_by_key");
}

static void split(long repeats)
{
    for (shmem_team_t team; repeats--; shmem_team_destroy(team))
        expect(shmem_team_split_strided(WORLD, 0, 1, npes, NULL, 0, &team) == 0, "split");
}

/* Frees and allocates a random one of SIZE live blocks. Those of earlier rows stay live too. */
static void churn(long repeats)
{
    static void **blocks;
    static size_t live;
    static unsigned seed;
    blocks = realloc(blocks, size * sizeof *blocks);
    if (!blocks || live > size) abort();
    while (live < size) blocks[live++] = shmem_malloc(1 + (size_t)rand_r(&seed) % 256);
    for (restart_clock(); repeats--;) {
        void **block = &blocks[(size_t)rand_r(&seed) % size];
        shmem_free(*block);
        expect((*block = shmem_malloc(1 + (size_t)rand_r(&seed) % 256)) != NULL, "malloc");
    }
}

#define ROW(name)   \
    {               \
#name, name \
    }
static const struct row rows[] = {ROW(broadcast),   ROW(alltoall),   ROW(sum),   ROW(ordered),
                                  ROW(scan),        ROW(plain_loop), ROW(exact), ROW(reduce_by_key),
                                  ROW(scan_by_key), ROW(split),      ROW(churn)};

int main(int argument_count, char **arguments)
{
    (void)argument_count;
    return run_rows(rows, sizeof rows / sizeof *rows, arguments);
}
