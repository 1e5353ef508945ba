/* How a job or a search has ended. */
#include "model/verdict.h"

static bool leaves_undone(struct solo_request request, enum solo_gap gap)
{
    switch (solo_gap_words(gap).scope) {
    case SOLO_SCOPE_CHECKER: return request.checks;
    case SOLO_SCOPE_COMPLETE_SEARCH: return request.searches_completely;
    case SOLO_SCOPE_SEARCH: return request.searches;
    case SOLO_SCOPE_JOB: return true;
    default: return false;
    }
}

bool solo_gap_is_relevant(struct solo_request request, enum solo_gap gap)
{
    enum solo_gap_scope scope = solo_gap_words(gap).scope;
    return scope == SOLO_SCOPE_DETAIL || scope == SOLO_SCOPE_CHECKER || gap == SOLO_GAP_KERNEL ||
           (gap == SOLO_GAP_NONDETERMINISM && request.searches) || leaves_undone(request, gap);
}

void solo_verdict_limit_claim(struct solo_verdict *verdict)
{
    struct solo_claim *claim = &verdict->claim;
    bool has_hole = verdict->is_partly_instrumented;
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++) {
        if (!verdict->gaps[gap] || !leaves_undone(verdict->request, gap)) continue;
        /* A search that has only stopped early is still right about the schedules that it tried. */
        bool has_stopped = gap == SOLO_GAP_SEARCH_TIME || gap == SOLO_GAP_SEARCH_MEMORY;
        has_hole |= !has_stopped || claim->extent == SOLO_COVERED;
    }
    if (has_hole && claim->extent > SOLO_SAMPLED) claim->extent = SOLO_SAMPLED;
    if (verdict->failure) *claim = (struct solo_claim){0};
}

enum solo_outcome solo_verdict_outcome(const struct solo_verdict *verdict)
{
    if (verdict->failure) return SOLO_FAILED;
    if (verdict->is_partly_instrumented) return SOLO_INCOMPLETE;
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++)
        if (verdict->gaps[gap] && leaves_undone(verdict->request, gap)) return SOLO_INCOMPLETE;
    enum solo_extent_of_search needed = verdict->request.searches_completely ? SOLO_COVERED
                                        : verdict->request.searches          ? SOLO_SAMPLED
                                                                             : SOLO_NOTHING_SHOWN;
    return verdict->claim.extent >= needed ? SOLO_PASSED : SOLO_INCOMPLETE;
}

int solo_verdict_status(const struct solo_verdict *verdict)
{
    return solo_verdict_outcome(verdict) == SOLO_INCOMPLETE ? SOLO_STATUS_INCOMPLETE
                                                            : verdict->failure;
}

const char *solo_outcome_name(enum solo_outcome outcome)
{
    static const char *const names[] = {
        [SOLO_PASSED] = "passed", [SOLO_FAILED] = "failed", [SOLO_INCOMPLETE] = "incomplete"};
    return names[outcome];
}
