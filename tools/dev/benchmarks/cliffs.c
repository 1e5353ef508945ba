/* Times the same work in a usual setting and in an awkward one, at 2 PEs.
 *
 * Prints "row nanoseconds" and "row:awkward nanoseconds" on stderr, since one row uses stdout. */
#include "harness.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SAMPLES = 5, WRITES = 200000, LONG_ARRAY = 1 << 16, MANY = 2000, THREADS = 8 };
static long counter, beside, flags[LONG_ARRAY];

/* The wait is for the total, or else a barrier. */
static double counting_to_a_sleeper(int awkward)
{
    counter = 0;
    shmem_barrier_all();
    if (me == 1 && awkward) shmem_long_wait_until(&counter, SHMEM_CMP_EQ, WRITES);
    if (me == 0) usleep(30000);
    double start = now_ns();
    for (long i = 0; me == 0 && i < WRITES; i++) shmem_long_atomic_inc(&counter, 1);
    return (now_ns() - start) / WRITES;
}

/* The word is masked out of the wait, or else outside its array. */
static double writing_beside_a_sleeper(int awkward)
{
    int ignored[64] = {[32] = 1};
    flags[0] = 0;
    shmem_barrier_all();
    if (me == 1) return (double)shmem_long_wait_until_any(flags, 64, ignored, SHMEM_CMP_EQ, 1);
    usleep(30000);
    double start = now_ns();
    for (long i = 0; i < WRITES; i++) shmem_long_atomic_set(awkward ? &flags[32] : &beside, 0, 1);
    double ns = (now_ns() - start) / WRITES;
    shmem_long_atomic_set(&flags[0], 1, 1);
    return ns;
}

static double printing_dots(int awkward)
{
    enum { STEPS = 8 };
    double start = 0;
    for (int i = -1; i < STEPS; i++) {
        fputs(awkward ? "." : "step\n", stdout);
        fflush(stdout);
        shmem_barrier_all();
        if (i < 0) usleep(120000), start = now_ns();
    }
    double ns = (now_ns() - start) / STEPS;
    puts("");
    return ns;
}

/* PE 0 sets each flag in turn. PE 1 waits for them all at once, or else one by one. */
static double waiting_for_all_of_a_long_array(int awkward)
{
    memset(flags, 0, sizeof flags);
    shmem_barrier_all();
    double start = now_ns();
    if (me == 1 && awkward) shmem_long_wait_until_all(flags, LONG_ARRAY, NULL, SHMEM_CMP_EQ, 1);
    for (int i = 0; i < LONG_ARRAY; i++) {
        if (me == 0) shmem_long_atomic_set(&flags[i], 1, 1);
        else if (!awkward) shmem_long_wait_until(&flags[i], SHMEM_CMP_EQ, 1);
    }
    shmem_barrier_all();
    return (now_ns() - start) / LONG_ARRAY;
}

/* Each flag is taken by a wait for any, and then masked; or else by a wait for that one. */
static double waiting_for_any_of_a_long_array(int awkward)
{
    static int taken[LONG_ARRAY];
    for (int i = 0; i < LONG_ARRAY; i++) flags[i] = 1, taken[i] = 0;
    double start = now_ns();
    for (size_t i = 0; i < LONG_ARRAY; i++) {
        size_t first = awkward ? 0 : i;
        taken[first + shmem_long_wait_until_any(flags + first, awkward ? LONG_ARRAY : 1,
                                                taken + first, SHMEM_CMP_EQ, 1)]++;
    }
    for (int i = 0; i < LONG_ARRAY; i++) expect(taken[i] == 1, "wait_until_any");
    return (now_ns() - start) / LONG_ARRAY;
}

/* Only the last flag is set. The usual way to find it is the program's own loop. */
static double searching_a_long_array(int awkward)
{
    enum { SEARCHES = 100 };
    memset(flags, 0, sizeof flags);
    flags[LONG_ARRAY - 1] = 1;
    double start = now_ns();
    for (int n = 0; n < SEARCHES; n++) {
        size_t found = 0;
        if (awkward) found = shmem_long_test_any(flags, LONG_ARRAY, NULL, SHMEM_CMP_EQ, 1);
        while (!awkward && ((volatile long *)flags)[found] != 1) found++;
        expect(found == LONG_ARRAY - 1, "test_any");
    }
    return (now_ns() - start) / SEARCHES;
}

static double many_teams_alive(int awkward)
{
    static shmem_team_t teams[MANY];
    int alive = awkward ? MANY : 1;
    for (int i = 0; i < alive; i++)
        expect(!shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, NULL, 0, &teams[i]),
               "split");
    double start = 0;
    for (int i = -MANY; i < 4 * MANY; i++) {
        if (i == 0) start = now_ns();
        shmem_team_t extra;
        shmem_team_split_strided(teams[(i + MANY) % alive], 0, 1, npes, NULL, 0, &extra);
        shmem_team_sync(extra);
        shmem_team_destroy(extra);
    }
    double ns = (now_ns() - start) / (4 * MANY);
    for (int i = 0; i < alive; i++) shmem_team_destroy(teams[i]);
    return ns;
}

