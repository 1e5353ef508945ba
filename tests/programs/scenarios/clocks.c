/* Programs with clocks, timers and polling loops, as a search must cope with them. */
#include "cases.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static long flag;
static volatile sig_atomic_t alarms;

static double seconds_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static struct timespec in_seconds(time_t seconds)
{
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    time.tv_sec += seconds;
    return time;
}

CASE(sleep_and_read_the_clock)
{
    double start = seconds_now();
    sleep(100);
    poll(NULL, 0, 100000);
    select(0, NULL, NULL, NULL, &(struct timeval){100, 0});
    ppoll(NULL, 0, &(struct timespec){100, 0}, NULL);
    pselect(0, NULL, NULL, NULL, &(struct timespec){100, 0}, NULL);
    CHECK(seconds_now() - start >= 500);
}

/* Each wait follows a call at a new place, after which the scheduler samples the thread. */
CASE(wait_in_the_kernel_undisturbed)
{
    const struct timespec moment = {0, 1000000};
    sigset_t none;
    sigemptyset(&none);
    shmem_quiet();
    CHECK(ppoll(NULL, 0, &moment, &none) == 0);
    shmem_quiet();
    CHECK(sigtimedwait(&none, NULL, &moment) < 0 && errno == EAGAIN);
    for (int i = 0; i < 200; i++) CHECK(poll(NULL, 0, 1) == 0);
}

CASE(let_timed_waits_expire)
{
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    static pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
    sem_t semaphore;
    double start = seconds_now();
    struct timespec deadline = in_seconds(500);
    pthread_mutex_lock(&mutex);
    CHECK(pthread_cond_timedwait(&condition, &mutex, &deadline) == ETIMEDOUT);
    pthread_mutex_unlock(&mutex);
    deadline = in_seconds(500);
    sem_init(&semaphore, 0, 0);
    CHECK(sem_timedwait(&semaphore, &deadline) == -1 && errno == ETIMEDOUT);
    CHECK(seconds_now() - start >= 999);
}

static void count_alarm(int number) { (void)number, alarms++; }

CASE(loop_until_an_alarm)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = count_alarm}, NULL);
    /* A prediction measures each round of the loop, and a busy machine makes some look like work.
     */
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {*argument ? 0 : 300, 20000}}, NULL);
    while (!alarms) shmem_long_test(&flag, SHMEM_CMP_EQ, 1);
    alarm(1);
    while (alarms < 2) {}
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 10000}, {0, 10000}}, NULL);
    while (alarms < 5) shmem_long_atomic_inc(&flag, right);
    alarm(0);
}

CASE(poll_a_child)
{
    pid_t child = fork();
    if (child == 0) {
        usleep(5000);
        _exit(0);
    }
    for (int tries = 0; waitpid(child, NULL, WNOHANG) == 0; tries++) {
        CHECK(tries < 60000);
        usleep(1000);
    }
}

CASE(poll_with_signals_blocked)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    if (me == npes - 1) shmem_long_atomic_set(&flag, 1, 0);
    while (me == 0 && !*(volatile long *)&flag) {}
}

CASE(poll_with_a_watchdog)
{
    double deadline = seconds_now() + 10;
    if (me == 1) shmem_long_atomic_set(&flag, 1, 0);
    while (me == 0 && !shmem_long_test(&flag, SHMEM_CMP_EQ, 1)) CHECK(seconds_now() < deadline);
}

/* Wrong: the other PE may be slower than that. The argument says how it counts. */
CASE(give_up_too_soon)
{
    static _Thread_local int tries;
    double deadline = seconds_now() + 0.5;
    if (me == 1) shmem_long_atomic_set(&flag, 1, 0);
    while (me == 0 && !shmem_long_test(&flag, SHMEM_CMP_EQ, 1))
        if (*argument == 'd' ? seconds_now() > deadline : ++tries == strtol(argument, NULL, 10))
            shmem_global_exit(42);
}
