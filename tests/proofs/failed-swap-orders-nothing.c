/* pes: 2; build: -; args: -; expect: fails */
/* PE 1 cannot tell that PE 0 has tried its swap, so it learns nothing from that. */
#include <shmem.h>
long data, word;
int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == 0) {
        shmem_long_p(&data, 1, 1);
        shmem_quiet();
        shmem_long_atomic_compare_swap(&word, 7, 8, 1);
    } else if (shmem_long_atomic_fetch(&word, 1) == 0 && data == 2) shmem_global_exit(42);
    shmem_finalize();
}
