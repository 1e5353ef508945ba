/* A batch passes from PE to PE, and each adds 1 to every element. */
#include <shmem_expect.h>

enum { COUNT = 16 };

int main(void)
{
    static long batch[COUNT];
    static uint64_t arrived;

    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();

    if (me > 0) {
        shmem_signal_wait_until(&arrived, SHMEM_CMP_EQ, 1);
    }
    for (int i = 0; i < COUNT; i++) batch[i]++;
    if (me < npes - 1) {
        shmem_long_put_signal(batch, batch, COUNT, &arrived, 1, SHMEM_SIGNAL_SET, me + 1);
    }

    expect(batch[COUNT - 1] == me + 1, "the batch has missed a stage");
    shmem_finalize();
    return 0;
}
