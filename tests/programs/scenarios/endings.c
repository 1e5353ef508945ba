/* Jobs that end badly, or look as if they might. */
#include "cases.h"

#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static long flag, lock;

static _Noreturn void sleep_for_ever(void)
{
    for (;;) pause();
}

CASE(hello) { printf("PE %d of %d\n", me, npes); }

CASE(exit_early)
{
    if (me == 2) exit((int)number_argument());
    shmem_barrier_all();
}

__attribute__((noinline)) static void store_to(volatile int *place) { *place = 1; /* the crash */ }

CASE(crash)
{
    static int *volatile unmapped = (int *)64;
    printf("PE %d got this far\n", me);
    shmem_barrier_all();
    if (me == 2) store_to(unmapped); /* the call */
    shmem_barrier_all();
}

BARE_CASE(fail_after_finalize)
{
    shmem_init();
    learn_place();
    shmem_finalize();
    if (me == 1) exit(5);
    sleep_ms(200);
    printf("PE %d finished\n", me);
}

/* One PE ends the job while the others compute, sleep and wait, each with output unflushed. */
CASE(global_exit)
{
    printf("<%d>", me);
    FILE *file = fopen(solo_phrase("file-%d", me).text, "w");
    fputs("kept", file);
    shmem_barrier_all();
    if (me == 0) sleep_ms(30), shmem_global_exit((int)number_argument());
    if (me == 1)
        for (volatile int busy = 1; busy;) {}
    if (me == 2) sleep_for_ever();
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
}

CASE(global_exit_with_a_deaf_pe)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    shmem_barrier_all();
    if (me == 0) shmem_global_exit(9);
    sleep_for_ever();
}

/* Prints each PE's process id once all are up. */
CASE(linger)
{
    shmem_barrier_all();
    printf("%d\n", getpid());
    if (me == 0) sleep_for_ever();
}

static void say_caught(int number)
{
    (void)number;
    _exit(write(STDOUT_FILENO, "caught\n", 7) != 7);
}

CASE(catch_signals)
{
    signal(SIGINT, say_caught);
    signal(SIGTERM, say_caught);
    signal(SIGHUP, say_caught);
    puts("ready");
    sleep_for_ever();
}

CASE(deadlock)
{
    if (me == 4) shmem_set_lock(&lock);
    shmem_barrier_all();
    flag = 2;
    if (me == 0) shmem_long_wait_until(&flag, SHMEM_CMP_GE, 7);
    if (me == 3) shmem_set_lock(&lock);
    if (me == 4) exit(0);
    shmem_barrier_all();
}

static void *wait_for_flag(void *unused)
{
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    return unused;
}

CASE(deadlock_of_threads)
{
    pthread_t thread;
    pthread_create(&thread, NULL, wait_for_flag, NULL);
    wait_for_flag(NULL);
}

static void *release_later(void *unused)
{
    sleep_ms(900);
    shmem_long_atomic_set(&flag, 1, me);
    return unused;
}

static void release_now(int number) { flag = number == SIGALRM; }

/* All PEs but 0 wait in a barrier, for longer than it takes to find a deadlock. */
CASE(slow)
{
    pthread_t thread;
    if (me != 0) return;
    if (strcmp(argument, "sleep") == 0) sleep_ms(900);
    if (strcmp(argument, "read") == 0) CHECK_EQUAL(getchar(), 'x');
    if (strcmp(argument, "compute") == 0)
        for (uint64_t end = solo_now() + 900 * SOLO_MS; solo_now() < end;) {}
    if (strcmp(argument, "thread") == 0) {
        pthread_create(&thread, NULL, release_later, NULL);
        pthread_join(thread, wait_for_flag(NULL));
    }
    if (strcmp(argument, "alarm") == 0) {
        signal(SIGALRM, release_now);
        alarm(1);
        wait_for_flag(NULL);
    }
}

/* PE 1 has been released, but is stopped before it can notice. */
CASE(stopped_waiter)
{
    static int pid;
    pid = getpid();
    shmem_barrier_all();
    if (me == 1) wait_for_flag(NULL);
    if (me != 0) return;
    sleep_ms(100);
    printf("%d\n", shmem_int_g(&pid, 1));
    kill(shmem_int_g(&pid, 1), SIGSTOP);
    shmem_long_atomic_set(&flag, 1, 1);
}

/* A PE that waits for a second goes to sleep, and seldom wakes. */
CASE(idle)
{
    static long switches;
    struct rusage before, after;
    getrusage(RUSAGE_SELF, &before);
    sleep_ms(me ? 0 : 1000);
    shmem_barrier_all();
    getrusage(RUSAGE_SELF, &after);
    switches = after.ru_nvcsw - before.ru_nvcsw;
    CHECK_THAT(switches, >, 0);
    CHECK_THAT(switches, <, 200);
}

CASE(call_in_a_child)
{
    int status;
    if (fork() == 0) shmem_long_p(&flag, 1, 0);
    wait(&status);
    CHECK_EQUAL(WEXITSTATUS(status), 70);
    CHECK_EQUAL(flag, 0);
}

CASE(child_that_exits)
{
    fflush(stdout);
    if (fork() == 0) exit(0);
    wait(NULL);
    shmem_barrier_all();
    CHECK_EQUAL(system(argument), 0); /* NOLINT(cert-env33-c): it is what is tested */
}

CASE(poll_for_ever)
{
    while (me == 1 && !shmem_long_test(&flag, SHMEM_CMP_EQ, 1)) {} /* the poll */
}

CASE(vanish)
{
    if (me == 1) raise(SIGKILL);
    shmem_barrier_all();
}
