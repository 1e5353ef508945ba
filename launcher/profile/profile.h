/* Collects what traced PEs record, for --stats, --trace and --report. */
#pragma once

#include "options/options.h"
#include "profile/ending.h"

/* The timeline's cap, shared equally among the PEs. */
enum { PROFILE_MOST_EVENTS = 500000 };

/* These do nothing in a job that is not traced. */
void profile_open(struct solo_job *job, const struct options *options);
/* Empties the PEs' rings. */
void profile_drain(void);
/* Writes a slice of the trace, small enough not to disturb the job. */
void profile_write_some(void);
void profile_note_end(int pe);

/* Returns the statistics for --json, or NULL. */
json_t *profile_finish(const struct job_ending *ending);
