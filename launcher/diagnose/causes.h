/* Picks the steps of a failed run that hold its cause.
 *
 * The schedule has been shrunk, so what still differs from the plain one was needed: the operations
 * that landed late, the choices, and the switches in the middle of an update. */
#pragma once

#include "job/scheduling.h"

#define NO_LINE SIZE_MAX

struct causes {
    bool *is_shown, *is_late; /* for each line of the log */
    size_t *partner;          /* an issue's landing, or a landing's issue, or NO_LINE */

    /* The likeliest cause. */
    enum cause_kind {
        NO_CAUSE,
        MISSING_FENCE,
        MISSING_QUIET,
        FENCE_FOR_QUIET, /* `between` is the fence */
        OTHER_CONTEXT,   /* and here a fence or quiet */
        PIECES,
        RESULT_USED_EARLY,
        SOURCE_REUSED,
        SPLIT_UPDATE,
        CHOICE_MADE,
    } kind;
    size_t first, between, second;
};

/* Only the first `relevant` lines will be shown. */
struct causes causes_find(const struct solo_log_entry *log, size_t count, size_t relevant);
void causes_free(struct causes *causes);
