/* Finds the highest PE number, and has that PE tell the others a secret. */
#include <shmem_expect.h>

int main(void)
{
    static long number, highest, secret, heard;
    static long psync[2][SHMEM_SYNC_SIZE], work[SHMEM_REDUCE_MIN_WRKDATA_SIZE];

    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();
    number = me;
    secret = 1000 + me;

    /* TODO: port these to the team forms */
    shmem_long_max_to_all(&highest, &number, 1, 0, 0, npes, work, psync[0]);
    shmem_broadcast64(&heard, &secret, 1, (int)highest, 0, 0, npes, psync[1]);
    if (me == highest) heard = secret;

    expect(heard == 1000 + npes - 1, "heard is not the highest PE's secret");
    shmem_finalize();
    return 0;
}
