/* pes: 2; build: -; args: -; expect: fails */
/* Takes a count of 1 for the first of two signals, though the second may arrive first. */
#include <shmem.h>
static long buffer[2];
static uint64_t count;
int main(void)
{
    const long value = 7;
    shmem_init();
    for (int i = 0; i < 2 && shmem_my_pe() == 0; i++) {
        shmem_long_put_signal(&buffer[i], &value, 1, &count, 1, SHMEM_SIGNAL_ADD, 1);
#ifdef FIXED
        shmem_fence();
#endif
    }
    if (shmem_my_pe() == 1 && shmem_signal_fetch(&count) == 1 && buffer[0] != value)
        shmem_global_exit(42);
    shmem_finalize();
}
