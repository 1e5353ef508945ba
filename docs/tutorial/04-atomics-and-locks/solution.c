/* Every PE adds 1 to a counter on PE 0, and doubles a number there. */
#include <shmem_expect.h>

long visits, product = 1, lock;

int main(void)
{
    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();

    shmem_long_atomic_inc(&visits, 0);

    shmem_set_lock(&lock);
    shmem_long_p(&product, 2 * shmem_long_g(&product, 0), 0);
    shmem_clear_lock(&lock);

    shmem_barrier_all();
    expect(me != 0 || visits == npes, "a visit was lost");
    expect(me != 0 || product == 1L << npes, "a doubling was lost");
    shmem_finalize();
    return 0;
}
