/* Runs one job from its first fork to its last byte of output. */
#pragma once

#include "spawn/placement.h"

/* Returns the job's status. May be called once in a process. */
int supervise(const struct options *options, const struct place *places);
