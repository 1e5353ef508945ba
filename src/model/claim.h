/* What a search that has found no failure may say about the program. */
#pragma once

#include "base/text.h"

/* In rising order. */
enum solo_extent_of_search { SOLO_NOTHING_SHOWN, SOLO_SAMPLED, SOLO_BOUNDED, SOLO_COVERED };

/* What a search has relied on, and nobody has checked. */
enum solo_assumption {
    SOLO_ASSUMES_UNSEEN_ACCESSES,
    SOLO_ASSUMES_WARNINGS,
    SOLO_ASSUMES_TASKS,
    SOLO_ASSUMES_MEMORY_ORDER,
    SOLO_ASSUMES_WAKE_UPS,
    SOLO_ASSUMES_OPENMP_THREADS,
    SOLO_ASSUMES_FILES,
    SOLO_ASSUMES_CHILDREN,
    SOLO_ASSUMES_CLOCKS,
    SOLO_ASSUMES_ENTROPY,
    SOLO_ASSUMES_BLIND_SPOTS,
    SOLO_ASSUMPTIONS
};

struct solo_claim {
    enum solo_extent_of_search extent;
    unsigned departures;  /* if bounded: every schedule with up to this many was tried */
    uint32_t assumptions; /* a bit for each */
};

SOLO_INLINE bool solo_claim_is_proof(struct solo_claim claim)
{
    return claim.extent == SOLO_COVERED && !claim.assumptions;
}

const char *solo_extent_name(enum solo_extent_of_search extent);
const char *solo_assumption_name(enum solo_assumption assumption);
/* What follows "assuming that". */
const char *solo_assumption_text(enum solo_assumption assumption);
/* For the caller to free. It is empty unless the claim is at least bounded. */
char *solo_claim_text(struct solo_claim claim);
