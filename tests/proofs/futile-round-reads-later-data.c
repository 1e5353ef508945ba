/* pes: 2; build: -; args: -; expect: fails */
/* A failed try loads a word that PE 0 writes only after it has set the flag. */
#include <shmem.h>
long flag, stop;
int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == 0) {
        shmem_long_atomic_set(&flag, 1, 1);
        shmem_quiet();
        shmem_long_p(&stop, 1, 1);
    } else {
        while (!shmem_long_test(&flag, SHMEM_CMP_EQ, 1))
            if (stop) shmem_global_exit(42);
    }
    shmem_finalize();
}
