/* Tells the steps that led to a failure, and the likely fix. */
#pragma once

#include "job/scheduling.h"

#include <jansson.h>

/* All are NULL if the run took no step. */
struct explanation {
    char *text; /* for the terminal */
    char *fix;  /* NULL if there is no telling */
    json_t *steps;
};

struct explanation explain_run(struct solo_scheduler *scheduler, bool shows_all, bool has_failed);
void explanation_free(struct explanation *explanation);
