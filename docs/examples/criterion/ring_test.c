/* Build and run: oshcc -g ring_test.c -lcriterion -o ring_test && ./ring_test */
#include <shmem_criterion.h>

/* The code under test: returns what the PE on the left passed. */
static int shift(int value)
{
    int *inbox = shmem_malloc(sizeof *inbox);
    shmem_int_p(inbox, value, (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_barrier_all();
    value = *inbox;
    shmem_free(inbox);
    return value;
}

ShmemTest(ring, moves_a_value_one_step, 4)
{
    cr_assert_eq(shift(shmem_my_pe()), (shmem_my_pe() + 3) % 4);
}

ShmemTest(ring, brings_a_value_home_after_a_lap, 3, .timeout = 10)
{
    cr_assert_eq(shift(shift(shift(shmem_my_pe()))), shmem_my_pe());
}
