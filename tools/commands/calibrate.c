/* Measures a network, and prints a file for oshrun --network. It is portable OpenSHMEM 1.4. On your
 * cluster, with one PE on each of two nodes:
 *
 *     oshcc -O2 calibrate.c -o calibrate
 *     oshrun -np 2 ./calibrate >cluster.network
 */
#define _POSIX_C_SOURCE 200809L
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BULK = 1 << 20, BURST = 256, SAMPLES = 35 };

static char *buffer, *local;
static long *words, flag, laps, rounds_done, repeats_wanted;
static long psync[2][SHMEM_REDUCE_SYNC_SIZE], work[2][SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1], term,
    total;
static int me, other;
static double issuing;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

static void get_a_word(void)
{
    if (me == 0) shmem_long_g(words, other);
}

static void put_a_burst(void)
{
    if (me != 0) return;
    double start = now();
    for (int i = 0; i < BURST; i++) shmem_long_p(&words[i], i, other);
    issuing += now() - start;
    shmem_quiet();
}

static void put_bursts_both_ways(void)
{
    for (int i = 0; (me == 0 || me == other) && i < BURST; i++)
        shmem_long_p(&words[i], i, other - me);
    shmem_barrier_all();
}

static void put_and_complete(void)
{
    if (me != 0) return;
    shmem_long_p(words, 1, other);
    shmem_quiet();
}

static void put_a_burst_with_fences(void)
{
    for (int i = 0; me == 0 && i < BURST; i++) {
        shmem_long_p(&words[i], i, other);
        shmem_fence();
    }
    shmem_quiet();
}

static void add_to_one_word(void)
{
    for (int i = 0; me != other && i < BURST; i++) shmem_long_atomic_inc(words, other);
    shmem_quiet();
}

static void put_in_bulk(void)
{
    if (me != 0) return;
    shmem_putmem(buffer, local, BULK, other);
    shmem_quiet();
}

static void exchange_in_bulk(void)
{
    if (me == 0 || me == other) shmem_putmem(buffer, local, BULK, other - me);
    shmem_barrier_all();
}

static void ping_pong(void)
{
    laps++;
    if (me == other) shmem_long_wait_until(&flag, SHMEM_CMP_GE, laps);
    if (me == 0 || me == other) shmem_long_p(&flag, laps, other - me);
    if (me == 0) shmem_long_wait_until(&flag, SHMEM_CMP_GE, laps);
}

