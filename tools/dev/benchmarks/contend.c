/* A small program of the kind that people explore: each PE adds to a counter under a lock of its
 * own making. */
#include <shmem.h>

static long busy, count;

int main(void)
{
    shmem_init();
    for (int i = 0; i < 2; i++) {
        while (shmem_long_atomic_compare_swap(&busy, 0, 1, 0)) {}
        shmem_long_p(&count, shmem_long_g(&count, 0) + 1, 0);
        shmem_quiet();
        shmem_long_atomic_set(&busy, 0, 0);
    }
    shmem_barrier_all();
    int is_wrong = shmem_my_pe() == 0 && count != 2L * shmem_n_pes();
    shmem_finalize();
    return is_wrong;
}
