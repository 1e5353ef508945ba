/* How a job or a search has ended. This alone decides the exit status. */
#pragma once

#include "model/claim.h"
#include "model/gaps.h"

/* The status of a tool that found nothing, but did not do what it was asked: EX_TEMPFAIL. */
enum { SOLO_STATUS_INCOMPLETE = 75 };

enum solo_outcome { SOLO_INCOMPLETE, SOLO_FAILED, SOLO_PASSED };

/* What the user has asked for, and so which gaps leave the job undone. */
struct solo_request {
    bool checks, searches, searches_completely;
};

struct solo_verdict {
    struct solo_request request;
    int failure; /* the status of a run that failed, or 0 */
    uint64_t gaps[SOLO_GAPS];
    const char *details; /* better words for SOLO_GAP_FILES or SOLO_GAP_HANG, which end a run */
    /* Some code was built with oshcc --races, and some that calls SHMEM was not. */
    bool is_partly_instrumented;
    struct solo_claim claim; /* of a search */
};

/* Whether the user should hear of the gap at all. */
bool solo_gap_is_relevant(struct solo_request request, enum solo_gap gap);
/* Takes back what the gaps do not allow. */
void solo_verdict_limit_claim(struct solo_verdict *verdict);
enum solo_outcome solo_verdict_outcome(const struct solo_verdict *verdict);
int solo_verdict_status(const struct solo_verdict *verdict);
const char *solo_outcome_name(enum solo_outcome outcome);
