/* Runs one schedule after another, with the output hidden. For a process of its own. */
#pragma once

#include "modes/explore/search.h"

struct run_result {
    enum solo_ending ending;
    int status;
    bool has_read_input; /* that it was not given */
    /* With any of these three, the rest means nothing. */
    bool needs_copy, needs_launching, is_refused_files;
    const char *hang; /* what each thread was doing, if the run stood still */
    bool was_resumed; /* from a checkpoint */
};

/* `should_stop` is asked now and then during a run. */
struct solo_job *runner_open(struct search *search, bool (*should_stop)(void));
/* The script or the prefix is in the scheduler's record already. A plan that wants a checkpoint
 * starts from the one that the last run has left, if that fits. */
struct run_result runner_run(struct solo_plan plan);
/* From now on each run makes its own set-up. */
void runner_forbid_checkpoints(void);
/* Adds what went wrong in the last run to the findings. */
void runner_add_errors(struct run_result result);
void runner_close(void);
/* For a signal handler. */
void runner_signal_pes(int number);
