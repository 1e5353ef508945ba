/* Shrinks the run that has just failed, and hands its schedule to the search. */
#pragma once

#include "modes/explore/runner.h"

_Noreturn void report_failure(struct solo_plan plan, struct run_result result);
