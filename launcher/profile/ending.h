/* How a job has ended, as its trace and its page tell it. */
#pragma once

#include "profile/prediction.h"

struct job_ending {
    int status;
    const char *failure;   /* why, or NULL if the job succeeded */
    const char *unchecked; /* what the checkers could not see, or NULL */
    const char *steps;     /* that explain a replayed failure, or NULL */
    struct prediction prediction;
};
