/* The ways of picking the next step when no script says which. All follow from a seed. */
#pragma once

#include "model/execution.h"

enum solo_strategy_kind {
    SOLO_PLAINLY, /* operations land at once and in order, and a thread runs for as long as it can
                   */
    SOLO_UNIFORMLY,
    SOLO_STICKILY,         /* a thread tends to keep its turn */
    SOLO_BY_PRIORITY,      /* Burckhardt and others, ASPLOS 2010 */
    SOLO_BY_STEP_PRIORITY, /* Yuan and others, CAV 2018 */
    SOLO_STRATEGY_KINDS
};

enum solo_landing_habit { SOLO_LAND_AT_ONCE, SOLO_LAND_LATE, SOLO_LAND_ANY_TIME };

/* Operations that land only when nothing else can happen. */
struct solo_hold {
    solo_site site; /* 0 holds none */
    uint32_t first_operation, last_operation;
};

/* All zeros is the plain schedule. */
struct solo_strategy {
    enum solo_strategy_kind kind;
    enum solo_landing_habit landings;
    uint64_t seed;
    uint32_t usual_steps; /* in a run of this program */
    struct solo_hold hold;
    bool prefers_high_pes;
    bool varies_choices;       /* other than SOLO_CHOICE_RUN_ALONE */
    bool lets_loops_run_alone; /* which is dear, since the loop may never give up */
    bool fires_timers_early;
    unsigned extra_looks; /* that a polling loop gets before it yields, even if it seems stuck */
};

/* What a strategy remembers during a run. All zeros is the start. */
struct solo_strategy_state {
    uint64_t draws, step_count;
    struct solo_step_id last_thread;
    uint32_t steps_in_a_row;
    unsigned runs_alone;
    uint32_t demoted_at[256]; /* 1 + the step at which a thread lost its priority, by a hash */
};

/* The strategy for one run of a random search. `sites` are those that have issued operations. */
struct solo_strategy solo_strategy_for_run(uint64_t seed, uint64_t run, uint32_t usual_steps,
                                           const solo_site *sites, size_t site_count);

/* Returns the index of one of the options, of which there must be some. */
size_t solo_strategy_pick(const struct solo_strategy *strategy, struct solo_strategy_state *state,
                          const struct solo_option *options, size_t count);
/* Call for each step, whoever has picked it. */
void solo_strategy_note_step(struct solo_strategy_state *state, const struct solo_step *step);
/* The thread that has run last is to let the others run. */
void solo_strategy_end_turn(struct solo_strategy_state *state);
uint32_t solo_strategy_choose(const struct solo_strategy *strategy,
                              struct solo_strategy_state *state, enum solo_choice_kind kind,
                              uint32_t count);
