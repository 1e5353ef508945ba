/* Counts the numbers below 100,000 by how many of their bits are set. The bins are dealt round the
 * PEs, and any PE adds to any bin with an atomic. */
#include <shmem.h>
#include <stdio.h>

enum { NUMBERS = 100000, BINS = 17 };

static int bits_set(int number)
{
    int bits = 0;
    for (; number; number /= 2) bits += number % 2;
    return bits;
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();
    long *bins = shmem_calloc(BINS / npes + 1, sizeof *bins);

    for (int number = me; number < NUMBERS; number += npes) {
        int bin = bits_set(number);
        shmem_long_atomic_inc(&bins[bin / npes], bin % npes);
    }
    shmem_barrier_all();

    for (int bin = 0; bin < BINS && me == 0; bin++)
        printf("%2d bits: %ld\n", bin, shmem_long_g(&bins[bin / npes], bin % npes));
    shmem_free(bins);
    shmem_finalize();
    return 0;
}
