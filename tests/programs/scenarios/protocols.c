/* The rare paths of the waits, the lock and the rounds. Each is forced, and judged by counting. */
#include "cases.h"

#include <dlfcn.h>
#include <linux/futex.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static long woken, wake_calls, flag, lock, inside, turns;

/* Stands in front of libc's, to count the sleeps that a wake has ended, and not a time-out. */
long syscall(long number, ...)
{
    long words[6];
    va_list arguments;
    va_start(arguments, number);
    for (size_t i = 0; i < SOLO_COUNT(words); i++) words[i] = __builtin_va_arg(arguments, long);
    va_end(arguments);
    long result = ((long (*)(long, ...))dlsym(RTLD_NEXT, "syscall"))(
        number, words[0], words[1], words[2], words[3], words[4], words[5]);
    if (number == SYS_futex && (int)words[1] == FUTEX_WAIT_BITSET && result == 0) woken++;
    if (number == SYS_futex && (int)words[1] == FUTEX_WAKE_BITSET) wake_calls++;
    return result;
}

static void by_put(long round)
{
    if (me == 0) shmem_long_p(&flag, round, 1);
    else shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
}

static void by_atomic(long round)
{
    if (me == 0) shmem_long_atomic_set(&flag, -round, 1);
    else shmem_long_wait_until(&flag, SHMEM_CMP_EQ, -round);
}

static void by_barrier(long round) { (void)round, shmem_barrier_all(); }

static void by_lock(long round)
{
    if (me == 1) shmem_set_lock(&lock);
    (void)round, shmem_clear_lock(&lock);
}

CASE(sleepers_are_woken)
{
    static void (*const ways[])(long) = {by_put, by_atomic, by_barrier, by_lock};
    static long wakes;
    EACH(way, ways) {
        long round = 1;
        for (; round < 100; round++) {
            if (me == 0 && *way == by_lock) shmem_set_lock(&lock);
            shmem_barrier_all();
            if (me == 0) sleep_ms(10);
            woken = 0;
            (*way)(round);
            wakes = woken;
            shmem_barrier_all();
            if (shmem_long_g(&wakes, 1)) break;
        }
        CHECK_THAT(round, <, 100);
    }
}

CASE(tickets_wrap_round)
{
    enum { NEXT_SHIFT = 40, LAST_TICKET = (1 << 24) - 1 };
    volatile unsigned long *word = shmem_ptr(&lock, 0);
    if (me == 0) {
        shmem_set_lock(&lock);
        *word += ((unsigned long)(LAST_TICKET - 1) << NEXT_SHIFT) + LAST_TICKET - 1;
    }
    shmem_barrier_all();
    if (me != 0) shmem_set_lock(&lock);
    while (me == 0 && *word >> NEXT_SHIFT != (unsigned long)npes - 2) sleep_ms(1);
    CHECK_EQUAL(shmem_long_atomic_fetch_inc(&inside, 0), 0);
    shmem_long_atomic_inc(&turns, 0);
    shmem_long_atomic_add(&inside, -1, 0);
    shmem_clear_lock(&lock);
    shmem_barrier_all();
    CHECK_EQUAL(shmem_long_g(&turns, 0), npes);
    CHECK_EQUAL(*word, 0);
}

/* A root need not wait for a broadcast to be heard, but must before it speaks again, or goes. */
CASE(stragglers_hear_every_broadcast)
{
    static long said[10], heard[10];
    for (int rounds = 1; rounds <= 10; rounds += 9) {
        shmem_team_t team = split_world(0, 1, npes);
        if (me == npes - 1) sleep_ms(30);
        for (int i = 0; i < rounds; i++) {
            said[i] = 100 * rounds + i;
            shmem_long_broadcast(team, &heard[i], &said[i], 1, 0);
            CHECK_EQUAL(heard[i], said[i]);
        }
        shmem_team_destroy(team);
    }
}

/* A PE that is only in one set looks it up afresh after the root has left it for many others. */
CASE(a_straggler_finds_its_active_set)
{
    static long psyncs[20000][SHMEM_SYNC_SIZE], said = 7, heard;
    if (me == 1) sleep_ms(30);
    if (me < 2) shmem_broadcast64(&heard, &said, 1, 0, 0, 0, 2, psyncs[0]);
    for (size_t i = 1; me == 0 && i < SOLO_COUNT(psyncs); i++) shmem_barrier(0, 0, 1, psyncs[i]);
    CHECK_EQUAL(heard, me == 1 ? 7 : 0);
}

CASE(dots_and_lines)
{
    int unread = 0;
    /* A line this long is shown at once. */
    for (int i = 0; me == 0 && i < 40000; i++) putchar('.');
    fflush(stdout);
    while (ioctl(STDOUT_FILENO, FIONREAD, &unread) == 0 && unread) sleep_ms(1);
    shmem_barrier_all();
    for (int line = 1; me == 1 && line <= 3; line++) {
        printf("%d\n", line);
        while (ioctl(STDOUT_FILENO, FIONREAD, &unread) == 0 && unread) sleep_ms(1);
    }
    if (me == 1) shmem_long_atomic_set(&flag, 1, 0);
    for (; me == 0 && !shmem_long_test(&flag, SHMEM_CMP_EQ, 1); sleep_ms(1))
        putchar('.'), fflush(stdout);
    if (me == 0) puts("");
}

CASE(counting_up_rings_seldom)
{
    enum { ADDITIONS = 200000 };
    if (me == 0) sleep_ms(30);
    for (long i = 0; me == 0 && i < ADDITIONS; i++) shmem_long_atomic_inc(&flag, 1);
    if (me == 1) shmem_long_wait_until(&flag, SHMEM_CMP_EQ, ADDITIONS);
    CHECK_THAT(wake_calls, <, ADDITIONS / 20);
}
