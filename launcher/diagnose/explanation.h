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

struct explanation explain_run(const struct solo_log_entry *log, size_t count, bool shows_all,
                               bool has_failed);
void explanation_free(struct explanation *explanation);
