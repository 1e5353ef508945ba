/* pes: 2; ends: deadlock */
/* The consumer does not look at the queue again after saying that it sleeps, so it can miss the
 * last job. */
#include <shmem.h>
#include <stdint.h>

enum { JOBS = 4 };
static long done[JOBS];                /* on PE 1, the producer */
static long job[JOBS], queued, asleep; /* on PE 0, the consumer */
static uint64_t bell;

static void submit(int i)
{
    shmem_atomic_swap(&job[i], i + 1, 0);
    shmem_atomic_fetch_inc(&queued, 0);
    if (shmem_atomic_swap(&asleep, 0, 0)) {
        shmem_signal_add(&bell, 1, 0);
        shmem_quiet();
    }
}

static long consume(void)
{
    long sum = 0, taken = 0;
    uint64_t heard = 0;
    while (taken < JOBS) {
        long ready = shmem_atomic_fetch(&queued, 0);
        if (ready == taken) {
            shmem_atomic_swap(&asleep, 1, 0); /* BUG */
#ifdef FIXED
            if (shmem_atomic_fetch(&queued, 0) > taken) continue;
#endif
            heard = shmem_signal_wait_until(&bell, SHMEM_CMP_GT, heard);
        }
        for (; taken < ready; taken++) {
            sum += shmem_atomic_fetch(&job[taken], 0);
            shmem_atomic_swap(&job[taken], 0, 0);
            shmem_atomic_swap(&done[taken], sum, 1);
        }
    }
    return sum;
}

int main(void)
{
    shmem_init();
    if (shmem_my_pe() == 1)
        for (int i = 0; i < JOBS; i++) submit(i);
    else if (consume() != JOBS * (JOBS + 1) / 2) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
