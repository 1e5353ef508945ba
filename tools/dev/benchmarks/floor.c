/* Rows of portable.c as the best bare shared-memory code that we know, for their one size and type.
 *
 * Usage: floor PROCESSES ROW... A collective keeps the same promises as the library's: it touches a
 * process's buffers only while that process is inside it, and a barrier follows. */
#include "bare.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { BLOCK_BYTES = 32 << 10, MOST_POSTED = 4096 };

static struct process {
    struct line word, post;
    _Alignas(4096) char outbox[MAX_PROCESSES * MOST_POSTED];
    double source[64 * MIB / sizeof(double)], dest[64 * MIB / sizeof(double)];
} * all, *mine;
static struct line *arrived, *result;
static size_t size;
static long round_number;

static void expect(int holds)
{
    if (holds) return;
    fprintf(stderr, "process %d: wrong result\n", me);
    abort();
}

static void p_quiet(long steps)
{
    while (me == 0 && steps--) atomic_store(&all[1].word.value, 0);
}

static void fadd(long steps)
{
    while (me == 0 && steps--) atomic_fetch_add(&all[1].word.value, 1);
    if (me == 0) all[1].word.value = 0;
}

static void put(long steps)
{
    while (me == 0 && steps--) {
        memcpy(all[1].dest, mine->source, size);
        atomic_thread_fence(memory_order_seq_cst);
    }
}

static void ring(long steps)
{
    static long lap;
    while (steps--) {
        lap++;
        if (me != 0) await(&mine->word, lap);
        post(&all[(me + 1) % count].word, lap);
        if (me == 0) await(&mine->word, lap);
    }
    barrier();
    mine->word.value = lap = 0;
}

static void barriers(long steps)
{
    while (steps--) barrier();
}

static void broadcast_word(void)
{
    if (me == 0) mine->post.payload = mine->source[0], post(&mine->post, ++round_number);
    else await(&all->post, ++round_number), mine->dest[0] = all->post.payload;
}

/* Each copies its share to all. */
static void broadcast_shares(void)
{
    size_t bytes = size / (size_t)count, start = (size_t)me * bytes;
    barrier();
    for (int n = 0; n < count; n++)
        if ((me + n) % count)
            memcpy((char *)all[(me + n) % count].dest + start, (char *)all->source + start, bytes);
    barrier();
}

static void broadcast(long steps)
{
    for (mine->dest[size / 8 - 1] = 0; steps--; barrier())
        size == 8 ? broadcast_word() : broadcast_shares();
    expect(me == 0 || mine->dest[size / 8 - 1] == 1);
}

static double sum_of_posts(void)
{
    double total = 0;
    for (int other = 0; other < count; other++) total += all[other].post.payload;
    return total;
}

static void sum_word(void)
{
    static long sums;
    mine->post.payload = mine->source[0];
    post(&mine->post, ++round_number);
    if (count == 2) {
        await(&all[!me].post, round_number);
        mine->dest[0] = sum_of_posts();
        return;
    }
    if (atomic_fetch_add(&arrived->value, 1) + 1 == ++sums * count)
        result->payload = sum_of_posts(), post(result, round_number);
    await(result, round_number);
    mine->dest[0] = result->payload;
}

static void add(double *out, const double *left, const double *right, size_t length)
{
#pragma omp simd
    for (size_t i = 0; i < length; i++) out[i] = left[i] + right[i];
}

static void sum_shares(void)
{
    size_t share = size / 8 / (size_t)count, block = BLOCK_BYTES / 8;
    barrier();
    for (size_t at = (size_t)me * share; at < (size_t)(me + 1) * share; at += block) {
        for (int other = 1; other < count; other++)
            add(mine->dest + at, other == 1 ? all->source + at : mine->dest + at,
                all[other].source + at, block);
        for (int other = 0; other < count; other++)
            if (other != me) memcpy(all[other].dest + at, mine->dest + at, BLOCK_BYTES);
    }
    barrier();
}

static void sum(long steps)
{
    for (mine->dest[size / 8 - 1] = 0; steps--; barrier()) size == 8 ? sum_word() : sum_shares();
    expect(2 * mine->dest[size / 8 - 1] == count * (count + 1));
}

/* One round and two copies, or two rounds and one. */
static void alltoall_posted(long steps)
{
    for (mine->dest[0] = 0; steps--; barrier()) {
        memcpy(mine->outbox, mine->source, (size_t)count * size);
        barrier();
        for (int other = 0; other < count; other++)
            memcpy((char *)mine->dest + (size_t)other * size, all[other].outbox + (size_t)me * size,
                   size);
    }
    expect(mine->dest[0] == 1);
}

static void alltoall_direct(long steps)
{
    for (mine->dest[0] = 0; steps--; barrier()) {
        barrier();
        for (int other = 0; other < count; other++)
            memcpy((char *)mine->dest + (size_t)other * size,
                   (char *)all[other].source + (size_t)me * size, size);
        barrier();
    }
    expect(mine->dest[0] == 1);
}

/* A row may have several ways. Each is printed, and the best counts. */
static const struct {
    const char *name;
    void (*run)(long steps);
    size_t most_bytes;
} rows[] = {{"p_quiet", p_quiet, 8},
            {"fadd", fadd, 8},
            {"put", put, 64 << 20},
            {"ring", ring, 8},
            {"barrier", barriers, 8},
            {"broadcast", broadcast, MIB},
            {"sum", sum, MIB},
            {"alltoall", alltoall_posted, MOST_POSTED},
            {"alltoall", alltoall_direct, MIB}};

int main(int argument_count, char **arguments)
{
    count = argument_count > 1 ? (int)strtol(arguments[1], NULL, 10) : 0;
    if (count < 2 || count > MAX_PROCESSES) {
        fprintf(stderr, "usage: floor PROCESSES ROW... (2 to %d processes)\n", MAX_PROCESSES);
        return 2;
    }
    all = shared_memory((size_t)count * sizeof *all);
    result = (arrived = shared_memory(2 * sizeof *arrived)) + 1;
    start_processes();
    mine = &all[me];
    for (char **wanted = arguments + 2; *wanted; wanted++) {
        size_t length = strcspn(*wanted, ":");
        size = (*wanted)[length] ? strtoul(*wanted + length + 1, NULL, 10) : 8;
        for (size_t row = 0; row < sizeof rows / sizeof *rows; row++) {
            if (strlen(rows[row].name) != length || strncmp(rows[row].name, *wanted, length) != 0 ||
                size > rows[row].most_bytes)
                continue;
            for (size_t i = 0; i < size / 8 * (size < MIB ? (size_t)count : 1); i++)
                mine->source[i] = me + 1;
            report(*wanted, rows[row].run);
        }
    }
    while (me == 0 && wait(NULL) > 0) {}
    return 0;
}
