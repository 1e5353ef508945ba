/* pes: 3; build: -O1 --races */
/* A fence stands where a quiet is needed. An unused shmem_ptr to the target changes nothing about
 * that. */
#include <shmem.h>

static long data, flag, other;

int main(void)
{
    shmem_init();
    if (shmem_my_pe() == 0) {
        (void)shmem_ptr(&other, 1);
        shmem_long_atomic_set(&data, 7, 1); /* BUG */
#ifdef FIXED
        shmem_quiet();
#else
        shmem_fence();
#endif
        shmem_long_atomic_set(&flag, 1, 2);
    } else if (shmem_my_pe() == 2) {
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
        if (shmem_long_atomic_fetch(&data, 1) != 7) shmem_global_exit(42);
    }
    shmem_finalize();
    return 0;
}
