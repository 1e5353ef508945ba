/* Under chaos and the explorer, a fence orders the program's own stores and is still no quiet. */
#include "support/shell.h"

SUITE(fences);

#define QUICKLY "export ASAN_OPTIONS=detect_leaks=0; "

FOR_EACH_LINE(fences, one_that_stands_for_a_quiet_is_found,
              "printf '%s\\n' 'fence_for_quiet '{self,pointer} 'fence_for_quiet_beside_a_store "
              "'{silent,printing}")
{
    RUN(0, "oshrun -np 3 fences %s", line->text);
    RUN(42, QUICKLY "oshrun -np 3 --explore fences %s", line->text);
    RUN(42, QUICKLY "oshrun -np 3 --explore=all fences %s", line->text);
    LACKS("not deterministic");
    if (!strstr(line->text, "beside")) RUN(42, "oshrun -np 3 --repeat 40 fences %s", line->text);
}

FOR_EACH_LINE(fences, a_later_store_is_never_seen_first,
              "printf '%s\\n' 'store_after_fence '{plain,masked,read,readv,thread,fork,malloc} "
              "flag_stored_after_fence "
              "fence_then_silence handler_stores_after_fence own_fault_after_fence")
{
    RUN(0,
        QUICKLY "for build in scenarios fences; do for how in --explore=12 --repeat=3; do oshrun "
                "-np 2 $how $build %s; done; done",
        line->text);
}

Test(fences, an_openmp_barrier_makes_no_quiet_of_one)
{
    skip_if_sanitized();
    RUN(42,
        QUICKLY "oshcc --races -fopenmp \"$SOURCE/tests/programs/standalone/fence_in_openmp.c\"; "
                "oshrun -np 1 --explore ./a.out");
}

Test(fences, a_signal_may_come_at_any_moment)
{
    RUN(0, QUICKLY "oshrun -np 2 --repeat 10 fences handler_stores_all_the_time");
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

Test(fences, an_ordinary_build_says_what_it_assumes)
{
    RUN(0, QUICKLY "oshrun -np 3 --explore=all scenarios fence_for_quiet self");
    SAYS("assuming that the loads and stores that were not seen");
}
