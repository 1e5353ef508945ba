/* pes: 3; ends: wrong */
/* One running count of arrivals serves all rounds, so a worker that is a round ahead stands in for
 * a slow one. */
#include <shmem.h>

enum { WORKERS = 2, ROUNDS = 2, WORDS = 3 };
static long result[ROUNDS][WORKERS][WORDS], arrivals[ROUNDS]; /* on PE 0 */
static long halos;                                            /* on the workers */

#ifdef FIXED
#define COUNTER(round) (&arrivals[round])
#define GOAL(round) WORKERS
#else
#define COUNTER(round) (&arrivals[0])         /* BUG */
#define GOAL(round) (WORKERS * ((round) + 1)) /* BUG */
#endif

/* The standard does not define a plain load beside an atomic, so FIXED waits in the library.
   -DFIXED -DKEEP_VOLATILE mends the logic alone. */
static void await(long *counter, long goal)
{
#if defined FIXED && !defined KEEP_VOLATILE
    shmem_wait_until(counter, SHMEM_CMP_GE, goal);
#else
    while (*(volatile long *)counter < goal)
        ;
#endif
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    for (int round = 0; round < ROUNDS; round++) {
        if (me > 0) {
            shmem_wait_until(&halos, SHMEM_CMP_GE, round);
            shmem_atomic_fetch_inc(&halos, 3 - me);
            for (int i = 0; i < WORDS; i++) shmem_atomic_swap(&result[round][me - 1][i], me, 0);
            shmem_atomic_fetch_inc(COUNTER(round), 0);
            continue;
        }
        await(COUNTER(round), GOAL(round));
        for (int w = 0; w < WORKERS; w++)
            if (shmem_atomic_fetch(&result[round][w][WORDS - 1], 0) != w + 1) shmem_global_exit(42);
    }
    shmem_finalize();
    return 0;
}
