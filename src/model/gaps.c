/* Words for what a run has dropped or not watched. */
#include "model/gaps.h"

struct solo_gap_words solo_gap_words(enum solo_gap gap)
{
    static const struct solo_gap_words words[SOLO_GAPS] = {
        [SOLO_GAP_FINDINGS] = {"findings", "more findings were not shown", "SHMEM_MAX_FINDINGS"},
        [SOLO_GAP_RACE_HISTORY] = {"race-history", "accesses were left out of the search for races",
                                   "SHMEM_RACES_MEMORY"},
        [SOLO_GAP_RACE_ORDER] = {"race-order", "orderings were taken on trust, as too old to check",
                                 "SHMEM_RACES_MEMORY"},
        [SOLO_GAP_RACE_COUNTS] =
            {"race-counts",
             "waits had too many additions to choose from, and were ordered after all"},
        [SOLO_GAP_RACE_THREADS] = {"race-threads",
                                   "threads, past the job's 1,024, were taken for earlier ones"},
        [SOLO_GAP_CALL_SITES] =
            {"call-sites",
             "calls, past about 60,000 places, may be from code without oshcc --races"},
        [SOLO_GAP_TRACE_SITES] =
            {"trace-sites", "calls, past 60,000 places per PE, were counted without their line"},
        [SOLO_GAP_MODULES] = {"modules", "libraries, past the first 127, have no source lines"},
        [SOLO_GAP_WAITS] = {"waits",
                            "waits, past 256 at once in a PE, were not watched for deadlock"},
        [SOLO_GAP_STACKS] = {"stacks",
                             "calls, past about 250,000 chains of calls, lack their callers"},
    };
    return words[gap];
}

struct solo_phrase solo_gap_text(enum solo_gap gap, uint64_t count)
{
    struct solo_gap_words words = solo_gap_words(gap);
    if (!words.setting) return solo_phrase("%lu %s", count, words.what);
    return solo_phrase("%lu %s (%s raises the limit)", count, words.what, words.setting);
}
