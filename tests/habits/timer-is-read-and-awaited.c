/* pes: 2; build: -; args: -; expect: passes */
/* Reads what is left of a timer, and awaits its signal. libc rejects wrong times. */
#include <errno.h>
#include <semaphore.h>
#include <shmem.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>
int main(void)
{
    timer_t timer;
    sigset_t alarms;
    sem_t never;
    struct itimerspec left;
    int number;
    shmem_init();
    sigemptyset(&alarms);
    sigaddset(&alarms, SIGALRM);
    sigprocmask(SIG_BLOCK, &alarms, NULL);
    timer_create(CLOCK_MONOTONIC, NULL, &timer);
    if (timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_nsec = -1}, NULL) != -1) return 1;
    timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_sec = 500}, NULL);
    sleep(100);
    timer_gettime(timer, &left);
    if (left.it_value.tv_sec < 390 || left.it_value.tv_sec > 400) return 2;
    if (sigwait(&alarms, &number) || number != SIGALRM) return 3;
    sem_init(&never, 0, 0);
    if (sem_timedwait(&never, &(struct timespec){.tv_nsec = -1}) != -1 || errno != EINVAL) return 4;
    shmem_finalize();
}
