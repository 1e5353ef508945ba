/* pes: 1; build: -pthread; args: -; expect: passes */
/* One thread signals another without a pause, and a mask is read back as it was set. */
#include <pthread.h>
#include <semaphore.h>
#include <shmem.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>
static atomic_int is_over;
static sem_t handled;
static void acknowledge(int number) { (void)number, sem_post(&handled); }
static void *send_signals(void *unused)
{
    while (!is_over) {
        while (sem_wait(&handled)) continue;
        kill(getpid(), SIGUSR1);
    }
    return unused;
}
int main(void)
{
    pthread_t sender;
    sigset_t all, blocked;
    shmem_init();
    sem_init(&handled, 0, 1);
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = acknowledge}, NULL);
    pthread_create(&sender, NULL, send_signals, NULL);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, NULL);
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    usleep(2000);
    is_over = 1;
    pthread_join(sender, NULL);
    shmem_finalize();
    return !sigismember(&blocked, SIGSYS) || !sigismember(&blocked, SIGRTMAX);
}
