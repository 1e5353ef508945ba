/* pes: 2; build: -; args: -; expect: fails */
/* The value that the loop waits for is overwritten, so it may poll for ever. */
#include <shmem.h>
long flag;
int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == 1) {
        shmem_long_atomic_set(&flag, 1, 0);
        shmem_fence();
        shmem_long_atomic_set(&flag, 2, 0);
    }
    while (me == 0 && shmem_long_atomic_fetch(&flag, 0) != 1) {}
    shmem_finalize();
}
