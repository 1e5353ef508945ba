/* PE 0 books seats for a group, while PE 1 sells single ones. */
#include <shmem_expect.h>

enum { SEATS = 5, GROUP = 2, SINGLES = 4 };
long seats = SEATS, sold; /* on PE 0 */

static int take_if_free(long wanted)
{
    for (long count = shmem_long_atomic_fetch(&seats, 0); count >= wanted;) {
        long seen = shmem_long_atomic_compare_swap(&seats, count, count - wanted, 0);
        if (seen == count) return 1;
        count = seen;
    }
    return 0;
}

static int book_group(long wanted) { return take_if_free(wanted); }

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();

    if (me == 0 && book_group(GROUP)) shmem_long_atomic_add(&sold, GROUP, 0);
    for (int i = 0; me == 1 && i < SINGLES; i++)
        if (take_if_free(1)) shmem_long_atomic_fetch_inc(&sold, 0);

    shmem_barrier_all();
    expect(me != 0 || sold <= SEATS, "more seats were sold than there are");
    expect(me != 0 || sold >= SINGLES, "seats that were wanted went unsold");
    shmem_finalize();
    return 0;
}
