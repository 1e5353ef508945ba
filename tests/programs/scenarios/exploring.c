/* What real programs do while they are explored. */
#include "cases.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>

static long flag, reply, turn;

static void await_by(const char *way, long *word)
{
    long spins = 0;
    switch (*way) {
    case 't':
        while (!shmem_long_test(word, SHMEM_CMP_EQ, 1)) {}
        break;
    case 'f':
        while (!shmem_long_atomic_fetch(word, me)) sleep_ms(1);
        break;
    case 'g':
        while (!shmem_long_g(word, me)) {}
        break;
    case 'a': shmem_long_wait_until_any(word, 1, NULL, SHMEM_CMP_EQ, 1); break;
    case 's':
        while (!*(volatile long *)word) usleep(1000);
        break;
    case 'y':
        while (!*(volatile long *)word) sched_yield();
        break;
    case 'q':
        while (!*(volatile long *)word) shmem_quiet();
        break;
    case 'n':
        while (!spins) shmem_long_get_nbi(&spins, word, 1, me), shmem_quiet();
        break;
    case 'r':
        while (!shmem_long_atomic_fetch(word, me)) shmem_long_atomic_set(&turn, 1, right);
        break;
    case 'c':
        while (!*(volatile long *)word) spins++;
        break;
    default:
        while (!*(volatile long *)word) {}
    }
    CHECK_THAT(spins, >=, 0);
}

CASE(ping_pong)
{
    if (me == 0) shmem_long_atomic_set(&flag, 1, 1);
    await_by(argument, me ? &flag : &reply);
    if (me == 1) shmem_long_atomic_set(&reply, 1, 0);
}

CASE(await_in_vain) { await_by(argument, &flag); }

CASE(give_up_polling)
{
    for (int tries = 0; tries < 20000 && !shmem_long_test(&flag, SHMEM_CMP_EQ, 1); tries++) {}
}

/* Fails only if the last PE comes first. */
CASE(echo_and_race)
{
    char line[64] = "";
    CHECK(me != 0 || (fgets(line, sizeof line, stdin) && strcmp(line, "hello\n") == 0));
    long place = shmem_long_atomic_fetch_inc(&turn, 0);
    if (me == 0) printf("read %s", line);
    shmem_barrier_all();
    if (me == npes - 1 && place == 0) exit(9);
}

CASE(depend_on_the_time) { shmem_long_atomic_add(&flag, time(NULL), right); }

static void *call_quiet(void *unused)
{
    shmem_quiet();
    return unused;
}

CASE(call_from_a_thread)
{
    pthread_t thread;
    pthread_create(&thread, NULL, call_quiet, NULL);
    pthread_join(thread, NULL);
}

CASE(exit_at_once)
{
    shmem_long_atomic_fetch_inc(&turn, 0);
    _exit(0);
}

CASE(compute_for_ever)
{
    for (volatile long i = 0;; i++) {}
}

static void *wait_for_ever(void *unused)
{
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    return unused;
}

CASE(start_many_threads)
{
    pthread_t thread;
    for (int i = 0; i < 100; i++) pthread_create(&thread, NULL, wait_for_ever, NULL);
}
