/* --scale: a prediction for each count of PEs. */
#pragma once

#include "options/options.h"

/* Returns the command's status. */
int scaling_run(struct options *options);
