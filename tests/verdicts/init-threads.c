/* pes: 2; build: -g; run: -; expect: clean */
/* Four threads make the first call to shmem_init_thread at the same moment, and each later makes
 * its own shmem_finalize, one at a time. */
#include <pthread.h>
#include <shmem.h>

enum { THREADS = 4 };
static pthread_barrier_t together;
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
static _Atomic int wrong;
static long arrivals;

static void *component(void *unused)
{
    int provided;
    pthread_barrier_wait(&together);
    wrong += shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided) != 0 || shmem_n_pes() != 2;
    shmem_long_atomic_inc(&arrivals, 1 - shmem_my_pe());
    pthread_barrier_wait(&together);
    pthread_mutex_lock(&turn);
    shmem_finalize();
    pthread_mutex_unlock(&turn);
    return unused;
}

int main(void)
{
    pthread_t threads[THREADS];
    int initialized;
    pthread_barrier_init(&together, NULL, THREADS);
    for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, component, NULL);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    shmem_query_initialized(&initialized);
    return wrong || initialized || arrivals != THREADS;
}
