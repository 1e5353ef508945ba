/* The rows that need only OpenSHMEM 1.4, and so run on the peer too. A collective's row includes
 * the barrier that makes its buffers reusable. */
#include "harness.h"

static long global_word, lock;

static void put_to(long *target, long repeats)
{
    if (me != 0) return;
    for (long i = 1; i <= repeats; i++) {
        shmem_long_p(target, i, next);
        shmem_quiet();
    }
    expect(shmem_long_g(target, next) == repeats, "put");
}

static void get_from(long *target, long repeats)
{
    long sum = 0;
    if (me != 0) return;
    shmem_long_p(target, 3, next);
    shmem_quiet();
    for (long i = 0; i < repeats; i++) sum += shmem_long_g(target, next);
    expect(sum == 3 * repeats, "get");
}

static void add_to(long *target, long repeats)
{
    if (me != 0) return;
    long first = shmem_long_atomic_fetch_add(target, 1, next), last = first;
    for (long i = 1; i < repeats; i++) last = shmem_long_atomic_fetch_add(target, 1, next);
    expect(last - first == repeats - 1, "fetch_add");
}

/* Single elements, with a quiet only when the cells come round again. */
static void p(long repeats)
{
    static long cells[1024];
    if (me != 0) return;
    for (long i = 1; i <= repeats; i++) {
        shmem_long_p(&cells[i & 1023], i, next);
        if ((i & 1023) == 0) shmem_quiet();
    }
    shmem_quiet();
    expect(shmem_long_g(&cells[repeats & 1023], next) == repeats, "p");
}

static void p_quiet(long repeats) { put_to(word, repeats); }
static void p_quiet_global(long repeats) { put_to(&global_word, repeats); }
static void g(long repeats) { get_from(word, repeats); }
static void g_global(long repeats) { get_from(&global_word, repeats); }
static void fadd(long repeats) { add_to(word, repeats); }
static void fadd_global(long repeats) { add_to(&global_word, repeats); }

static void put(long repeats)
{
    while (me == 0 && repeats--) {
        shmem_long_put(dest, source, count, next);
        shmem_quiet();
    }
    expect(me != 0 || shmem_long_g(&dest[count - 1], next) == source[count - 1], "put");
}

/* Every other element of the buffer. */
static void iput(long repeats)
{
    while (me == 0 && repeats--) {
        shmem_long_iput(dest, source, 2, 1, count / 2, next);
        shmem_quiet();
    }
    expect(me != 0 || shmem_long_g(&dest[count - 2], next) == source[count / 2 - 1], "iput");
}

static void iget(long repeats)
{
    while (me == 0 && repeats--) shmem_long_iget(dest, source, 1, 2, count / 2, next);
    expect(me != 0 || dest[1] == next + 2, "iget");
}

static void by_waiting(long lap) { shmem_long_wait_until(word, SHMEM_CMP_GE, lap); }
static void by_testing(long lap)
{
    while (!shmem_long_test(word, SHMEM_CMP_GE, lap)) {}
}
static void by_fetching(long lap)
{
    while (shmem_long_atomic_fetch(word, me) < lap) {}
}

/* Laps of a token round all PEs. */
static inline void pass_token(long laps, void (*await)(long lap))
{
    for (long lap = 1; lap <= laps; lap++) {
        if (me != 0) await(lap);
        shmem_long_atomic_set(word, lap, next);
        if (me == 0) await(lap);
    }
}

static void ring(long repeats) { pass_token(repeats, by_waiting); }
static void ring_test(long repeats) { pass_token(repeats, by_testing); }
static void ring_fetch(long repeats) { pass_token(repeats, by_fetching); }

static void barrier(long repeats)
{
    while (repeats--) shmem_barrier_all();
}

static void broadcast(long repeats)
{
    dest[count - 1] = -1;
    for (restart_clock(); repeats--; shmem_barrier_all())
        shmem_broadcast64(dest, source, count, 0, 0, 0, npes, psync);
    expect(me == 0 || dest[count - 1] == (long)count - 1, "broadcast");
}

