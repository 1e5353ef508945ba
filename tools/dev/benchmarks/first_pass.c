/* Random atomics over a table of 512 MiB on each PE. Prints the nanoseconds for each in the first
 * pass, which has to map the other PE's pages, and in the best later one. */
#include <shmemx.h>
#include <stdio.h>
#include <string.h>

enum { WORDS = 1 << 26, UPDATES = 1 << 22, PASSES = 4 };

int main(void)
{
    uint64_t state = 1;
    shmem_init();
    long *table = shmem_malloc(WORDS * sizeof *table);
    memset(table, 0, WORDS * sizeof *table);
    for (int pass = 0, me = shmem_my_pe(); pass < PASSES; pass++) {
        shmem_barrier_all();
        double start = shmemx_wtime();
        for (int i = 0; i < UPDATES; i++) {
            state = state * 6364136223846793005U + 1442695040888963407U + 2 * (uint64_t)me;
            shmem_long_atomic_add(&table[state >> 38], 1, (int)(state >> 37 & 1));
        }
        shmem_barrier_all();
        if (me == 0)
            printf("%s %.1f\n", pass ? "later" : "first", (shmemx_wtime() - start) * 1e9 / UPDATES);
    }
    shmem_finalize();
    return 0;
}
