/* What a run in virtual time predicts. */
#pragma once

#include "job/scheduling.h"
#include "options/options.h"

/* In nanoseconds. The parts are the means over the PEs. */
struct prediction {
    uint64_t duration; /* 0 if there is no prediction */
    uint64_t spent[SOLO_TIME_USES];
};

struct prediction prediction_make(struct solo_job *job);
/* For the caller to free. */
char *prediction_text(const struct prediction *prediction, const struct options *options,
                      int status);
/* Likewise: a line about the costs that the network's file leaves out, or "". */
char *prediction_caveat(const struct options *options);
