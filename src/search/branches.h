/* The runs that a complete search has made and has still to make, for all its workers to share.
 *
 * A run is the plain schedule with some departures from it. A branch adds one departure to those of
 * its parent, at a later step. Branches from one point of one run are siblings, and the step of
 * each sleeps in the runs of its younger siblings until a step that conflicts with it is taken. The
 * siblings' order is fixed as they are added, so they can be run in any order, and side by side. */
#pragma once

#include "search/reduction.h"

enum {
    SOLO_MOST_BRANCHES = 1 << 24, /* hours of searching */
    SOLO_MOST_DEPARTURES = 1 << 16,
    SOLO_MOST_SLEEPERS = 1 << 18,
    SOLO_DEEPEST_BOUND = 4,
};

enum solo_branching {
    SOLO_BRANCH_AT_RACES,
    SOLO_BRANCH_EVERYWHERE,
    /* Everywhere, but first all runs with one departure, then all with two, and so on. It is slow,
     * but has proved something whenever it is stopped. */
    SOLO_BRANCH_BY_DEPTH,
};

/* It holds no pointer, so it may lie in shared memory. */
struct solo_branches {
    solo_spinlock lock;
    enum solo_branching branching;
    solo_premises premises;
    bool is_full;
    uint32_t count, finished;
    uint32_t open[SOLO_DEEPEST_BOUND + 1]; /* stacks of those that nobody has claimed */
    uint32_t unfinished[SOLO_DEEPEST_BOUND + 1];
    uint32_t buckets[SOLO_MOST_BRANCHES / 16]; /* by parent and index */
    struct solo_branch {
        uint32_t parent, depth;
        uint32_t next_in_bucket, next_open;
        struct solo_departure departure;
        struct solo_step_id replaced; /* the step that its parent's run took there */
        /* The newest branch when `departure.id` became known. A run must be repeatable, so only
         * siblings that are added later let that step sleep. */
        uint32_t named_after;
        bool is_choice, has_run;
    } list[SOLO_MOST_BRANCHES]; /* 0 is none, and 1 the plain schedule */
};

/* What one run is to do. */
struct solo_prefix {
    uint32_t departure_count;
    struct solo_departure departures[SOLO_MOST_DEPARTURES];
    struct solo_step_id sleepers[SOLO_MOST_SLEEPERS];
};

/* The memory must be all zeros. */
void solo_branches_open(struct solo_branches *branches, enum solo_branching branching,
                        solo_premises premises);
/* Returns a branch to run, or 0 if there is none just now. */
uint32_t solo_branches_claim(struct solo_branches *branches, struct solo_prefix *prefix);
/* Adds the branches that the run calls for. */
struct solo_analysis solo_branches_finish(struct solo_branches *branches, uint32_t branch,
                                          const struct solo_finished_run *execution,
                                          bool (*should_stop)(void *context));
/* The run found that the step of its last departure was not enabled. Tries all others there. */
void solo_branches_finish_in_vain(struct solo_branches *branches, uint32_t branch);

bool solo_branches_are_done(struct solo_branches *branches);
/* For SOLO_BRANCH_BY_DEPTH: every run with fewer departures than this has been made. */
unsigned solo_branches_depth_reached(struct solo_branches *branches);
