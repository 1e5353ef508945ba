/* What a run has dropped or not watched. A clean verdict is only as good as this list is empty. */
#pragma once

#include "base/text.h"

enum solo_gap {
    SOLO_GAP_FINDINGS,
    SOLO_GAP_RACE_HISTORY,
    SOLO_GAP_RACE_ORDER,
    SOLO_GAP_RACE_COUNTS,
    SOLO_GAP_RACE_THREADS,
    SOLO_GAP_CALL_SITES,
    SOLO_GAP_TRACE_SITES,
    SOLO_GAP_MODULES,
    SOLO_GAP_WAITS,
    SOLO_GAP_STACKS,
    SOLO_GAPS
};

struct solo_gap_words {
    const char *name, *what;
    const char *setting; /* that raises the limit; NULL if it is fixed */
};

struct solo_gap_words solo_gap_words(enum solo_gap gap);
struct solo_phrase solo_gap_text(enum solo_gap gap, uint64_t count);

/* Under --races, the places that call SHMEM: an open hash set of sites, which any PE adds to. */
enum { SOLO_CALL_SITES = 1 << 16 };
