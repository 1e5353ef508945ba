/* Writes the Chrome trace-event format, a few events at a time. */
#pragma once

#include "profile/ending.h"
#include "profile/summary.h"

void chrome_begin(FILE *out, struct solo_job *job, uint64_t origin);
void chrome_add(FILE *out, int pe, const struct solo_event *event);
void chrome_end(FILE *out, const struct summary *summary, const struct job_ending *ending);
