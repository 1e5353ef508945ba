/* pes: 2; build: --races -O2; run: --races; expect: clean */
/* Only PE 0 reads bias, and only PE 1's copy is written. gcc lifts the guarded load out of the
 * loop. */
#include <shmem.h>
#include <stdio.h>

long bias;

int main(int argc, char **argv)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == 0) shmem_long_p(&bias, 5, 1);
    long sum = 0;
    for (int i = 0; i < argc + 9; i++) {
        if (me == 0 && i % 3 == 0) sum += bias;
        sum ^= i;
    }
    shmem_barrier_all();
    printf("PE %d: %ld\n", me, sum);
    shmem_finalize();
    return 0;
}
