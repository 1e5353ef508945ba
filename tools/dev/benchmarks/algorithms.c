/* Textbook algorithms at the size of a unit test, for the reach of a complete search. The argument
 * names one, and each checks its own result. With no argument, this lists them. */
#include <shmem.h>
#include <stdio.h>
#include <string.h>

enum { MOST_PES = 8 };
static int me, npes;
static long count, word, other, slots[MOST_PES], flags[MOST_PES], links[MOST_PES + 2];

static void check(int holds)
{
    if (!holds) shmem_global_exit(1);
}

static long fetch(const long *source, int pe) { return shmem_long_atomic_fetch(source, pe); }

static int swapped(long *dest, long expected, long value)
{
    return shmem_long_atomic_compare_swap(dest, expected, value, 0) == expected;
}

/* It loses an update unless a lock is held. */
static void count_in(void)
{
    shmem_long_p(&count, shmem_long_g(&count, 0) + 1, 0);
    shmem_quiet();
}

static void check_count(void)
{
    shmem_barrier_all();
    check(me || count == npes);
}

static void check_sum(long own, long expected)
{
    static long term, sum;
    term = own;
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &sum, &term, 1);
    check(sum == expected);
}

static void ticket_lock(void)
{
    long ticket = shmem_long_atomic_fetch_inc(&word, 0);
    while (shmem_long_atomic_fetch(&other, 0) != ticket) {}
    count_in();
    shmem_long_atomic_inc(&other, 0);
    check_count();
}

static void swap_lock(void)
{
    while (shmem_long_atomic_swap(&word, 1, 0)) {}
    count_in();
    shmem_long_atomic_set(&word, 0, 0);
    check_count();
}

static void test_and_swap_lock(void)
{
    do {
        while (shmem_long_atomic_fetch(&word, 0)) {}
    } while (shmem_long_atomic_compare_swap(&word, 0, 1, 0));
    count_in();
    shmem_long_atomic_set(&word, 0, 0);
    check_count();
}

static void tried_lock(void)
{
    while (shmem_test_lock(&word)) {}
    count_in();
    shmem_clear_lock(&word);
    check_count();
}

static void mcs_lock(void)
{
    long before = shmem_long_atomic_swap(&word, me + 1, 0);
    if (before) {
        shmem_long_atomic_set(&links[0], me + 1, (int)before - 1);
        while (!shmem_long_test(&flags[0], SHMEM_CMP_EQ, 1)) {}
    }
    count_in();
    if (!swapped(&word, me + 1, 0)) {
        shmem_long_wait_until(&links[0], SHMEM_CMP_NE, 0);
        shmem_long_atomic_set(&flags[0], 1, (int)fetch(&links[0], me) - 1);
    }
    check_count();
}

static void counter_barrier(void)
{
    shmem_long_p(&slots[me], 1, (me + 1) % npes);
    shmem_quiet();
    shmem_long_atomic_inc(&word, 0);
    while (shmem_long_atomic_fetch(&word, 0) < npes) {}
    check(slots[(me + npes - 1) % npes] == 1);
}

static void sense_barrier(void)
{
    for (long sense = 1; sense <= 2; sense++) {
        if (shmem_long_atomic_fetch_inc(&word, 0) == npes - 1) {
            shmem_long_atomic_set(&word, 0, 0);
            shmem_fence();
            shmem_long_atomic_set(&other, sense, 0);
        } else {
            while (shmem_long_atomic_fetch(&other, 0) != sense) {}
        }
    }
}

static void dissemination_barrier(void)
{
    shmem_long_p(&slots[0], 1, (me + npes - 1) % npes);
    shmem_quiet();
    for (int round = 0; 1 << round < npes; round++) {
        shmem_long_atomic_set(&flags[round], 1, (me + (1 << round)) % npes);
        while (!shmem_long_test(&flags[round], SHMEM_CMP_EQ, 1)) {}
    }
    check(slots[0] == 1);
}

static void retried_counter(void)
{
    long old;
    do old = shmem_long_atomic_fetch(&count, 0);
    while (shmem_long_atomic_compare_swap(&count, old, old + 1, 0) != old);
    check_count();
}

static void treiber_stack(void)
{
    long top, node = me + 1;
    do {
        top = fetch(&word, 0);
        shmem_long_p(&links[node], top, 0);
        shmem_quiet();
    } while (!swapped(&word, top, node));
    shmem_barrier_all();
    long length = 0;
    for (top = me ? 0 : word; top; top = links[top]) length++;
    check(me || length == npes);
}

