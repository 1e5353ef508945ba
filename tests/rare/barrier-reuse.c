/* pes: 3; ends: deadlock */
/* A sense-reversing barrier resets its count after the release, and can wipe out an arrival for the
 * next round. */
#include <shmem.h>

enum { PES = 3, CELLS = 5 };
static long count;              /* on PE 0 */
static long sense, cell[CELLS]; /* on every PE */

static void barrier(int me, long my_sense)
{
    if (shmem_atomic_fetch_inc(&count, 0) != PES - 1) {
        shmem_wait_until(&sense, SHMEM_CMP_EQ, my_sense);
        return;
    }
#ifdef FIXED
    shmem_atomic_swap(&count, 0, 0);
#endif
    for (int i = 0; i < PES; i++) shmem_atomic_swap(&sense, my_sense, (me + i) % PES);
#ifndef FIXED
    shmem_atomic_swap(&count, 0, 0); /* BUG */
#endif
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe(), right = (me + 1) % PES;
    shmem_atomic_swap(&cell[0], 1, right);
    barrier(me, 1);
    for (int i = 1; i < CELLS; i++)
        shmem_atomic_swap(&cell[i], shmem_atomic_fetch(&cell[0], me) + i, right);
    barrier(me, 0);
    if (shmem_atomic_fetch(&cell[CELLS - 1], me) != CELLS) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
