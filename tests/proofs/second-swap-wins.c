/* pes: 3; build: -; args: -; expect: fails */
/* A swap that fails in the plain schedule succeeds in another. */
#include <shmem.h>
long word;
int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me < 2) shmem_long_atomic_fetch(&word, 0);
    if (shmem_long_atomic_compare_swap(&word, 0, me + 1, 0) == 0 && me == 2) shmem_global_exit(42);
    shmem_finalize();
}
