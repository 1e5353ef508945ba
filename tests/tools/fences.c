/* Under chaos and the explorer, a fence orders the program's own stores and is still no quiet. */
#include "support/shell.h"

#include <sys/prctl.h>
#include <sys/syscall.h>

SUITE(fences);

#define QUICKLY "export ASAN_OPTIONS=detect_leaks=0; "

static void skip_unless_stores_can_be_guarded(void)
{
    if (prctl(PR_SET_SYSCALL_USER_DISPATCH, PR_SYS_DISPATCH_OFF, 0, 0, 0))
        cr_skip_test("this kernel has no syscall user dispatch");
}

FOR_EACH_LINE(fences, one_that_stands_for_a_quiet_is_found,
              "printf '%s\\n' 'fence_for_quiet '{self,pointer} 'fence_for_quiet_beside_a_store "
              "'{silent,printing}")
{
    skip_unless_stores_can_be_guarded();
    RUN(0, "oshrun -np 3 scenarios %s", line->text);
    RUN(42, QUICKLY "oshrun -np 3 --explore scenarios %s", line->text);
    RUN(42, QUICKLY "oshrun -np 3 --explore=all scenarios %s", line->text);
    LACKS("not deterministic");
    if (!strstr(line->text, "printing"))
        RUN(42, "oshrun -np 3 --repeat 40 scenarios %s", line->text);
}

FOR_EACH_LINE(fences, a_later_store_is_never_seen_first,
              "printf '%s\\n' 'store_after_fence '{plain,masked,read,readv,thread,fork,malloc} "
              "flag_stored_after_fence "
              "fence_then_silence handler_stores_after_fence own_fault_after_fence")
{
    RUN(0, QUICKLY "oshrun -np 2 --explore=12 scenarios %s", line->text);
    RUN(0, QUICKLY "oshrun -np 2 --repeat 3 scenarios %s", line->text);
}

Test(fences, an_openmp_barrier_makes_no_quiet_of_one)
{
    skip_unless_stores_can_be_guarded();
    RUN(42, QUICKLY "oshcc -fopenmp \"$SOURCE/tests/programs/standalone/fence_in_openmp.c\"; "
                    "oshrun -np 1 --explore ./a.out");
}

Test(fences, a_signal_may_come_at_any_moment)
{
    RUN(0, QUICKLY "oshrun -np 2 --repeat 10 scenarios handler_stores_all_the_time");
    RUN(0, QUICKLY "oshrun -np 1 --explore=40 signalled_fences");
}

Test(fences, a_real_fault_is_still_a_crash)
{
    skip_if_sanitized();
    RUN(139, "oshrun -np 1 --explore scenarios own_fault_after_fence fatal");
    SAYS("fences.c:");
    RUN(0, "for seed in 1 2 3 4; do expect 139 oshrun -np 1 --chaos=$seed scenarios "
           "own_fault_after_fence fatal; says fences.c:; done");
}

Test(fences, a_complete_search_says_when_one_had_to_be_a_quiet)
{
    skip_unless_stores_can_be_guarded();
    RUN(0, QUICKLY "oshrun -np 1 --explore=all scenarios store_after_fence read");
    SAYS("every schedule was covered");
    RUN(75, QUICKLY "oshrun -np 1 --explore=all scenarios store_after_fence readv");
    SAYS("a fence had to act as a quiet");
}

Test(fences, they_are_kept_where_the_kernel_cannot_trap_system_calls)
{
    skip_if_sanitized();
    forbid_system_call(SYS_prctl);
    RUN(75, "oshrun -np 1 --explore=all scenarios store_after_fence read");
    SAYS("a fence had to act as a quiet");
    RUN(0, "oshrun -np 2 --repeat 3 scenarios store_after_fence read");
}

Test(fences, the_debugger_does_not_stop_at_the_guard)
{
    skip_if_sanitized();
    skip_unless_stores_can_be_guarded();
    only_with_all();
    RUN(42,
        "oshrun -np 3 --explore --schedule s scenarios fence_for_quiet_beside_a_store printing");
    RUN(42, "printf 'run\\nquit\\n' | oshrun --replay s --gdb 0 scenarios "
            "fence_for_quiet_beside_a_store printing");
    LACKS("*theirs = 1");
    RUN(139, "oshrun -np 1 --explore --schedule s scenarios own_fault_after_fence fatal");
    shell("printf 'run\\nquit\\ny\\n' | oshrun --replay s --gdb 0 scenarios own_fault_after_fence "
          "fatal");
    SAYS("*sealed = 1");
}
