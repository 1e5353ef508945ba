/* Starts a search's workers, one on each CPU, and waits for them. */
#pragma once

#include "modes/explore/search.h"

#include <jansson.h>

/* What the runs have shown. The only errors are those of the run that failed first. */
struct evidence {
    json_t *findings, *texts; /* one text for each finding */
    json_t *calls;       /* the offset in its module of each call that was made, for oshverify */
    json_t *unseen_code; /* NULL, or as verdict_unchecked takes it */
    json_t *failure;     /* NULL, or the "steps" that led to it and their "text" */
    json_t *difference;  /* between the outputs of two runs, or NULL */
    int interruption;    /* the signal that has ended the search, or 0 */
};

struct evidence workers_run(struct search *search);
void evidence_free(struct evidence *evidence);
