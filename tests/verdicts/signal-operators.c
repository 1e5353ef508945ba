/* pes: 3; build: --races; run: --races; expect: race */
/* Two PEs update one signal at once with SHMEM_SIGNAL_SET and SHMEM_SIGNAL_ADD, but only updates
 * with the same operator are atomic. */
#include <shmem.h>
#include <stdint.h>

static long slots[3];
static uint64_t arrived;

int main(void)
{
    shmem_init();
    long me = shmem_my_pe();
#ifdef FIXED
    int operation = SHMEM_SIGNAL_ADD;
#else
    int operation = me == 1 ? SHMEM_SIGNAL_SET : SHMEM_SIGNAL_ADD;
#endif
    if (me) shmem_long_put_signal(&slots[me], &me, 1, &arrived, 1, operation, 0); /* BUG */
    shmem_barrier_all();
    shmem_finalize();
    return 0;
}
