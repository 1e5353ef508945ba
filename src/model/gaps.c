/* Words for what a run has dropped or not watched. */
#include "model/gaps.h"

#include <stdio.h>

static const struct solo_gap_words words[SOLO_GAPS] = {
    [SOLO_GAP_FINDINGS] = {SOLO_SCOPE_CHECKER, "findings", "more findings were not shown",
                           "SHMEM_MAX_FINDINGS"},
    [SOLO_GAP_RACE_HISTORY] = {SOLO_SCOPE_CHECKER, "race-history",
                               "accesses were left out of the search for races",
                               "SHMEM_RACES_MEMORY"},
    [SOLO_GAP_RACE_ORDER] = {SOLO_SCOPE_CHECKER, "race-order",
                             "orderings were taken on trust, as too old to check",
                             "SHMEM_RACES_MEMORY"},
    [SOLO_GAP_RACE_COUNTS] = {SOLO_SCOPE_CHECKER, "race-counts",
                              "waits had too many additions to choose from, and were ordered after "
                              "all; try fewer PEs"},
    [SOLO_GAP_RACE_THREADS] = {SOLO_SCOPE_CHECKER, "race-threads",
                               "threads, past the job's 1,024, were taken for earlier ones; try "
                               "fewer threads"},
    [SOLO_GAP_CALL_SITES] = {SOLO_SCOPE_CHECKER, "call-sites",
                             "calls, past about 60,000 places, may be from code without oshcc "
                             "--races"},
    [SOLO_GAP_STRIPPED] = {SOLO_SCOPE_CHECKER, "stripped",
                           "PEs used globals whose sizes are unknown, since the program is "
                           "stripped; link it without -s"},
    [SOLO_GAP_REUSED_BLOCKS] = {SOLO_SCOPE_CHECKER, "reused-blocks",
                                "freed blocks were used again, so a stale pointer to one would not "
                                "be noticed; try a larger --heap, or fewer than 131,072 frees"},
    [SOLO_GAP_TRACE_SITES] = {SOLO_SCOPE_DETAIL, "trace-sites",
                              "calls, past 60,000 places per PE, were counted without their line"},
    [SOLO_GAP_MODULES] = {SOLO_SCOPE_CHECKER, "modules",
                          "libraries, past the first 127, have no source lines"},
    [SOLO_GAP_WAITS] = {SOLO_SCOPE_CHECKER, "waits",
                        "waits, past 256 at once in a PE, were not watched for deadlock"},
    [SOLO_GAP_STACKS] = {SOLO_SCOPE_DETAIL, "stacks",
                         "calls, past about 250,000 chains of calls, lack their callers"},
    [SOLO_GAP_STEPS] = {SOLO_SCOPE_COMPLETE_SEARCH, "steps",
                        "a run was longer than 2,097,152 steps, and only one order of the rest was "
                        "tried; give the program less work"},
    [SOLO_GAP_PENDING] = {SOLO_SCOPE_COMPLETE_SEARCH, "pending-operations",
                          "a PE had more than 128 operations pending, and some of them were not "
                          "delayed; give the program less work"},
    [SOLO_GAP_POLLING] = {SOLO_SCOPE_COMPLETE_SEARCH, "polling",
                          "a polling loop counts its tries or reads a clock, and was not tried "
                          "with every number of failed looks above 8; shmem_wait_until has no such "
                          "bound"},
    [SOLO_GAP_TIMERS] = {SOLO_SCOPE_COMPLETE_SEARCH, "timers",
                         "a sleep or time-out of over 2 seconds was never made to end before the "
                         "other threads had done all that they could; shorten it"},
    [SOLO_GAP_STALLS] = {SOLO_SCOPE_COMPLETE_SEARCH, "stalls",
                         "a thread ran for long with no call, and was interrupted by the clock; if "
                         "it polls, use shmem_wait_until"},
    [SOLO_GAP_KERNEL] = {SOLO_SCOPE_COMPLETE_SEARCH, "kernel",
                         "a thread slept in a system call, and the kernel chose when it went on"},
    [SOLO_GAP_COLLECTIVES] = {SOLO_SCOPE_COMPLETE_SEARCH, "collectives",
                              "a PE was not allowed to run more than 128 collectives ahead of "
                              "another; give the program less work"},
    [SOLO_GAP_NONDETERMINISM] = {SOLO_SCOPE_COMPLETE_SEARCH, "nondeterminism",
                                 "the program is not deterministic by itself, as when it seeds "
                                 "rand with the time; give it a fixed seed"},
    [SOLO_GAP_SEARCH_MEMORY] = {SOLO_SCOPE_COMPLETE_SEARCH, "search-memory",
                                "the search ran out of room; try fewer PEs, or less work"},
    [SOLO_GAP_SEARCH_TIME] = {SOLO_SCOPE_SEARCH, "search-time",
                              "the search was stopped by --explore-time; give it longer, or give "
                              "the program fewer PEs or less work"},
    [SOLO_GAP_HANG] = {SOLO_SCOPE_JOB, "hang",
                       "a run stood still, for a reason that the scheduler cannot see"},
    [SOLO_GAP_FILES] = {SOLO_SCOPE_SEARCH, "files", "a call could not be kept off your files"},
};

struct solo_gap_words solo_gap_words(enum solo_gap gap) { return words[gap]; }

char *solo_gap_text(enum solo_gap gap, uint64_t count)
{
    const struct solo_gap_words *its = &words[gap];
    char *text;
    bool is_counted = its->scope == SOLO_SCOPE_CHECKER || its->scope == SOLO_SCOPE_DETAIL;
    int length =
        asprintf(&text, "%s%s%s", is_counted ? solo_phrase("%lu ", count).text : "", its->what,
                 its->setting ? solo_phrase(" (%s raises the limit)", its->setting).text : "");
    return length < 0 ? NULL : text;
}
