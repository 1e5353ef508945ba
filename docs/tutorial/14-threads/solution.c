/* Each of a PE's threads delivers a parcel to the next PE. */
#include <pthread.h>
#include <shmem_expect.h>

enum { THREADS = 3 };
static long parcels;

static void *deliver(void *unused)
{
    shmem_long_atomic_inc(&parcels, (shmem_my_pe() + 1) % shmem_n_pes());
    return unused;
}

int main(void)
{
    pthread_t threads[THREADS];
    int provided;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);

    for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, deliver, NULL);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    shmem_barrier_all();
    expect(parcels == THREADS, "a parcel is missing");

    shmem_finalize();
    return 0;
}
