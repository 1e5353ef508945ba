/* Passes each PE's number on for as many steps as the argument says. */
#include "ring.h"

#include <shmem.h>
#include <stdlib.h>

int main(int count, char **arguments)
{
    shmem_init();
    ring_open();
    long steps = count > 1 ? strtol(arguments[1], NULL, 10) : 1, value = shmem_my_pe();
    for (long step = 0; step < steps; step++) value = ring_pass(value);
    int is_right = (value + steps) % shmem_n_pes() == shmem_my_pe();
    shmem_finalize();
    return !is_right;
}
