/* Makes the runs of a search cheap, by forking each from a process that has done their common part.
 *
 * A PE first stops before the program's own start-up, which saves an exec and the dynamic linking.
 * A run may then stop again at a checkpoint. The launcher keeps a copy of the shared memory as it
 * was there, and puts it back before each run. */
#pragma once

#include "engine/scheduler/execution.h"

/* Each returns once for each run, in a process of its own. */
void solo_fork_from_start(void);
void solo_fork_from_checkpoint(void);
/* Whether a fork and the shared memory are all of this PE's state. */
bool solo_checkpoint_is_possible(void);
