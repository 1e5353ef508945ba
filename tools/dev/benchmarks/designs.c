/* Pairs of designs for one job, in OpenSHMEM 1.4 on 2 PEs, for checking that predictions rank them.
 * Each prints "job:design" and the nanoseconds that its own timer gives. */
#include "timed.h"

#include <pthread.h>

enum { WORDS = 1 << 18, ITEMS = 4096, BATCH = 256, BOXES = ITEMS / BATCH };
static long *table, *copy, lock, counter, token, tokens_passed;
static long psync[2][SHMEM_REDUCE_SYNC_SIZE], work[2][ITEMS], reductions;
static volatile long full[BOXES];
static int me, other;

static void compute(long steps)
{
    static _Thread_local volatile unsigned long result;
    unsigned long state = result;
    while (steps--) state = state * state + 12345;
    result = state;
}

static void read_words(void)
{
    for (int i = 0; me == 0 && i < ITEMS; i++) copy[i] = shmem_long_g(&table[i], other);
}

static void read_blocks(void)
{
    for (int i = 0; me == 0 && i < ITEMS; i += 16) shmem_long_get(&copy[i], &table[i], 16, other);
}

static void update_by_atomics(void)
{
    for (int i = 0; i < ITEMS; i++) shmem_long_atomic_inc(&table[i * 61 % ITEMS], other);
}

/* The progress loop scans the mailboxes with loads. Over TCP only a call makes data arrive, so it
 * makes one after each scan. */
static void update_by_aggregator(void)
{
    for (int box = 0; box < BOXES; box++) {
        long batch[BATCH];
        for (int i = 0; i < BATCH; i++) batch[i] = (box * BATCH + i) * 61 % ITEMS;
        shmem_long_put(&copy[(size_t)box * BATCH], batch, BATCH, other);
        shmem_fence();
        shmem_long_p((long *)&full[box], 1, other);
    }
    for (int left = BOXES; left; shmem_long_atomic_fetch(&counter, other)) {
        for (int box = 0; box < BOXES; box++) {
            if (!full[box]) continue;
            for (int i = 0; i < BATCH; i++) table[copy[box * BATCH + i]]++;
            full[box] = 0;
            left--;
        }
    }
}

static void step_with_barriers(void)
{
    for (int step = 0; step < 1000; step++) {
        compute(2000);
        shmem_barrier_all();
        shmem_long_put(copy, table, 8, other);
        shmem_barrier_all();
    }
}

static void step_with_flags(void)
{
    for (int step = 0; step < 1000; step++) {
        compute(2000);
        shmem_long_put(&copy[(size_t)step % 2 * 8], table, 8, other);
        shmem_fence();
        shmem_long_p(&token, ++tokens_passed, other);
        shmem_long_wait_until(&token, SHMEM_CMP_GE, tokens_passed);
    }
}

static void count_under_lock(void)
{
    for (int i = 0; i < 500; i++) {
        shmem_set_lock(&lock);
        shmem_long_p(&counter, shmem_long_g(&counter, 0) + 1, 0);
        shmem_clear_lock(&lock);
    }
}

static void count_by_atomics(void)
{
    for (int i = 0; i < 500; i++) shmem_long_atomic_fetch_inc(&counter, 0);
}

static void send_with_quiets(void)
{
    for (int i = 0; me == 0 && i < 2000; i++, shmem_quiet()) shmem_long_put(copy, table, 64, other);
}

static void send_in_a_stream(void)
{
    for (int i = 0; me == 0 && i < 2000; i++)
        shmem_long_put_nbi(&copy[(size_t)i * 64], table, 64, other);
}

static void sum_in_pieces_of(int length)
{
    for (int i = 0; i < ITEMS; i += length) {
        long which = reductions++ % 2;
        shmem_long_sum_to_all(&copy[i], &table[i], length, 0, 0, 2, work[which], psync[which]);
    }
}

static void sum_by_element(void) { sum_in_pieces_of(1); }
static void sum_by_vector(void) { sum_in_pieces_of(32); }

static void fetch_then_compute(void)
{
    for (int i = 0; i < 1000; i++) {
        shmem_long_get(copy, &table[i], 8, other);
        compute(10000);
    }
}

static void fetch_ahead(void)
{
    for (int i = 0; i < 1000; i += 100) {
        shmem_long_get(copy, &table[i], 800, other);
        compute(100L * 10000);
    }
}

static void exchange(size_t words)
{
    for (int i = 0; i < 40; i++, shmem_barrier_all()) shmem_long_put(copy, table, words, other);
}

static void exchange_everything(void) { exchange(WORDS); }
static void exchange_a_quarter(void) { exchange(WORDS / 4); }

static void *read_every(void *stride)
{
    for (size_t i = 0; i < ITEMS / 2; i += (size_t)stride)
        shmem_long_get(&copy[i], &table[i], (size_t)stride, other);
    return NULL;
}

static void read_in_a_thread(size_t stride)
{
    pthread_t reader;
    if (me != 0 || pthread_create(&reader, NULL, read_every, (void *)stride)) return;
    compute(1000000);
    pthread_join(reader, NULL);
}

static void threads_read_words(void) { read_in_a_thread(1); }
static void threads_read_blocks(void) { read_in_a_thread(16); }

int main(void)
{
    static const struct timed rows[] = {{"read:words", read_words},
                                        {"read:blocks", read_blocks},
                                        {"update:atomics", update_by_atomics},
                                        {"update:aggregator", update_by_aggregator},
                                        {"step:barriers", step_with_barriers},
                                        {"step:flags", step_with_flags},
                                        {"count:lock", count_under_lock},
                                        {"count:atomic", count_by_atomics},
                                        {"send:quiets", send_with_quiets},
                                        {"send:stream", send_in_a_stream},
                                        {"sum:elements", sum_by_element},
                                        {"sum:vectors", sum_by_vector},
                                        {"fetch:each", fetch_then_compute},
                                        {"fetch:ahead", fetch_ahead},
                                        {"exchange:all", exchange_everything},
                                        {"exchange:quarter", exchange_a_quarter},
                                        {"threaded:words", threads_read_words},
                                        {"threaded:blocks", threads_read_blocks}};
    int provided;
    for (int i = 0; i < SHMEM_REDUCE_SYNC_SIZE; i++) psync[0][i] = psync[1][i] = SHMEM_SYNC_VALUE;
    shmem_init_thread(SHMEM_THREAD_SERIALIZED, &provided);
    me = shmem_my_pe();
    other = 1 - me;
    table = shmem_calloc(WORDS, sizeof *table);
    copy = shmem_calloc(WORDS, sizeof *copy);
    exchange_everything();
    time_each(rows, sizeof rows / sizeof *rows);
    shmem_finalize();
    return 0;
}
