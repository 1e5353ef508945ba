#include "../check.h"

extern int message ANSWERS(message), ready ANSWERS(ready), receipt ANSWERS(receipt);

void shmem_int_wait_until(int *ivar, int cmp, int cmp_value)
{
    pshmem_int_wait_until(ivar, cmp, cmp_value);
    require(ivar != &ready || message == 42, "the flag arrived before the message");
}

void shmem_sync_all(void)
{
    pshmem_sync_all();
    require(receipt == 1, "the receipt is still on its way");
}

static void check(int me, int npes)
{
    (void)npes;
    (void)me;
    require(message == 42 && ready == 1 && receipt == 1, "something was never sent");
}
