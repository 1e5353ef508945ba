/* pes: 3; build: --races; run: --races; expect: race */
/* The receiver waits for one added signal and reads two senders' slots; that both happened to be
 * early does not order them. */
#include <shmem.h>
#include <stdint.h>
#include <unistd.h>

#ifdef FIXED
enum { AWAITED = 2 };
#else
enum { AWAITED = 1 };
#endif
static long slots[3];
static uint64_t arrived;

int main(void)
{
    shmem_init();
    long me = shmem_my_pe(), sum = 0;
    if (me) {
        shmem_long_put_signal(&slots[me], &me, 1, &arrived, 1, SHMEM_SIGNAL_ADD, 0); /* BUG */
    } else {
        usleep(300000);
        shmem_signal_wait_until(&arrived, SHMEM_CMP_GE, AWAITED);
        sum = slots[1] + slots[2]; /* BUG */
    }
    shmem_finalize();
    return sum > 3;
}
