/* pes: 3; build: --races; run: --races; expect: race */
/* PE 0 needs nobody's data in an inclusive scan, so leaving it does not order its get after the
 * last PE's store. */
#include <shmem.h>

static long count = 1, offset, note;

int main(void)
{
    long got = 0;
    shmem_init();
    if (shmem_my_pe() == 2) note = 9; /* BUG */
    shmem_long_sum_inscan(SHMEM_TEAM_WORLD, &offset, &count, 1);
#ifdef FIXED
    shmem_sync_all();
#endif
    if (shmem_my_pe() == 0) got = shmem_long_g(&note, 2); /* BUG */
    shmem_finalize();
    return got != 0 && got != 9;
}
