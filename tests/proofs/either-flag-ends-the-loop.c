/* pes: 3; build: -; args: -; expect: fails */
/* A round of two reads may find only the second flag set. */
#include <shmem.h>
long flags[2];
int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me < 2) shmem_long_atomic_set(&flags[me], 1, 2);
    while (me == 2 && !shmem_long_test(&flags[0], SHMEM_CMP_EQ, 1))
        if (shmem_long_test(&flags[1], SHMEM_CMP_EQ, 1)) shmem_global_exit(42);
    shmem_finalize();
}
