/* pes: 2; ends: wrong */
/* A group booking checks the free seats and then subtracts, so singles sold in between oversell the
 * show. */
#include <shmem.h>

enum { SEATS = 5, GROUP = 2, SINGLES = 4 };
static long seats = SEATS, sold; /* on PE 0 */

static void book(long n)
{
    long left = shmem_atomic_fetch(&seats, 0);
    while (left >= n) {
        long seen = shmem_atomic_compare_swap(&seats, left, left - n, 0);
        if (seen == left) {
            shmem_atomic_fetch_add(&sold, n, 0);
            return;
        }
        left = seen;
    }
}

static void book_group(long n)
{
#ifdef FIXED
    book(n);
#else
    if (shmem_atomic_fetch(&seats, 0) >= n) {  /* BUG */
        shmem_atomic_fetch_add(&seats, -n, 0); /* BUG */
        shmem_atomic_fetch_add(&sold, n, 0);
    }
#endif
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == 0) book_group(GROUP);
    else
        for (int i = 0; i < SINGLES; i++) book(1);
    shmem_barrier_all();
    if (me == 0 && sold > SEATS) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
