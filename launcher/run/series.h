/* Runs one job after another, each in a child process and each with the same input. */
#pragma once

#include "run/supervisor.h"

struct job_outcome series_run(struct job_plan plan);
/* Whether a signal has asked for the series to end. */
bool series_is_interrupted(void);
