#include "ring.h"

#include <shmem.h>

static long *mailbox;

void ring_open(void) { mailbox = shmem_calloc(1, sizeof *mailbox); }

long ring_pass(long value)
{
    shmem_long_p(mailbox, value, (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_barrier_all();
    long received = *mailbox;
    shmem_barrier_all();
    return received;
}

long ring_peek(int pe) { return shmem_long_g(mailbox, pe); }
