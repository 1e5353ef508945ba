/* pes: 2; build: -pthread; args: -; expect: passes */
/* Threads reuse each other's freed blocks and stacks, and stop at a volatile flag. */
#include <pthread.h>
#include <shmem.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
static volatile int stop;
static int reason;
static _Thread_local int uses;
static void *work(void *argument)
{
    char *block = strdup("some text");
    block[uses++] = 'S';
    free(block);
    while (argument && !stop) usleep(100);
    return argument && reason != 7 ? NULL : &reason;
}
int main(void)
{
    pthread_t threads[2];
    void *result;
    shmem_init();
    pthread_create(&threads[0], NULL, work, NULL);
    pthread_detach(threads[0]);
    pthread_create(&threads[1], NULL, work, threads);
    work(NULL);
    reason = 7;
    stop = 1;
    pthread_join(threads[1], &result);
    shmem_finalize();
    return !result;
}
