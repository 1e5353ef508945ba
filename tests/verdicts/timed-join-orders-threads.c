/* pes: 2; build: --races -pthread; run: --races; expect: clean */
/* A worker fills a symmetric word and is joined with a time limit before the barrier that publishes
 * it. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <pthread.h>
#include <shmem.h>
#include <time.h>

static long result;

static void *work(void *unused)
{
    result = 5;
    return unused;
}

int main(void)
{
    pthread_t worker;
    int provided;
    shmem_init_thread(SHMEM_THREAD_FUNNELED, &provided);
    pthread_create(&worker, NULL, work, NULL);
    if (pthread_timedjoin_np(worker, NULL, &(struct timespec){.tv_sec = time(NULL) + 60})) return 2;
    shmem_barrier_all();
    long theirs = shmem_long_g(&result, 1 - shmem_my_pe());
    shmem_finalize();
    return theirs != 5;
}
