/* pes: 3; build: -; args: -; expect: fails */
/* The wait may return either index, whichever flag was set first. */
#include <shmem.h>
long flags[2];
int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me < 2) shmem_long_atomic_set(&flags[me], 1, 2);
    else if (shmem_long_wait_until_any(flags, 2, NULL, SHMEM_CMP_EQ, 1) == 1) shmem_global_exit(42);
    shmem_finalize();
}
