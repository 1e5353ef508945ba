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
    SOLO_GAP_STRIPPED,
    SOLO_GAP_REUSED_BLOCKS,
    SOLO_GAP_TRACE_SITES,
    SOLO_GAP_MODULES,
    SOLO_GAP_WAITS,
    SOLO_GAP_STACKS,
    SOLO_GAP_STEPS,
    SOLO_GAP_PENDING,
    SOLO_GAP_POLLING,
    SOLO_GAP_TIMERS,
    SOLO_GAP_STALLS,
    SOLO_GAP_KERNEL,
    SOLO_GAP_COLLECTIVES,
    SOLO_GAP_NONDETERMINISM,
    SOLO_GAP_SEARCH_MEMORY,
    SOLO_GAP_SEARCH_TIME,
    SOLO_GAP_FILES,
    SOLO_GAP_HANG,
    SOLO_GAPS
};

/* Whose job a gap leaves undone. */
enum solo_gap_scope {
    SOLO_SCOPE_DETAIL,          /* nobody's: a report is only less detailed */
    SOLO_SCOPE_CHECKER,         /* that of --check or --races */
    SOLO_SCOPE_COMPLETE_SEARCH, /* that of --explore=all. A random search promises no coverage. */
    SOLO_SCOPE_SEARCH,
    SOLO_SCOPE_JOB, /* everyone's: the program has not run to its end */
};

struct solo_gap_words {
    enum solo_gap_scope scope;
    const char *name, *what;
    const char *setting; /* that raises the limit; NULL if it is fixed */
};

struct solo_gap_words solo_gap_words(enum solo_gap gap);
/* For the caller to free. */
char *solo_gap_text(enum solo_gap gap, uint64_t count);

/* Under --races, the places that call SHMEM: an open hash set of sites, which any PE adds to. */
enum { SOLO_CALL_SITES = 1 << 16 };
