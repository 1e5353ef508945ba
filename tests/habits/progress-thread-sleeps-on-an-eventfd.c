/* pes: 2; build: -pthread; args: -; expect: passes */
/* Hands work to a thread that blocks in the kernel each time. */
#include <pthread.h>
#include <semaphore.h>
#include <shmem.h>
#include <sys/eventfd.h>
enum { ITEMS = 10 };
static int doorbell, item, sum;
static sem_t done;
static void *work(void *unused)
{
    for (eventfd_t rings; eventfd_read(doorbell, &rings) == 0; sem_post(&done)) sum += item;
    return unused;
}
int main(void)
{
    pthread_t worker;
    shmem_init();
    doorbell = eventfd(0, 0);
    sem_init(&done, 0, 0);
    pthread_create(&worker, NULL, work, NULL);
    for (int i = 1; i <= ITEMS; i++) {
        item = i;
        eventfd_write(doorbell, 1);
        sem_wait(&done);
    }
    pthread_cancel(worker);
    pthread_join(worker, NULL);
    shmem_finalize();
    return sum != ITEMS * (ITEMS + 1) / 2;
}
