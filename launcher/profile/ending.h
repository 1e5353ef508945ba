/* How a job has ended, as its trace and its page tell it. */
#pragma once

#include "diagnose/explanation.h"
#include "profile/prediction.h"

struct job_ending {
    int status;
    const char *failure;            /* why, or NULL if the job succeeded */
    const char *unchecked;          /* what the checkers could not see, or NULL */
    struct explanation explanation; /* of a replayed failure */
    struct prediction prediction;
    const char *search,
        *replay; /* what a search has found, and the command that repeats it; or NULL */
};
