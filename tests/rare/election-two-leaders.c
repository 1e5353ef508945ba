/* pes: 3; ends: wrong */
/* Moving a voter to a new term and clearing its vote are two steps, so a vote cast between them is
 * cast again. */
#include <shmem.h>

enum { PES = 3, NOBODY = -1, NEW_TERM = 1 };
static long term, voted_for[NEW_TERM + 1] = {NOBODY, NOBODY}; /* on every PE */
static long leaders;                                          /* on PE 0 */

static int request_vote(int me, int voter, long my_term)
{
#ifdef FIXED
    long *vote = &voted_for[my_term]; /* one word for each term, never cleared */
    shmem_atomic_compare_swap(&term, my_term - 1, my_term, voter);
#else
    long *vote = &voted_for[0];
    if (shmem_atomic_compare_swap(&term, my_term - 1, my_term, voter) < my_term)
        shmem_atomic_swap(vote, NOBODY, voter); /* BUG */
#endif
    return shmem_atomic_compare_swap(vote, NOBODY, me, voter) == NOBODY;
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me < 2) { /* the candidates; each steps down at its first refusal */
        int votes = 0;
        while (votes <= PES / 2 && request_vote(me, votes, NEW_TERM)) votes++;
        if (votes > PES / 2) shmem_atomic_inc(&leaders, 0);
    }
    shmem_barrier_all();
    if (me == 0 && leaders > 1) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
