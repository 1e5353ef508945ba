/* What the PEs are waiting for: finds deadlocks, and describes the state of a job. */
#pragma once

#include "common.h"

/* Call regularly. */
bool waits_are_deadlocked(struct solo_job *job);
/* Both return the PE that is likeliest to be wrong, or -1. */
int waits_report_deadlock(struct solo_job *job);
int waits_report_timeout(struct solo_job *job, uint64_t limit);
