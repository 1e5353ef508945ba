/* Jobs whose profiles are easy to get wrong. */
#include "cases.h"

#include "base/system.h"

static long flag, lock, counter, words[1024];

static void compute_ms(uint64_t milliseconds)
{
    for (uint64_t start = solo_now(); solo_now() - start < milliseconds * SOLO_MS;) continue;
}

CASE(few_wait)
{
    sleep_ms(me < 3 ? 0 : 500);
    shmem_barrier_all();
}

static bool has_seen_flag(void)
{
    if (strcmp(argument, "test") == 0) return shmem_long_test(&flag, SHMEM_CMP_EQ, 1);
    if (strcmp(argument, "get") == 0) return shmem_long_g(&flag, me);
    if (strcmp(argument, "naps") == 0) sleep_ms(1);
    if (strcmp(argument, "works") == 0) compute_ms(1);
    return shmem_long_atomic_fetch(&flag, me);
}

CASE(polls_for_a_sleeper)
{
    while (me == 0 && !has_seen_flag()) continue;
    sleep_ms(me == 1 ? 500 : 0);
    if (me == 1) shmem_long_atomic_set(&flag, 1, 0);
}

CASE(polls_for_ever)
{
    while (!has_seen_flag()) continue;
}

CASE(rereads_a_constant)
{
    for (int i = 0; i < 200000 && me == 0; i++) shmem_long_g(&flag, right);
}

CASE(waits_until_interrupted)
{
    if (me) shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    sleep_ms(1000);
    printf("ready\n");
    fflush(stdout);
    sleep_ms(100000);
}

CASE(queues_for_a_lock)
{
    for (int i = 0; i < 1000; i++) {
        shmem_set_lock(&lock);
        shmem_long_p(&counter, shmem_long_g(&counter, 0) + 1, 0);
        sleep_ms(i % 20 ? 0 : 2);
        shmem_clear_lock(&lock);
    }
}

#define TEN_TIMES(call) call, call, call, call, call, call, call, call, call, call

CASE(many_calls_on_one_line)
{
    for (int i = 0; i < 90; i++) TEN_TIMES(shmem_long_p(&words[i], i, right));
    for (int i = 0; i < 50000; i++) shmem_long_atomic_inc(&counter, 0);
}

CASE(mixed_traffic)
{
    shmem_long_put(words, words + 512, (size_t)me + 1, right);
    shmem_barrier_all();
    shmem_long_broadcast(SHMEM_TEAM_WORLD, words, words + 512, 100, 1);
}

CASE(gives_up)
{
    if (me == 1 && strcmp(argument, "exit") == 0) exit(1);
    if (me == 1) shmem_global_exit(3);
    shmem_barrier_all();
}
