/* ShmemTests with a bug that only exploring finds. */
#include <shmem_criterion.h>

static void lose_an_update(void)
{
    static long count;
    if (shmem_my_pe() == 1) usleep(300000);
    shmem_long_atomic_swap(&count, shmem_long_atomic_fetch(&count, 0) + 1, 0);
    shmem_barrier_all();
    cr_assert(shmem_my_pe() != 0 || count == 2);
}

ShmemTest(counter, plain, 2) { lose_an_update(); }
ShmemTestWith("--explore=200", counter, explored, 2) { lose_an_update(); }
ShmemTestWith("--repeat=2", counter, swept, 2, .timeout = 100) { cr_assert(shmem_n_pes() == 2); }
