/* pes: 2; build: --races; run: --races; expect: race */
/* PE 0 loads its input into a symmetric array with fread, and the other PE gets it with no barrier
 * between. */
#include <shmem.h>
#include <stdio.h>

static long input[8];

int main(void)
{
    long copy[8];
    size_t count = 8;
    shmem_init();
    FILE *file = fopen("/dev/zero", "rb");
    if (shmem_my_pe() == 0) count = fread(input, sizeof *input, 8, file); /* BUG */
    fclose(file);
#ifdef FIXED
    shmem_barrier_all();
#endif
    if (shmem_my_pe() == 1) shmem_long_get(copy, input, 8, 0); /* BUG */
    shmem_finalize();
    return count != 8;
}
