/* Counts how many of all PEs' samples fall into each bin. */
#include <shmem_expect.h>

enum { BINS = 16, SAMPLES = 8000 };
static long counts[BINS];

static int bin_of(int sample)
{
    long number = (long)shmem_my_pe() * SAMPLES + sample;
    return (int)(number * number % 97 % BINS);
}

int main(void)
{
    shmem_init();
    for (int i = 0; i < SAMPLES; i++) counts[bin_of(i)]++;
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, counts, counts, BINS);

    long sum = 0;
    for (int bin = 0; bin < BINS; bin++) sum += counts[bin];
    expect(shmem_my_pe() != 0 || sum == (long)SAMPLES * shmem_n_pes(), "a sample is missing");
    shmem_finalize();
    return 0;
}