static void slot_queue(void)
{
    if (me) {
        long slot = shmem_long_atomic_fetch_inc(&word, 0);
        shmem_long_p(&slots[slot], me, 0);
        shmem_fence();
        shmem_long_atomic_set(&flags[slot], 1, 0);
        return;
    }
    long sum = 0;
    for (int slot = 0; slot < npes - 1; slot++) {
        while (!shmem_long_test(&flags[slot], SHMEM_CMP_EQ, 1)) {}
        sum += slots[slot];
    }
    check(sum == npes * (npes - 1) / 2);
}

static void gather_in_any_order(void)
{
    int done[MOST_PES] = {1};
    if (me) {
        shmem_long_p(&slots[me], me, 0);
        shmem_fence();
        shmem_long_atomic_set(&flags[me], 1, 0);
    }
    for (int left = me ? 0 : npes - 1; left; left--) {
        size_t sender = shmem_long_wait_until_any(flags, (size_t)npes, done, SHMEM_CMP_EQ, 1);
        check(slots[sender] == (long)sender);
        done[sender] = 1;
    }
}

/* Its loads race with the atomics, which draws a warning. */
static void volatile_token_ring(void)
{
    if (me)
        while (!*(volatile long *)&word) {}
    shmem_long_p(&count, count + 1, (me + 1) % npes);
    shmem_fence();
    shmem_long_atomic_set(&word, 1, (me + 1) % npes);
    if (!me)
        while (!*(volatile long *)&word) {}
    check(me || count == npes);
}

/* Each PE has one message for the next, and polls for its own and for the end. */
static void termination_detection(void)
{
    int has_received = 0;
    shmem_long_atomic_set(&flags[0], 1, (me + 1) % npes);
    while (shmem_long_atomic_fetch(&word, 0) < npes) {
        if (has_received || !shmem_long_test(&flags[0], SHMEM_CMP_EQ, 1)) continue;
        has_received = 1;
        shmem_long_atomic_inc(&word, 0);
    }
    check(has_received);
}

static void work_stealing(void)
{
    static long top, bottom = 3, tasks[] = {1, 10, 100};
    long done = 0;
    for (long last = 2; !me; last--) {
        shmem_long_atomic_set(&bottom, last, 0);
        shmem_quiet();
        long first = fetch(&top, 0);
        if (first < last || (first == last && swapped(&top, first, first + 1))) done += tasks[last];
        if (first < last) continue;
        shmem_long_atomic_set(&bottom, last + 1, 0);
        break;
    }
    long first = me ? fetch(&top, 0) : 0;
    if (me && first < fetch(&bottom, 0) && swapped(&top, first, first + 1)) done += tasks[first];
    check_sum(done, 111);
}

static void michael_scott_queue(void)
{
    static long head = 1, tail = 1;
    long node = me + 2, next;
    for (;;) {
        long last = fetch(&tail, 0);
        next = fetch(&links[last], 0);
        if (next) {
            swapped(&tail, last, next);
        } else if (swapped(&links[last], 0, node)) {
            swapped(&tail, last, node);
            break;
        }
    }
    for (;;) {
        long first = fetch(&head, 0), last = fetch(&tail, 0);
        next = fetch(&links[first], 0);
        if (first == last) swapped(&tail, last, next);
        else if (swapped(&head, first, next)) break;
    }
    check_sum(next - 2, npes * (npes - 1) / 2);
}

#define NAMED(name) \
    {               \
#name, name \
    }
static const struct algorithm {
    const char *name;
    void (*run)(void);
} algorithms[] = {NAMED(ticket_lock),
                  NAMED(swap_lock),
                  NAMED(test_and_swap_lock),
                  NAMED(tried_lock),
                  NAMED(mcs_lock),
                  NAMED(counter_barrier),
                  NAMED(sense_barrier),
                  NAMED(dissemination_barrier),
                  NAMED(retried_counter),
                  NAMED(treiber_stack),
                  NAMED(slot_queue),
                  NAMED(gather_in_any_order),
                  NAMED(volatile_token_ring),
                  NAMED(termination_detection),
                  NAMED(work_stealing),
                  NAMED(michael_scott_queue)};

int main(int argument_count, char **arguments)
{
    for (size_t i = 0; i < sizeof algorithms / sizeof *algorithms; i++) {
        if (argument_count < 2) puts(algorithms[i].name);
        if (argument_count < 2 || strcmp(arguments[1], algorithms[i].name) != 0) continue;
        shmem_init();
        me = shmem_my_pe();
        npes = shmem_n_pes();
        check(npes <= MOST_PES);
        algorithms[i].run();
        shmem_finalize();
    }
    return 0;
}
