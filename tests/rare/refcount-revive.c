/* pes: 3; ends: wrong */
/* Upgrading a weak reference increments first and undoes it on zero, so a second PE takes a dead
 * object for live. */
#include <shmem.h>

enum { WORDS = 3, POISON = -1 };
static long refs = 1, object[WORDS], destroyed; /* on PE 0, which holds the first reference */

static int upgrade(void)
{
#ifdef FIXED
    long n = shmem_atomic_fetch(&refs, 0), seen;
    while (n > 0 && (seen = shmem_atomic_compare_swap(&refs, n, n + 1, 0)) != n) n = seen;
    return n > 0;
#else
    if (shmem_atomic_fetch_inc(&refs, 0) > 0) /* BUG */
        return 1;
    shmem_atomic_fetch_add(&refs, -1, 0); /* BUG */
    return 0;
#endif
}

static void use_and_release(void)
{
    for (int i = 0; i < WORDS; i++)
        if (shmem_atomic_fetch(&object[i], 0) == POISON) shmem_global_exit(42);
    if (shmem_atomic_fetch_add(&refs, -1, 0) == 1) {
        shmem_atomic_swap(&object[0], POISON, 0);
        shmem_atomic_fetch_inc(&destroyed, 0);
    }
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == 0 || upgrade()) use_and_release();
    shmem_barrier_all();
    if (me == 0 && destroyed != 1) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
