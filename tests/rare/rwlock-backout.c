/* pes: 2; ends: wrong */
/* The writer unlocks by storing zero, which drops the count of a reader that is backing out, so its
 * retry goes unseen. */
#include <shmem.h>

enum { WRITER = 1000 };
static long state, low, high = 10; /* on PE 0; high is always low + 10 */

static void read_lock(void)
{
    while (shmem_atomic_fetch_inc(&state, 0) >= WRITER) {
        shmem_atomic_fetch_add(&state, -1, 0);
        while (shmem_atomic_fetch(&state, 0) >= WRITER)
            ;
    }
}

static void write_unlock(void)
{
#ifdef FIXED
    shmem_atomic_fetch_add(&state, -WRITER, 0);
#else
    shmem_atomic_swap(&state, 0, 0); /* BUG */
#endif
}

static void try_slide_window(void)
{
    if (shmem_atomic_compare_swap(&state, 0, WRITER, 0) != 0) return;
    shmem_atomic_fetch_inc(&low, 0);
    shmem_atomic_fetch_inc(&high, 0);
    write_unlock();
}

int main(void)
{
    shmem_init();
    if (shmem_my_pe() == 0) {
        try_slide_window();
        try_slide_window();
    } else {
        read_lock();
        long from = shmem_atomic_fetch(&low, 0);
        long to = shmem_atomic_fetch(&high, 0);
        shmem_atomic_fetch_add(&state, -1, 0);
        if (to - from != 10) shmem_global_exit(42);
    }
    shmem_finalize();
    return 0;
}
