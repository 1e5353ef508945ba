/* Two threads fence and store, while a timer's handler stores to a global on the first of them. */
#include <pthread.h>
#include <shmem.h>
#include <signal.h>
#include <unistd.h>

static long words[2], unchanged;
static volatile long rings;

static void ring(int number) { rings += number; }

static void *work(void *word)
{
    volatile long *own = word;
    for (long round = 1; round < 10; round++) {
        shmem_long_p(word, round, shmem_my_pe());
        shmem_fence();
        shmem_long_g(&unchanged, 0);
        for (volatile int i = 0; i < 20000; i++) {}
        *own = -round;
        shmem_quiet();
        if (*own != -round) shmem_global_exit(42);
    }
    return NULL;
}

int main(void)
{
    struct sigaction action = {.sa_handler = ring, .sa_flags = SA_RESTART};
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGUSR1};
    timer_t timer;
    pthread_t thread;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &(int){0});
    sigfillset(&action.sa_mask);
    sigaction(SIGUSR1, &action, NULL);
    event._sigev_un._tid = gettid();
    timer_create(CLOCK_MONOTONIC, &event, &timer);
    timer_settime(timer, 0, &(struct itimerspec){{0, 200000}, {0, 200000}}, NULL);
    pthread_create(&thread, NULL, work, &words[1]);
    work(&words[0]);
    pthread_join(thread, NULL);
    timer_delete(timer);
    shmem_finalize();
    return 0;
}
