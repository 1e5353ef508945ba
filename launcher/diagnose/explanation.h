/* Tells the steps that led to a failure, and the likely fix. */
#pragma once

#include "job/scheduling.h"

#include <jansson.h>

/* For the caller to free. Both are NULL if the run took no step. */
struct explanation {
    char *text;
    json_t *steps;
};

struct explanation explain_run(const struct solo_story_line *story, size_t count, bool shows_all,
                               bool has_failed);
