/* pes: 2; build: -O1 -fopenmp */
/* SHMEM_THREAD_SERIALIZED: whichever thread takes the omp single sends the data and the flag, with
 * no fence. */
#include <shmem.h>
static long data, flag;
int main(void)
{
    int level;
    shmem_init_thread(SHMEM_THREAD_SERIALIZED, &level);
    int other = 1 - shmem_my_pe();
    long sum = 0;
#pragma omp parallel num_threads(2)
    {
#pragma omp for reduction(+ : sum)
        for (int i = 1; i <= 100; i++) sum += i;
#pragma omp single
        {
            shmem_long_p(&data, sum, other);
#ifdef FIXED
            shmem_fence();
#endif
            shmem_long_atomic_set(&flag, 1, other); /* BUG */
        }
    }
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    if (data != 5050) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
