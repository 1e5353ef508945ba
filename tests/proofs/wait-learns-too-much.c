/* pes: 3; build: -; args: -; expect: fails */
/* Waits for either of two settings, which come in a known order, and reads the data of the second.
 */
#include <shmem.h>
static long flag, go, data;
int main(void)
{
    shmem_init();
    if (shmem_my_pe() == 0) {
        shmem_long_atomic_swap(&flag, 1, 2);
        shmem_long_atomic_set(&go, 1, 1);
    } else if (shmem_my_pe() == 1) {
        shmem_long_wait_until(&go, SHMEM_CMP_EQ, 1);
        shmem_long_p(&data, 7, 2);
        shmem_fence();
        shmem_long_atomic_swap(&flag, 2, 2);
    } else {
        shmem_long_wait_until(&flag, SHMEM_CMP_NE, 0);
        if (data != 7) shmem_global_exit(42);
    }
    shmem_finalize();
}
