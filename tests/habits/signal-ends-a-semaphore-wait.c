/* pes: 2; build: -pthread; args: -; expect: passes */
/* Interrupts a thread's sem_wait and then its sleep, with a signal. */
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <shmem.h>
#include <signal.h>
#include <unistd.h>
static sem_t never, done;
static void wake(int number) { (void)number; }
static void *worker(void *result)
{
    int was_interrupted = sem_wait(&never) == -1 && errno == EINTR && sleep(1000) > 0;
    sem_post(&done);
    return was_interrupted ? result : NULL;
}
int main(void)
{
    pthread_t thread;
    void *result;
    shmem_init();
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = wake}, NULL);
    sem_init(&never, 0, 0);
    sem_init(&done, 0, 0);
    pthread_create(&thread, NULL, worker, &thread);
    while (sem_trywait(&done)) {
        usleep(1000);
        pthread_kill(thread, SIGUSR1);
    }
    pthread_join(thread, &result);
    shmem_finalize();
    return !result;
}