/* A program that takes a fresh pSync for each call. */
static double many_active_sets(int awkward)
{
    enum { SETS = 200, CALLS = 20000 };
    static long psyncs[SETS][SHMEM_BARRIER_SYNC_SIZE];
    double start = now_ns();
    for (int i = 0; i < CALLS; i++) shmem_barrier(0, 0, npes, psyncs[i % (awkward ? SETS : 2)]);
    return (now_ns() - start) / CALLS;
}

static double many_contexts_alive(int awkward)
{
    static shmem_ctx_t contexts[MANY];
    int alive = awkward ? MANY : 1;
    for (int i = 0; i < alive; i++) expect(!shmem_ctx_create(0, &contexts[i]), "ctx_create");
    double start = now_ns();
    for (int i = 0; i < WRITES; i++) {
        shmem_ctx_long_p(contexts[i % alive], &beside, i, next);
        shmem_ctx_quiet(contexts[i % alive]);
        if (i % 100 == 0) shmem_barrier_all();
    }
    double ns = (now_ns() - start) / WRITES;
    for (int i = 0; i < alive; i++) shmem_ctx_destroy(contexts[i]);
    return ns;
}

struct writer {
    pthread_t thread;
    shmem_ctx_t context;
    long *cell;
};

static void *write_often(void *subject)
{
    const struct writer *writer = subject;
    for (int i = 0; i < WRITES; i++) {
        shmem_ctx_long_atomic_add(writer->context, writer->cell, 1, 1);
        shmem_ctx_quiet(writer->context);
    }
    return NULL;
}

/* Or else each on its own. */
static double many_threads_on_one_context(int awkward)
{
    struct writer writers[THREADS];
    double start = now_ns();
    for (size_t i = 0; me == 0 && i < THREADS; i++) {
        writers[i] = (struct writer){.context = SHMEM_CTX_DEFAULT, .cell = &flags[64 * i]};
        if (!awkward) expect(!shmem_ctx_create(0, &writers[i].context), "ctx_create");
        pthread_create(&writers[i].thread, NULL, write_often, &writers[i]);
    }
    for (size_t i = 0; me == 0 && i < THREADS; i++) {
        pthread_join(writers[i].thread, NULL);
        if (!awkward) shmem_ctx_destroy(writers[i].context);
    }
    return (now_ns() - start) / (THREADS * WRITES);
}

/* Blocks of 3, 7 and 13 bytes, or else of 4, 8 and 16. */
static double strides_of_odd_sizes(int awkward)
{
    enum { BLOCKS = 1000, ROUNDS = 300 };
    static char from[17 * BLOCKS], to[17 * BLOCKS];
    static const size_t sizes[2][3] = {{4, 8, 16}, {3, 7, 13}};
    double start = now_ns();
    for (int i = 0; me == 0 && i < ROUNDS; i++)
        shmem_char_ibput(to, from, 17, 17, sizes[awkward][i % 3], BLOCKS, 1);
    return (now_ns() - start) / (BLOCKS * ROUNDS);
}

/* Steps of 3 ms of work and a barrier. The PEs take turns to have all the work, or else both have.
 */
static double arriving_unevenly(int awkward)
{
    enum { STEPS = 10 };
    double start = now_ns();
    for (int i = 0; i < STEPS; i++) {
        for (double end = now_ns() + 3e6; (!awkward || i % 2 == me) && now_ns() < end;) {}
        shmem_barrier_all();
    }
    return (now_ns() - start) / STEPS;
}

static void report(const char *name, double (*row)(int awkward))
{
    double best[2] = {1e18, 1e18};
    for (int i = 0; i < 2 * SAMPLES; i++) {
        double ns = row(i % 2);
        shmem_barrier_all();
        if (ns < best[i % 2]) best[i % 2] = ns;
    }
    if (me == 0) fprintf(stderr, "%s %.2f\n%s:awkward %.2f\n", name, best[0], name, best[1]);
}

#define REPORT(row) report(#row, row)

int main(void)
{
    int provided;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    me = shmem_my_pe();
    npes = shmem_n_pes();
    next = (me + 1) % npes;
    REPORT(counting_to_a_sleeper);
    REPORT(writing_beside_a_sleeper);
    REPORT(printing_dots);
    REPORT(waiting_for_all_of_a_long_array);
    REPORT(waiting_for_any_of_a_long_array);
    REPORT(searching_a_long_array);
    REPORT(many_teams_alive);
    REPORT(many_active_sets);
    REPORT(many_contexts_alive);
    REPORT(strides_of_odd_sizes);
    REPORT(arriving_unevenly);
    REPORT(many_threads_on_one_context);
    shmem_finalize();
    return 0;
}
