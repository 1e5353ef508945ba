/* Tests of shmem_criterion.h's tests: those in the suite "fails" must fail, and no others. */
#include <shmem_criterion.h>

#include <criterion/new/assert.h>

static int prepared;

static void prepare(void) { prepared = shmem_my_pe() + 1; }

ShmemTest(fails, an_assertion, 4) { cr_assert(eq(int, shmem_my_pe() / 3, 0)); /* on the last */ }
ShmemTest(fails, an_expectation, 4) { cr_expect_neq(shmem_my_pe(), 2, "not %s", "two"); }
ShmemTest(fails, a_crash, 2) { raise(shmem_my_pe() ? SIGABRT : 0); }
ShmemTest(fails, a_deadlock, 2) { shmem_int_wait_until(&prepared, SHMEM_CMP_EQ, -1); }
ShmemTest(fails, a_finding, 2) { shmem_long_p(shmem_malloc(4), 1, 0); }
ShmemTest(fails, a_time_out, 2, .timeout = 0.3) { sleep(100); }
ShmemTest(fails, an_exit_that_never_comes, 2, .exit_code = 3) {}
ShmemTest(fails, another_signal, 2, .signal = SIGFPE) { abort(); }
ShmemTest(fails, an_assertion_for_an_exit, 2, .exit_code = 1) { cr_assert(0); }
Test(fails, an_ordinary_test) { cr_assert(eq(int, 1, 2)); }

ShmemTest(skips, with_a_reason, 3) { cr_skip_test("not today"); }
ShmemTest(passes, after_its_fixture, 3, .init = prepare)
{
    cr_assert(eq(int, prepared, shmem_my_pe() + 1));
}
ShmemTest(passes, with_its_exit_code, 2, .exit_code = 3) { shmem_global_exit(3); }
ShmemTest(passes, with_its_signal, 2, .signal = SIGABRT) { raise(shmem_my_pe() ? SIGABRT : 0); }
ShmemTest(passes, and_knows_its_name, 2)
{
    cr_assert_str_eq(criterion_current_test->name, "and_knows_its_name");
    cr_assert_str_eq(criterion_current_suite->name, "passes");
}
Test(passes, an_ordinary_test) { cr_assert(eq(int, prepared, 0)); }

static void expect_a_fresh_heap(void)
{
    int *block = shmem_malloc(sizeof *block);
    cr_assert(eq(int, block[0], 0));
    *block = 1;
    shmem_free(block);
}

ShmemTest(passes, with_a_fresh_heap, 2) { expect_a_fresh_heap(); }
ShmemTest(passes, with_another_fresh_heap, 2) { expect_a_fresh_heap(); }
