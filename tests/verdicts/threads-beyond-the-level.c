/* pes: 2; build: -pthread; run: --check; expect: finding */
/* The program asks for FUNNELED, and then calls from a second thread. A cluster may give it just
 * that. */
#include <pthread.h>
#include <shmem.h>

static long count;

static void *report(void *unused)
{
    shmem_long_atomic_inc(&count, 0); /* BUG */
    return unused;
}

int main(void)
{
    int provided;
    pthread_t thread;
#ifdef FIXED
    shmem_init_thread(SHMEM_THREAD_SERIALIZED, &provided);
#else
    shmem_init_thread(SHMEM_THREAD_FUNNELED, &provided);
#endif
    pthread_create(&thread, NULL, report, NULL);
    pthread_join(thread, NULL);
    shmem_finalize();
    return 0;
}
