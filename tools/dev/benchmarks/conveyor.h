/* A small aggregation library, layered as real ones are. Items travel in buffers, first along a row
 * of a grid of PEs and then along a column, and each buffer is acknowledged. It polls with a mix of
 * plain loads, tests and fetches. */
#pragma once

#include <shmem.h>

#define LAYER __attribute__((noinline)) static

enum { HOPS = 2, MOST_PES = 64, CAPACITY = 128, COLUMNS = 2 };

static struct link {
    long count, items[CAPACITY];
} inboxes[HOPS][MOST_PES], outboxes[HOPS][MOST_PES];
static long posted[HOPS][MOST_PES], acknowledged[HOPS][MOST_PES], outstanding, finished;
static long sent[HOPS][MOST_PES], taken[HOPS][MOST_PES], settled[HOPS][MOST_PES];
static long pushed_here, delivered_here, rounds;
static void (*deliver)(long item);

LAYER int try_to_send(int hop, int pe)
{
    struct link *box = &outboxes[hop][pe];
    if (!box->count || !shmem_long_test(&acknowledged[hop][pe], SHMEM_CMP_EQ, sent[hop][pe]))
        return 0;
    shmem_putmem(&inboxes[hop][shmem_my_pe()], box, (size_t)(1 + box->count) * sizeof(long), pe);
    shmem_fence();
    shmem_long_atomic_set(&posted[hop][shmem_my_pe()], ++sent[hop][pe], pe);
    box->count = 0;
    return 1;
}

LAYER int try_to_append(int hop, int pe, long item)
{
    struct link *box = &outboxes[hop][pe];
    if (box->count == CAPACITY && !try_to_send(hop, pe)) return 0;
    box->items[box->count++] = item;
    return 1;
}

LAYER int has_mail(int hop, int pe) { return *(volatile long *)&posted[hop][pe] > taken[hop][pe]; }

LAYER void empty_inbox(int hop, int pe)
{
    const struct link *box = &inboxes[hop][pe];
    for (long *next = &settled[hop][pe]; *next < box->count; ++*next) {
        long item = box->items[*next];
        if (hop == 1) deliver(item / MOST_PES), delivered_here++;
        else if (!try_to_append(1, (int)(item % MOST_PES), item)) return;
    }
    settled[hop][pe] = 0;
    shmem_long_atomic_set(&acknowledged[hop][shmem_my_pe()], ++taken[hop][pe], pe);
}

LAYER void advance(int flushes)
{
    for (int hop = 0; hop < HOPS; hop++) {
        for (int pe = 0; pe < shmem_n_pes(); pe++) {
            if (has_mail(hop, pe)) empty_inbox(hop, pe);
            if (flushes) try_to_send(hop, pe);
        }
    }
}

static void conveyor_begin(void (*receiver)(long item))
{
    deliver = receiver;
    pushed_here = delivered_here = 0;
    rounds++;
    shmem_barrier_all();
}

/* The count of PEs must be a multiple of COLUMNS. */
static void conveyor_push(long item, int pe)
{
    int relay = shmem_my_pe() / COLUMNS * COLUMNS + pe % COLUMNS;
    pushed_here++;
    while (!try_to_append(0, relay, item * MOST_PES + pe)) {
        advance(0);
        /* Some libraries move data only in a call that uses the network. */
        shmem_long_atomic_fetch(&finished, relay);
    }
}

/* PE 0 counts the PEs that have finished pushing, and the items that are still on their way. */
static void conveyor_finish(void)
{
    shmem_long_atomic_fetch_add(&outstanding, pushed_here, 0);
    shmem_long_atomic_fetch_inc(&finished, 0);
    for (;;) {
        advance(1);
        shmem_long_atomic_fetch(&finished, (shmem_my_pe() + 1) % shmem_n_pes());
        if (shmem_long_atomic_fetch(&finished, 0) < rounds * shmem_n_pes()) continue;
        long done = delivered_here;
        delivered_here = 0;
        if (shmem_long_atomic_fetch_add(&outstanding, -done, 0) == done) break;
    }
    shmem_barrier_all();
}
