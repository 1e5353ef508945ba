/* pes: 2; build: -g; run: --check; expect: lock-misuse */
/* A PE gets the lock variable while another PE holds the lock, though only the lock routines may
 * touch it. */
#include <shmem.h>

static long lock;

int main(void)
{
    shmem_init();
    int me = shmem_my_pe(), busy = 1;
    if (me == 0) shmem_set_lock(&lock);
    shmem_barrier_all();
#ifdef FIXED
    if (me == 1) busy = shmem_test_lock(&lock);
#else
    if (me == 1) shmem_long_g(&lock, 0); /* BUG */
#endif
    shmem_barrier_all();
    if (me == 0) shmem_clear_lock(&lock);
    shmem_finalize();
    return !busy;
}
