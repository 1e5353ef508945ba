/* Records the steps of a run, and keeps a complete search's run to its prefix and its sleep set. */
#pragma once

#include "model/execution.h"
#include "search/branches.h"

enum {
    SOLO_MOST_STEPS = 1 << 21, /* that are recorded */
    SOLO_MOST_EDGES = 1 << 24,
    SOLO_MOST_ASLEEP = 4096,
};

/* All zeros is the start of a run. */
struct solo_recording {
    uint64_t step_count;
    uint32_t last_taken; /* 1 + the index of the step that is under way, which no choice is */
    uint32_t untaken_count, edge_count, asleep_count, departure_position;
    uint32_t trial; /* likewise, of a step that was taken only to see whether it is futile */
    uint32_t fingerprint;
};

struct solo_step_trace {
    struct solo_prefix prefix;
    struct solo_step asleep[SOLO_MOST_ASLEEP];
    struct solo_step steps[SOLO_MOST_STEPS];
    uint32_t edges[SOLO_MOST_EDGES];
};

struct solo_recorder {
    const struct solo_execution *execution;
    struct solo_recording *state;
    struct solo_step_trace *trace;
    bool is_complete_search, keeps_sleep_sets;
    bool is_paused; /* in a set-up that is not scheduled */
};

SOLO_INLINE bool solo_is_recording(const struct solo_recorder *recorder)
{
    return recorder->state->step_count < SOLO_MOST_STEPS && !recorder->is_paused;
}

/* Leaves only the options that this run may take. Returns why it must end, if it must. With no
 * options and no ending, it is deadlocked. */
enum solo_ending solo_recorder_restrict(const struct solo_recorder *recorder,
                                        struct solo_options *options);
/* Records the step, and applies it to the execution. */
void solo_recorder_take(const struct solo_recorder *recorder, const struct solo_step *step,
                        const struct solo_options *options);
/* The step that is being taken could not have been taken without this one, counted from 1. */
void solo_recorder_depend(const struct solo_recorder *recorder, uint32_t number);

/* Sets `taken` if the prefix decides the next choice. */
enum solo_ending solo_recorder_restrict_choice(const struct solo_recorder *recorder,
                                               uint32_t *taken);
void solo_recorder_add_choice(const struct solo_recorder *recorder, struct solo_step choice);

/* Whether the last entry is the actor's step, and has only read. */
bool solo_recorder_can_erase(const struct solo_recorder *recorder, const struct solo_actor *actor);
/* Makes that step void, and the actor's next a wait. `before` was the actor's last step until then.
 */
enum solo_ending solo_recorder_erase(const struct solo_recorder *recorder, struct solo_actor *actor,
                                     uint32_t before);

/* For a run that ends while steps are still to come. `ender`, if any, is calling the job off. */
void solo_recorder_add_untaken(const struct solo_recorder *recorder,
                               const struct solo_actor *ender);
/* The counts are bounded, since a program may have overwritten them. */
struct solo_finished_run solo_recorded_run(const struct solo_recording *state,
                                           const struct solo_step_trace *trace, int npes);
