/* Each thread reads its own put back after a fence and an OpenMP barrier, which needs a quiet. */
#include <omp.h>
#include <shmem.h>

static long data[2];

int main(void)
{
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &(int){0});
#pragma omp parallel num_threads(2)
    {
        long *word = &data[omp_get_thread_num()];
        shmem_long_p(word, 1, shmem_my_pe());
        shmem_fence();
#pragma omp barrier
        if (*(volatile long *)word != 1) shmem_global_exit(42);
    }
    shmem_finalize();
    return 0;
}
