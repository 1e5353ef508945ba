/* Which ending gives which status. */
#include "model/verdict.h"

#include <criterion/criterion.h>

Test(verdict, a_failure_outranks_every_gap)
{
    struct solo_verdict verdict = {{true, true, true}, .failure = 42};
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++) verdict.gaps[gap] = 1;
    cr_assert_eq(solo_verdict_outcome(&verdict), SOLO_FAILED);
    cr_assert_eq(solo_verdict_status(&verdict), 42);
    verdict.failure = 0;
    cr_assert_eq(solo_verdict_status(&verdict), SOLO_STATUS_INCOMPLETE);
}

Test(verdict, a_gap_counts_only_for_a_tool_that_was_asked_for)
{
    struct solo_verdict verdict = {.gaps[SOLO_GAP_KERNEL] = 1};
    cr_assert_eq(solo_verdict_status(&verdict), 0);
    verdict.request.searches = verdict.request.searches_completely = true;
    cr_assert_eq(solo_verdict_status(&verdict), SOLO_STATUS_INCOMPLETE);
    verdict.gaps[SOLO_GAP_KERNEL] = 0;
    verdict.claim.extent = SOLO_COVERED;
    cr_assert_eq(solo_verdict_outcome(&verdict), SOLO_PASSED);
}

Test(verdict, a_search_that_claims_nothing_is_incomplete)
{
    struct solo_verdict verdict = {.request.searches = true};
    cr_assert_eq(solo_verdict_outcome(&verdict), SOLO_INCOMPLETE);
    verdict.claim.extent = SOLO_BOUNDED;
    cr_assert_eq(solo_verdict_outcome(&verdict), SOLO_PASSED);
    verdict.request.searches_completely = true;
    cr_assert_eq(solo_verdict_outcome(&verdict), SOLO_INCOMPLETE);
}

Test(verdict, no_gap_that_matters_leaves_a_proof)
{
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++) {
        struct solo_verdict verdict = {{true, true, true}, .claim.extent = SOLO_COVERED};
        verdict.gaps[gap] = 1;
        solo_verdict_limit_claim(&verdict);
        cr_assert_eq(solo_claim_is_proof(verdict.claim),
                     solo_gap_words(gap).scope == SOLO_SCOPE_DETAIL);
    }
}

Test(verdict, code_that_the_detector_cannot_see_leaves_it_incomplete)
{
    struct solo_verdict verdict = {.request.checks = true, .is_partly_instrumented = true};
    cr_assert_eq(solo_verdict_outcome(&verdict), SOLO_INCOMPLETE);
}