static void sum(long repeats)
{
    sums[count - 1] = -1;
    for (restart_clock(); repeats--; shmem_barrier_all())
        shmem_double_sum_to_all(sums, terms, (int)count, 0, 0, npes, (double *)dest, psync);
    expect(2 * sums[count - 1] == npes * (npes + 1), "sum");
}

static void alltoall(long repeats)
{
    dest[next * count] = -1;
    for (restart_clock(); repeats--; shmem_barrier_all())
        shmem_alltoall64(dest, source, count, 0, 0, npes, psync);
    expect(dest[next * count] == next + me * (long)count, "alltoall");
}

/* Every PE takes the lock once, and updates a counter under it. */
static void lock_round(long repeats)
{
    for (long i = 0; i < repeats; i++) {
        shmem_set_lock(&lock);
        shmem_long_p(word, shmem_long_g(word, 0) + 1, 0);
        shmem_clear_lock(&lock);
        /* Otherwise, on a busy machine, each PE would take all its turns while it has the CPU. */
        shmem_barrier_all();
    }
    expect(me != 0 || *word == repeats * npes, "lock");
}

static void malloc_free(long repeats)
{
    while (repeats--) {
        void *block = shmem_malloc(4096);
        expect(block != NULL, "malloc");
        shmem_free(block);
    }
}

/* One step of a five-point stencil on each PE's band of SIZE bytes, with its halo exchange. */
static void stencil(long repeats)
{
    enum { WIDTH = 256 };
    double *now = terms, *then = sums;
    size_t rows = count / WIDTH;
    for (size_t i = 0; i < count; i++) now[i] = then[i] = 1;
    for (restart_clock(); repeats--; shmem_barrier_all()) {
        for (size_t y = 1; y < rows - 1; y++)
            for (size_t i = y * WIDTH + 1; i < (y + 1) * WIDTH - 1; i++)
                then[i] = (now[i - 1] + now[i + 1] + now[i - WIDTH] + now[i + WIDTH]) / 4;
        shmem_double_put(then, &then[(rows - 2) * WIDTH], WIDTH, next);
        shmem_double_put(&then[(rows - 1) * WIDTH], &then[WIDTH], WIDTH, (me + npes - 1) % npes);
        double *spare = now;
        now = then;
        then = spare;
    }
    expect(now[WIDTH + 1] == 1, "stencil");
}

/* Each PE adds to one random cell of a table that has SIZE bytes on each. */
static void updates(long repeats)
{
    unsigned long state = (unsigned long)me + 1, total = 0;
    for (size_t i = 0; i < count; i++) dest[i] = 0;
    for (restart_clock(); total < (unsigned long)repeats; total++) {
        state = state * 6364136223846793005UL + 1442695040888963407UL;
        shmem_long_atomic_add(&dest[(state >> 20) % count], 1,
                              (int)((state >> 52) % (unsigned)npes));
    }
    shmem_barrier_all();
    long landed = 0;
    for (size_t i = 0; i < count; i++) landed += dest[i];
    shmem_long_atomic_add(word, landed, 0);
    shmem_barrier_all();
    expect(me != 0 || *word == repeats * npes, "updates");
}

#define ROW(name)   \
    {               \
#name, name \
    }
static const struct row rows[] = {ROW(p),
                                  ROW(p_quiet),
                                  ROW(p_quiet_global),
                                  ROW(g),
                                  ROW(g_global),
                                  ROW(fadd),
                                  ROW(fadd_global),
                                  ROW(put),
                                  ROW(iput),
                                  ROW(iget),
                                  ROW(ring),
                                  ROW(ring_test),
                                  ROW(ring_fetch),
                                  ROW(barrier),
                                  ROW(broadcast),
                                  ROW(sum),
                                  ROW(alltoall),
                                  {"lock", lock_round},
                                  {"malloc", malloc_free},
                                  ROW(stencil),
                                  ROW(updates)};

int main(int argument_count, char **arguments)
{
    (void)argument_count;
    return run_rows(rows, sizeof rows / sizeof *rows, arguments);
}