static void reduce(void)
{
    int which = (int)(rounds_done++ % 2);
    shmem_long_sum_to_all(&total, &term, 1, 0, 0, shmem_n_pes(), work[which], psync[which]);
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double time_of(void (*action)(void), long repeats)
{
    shmem_barrier_all();
    double start = now();
    for (long i = 0; i < repeats; i++) action();
    double each = (now() - start) / (double)repeats;
    shmem_barrier_all();
    return each;
}

enum {
    GET,
    BURST_OF_PUTS,
    BURSTS_BOTH_WAYS,
    BULK_PUT,
    REDUCTION,
    EXCHANGE,
    LAP,
    FENCES,
    ATOMICS,
    COMPLETION,
    ACTIONS
};
static void (*const actions[ACTIONS])(void) = {[GET] = get_a_word,
                                               [BURST_OF_PUTS] = put_a_burst,
                                               [BURSTS_BOTH_WAYS] = put_bursts_both_ways,
                                               [BULK_PUT] = put_in_bulk,
                                               [REDUCTION] = reduce,
                                               [EXCHANGE] = exchange_in_bulk,
                                               [LAP] = ping_pong,
                                               [FENCES] = put_a_burst_with_fences,
                                               [ATOMICS] = add_to_one_word,
                                               [COMPLETION] = put_and_complete};

/* So that a sample takes about 15 ms. PE 0 decides for all. */
static long repeats_for(void (*action)(void))
{
    time_of(action, 2);
    repeats_wanted = 1 + (long)(15e3 / (time_of(action, 4) + 0.05));
    shmem_barrier_all();
    return shmem_long_g(&repeats_wanted, 0);
}

/* Each action's median, in microseconds. The costs are differences between those, so the actions
 * take turns, and a busy spell of the machine slows them all alike. Returns the share of a burst
 * that goes on issuing it. */
static double measure(double times[ACTIONS])
{
    double samples[ACTIONS][SAMPLES], bursts = 0;
    long repeats[ACTIONS];
    for (int action = 0; action < ACTIONS; action++) repeats[action] = repeats_for(actions[action]);
    issuing = 0;
    for (int i = 0; i < SAMPLES; i++) {
        for (int action = 0; action < ACTIONS; action++)
            samples[action][i] = time_of(actions[action], repeats[action]);
        bursts += samples[BURST_OF_PUTS][i] * (double)repeats[BURST_OF_PUTS];
    }
    for (int action = 0; action < ACTIONS; action++) {
        qsort(samples[action], SAMPLES, sizeof(double), ascending);
        times[action] = samples[action][SAMPLES / 2];
    }
    return issuing / bursts;
}

/* Whether a get must wait for a PE that is computing. */
static int serves_only_in_calls(double round_trip)
{
    double quickest = 1e9;
    for (int i = 0; i < 3; i++) {
        shmem_barrier_all();
        double start = now();
        while (now() - start < (me == 0 ? 20e3 : 120e3)) {}
        start = now();
        get_a_word();
        if (now() - start < quickest) quickest = now() - start;
    }
    return quickest > 50e3 + 2 * round_trip;
}

static double at_least(double value, double floor) { return value > floor ? value : floor; }

int main(void)
{
    for (int i = 0; i < SHMEM_REDUCE_SYNC_SIZE; i++) psync[0][i] = psync[1][i] = SHMEM_SYNC_VALUE;
    shmem_init();
    me = shmem_my_pe();
    other = shmem_n_pes() - 1;
    buffer = shmem_calloc(BULK, 1);
    words = shmem_calloc(BURST, sizeof *words);
    local = calloc(BULK, 1);
    if (!other || !buffer || !words || !local) {
        fputs(other ? "calibrate: there is not enough memory\n"
                    : "calibrate: run it with two PEs, on different nodes\n",
              stderr);
        shmem_global_exit(2);
    }
    double times[ACTIONS], share = measure(times);
    double round_trip = times[GET], burst = times[BURST_OF_PUTS], bulk = times[BULK_PUT],
           reduction = times[REDUCTION], exchange = times[EXCHANGE], lap = times[LAP],
           atomics = times[ATOMICS], completion = times[COMPLETION];
    double fence = at_least(times[FENCES] - burst, 0) / BURST;
    double one_way = at_least(bulk - round_trip, bulk / 100),
           both_ways = at_least(exchange - round_trip - reduction, one_way);
    double gap = at_least(burst - round_trip, burst / 100) / BURST,
           overhead = burst * share / BURST;
    int needs_calls = serves_only_in_calls(round_trip), rounds = 0;
    while (1 << rounds <= other) rounds++;
    if (overhead > round_trip / 2) overhead = round_trip / 2;
    /* If messages take longer when both PEs send, then each core pays for receiving too. */
    double crossing = at_least(times[BURSTS_BOTH_WAYS] - round_trip - reduction, 0) / BURST,
           receiving = crossing > 1.2 * gap ? crossing - overhead : 0;
    if (receiving > gap) receiving = gap;
    if (me == 0) {
        printf("# Measured between PEs 0 and %d. A get takes %.3f us there and back.\n", other,
               round_trip);
        printf("latency = %.4f us\noverhead = %.4f us\n", round_trip / 2 - overhead, overhead);
        printf("bandwidth = %.6g MB/s\nduplex_bandwidth = %.6g MB/s\n", BULK / one_way,
               2 * BULK / both_ways);
        printf("message_rate = %.6g M/s\n", 1 / gap);
        printf("atomic_rate = %.6g M/s\n",
               other * BURST / at_least(atomics - round_trip, atomics / 100));
        if (fence > (round_trip - gap) / 2 && fence > gap / 2) printf("fence = quiet\n");
        else printf("fence = %.4f us\n", fence);
        printf("quiet_overhead = %.4f us\n", at_least(completion - round_trip, 0));
        printf("wait_overhead = %.4f us\n", at_least(lap - round_trip, 0) / 2);
        printf("receive_overhead = %.4f us\n", receiving);
        printf("collective_round = %.4f us\n", reduction / rounds);
        printf("progress = %s\n", needs_calls ? "calls" : "always");
    }
    shmem_barrier_all();
    shmem_free(words);
    shmem_free(buffer);
    free(local);
    shmem_finalize();
    return 0;
}
