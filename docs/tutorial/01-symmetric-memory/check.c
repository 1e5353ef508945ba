#include "../check.h"

/* The inbox may be a variable or a block, so the greetings are looked at as they are sent. */
void shmem_int_p(int *dest, int value, int pe)
{
    pshmem_int_p(dest, value, pe);
    require(value == shmem_my_pe(), "the greeting is not the sender's number");
}

static void check(int me, int npes) { (void)me, (void)npes; }
