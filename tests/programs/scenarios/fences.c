/* A fence before the program's own stores: to its own memory, or through shmem_ptr. */
#include "cases.h"

#include <fcntl.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

static long data, flag;

static bool is(const char *how) { return strcmp(argument, how) == 0; }

/* Wrong: it needs a quiet. The data is PE 0's own, or PE 1's, and lies in a large heap. */
CASE(fence_for_quiet)
{
    long *table = shmem_calloc(8 * SOLO_MIB, sizeof *table);
    int owner = is("self") ? 0 : 1;
    if (me == 0) {
        CHECK(shmem_ptr(table, owner));
        shmem_long_atomic_set(table, 7, owner);
        shmem_fence();
        shmem_long_atomic_set(&flag, 1, 2);
    } else if (me == 2) {
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
        if (shmem_long_atomic_fetch(table, owner) != 7) shmem_global_exit(42);
    }
}

/* Wrong in the same way. A store to one PE says nothing of a put to another, and printing is no
 * store. */
CASE(fence_for_quiet_beside_a_store)
{
    if (me != 0) return;
    volatile long *theirs = shmem_ptr(&data, 1);
    shmem_long_p(&data, 7, 0);
    shmem_long_p(&data, 7, 1);
    shmem_fence();
    bool was_stale = *theirs != 7;
    *theirs = 1;
    if (is("printing")) puts("stored");
    if (was_stale && *(volatile long *)&data != 7) shmem_global_exit(42);
}

/* The rest are right. */

static void *store_zero(void *word) { return *(volatile long *)word = 0, NULL; }

static void store_in_some_way(long *word, int zeros)
{
    pthread_t thread;
    if (is("read")) CHECK_EQUAL(read(zeros, word, sizeof *word), sizeof *word);
    else if (is("readv"))
        CHECK_EQUAL(readv(zeros, &(struct iovec){word, sizeof *word}, 1), sizeof *word);
    else if (is("thread"))
        CHECK(!pthread_create(&thread, NULL, store_zero, word) && !pthread_join(thread, NULL));
    else if (is("fork")) CHECK(fork() ? wait(NULL) > 0 : (_exit(0), false));
    else if (is("malloc")) free(memset(malloc(SOLO_MIB), 1, 1));
    if (!is("read") && !is("readv") && !is("thread")) store_zero(word);
}

/* The store wins, though it writes what the word held before the put. */
CASE(store_after_fence)
{
    sigset_t all;
    long *block = shmem_calloc(1, sizeof *block), *words[] = {&data, block};
    int zeros = memfd_create("zeros", 0);
    CHECK(ftruncate(zeros, SOLO_MIB) == 0);
    sigfillset(&all);
    if (is("masked")) sigprocmask(SIG_BLOCK, &all, NULL);
    for (int round = 0; round < 4; round++) {
        long *word = words[round % 2];
        int pe = round / 2 ? right : me;
        long *pointer = shmem_ptr(word, pe);
        shmem_long_p(word, 1, pe);
        shmem_fence();
        store_in_some_way(pointer, zeros);
        shmem_barrier_all();
        CHECK_EQUAL(*word, 0);
        shmem_barrier_all();
    }
}

CASE(flag_stored_after_fence)
{
    shmem_long_p(&data, 7, right);
    shmem_fence();
    *(volatile long *)shmem_ptr(&flag, right) = 1;
    while (!*(volatile long *)&flag) {}
    CHECK_EQUAL(*(volatile long *)&data, 7);
}

/* It makes no further call, so the put must land by itself. */
CASE(fence_then_silence)
{
    shmem_long_p(&data, 7, me);
    shmem_fence();
    while (!*(volatile long *)&data) {}
}

static volatile sig_atomic_t has_rung;
static void ring(int number) { has_rung = number; }

CASE(handler_stores_after_fence)
{
    struct sigaction action = {.sa_handler = ring};
    sigfillset(&action.sa_mask);
    sigaction(SIGALRM, &action, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 2000}, NULL);
    shmem_long_p(&data, 7, me);
    shmem_fence();
    while (!has_rung) {}
}

/* Signals come while the guard goes up and down. */
CASE(handler_stores_all_the_time)
{
    signal(SIGALRM, ring);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 100}, {0, 100}}, NULL);
    for (int round = 0; round < 8; round++) {
        shmem_long_p(&data, round, me);
        shmem_fence();
        for (int i = 0; i < 20; i++) shmem_long_g(&flag, right);
        shmem_quiet();
    }
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
}

static _Thread_local sigjmp_buf recovery;
static void recover(int number) { siglongjmp(recovery, number); }

/* With no argument it has a handler for the fault. */
CASE(own_fault_after_fence)
{
    volatile char *sealed = mmap(NULL, 1, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (!is("fatal")) signal(SIGSEGV, recover);
    if (sigsetjmp(recovery, true)) return;
    shmem_long_p(&data, 7, me);
    shmem_fence();
    *sealed = 1;
    CHECK(false);
}
