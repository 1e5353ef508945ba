/* More designs, in OpenSHMEM 1.4 on 2 PEs. Nothing in the model of the network or in calibrate.c
 * may be changed with these in view: they give the error that a user should expect. */
#include "conveyor.h"
#include "timed.h"

enum { WORDS = 1 << 16, SLOTS = 8, ITEMS = 4096 };
static long *table, *copy, head, tail, next_task, laps, lap, slots[SLOTS];
static long psync[SHMEM_COLLECT_SYNC_SIZE];
static int me, other;

static void work(long steps)
{
    for (volatile long left = steps; left;) left = left - 1;
}

static void add_one(long item) { table[item % WORDS]++; }

static void count_by_conveyor(void)
{
    conveyor_begin(add_one);
    for (long i = 0; i < ITEMS; i++) conveyor_push(i * 61, other);
    conveyor_finish();
}

static void count_by_atomics(void)
{
    for (long i = 0; i < ITEMS; i++) shmem_long_atomic_add(&table[i * 61 % WORDS], 1, other);
}

static void pass_through_a_ring_buffer(void)
{
    for (long i = 0; i < 1000; i++) {
        if (me == 0) {
            shmem_long_wait_until(&tail, SHMEM_CMP_GT, i - SLOTS);
            shmem_long_p(&slots[i % SLOTS], i, other);
            shmem_fence();
            shmem_long_p(&head, i + 1, other);
        } else {
            shmem_long_wait_until(&head, SHMEM_CMP_GT, i);
            shmem_long_p(&tail, i + 1, other);
        }
    }
}

static void take_tasks_from_a_counter(void)
{
    while (shmem_long_atomic_fetch_inc(&next_task, 1 - me) < 1000) work(3000);
}

static void chase_pointers(void)
{
    for (long i = 0, at = 0; i < 2000; i++) at = (shmem_long_g(&table[at], other) + i) % WORDS;
}

static void swap_rows(void)
{
    for (int step = 0; step < 200; step++) {
        for (size_t row = 0; row < 8; row++) shmem_long_put(&copy[row * 128], table, 128, other);
        shmem_barrier_all();
    }
}

static void bounce_a_block(void)
{
    for (int i = 0; i < 500; i++) {
        laps++;
        if (me == 1) shmem_long_wait_until(&lap, SHMEM_CMP_GE, laps);
        shmem_long_put(copy, table, 512, other);
        shmem_quiet();
        shmem_long_p(&lap, laps, other);
        if (me == 0) shmem_long_wait_until(&lap, SHMEM_CMP_GE, laps);
    }
}

static void gather_and_compute(void)
{
    for (int step = 0; step < 300; step++) {
        shmem_fcollect64(copy, table, 256, 0, 0, 2, psync);
        work(20000);
        shmem_barrier_all();
    }
}

int main(void)
{
    static const struct timed rows[] = {{"atomics", count_by_atomics},
                                        {"conveyor", count_by_conveyor},
                                        {"ring_buffer", pass_through_a_ring_buffer},
                                        {"task_counter", take_tasks_from_a_counter},
                                        {"pointer_chase", chase_pointers},
                                        {"row_swap", swap_rows},
                                        {"block_bounce", bounce_a_block},
                                        {"gather", gather_and_compute}};
    for (int i = 0; i < SHMEM_COLLECT_SYNC_SIZE; i++) psync[i] = SHMEM_SYNC_VALUE;
    shmem_init();
    me = shmem_my_pe();
    other = 1 - me;
    table = shmem_calloc(WORDS, sizeof *table);
    copy = shmem_calloc(WORDS, sizeof *copy);
    swap_rows();
    time_each(rows, sizeof rows / sizeof *rows);
    shmem_finalize();
    return 0;
}
