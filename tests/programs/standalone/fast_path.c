/* Makes each of the commonest calls 1,000 times, for an instruction count. */
#include <sched.h>
#include <shmem.h>
#include <unistd.h>

int main(void)
{
    static long global, entered;
    shmem_init();
    int peer = 1 - shmem_my_pe();
    long *block = shmem_calloc(1, sizeof *block);
    for (int i = 0; i < 1000; i++) {
        shmem_long_p(block, i, peer);
        shmem_ulong_p((unsigned long *)&global, 1, peer);
        shmem_quiet();
        shmem_long_g(block, peer);
        shmem_long_atomic_fetch_add(block, 1, peer);
    }
    /* PE 0 arrives last, so that it takes the whole path and does not wait. */
    for (long i = 1; i <= 1000; i++) {
        while (peer && *(volatile long *)shmem_ptr(&entered, 1) < i) sched_yield();
        entered = i;
        if (peer) usleep(200);
        shmem_barrier_all();
    }
    shmem_finalize();
    return 0;
}
