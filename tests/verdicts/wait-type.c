/* pes: 2; build: --races; run: --races; expect: race */
/* A flag is set by a long atomic and awaited as an int, but a wait is atomic only with atomics of
 * its own type. */
#include <shmem.h>

static union {
    long whole;
    int halves[2];
} flag;

int main(void)
{
    shmem_init();
    if (shmem_my_pe() == 0) shmem_long_atomic_set(&flag.whole, -1, 1); /* BUG */
#ifdef FIXED
    else shmem_long_wait_until(&flag.whole, SHMEM_CMP_NE, 0);
#else
    else shmem_int_wait_until(&flag.halves[0], SHMEM_CMP_NE, 0); /* BUG */
#endif
    shmem_finalize();
    return 0;
}
