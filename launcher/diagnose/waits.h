/* What the PEs are waiting for: finds deadlocks, and describes the state of a job. */
#pragma once

#include "common.h"

/* Call regularly. */
bool waits_are_deadlocked(struct solo_job *job);
void waits_report_deadlock(struct solo_job *job);
void waits_report_timeout(struct solo_job *job, uint64_t limit);
