/* Whole applications in OpenSHMEM 1.4, which are timed from launch to exit. Each checks its result.
 * The work in all is the same on any number of PEs. Usage: updates|stencil|sort|search */
#include <shmem.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static int me, npes;

static uint64_t mix(uint64_t x)
{
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U + 1;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

static long sum_over_pes(long part)
{
    static long term, total, work[SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1], psync[SHMEM_REDUCE_SYNC_SIZE];
    for (int i = 0; i < SHMEM_REDUCE_SYNC_SIZE; i++) psync[i] = SHMEM_SYNC_VALUE;
    term = part;
    shmem_barrier_all();
    shmem_long_sum_to_all(&total, &term, 1, 0, 0, npes, work, psync);
    long result = total;
    shmem_barrier_all();
    return result;
}

static int updates(void)
{
    const size_t words = ((size_t)1 << 25) / (size_t)npes, count = words / 2;
    long *table = shmem_malloc(words * sizeof *table), sum = 0;
    memset(table, 0, words * sizeof *table);
    shmem_barrier_all();
    for (size_t i = 0; i < count; i++) {
        uint64_t draw = mix(i * (size_t)npes + (size_t)me);
        shmem_long_atomic_inc(&table[(draw >> 16) % words], (int)(draw % (size_t)npes));
    }
    shmem_barrier_all();
    for (size_t i = 0; i < words; i++) sum += table[i];
    return sum_over_pes(sum) == (long)count * npes;
}

static int stencil(void)
{
    enum { WIDTH = 1024, STEPS = 500 };
    const size_t rows = WIDTH / (size_t)npes, cells = (rows + 2) * WIDTH;
    double *from = shmem_malloc(cells * sizeof *from), *to = shmem_malloc(cells * sizeof *to);
    for (size_t i = 0; i < cells; i++) from[i] = to[i] = 1;
    shmem_barrier_all();
    for (int step = 0; step < STEPS; step++) {
        for (size_t i = WIDTH; i < cells - WIDTH; i++)
            to[i] = (from[i - 1] + from[i + 1] + from[i - WIDTH] + from[i + WIDTH]) / 4;
        shmem_double_put(to, &to[rows * WIDTH], WIDTH, (me + 1) % npes);
        shmem_double_put(&to[cells - WIDTH], &to[WIDTH], WIDTH, (me + npes - 1) % npes);
        shmem_barrier_all();
        double *next = to;
        to = from;
        from = next;
    }
    return from[cells / 2] == 1;
}

static int sort(void)
{
    enum { RANGE = 1 << 20, BATCH = 1024 };
    static long filled;
    const size_t count = ((size_t)1 << 25) / (size_t)npes, span = (RANGE + npes - 1) / npes;
    int *keys = shmem_malloc(2 * count * sizeof *keys);
    int *batches = malloc((size_t)npes * BATCH * sizeof *batches);
    long *lengths = calloc((size_t)npes, sizeof *lengths), *tally = calloc(span, sizeof *tally);
    for (size_t i = 0; i < count + (size_t)npes; i++) {
        int key = (int)(mix(i * (size_t)npes + (size_t)me) % RANGE);
        size_t owner = i < count ? (size_t)key / span : i - count;
        if (i < count) batches[owner * BATCH + (size_t)lengths[owner]++] = key;
        if (i < count && lengths[owner] < BATCH) continue;
        long place = shmem_long_atomic_fetch_add(&filled, lengths[owner], (int)owner);
        shmem_int_put(&keys[place], &batches[owner * BATCH], (size_t)lengths[owner], (int)owner);
        lengths[owner] = 0;
    }
    shmem_barrier_all();
    for (long i = 0; i < filled; i++) tally[(size_t)keys[i] - (size_t)me * span]++;
    long sorted = 0;
    for (size_t key = 0; key < span; key++)
        while (tally[key]--) keys[sorted++] = (int)(key + (size_t)me * span);
    free(batches);
    free(lengths);
    free(tally);
    return sum_over_pes(sorted) == (long)count * npes;
}

/* Breadth first. Each vertex has an edge to the next one, and some random edges. */
static int search(void)
{
    enum { VERTICES = 1 << 21, DEGREE = 6 };
    static long tails[2];
    const long each = VERTICES / npes;
    int *is_seen = shmem_calloc((size_t)each, sizeof *is_seen);
    long *queues = shmem_malloc(2 * (size_t)each * sizeof *queues), reached = 0;
    if (me == 0) queues[0] = 0, is_seen[0] = 1, tails[0] = 1;
    for (int level = 0, size; shmem_barrier_all(), (size = (int)sum_over_pes(tails[level]));
         level = !level) {
        reached += size;
        for (long i = 0; i < tails[level] * DEGREE; i++) {
            long vertex = queues[level * each + i / DEGREE];
            long other = (i % DEGREE ? (long)(mix((uint64_t)(vertex * DEGREE + i % DEGREE)) >> 1)
                                     : vertex + 1) %
                         (each * npes);
            int owner = (int)(other / each);
            if (shmem_int_atomic_swap(&is_seen[other % each], 1, owner)) continue;
            shmem_long_p(
                &queues[!level * each + shmem_long_atomic_fetch_inc(&tails[!level], owner)], other,
                owner);
        }
        tails[level] = 0;
    }
    return reached == each * npes;
}

int main(int count, char **arguments)
{
    if (count != 2) return 2;
    shmem_init();
    me = shmem_my_pe();
    npes = shmem_n_pes();
    int is_right = strcmp(arguments[1], "updates") == 0   ? updates()
                   : strcmp(arguments[1], "stencil") == 0 ? stencil()
                   : strcmp(arguments[1], "sort") == 0    ? sort()
                                                          : search();
    shmem_finalize();
    return !is_right;
}
