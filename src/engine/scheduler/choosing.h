/* Chooses the next step of a run: by its script, and then by its strategy. */
#pragma once

#include "engine/scheduler/baton.h"

/* Records the step, leaves the order for it on the stage, and returns whose it is. Returns -1 if
 * there is none, because all PEs are gone or the run has been ended. */
int solo_choose_step(void);
/* Whether a script is being followed, and then whether its next step for this PE is a stall. */
bool solo_script_is_binding(void);
bool solo_script_expects_stall(void);
