/* pes: 4; ends: wrong */
/* A fence does not order atomics to different PEs, so news of a deposit can be relayed ahead of the
 * deposit. */
#include <shmem.h>

enum { CLIENT, BANK, BROKER, SHOP, PRICE = 30 };
static long balance; /* on BANK */
static long orders;  /* on BROKER and SHOP */

static void pay_and_order(void)
{
    shmem_atomic_add(&balance, PRICE, BANK);
#ifdef FIXED
    shmem_quiet();
#else
    shmem_fence(); /* BUG */
#endif
    shmem_atomic_inc(&orders, BROKER);
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == CLIENT) {
        pay_and_order();
    } else if (me == BROKER) {
        shmem_wait_until(&orders, SHMEM_CMP_GE, 1);
        shmem_atomic_inc(&orders, SHOP);
    } else if (me == SHOP) {
        shmem_wait_until(&orders, SHMEM_CMP_GE, 1);
        if (shmem_atomic_fetch_add(&balance, -PRICE, BANK) < PRICE) shmem_global_exit(42);
    }
    shmem_finalize();
    return 0;
}
