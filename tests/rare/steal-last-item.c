/* pes: 2; ends: wrong */
/* Popping a deque's last item rewinds its top without a new tag, so a stalled thief steals that
 * item again. */
#include <shmem.h>

#ifdef FIXED
enum { TAG = 16 };
#else
enum { TAG = 0 }; /* BUG */
#endif
enum { CLOSED = 15 }; /* a top that turns every thief away */
#define INDEX(top) ((top) % 16)

static long top, bottom, deque[2], runs[3]; /* on PE 0, the owner; task 0 is none */

static void push(long task)
{
    shmem_atomic_swap(&deque[shmem_atomic_fetch(&bottom, 0)], task, 0);
    shmem_atomic_fetch_inc(&bottom, 0);
}

static long pop(void)
{
    long b = shmem_atomic_fetch_add(&bottom, -1, 0) - 1;
    long task = shmem_atomic_fetch(&deque[b], 0);
    long t = shmem_atomic_fetch(&top, 0), rewound = t - INDEX(t) + TAG;
    if (b > INDEX(t)) return task;
    shmem_atomic_swap(&bottom, 0, 0);
    if (b == INDEX(t) && shmem_atomic_compare_swap(&top, t, rewound, 0) == t) return task;
    shmem_atomic_swap(&top, rewound, 0);
    return 0;
}

static long steal(void)
{
    long t = shmem_atomic_fetch(&top, 0);
    if (shmem_atomic_fetch(&bottom, 0) <= INDEX(t)) return 0;
    long task = shmem_atomic_fetch(&deque[INDEX(t)], 0);
    return shmem_atomic_compare_swap(&top, t, t + 1, 0) == t ? task : 0;
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    for (long round = 1; round <= 2; round++) {
        if (me == 0) push(round);
        long task = me == 0 ? pop() : steal();
        if (task) shmem_atomic_inc(&runs[task], 0);
    }
    if (me == 0) shmem_atomic_swap(&top, CLOSED, 0);
    shmem_barrier_all();
    if (me == 0 && (runs[1] != 1 || runs[2] != 1)) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
