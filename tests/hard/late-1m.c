/* pes: 2; build: -O1 */
/* After 1000000 puts that fill a table, two PEs claim a job by a fetch and then a set. */
#include <shmem.h>
enum { CALLS = 1000000 };
static long table[CALLS / 2], owner, winners;
int main(void)
{
    shmem_init();
    int me = shmem_my_pe(), won;
    for (long i = 0; i < CALLS / 2; i++) shmem_long_p(&table[i], i, 1 - me);
    shmem_barrier_all();
#ifdef FIXED
    won = shmem_long_atomic_compare_swap(&owner, 0, me + 1, 0) == 0;
#else
    if ((won = shmem_long_atomic_fetch(&owner, 0) == 0))
        shmem_long_atomic_swap(&owner, me + 1, 0); /* BUG */
#endif
    if (won) shmem_long_atomic_inc(&winners, 0);
    shmem_barrier_all();
    if (me == 0 && winners != 1) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
