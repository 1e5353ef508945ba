/* pes: 2; build: -; args: -; expect: fails */
/* PE 1's own addition is enough, though PE 0's comes first in the plain schedule. */
#include <shmem.h>
long count;
int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    shmem_long_atomic_add(&count, 1 + me, 1);
    shmem_quiet();
    if (me) {
        shmem_long_wait_until(&count, SHMEM_CMP_GE, 2);
        if (!shmem_long_test(&count, SHMEM_CMP_EQ, 3)) shmem_global_exit(42);
    }
    shmem_finalize();
}
