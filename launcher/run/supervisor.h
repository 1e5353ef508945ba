/* Runs one job from its first fork to its last byte of output. */
#pragma once

#include "run/placement.h"

/* Returns the job's status. May be called once in a process. `places` is NULL if another launcher
 * starts the PEs. They get the signal mask, or if that is NULL the caller's own. */
int supervise(const struct options *options, const struct place *places, const sigset_t *mask);
