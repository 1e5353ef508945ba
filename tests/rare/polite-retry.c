/* pes: 2; ends: livelock */
/* On a clash each PE withdraws and polls until the other has had its turn, so if both withdraw
 * neither ever has one. */
#include <shmem.h>

enum { PARTS = 6 };
static long wants, turns, part[PARTS]; /* on each PE */
static long total;                     /* on PE 0 */

static void enter(int me)
{
    int other = 1 - me;
    for (;;) {
        shmem_atomic_swap(&wants, 1, me);
        if (!shmem_atomic_fetch(&wants, other)) return;
#ifdef FIXED
        if (me == 0) { /* break the tie: PE 0 never withdraws */
            while (shmem_atomic_fetch(&wants, other))
                ;
            return;
        }
#endif
        shmem_atomic_swap(&wants, 0, me);
        while (shmem_atomic_fetch(&turns, other) == 0) /* BUG */
            ;
    }
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == 1) /* PE 1 has other work first */
        for (int i = 0; i < PARTS; i++) shmem_atomic_inc(&part[i], 0);
    enter(me);
    shmem_atomic_swap(&total, shmem_atomic_fetch(&total, 0) + 1, 0);
    shmem_atomic_swap(&wants, 0, me);
    shmem_atomic_fetch_inc(&turns, me);
    shmem_barrier_all();
    if (me == 0 && total != 2) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
