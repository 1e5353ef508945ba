/* Each PE sends a message and a flag to its right, and a receipt to its left. */
#include <shmem_expect.h>

int main(void)
{
    static int message, ready, receipt;

    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();
    int left = (me + npes - 1) % npes, right = (me + 1) % npes;

    shmem_int_p(&message, 42, right);
    shmem_fence();
    shmem_int_atomic_set(&ready, 1, right);
    shmem_int_wait_until(&ready, SHMEM_CMP_EQ, 1);
    expect(message == 42, "the flag arrived before the message");

    shmem_int_p(&receipt, 1, left);
    shmem_quiet();
    shmem_sync_all();
    expect(receipt == 1, "the receipt is still on its way");

    shmem_barrier_all();
    shmem_finalize();
    return 0;
}
