/* Criterion tests whose PEs disagree about skipping. The first three must fail. */
#include <shmem_criterion.h>

static void skip_on_one_and_fail_on_another(void)
{
    if (shmem_my_pe() == 0) cr_skip_test("not here");
    usleep(300000);
    cr_expect(shmem_my_pe() == 0);
}

ShmemTest(skip, before_a_failure, 2) { skip_on_one_and_fail_on_another(); }
ShmemTestWith("--explore=5", skip, before_a_failure_in_a_search, 2)
{
    skip_on_one_and_fail_on_another();
}

ShmemTest(skip, after_a_failure, 2)
{
    cr_expect(shmem_my_pe() == 0);
    shmem_barrier_all();
    if (shmem_my_pe() == 0) cr_skip_test("not here");
    shmem_barrier_all();
}

ShmemTest(skip, on_all, 3) { cr_skip_test("nowhere"); }

ShmemTest(skip, while_another_waits, 2)
{
    if (shmem_my_pe() == 0) cr_skip_test("not here");
    shmem_barrier_all();
}
