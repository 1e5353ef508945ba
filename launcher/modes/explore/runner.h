/* Runs one schedule after another, on PEs that are launched once. For a process of its own. */
#pragma once

#include "modes/explore/schedule.h"

/* The statuses with which such a process ends. */
enum { RUNNER_DONE = 0, RUNNER_NEEDS_INPUT = 90 };

struct input {
    int fd;       /* a file in memory */
    bool is_bait; /* it only stands in, until the program is seen to read */
};

struct outcome {
    enum solo_ending ending;
    int status;
    bool is_stuck; /* some PE is still running, so there can be no more runs */
};

/* The PEs' output goes to the file, which holds that of the last run. */
struct solo_stage *runner_open(const struct options *options, struct input input, int output);
/* The script and the sleepers are on the stage already. */
struct outcome runner_run(struct solo_plan plan);
_Noreturn void runner_exit(int status);
