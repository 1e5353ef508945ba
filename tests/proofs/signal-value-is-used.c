/* pes: 2; build: -; args: -; expect: fails */
/* Assumes that a wait for at least 1 always returns 2, the last value. */
#include <shmem.h>
static uint64_t signal_word;
int main(void)
{
    shmem_init();
    if (shmem_my_pe() == 0) {
        shmem_signal_set(&signal_word, 1, 1);
        shmem_fence();
        shmem_signal_set(&signal_word, 2, 1);
    } else if (shmem_signal_wait_until(&signal_word, SHMEM_CMP_GE, 1) != 2) {
        shmem_global_exit(42);
    }
    shmem_finalize();
}
