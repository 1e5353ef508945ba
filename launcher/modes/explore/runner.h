/* Runs one schedule after another, with the output hidden. For a process of its own. */
#pragma once

#include "modes/explore/search.h"

struct run_result {
    enum solo_ending ending;
    int status;
    bool has_read_input; /* that it was not given */
    bool was_resumed;    /* from a checkpoint */
};

/* `should_stop` is asked now and then during a run. */
struct solo_job *runner_open(struct search *search, bool (*should_stop)(void));
/* The script or the prefix is in the scheduler's record already. A plan that wants a checkpoint
 * starts from the one that the last run has left, if that fits. */
struct run_result runner_run(struct solo_plan plan);
/* From now on each run makes its own set-up. */
void runner_forbid_checkpoints(void);
/* The end of what the last run printed. Returns its length. */
size_t runner_output(char *text, size_t capacity);
/* Ends the PEs, and puts the user's files back. */
void runner_close(void);
/* For a signal handler. */
void runner_signal_pes(int number);

/* Makes a folder for the copies of files that runs write. */
void runner_make_folder(char *folder, size_t capacity);
void runner_remove_folder(const char *folder);
