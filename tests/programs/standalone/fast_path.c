/* Makes each of the commonest calls 1,000 times, for an instruction count. */
#include <shmem.h>

int main(void)
{
    static long global;
    shmem_init();
    long *block = shmem_calloc(1, sizeof *block);
    for (int i = 0; i < 1000; i++) {
        shmem_long_p(block, i, 0);
        shmem_ulong_p((unsigned long *)&global, 1, 0);
        shmem_quiet();
        shmem_long_g(block, 0);
        shmem_long_atomic_fetch_add(block, 1, 0);
        shmem_barrier_all();
    }
    shmem_finalize();
    return 0;
}
