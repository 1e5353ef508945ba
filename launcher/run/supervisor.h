/* Runs one job from its first fork to its last byte of output. Every mode is a loop over this. */
#pragma once

#include "profile/prediction.h"
#include "run/placement.h"
#include "run/schedule.h"

#include <jansson.h>

struct job_plan {
    const struct options *options;
    const struct place *places;    /* NULL if another launcher starts the PEs */
    const sigset_t *mask;          /* for the PEs; NULL for the caller's own */
    const struct schedule *script; /* to follow, or NULL */
    json_t *search;                /* what the JSON is to say about the search that found it */
    const char *search_text, *replay_command; /* what the page is to say about that search */
    FILE *account;         /* gets the failure, the findings and the statistics as JSON; or NULL */
    bool is_only_profiled; /* its findings and its verdict have been given already */
};

struct job_outcome {
    struct solo_verdict verdict;
    struct prediction prediction;
    bool has_left_script;
};

/* The event loop and the signals are the process's, so it may call this once. series.h has more. */
struct job_outcome run_job(struct job_plan plan);
