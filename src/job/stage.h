/* The stage: where the PEs of a scheduled job take turns, and where the launcher directs them.
 *
 * Only the PE that holds the baton runs, so a run is a function of its list of steps. A step is one
 * PE going on to its next call that others can see, or one operation landing. The launcher writes
 * the plan and the script before a run, and reads the steps after it. All else is the baton
 * holder's to write. */
#pragma once

#include "job/job.h"

enum {
    SOLO_MOST_STEPS = 1 << 20, /* that are recorded */
    SOLO_MOST_OPTIONS = 1 << 22,
    SOLO_MOST_SLEEPERS = 4096,
    SOLO_MOST_LANDINGS = 128,
    SOLO_MOST_LOOKS = 64,
    SOLO_STORY_LINES = 64,
    SOLO_ROUTINE_NAMES = 4096,
    SOLO_LOOKS_BEFORE_YIELDING = 8,
    SOLO_NO_CONTEXT = UINT16_MAX,
};

enum solo_step_kind {
    SOLO_STEP_CALL,
    SOLO_STEP_LANDING,
    SOLO_STEP_QUIET,   /* goes on once some of its PE's operations have landed */
    SOLO_STEP_LEAVING, /* from a collective */
    SOLO_STEP_IDLING,  /* after a sleep, or in a loop of plain loads */
    SOLO_STEP_STALL,   /* after computing for long: whether there is one depends on timing */
};

/* Some bytes of one PE's symmetric memory. */
struct solo_footprint {
    uint64_t start, end; /* places; empty if the step touches none */
    int pe;              /* -1 stands for all memory */
    bool writes;
};

struct solo_step {
    int pe;
    uint32_t
        operation;    /* which of the PE's operations lands, counted from 1; 0 for the PE itself */
    uint32_t routine; /* a hash of its name */
    uint8_t kind;
    bool persists; /* a poller goes on, though nothing has changed */
    uint16_t context;
    int target; /* of a quiet */
    uint32_t
        issued_after; /* how many steps had been taken when it was issued, or became possible */
    struct solo_triplet members; /* whose arrival it waited for, when leaving */
    struct solo_footprint footprint;
    solo_site site;
    uint32_t first_option; /* in a complete search, where the steps that were possible are listed */
};

SOLO_INLINE uint64_t solo_step_identity(const struct solo_step *step)
{
    return (uint64_t)step->pe << 32 | step->operation;
}

SOLO_INLINE bool solo_footprints_conflict(struct solo_footprint a, struct solo_footprint b)
{
    return (a.writes || b.writes) && a.start < b.end && b.start < a.end &&
           (a.pe == b.pe || a.pe < 0 || b.pe < 0);
}

/* Whether their order can matter. A PE may load from its own memory at any step, so what lands
 * there counts too. */
SOLO_INLINE bool solo_steps_conflict(const struct solo_step *a, const struct solo_step *b)
{
    const struct solo_step *landing = a->operation ? a : b, *other = a->operation ? b : a;
    return solo_footprints_conflict(a->footprint, b->footprint) ||
           (landing->operation && !other->operation && landing->footprint.writes &&
            landing->footprint.pe == other->pe);
}

enum solo_strategy {
    SOLO_PLAINLY,
    SOLO_UNIFORMLY,
    SOLO_STICKILY,
    SOLO_BY_PRIORITY,
    SOLO_BY_STEP_PRIORITY,
    SOLO_STRATEGIES
};

struct solo_plan {
    enum solo_strategy strategy; /* once the script has ended */
    uint64_t seed;
    uint32_t usual_steps, most_steps; /* 0 for no limit */
    uint32_t script_length, sleeper_count;
    bool is_loose;      /* steps of the script that are not possible are passed over */
    bool lists_options; /* and takes no step that is asleep */
    bool shifts_clocks;
};

