/* What a run in virtual time predicts. */
#pragma once

#include "job/stage.h"

struct prediction {
    uint64_t duration;
    uint64_t spent[SOLO_TIME_USES]; /* by the mean PE; they add up to the duration */
};

/* Where the next job's prediction goes, in place of being printed. */
void prediction_collect_in(struct prediction *place);
/* Does nothing unless the job was timed. */
void prediction_conclude(struct solo_job *job, const char *network, int status);
