/* pes: 2; build: -O0; run: --races; expect: finding */
/* Nothing orders the second fetch after the first set, so both pushes may take one slot. */
#include <shmem.h>

static long tail;

int main(void)
{
    shmem_init();
    for (int i = 0; i < 2 && shmem_my_pe() == 1; i++) {
        long slot = shmem_long_atomic_fetch(&tail, 0); /* BUG */
        shmem_long_atomic_set(&tail, slot + 1, 0);     /* BUG */
#ifdef FIXED
        shmem_quiet();
#endif
    }
    shmem_finalize();
    return 0;
}
