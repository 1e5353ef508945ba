/* pes: 2; build: -; args: -; expect: fails */
/* Gives up after five tries, which it counts outside its stack. */
#include <shmem.h>
#include <stdlib.h>
static long flag;
long *tries;
int main(void)
{
    shmem_init();
    tries = calloc(1, sizeof *tries);
    if (shmem_my_pe() == 0) shmem_long_atomic_set(&flag, 1, 1);
    while (shmem_my_pe() == 1 && !shmem_long_test(&flag, SHMEM_CMP_EQ, 1))
        if (++*tries == 5) shmem_global_exit(42);
    free(tries);
    shmem_finalize();
}
