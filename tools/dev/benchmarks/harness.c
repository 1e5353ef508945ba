/* Times operations. Uses only OpenSHMEM 1.4, so that it builds with other libraries too. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SAMPLES = 5, SAMPLE_NS = 20000000 };

int me, npes, next;
size_t size, count;
long *source, *dest, *word, *psync;
double *terms, *sums;
static double started;

double now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

void expect(int holds, const char *what)
{
    if (holds) return;
    fprintf(stderr, "PE %d: wrong result in %s\n", me, what);
    shmem_global_exit(1);
}

void restart_clock(void)
{
    shmem_barrier_all();
    started = now_ns();
}

static double time_batch(const struct row *row, long repeats)
{
    *word = 0;
    restart_clock();
    row->run(repeats);
    shmem_barrier_all();
    return now_ns() - started;
}

/* Doubles the batch until PE 0 finds it long enough to time. */
static long batch_size(const struct row *row)
{
    static long is_long_enough;
    time_batch(row, 1);
    for (long repeats = 1;; repeats *= 2) {
        is_long_enough = time_batch(row, repeats) > SAMPLE_NS;
        shmem_barrier_all();
        if (shmem_long_g(&is_long_enough, 0)) return repeats;
    }
}

static int ascending(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static double median_time(const struct row *row)
{
    size_t longest = strstr(row->name, "alltoall") ? count * (size_t)npes : count;
    void *blocks[] = {source = shmem_align(4096, longest * sizeof *source),
                      dest = shmem_align(4096, longest * sizeof *dest),
                      terms = shmem_align(4096, size), sums = shmem_align(4096, size)};
    expect(source && dest && terms && sums, "allocation");
    for (size_t i = 0; i < longest; i++) source[i] = me + (long)i;
    for (size_t i = 0; i < count; i++) terms[i] = me + 1;
    long repeats = batch_size(row);
    double ns[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) ns[i] = time_batch(row, repeats) / (double)repeats;
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) shmem_free(blocks[i]);
    qsort(ns, SAMPLES, sizeof *ns, ascending);
    return ns[SAMPLES / 2];
}

int run_rows(const struct row *rows, size_t row_count, char **arguments)
{
    shmem_init();
    me = shmem_my_pe();
    npes = shmem_n_pes();
    next = (me + 1) % npes;
    word = shmem_align(128, 128);
    psync = shmem_align(128, SHMEM_SYNC_SIZE * sizeof *psync);
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++) psync[i] = SHMEM_SYNC_VALUE;
    for (char **wanted = arguments + 1; *wanted; wanted++) {
        size_t length = strcspn(*wanted, ":");
        const struct row *row = rows;
        while (row < rows + row_count &&
               (strlen(row->name) != length || strncmp(row->name, *wanted, length) != 0))
            row++;
        expect(row < rows + row_count, "the name of a row");
        size = (*wanted)[length] ? strtoul(*wanted + length + 1, NULL, 10) : sizeof(long);
        count = size / sizeof(long);
        double ns = median_time(row);
        if (me == 0) printf("%s %.1f\n", *wanted, ns);
    }
    shmem_free(psync);
    shmem_free(word);
    shmem_finalize();
    return 0;
}
