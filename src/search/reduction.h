/* Dynamic partial-order reduction with source sets (Flanagan and Godefroid, POPL 2005; Abdulla and
 * others, POPL 2014).
 *
 * Two steps race if they conflict and nothing else puts them in order. For each race the search
 * must go back to before the first, and take a step that leads to the second coming first. */
#pragma once

#include "model/independence.h"

struct solo_reversal_sink {
    /* Whether some run takes, or will take, this step in place of the one at `index`. */
    bool (*is_covered)(void *context, uint32_t index, struct solo_step_id id);
    void (*add)(void *context, uint32_t index, struct solo_step_id id);
    /* May be NULL. The analysis of a long run asks it now and then. */
    bool (*should_stop)(void *context);
    void *context;
};

struct solo_analysis {
    bool is_unfinished; /* for want of memory or time */
    /* A race cannot be reversed, because one of its operations had to land early. */
    bool has_fixed_race;
};

/* Reverses the races whose second step is at `first_new` or later. */
struct solo_analysis solo_reverse_races(const struct solo_finished_run *execution,
                                        uint32_t first_new, const struct solo_reversal_sink *sink);
