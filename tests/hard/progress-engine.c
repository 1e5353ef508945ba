/* pes: 2; build: -O1 */
/* A progress engine scans its mailboxes with loads, and makes no SHMEM call while they are empty.
 * In the last of 20 laps the token is sent with no fence after its payload. */
#include <shmem.h>

enum { BOXES = 16, LAPS = 20 };
static volatile long box[BOXES];
static long payload;

#define STAGE(name, from)                                               \
    __attribute__((noinline, aligned(512))) static long name(long most) \
    {                                                                   \
        for (int i = from; i < from + BOXES / 2; i++)                   \
            if (box[i] > most) most = box[i];                           \
        return most;                                                    \
    }
STAGE(scan_low, 0)
STAGE(scan_high, BOXES / 2)

static void pass(long lap, int pe)
{
    shmem_long_atomic_set(&payload, lap, pe); /* BUG */
#ifndef FIXED
    if (lap < LAPS)
#endif
        shmem_fence();
    shmem_long_atomic_set((long *)box, lap, pe);
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    for (long lap = 1; lap <= LAPS; lap++) {
        if (me == 0) pass(lap, 1);
        while (scan_high(scan_low(0)) < lap) {}
        if (shmem_long_atomic_fetch(&payload, me) != lap) shmem_global_exit(42);
        if (me == 1) pass(lap, 0);
    }
    shmem_finalize();
    return 0;
}
