/* How many runs a complete search will take in all. */
#pragma once

#include "search/branches.h"

/* A guess, which may be out by a factor of several. It may be called while others add branches.
 * Returns 0 if memory has run out. */
double solo_estimate_runs(const struct solo_branches *branches);
