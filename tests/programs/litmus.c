/* Tiny programs whose every outcome is known. Each PE reports its part on descriptor 9. */
#include "cases.h"

#include <unistd.h>

static long words[2], lock;
/* Not in symmetric memory, where a store would have to wait for the puts before a fence. */
static _Thread_local long results[4], result_count;

static void keep(long value) { results[result_count++] = value; }

static void finish(void)
{
    char line[256] = "";
    size_t length = 0;
    shmem_finalize();
    for (long i = 0; i < result_count; i++)
        length += (size_t)snprintf(line + length, sizeof line - length, "%ld", results[i]);
    if (strcmp(running_case->name, "generated_litmus") == 0)
        snprintf(line + length, sizeof line - length, ":%ld,%ld;", words[0], words[1]);
    dprintf(9, "%d %d %d %s\n", getpgrp(), me, npes, line);
}

#define LITMUS(name)        \
    static void name(void); \
    BARE_CASE(name)         \
    {                       \
        shmem_init();       \
        learn_place();      \
        name();             \
        finish();           \
    }                       \
    static void name(void)

static void order(void)
{
    if (strcmp(argument, "fence") == 0) shmem_fence();
    if (strcmp(argument, "quiet") == 0) shmem_quiet();
}

/* With three PEs the data is on one and the flag on another. */
LITMUS(message_passing)
{
    if (me == 0) {
        shmem_long_atomic_set(&words[0], 1, npes - 1);
        order();
        shmem_long_atomic_set(&words[1], 1, 1);
    } else if (me == 1) {
        keep(shmem_long_atomic_fetch(&words[1], 1));
        keep(shmem_long_atomic_fetch(&words[0], npes - 1));
    }
}

LITMUS(message_passing_to_a_load)
{
    if (me == 0) {
        shmem_long_p(&words[0], 1, 1);
        order();
        shmem_long_atomic_set(&words[1], 1, 1);
    } else {
        shmem_long_wait_until(&words[1], SHMEM_CMP_EQ, 1);
        keep(*(volatile long *)&words[0]);
    }
}

LITMUS(store_buffering)
{
    shmem_long_atomic_set(&words[0], 1, right);
    order();
    keep(shmem_long_atomic_fetch(&words[0], me));
}

LITMUS(counted_tries)
{
    if (me == 0) shmem_long_atomic_set(&words[0], 1, 1);
    for (int i = 0; me == 1 && i < 3; i++) keep(shmem_long_atomic_fetch(&words[0], 1));
}

static void take_random_step(long value)
{
    long *word = &words[random_below(2)];
    int pe = random_below(3) ? 0 : 1, kind = (int)random_below(11);
    if (value / 10 != me + 1) return;
    switch (kind) {
    case 0: shmem_long_p(word, value, pe); break;
    case 1: shmem_long_atomic_add(word, value, pe); break;
    case 2: shmem_long_atomic_set(word, value, pe), shmem_fence(); break;
    case 3: shmem_long_atomic_set(word, value, pe), shmem_quiet(); break;
    case 4: keep(shmem_long_g(word, pe)); break;
    case 5: keep(shmem_long_atomic_swap(word, value, pe)); break;
    case 6: keep(shmem_long_atomic_compare_swap(word, 0, value, pe)); break;
    case 7: keep(shmem_long_test(word, SHMEM_CMP_NE, 0)); break;
    case 8:
        if (!shmem_test_lock(&lock)) keep(1), shmem_clear_lock(&lock);
        break;
    case 9:
        shmem_set_lock(&lock);
        keep(shmem_long_atomic_fetch_inc(word, pe));
        shmem_clear_lock(&lock);
        break;
    default: keep(shmem_long_atomic_fetch(word, pe));
    }
}

/* TEST_SEED chooses the program. */
LITMUS(generated_litmus)
{
    for (long pe = 0; pe < npes; pe++)
        for (long step = 0; step < (npes == 2 ? 2 : 1); step++)
            take_random_step(10 * (pe + 1) + step);
}
