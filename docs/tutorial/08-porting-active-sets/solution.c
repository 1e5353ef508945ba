/* Finds the highest PE number, and has that PE tell the others a secret. */
#include <shmem_expect.h>

int main(void)
{
    static long number, highest, secret, heard;

    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();
    number = me;
    secret = 1000 + me;

    shmem_long_max_reduce(SHMEM_TEAM_WORLD, &highest, &number, 1);
    shmem_long_broadcast(SHMEM_TEAM_WORLD, &heard, &secret, 1, (int)highest);

    expect(heard == 1000 + npes - 1, "heard is not the highest PE's secret");
    shmem_finalize();
    return 0;
}