enum solo_ending {
    SOLO_GOING_ON,
    SOLO_FAILED,
    SOLO_DEADLOCKED,
    SOLO_LIVELOCKED,
    SOLO_DIVERGED,
    SOLO_REDUNDANT,
    SOLO_TOO_LONG,
    SOLO_CALLED_OFF,
    SOLO_ENDINGS
};

enum solo_player_state {
    SOLO_NOT_STARTED,
    SOLO_READY,
    SOLO_HELD,        /* until it has looked again itself */
    SOLO_CONDITIONAL, /* until its footprint's word meets the comparison */
    SOLO_IN_ROUND,    /* until its eventcount rings */
    SOLO_GONE,
};

enum solo_polling_state { SOLO_NOT_POLLING, SOLO_POLLING, SOLO_EXHAUSTED };

enum solo_time_use { SOLO_COMPUTING, SOLO_COMMUNICATING, SOLO_WAITING, SOLO_TIME_USES };

/* A PE, as the one that chooses the next step sees it. */
struct solo_player {
    _Alignas(SOLO_LINE) _Atomic uint32_t has_baton;
    _Atomic bool has_ended; /* its process; whoever has waited for that sets it */
    uint8_t state, polling, type, cmp;
    bool is_watching; /* several words, so that it must look again when one is written */
    bool must_look, bell_is_jobs;
    uint32_t count_seen;
    uint64_t operand, bell_offset;
    uint64_t priority, steps_taken;
    double spent[SOLO_TIME_USES]; /* virtual nanoseconds, under --network */
    unsigned landing_count, look_count;
    struct solo_step next;
    /* What it has read since anything that it had read last changed. */
    struct solo_look {
        struct solo_footprint footprint;
        solo_site site;
        uint64_t state_hash;
        unsigned count;
    } looks[SOLO_MOST_LOOKS];
    struct solo_step landings[SOLO_MOST_LANDINGS];
};

struct solo_stage {
    /* The launcher sets `run_number` to start a run of a search, which is over when none is alive.
     */
    _Atomic uint32_t run_number, alive;
    struct solo_plan plan;
    _Atomic uint64_t epoch;         /* the monotonic time at which virtual time began */
    _Atomic int cpu;                /* 1 + the one that a timed job runs on */
    _Atomic uint64_t spinning_code; /* where some run has spun on plain loads */

    struct solo_run {
        _Atomic int arrived, holder;
        _Atomic uint32_t ending;
        _Atomic int status;
        uint32_t order; /* the operation that the next holder is to land, or 0 */
        bool only_look, persists;
        bool has_cut_a_loop, has_filled_a_flight;
        uint32_t script_position, option_count;
        uint64_t last_look; /* 1 + the step at which all that wait last looked again */
        uint64_t step_count, story_count, fingerprint, random;
        int last_pe;
        unsigned steps_in_a_row;
        struct solo_step unexpected; /* what a PE did in place of its script's step */
    } run;

    struct solo_story_line {
        int pe;
        solo_site site;
        char text[200];
        uint32_t operation;
    } story[SOLO_STORY_LINES]; /* a ring */
    char routine_names[SOLO_ROUTINE_NAMES][SOLO_NAME_BYTES];
    struct solo_step sleepers[SOLO_MOST_SLEEPERS];
    struct solo_step script[SOLO_MOST_STEPS], steps[SOLO_MOST_STEPS];
    uint64_t options[SOLO_MOST_OPTIONS];
    struct solo_player players[];
};

/* What a timed job has taken so far: its slowest PE's time. */
uint64_t solo_stage_duration(const struct solo_stage *stage);

struct solo_stage *solo_job_stage(struct solo_job *job);

SOLO_INLINE uint32_t solo_routine_hash(const char *name)
{
    return (uint32_t)solo_hash_text(0, name);
}
/* Its place in `routine_names`, or the empty one where it belongs. */
char *solo_stage_name(char (*names)[SOLO_NAME_BYTES], uint32_t routine);
/* The first ending wins. Wakes every PE, so that it sees it. */
void solo_stage_end(struct solo_stage *stage, enum solo_ending ending, int status);
