/* Makes a failing schedule as much like the plain one as it can. What still differs is the cause.
 */
#pragma once

#include "search/strategies.h"

struct solo_trial {
    const struct solo_script_step *script; /* which the run follows as far as it can */
    uint32_t length;
    struct solo_strategy strategy; /* for after that */
    uint32_t most_steps;
};

struct solo_shrinker {
    /* Returns whether the run failed in the same way. Its untaken steps are the operations that had
     * not landed by then. */
    bool (*try)(void *context, const struct solo_trial *trial, struct solo_finished_run *execution);
    bool (*should_stop)(void *context);
    void *context;
    const solo_site *sites; /* that issue operations */
    size_t site_count;

    /* Each has room for any run. The first `length` of `best` are the result. */
    struct solo_script_step *best, *scratch;
    uint32_t length;

    uint32_t length_with_untaken;
    uint64_t cost;
};

/* Makes this run the best so far. */
void solo_shrinker_take(struct solo_shrinker *shrinker, const struct solo_finished_run *execution);
void solo_shrink(struct solo_shrinker *shrinker);
