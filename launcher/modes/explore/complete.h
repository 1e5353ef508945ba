/* A depth-first search of all schedules, with partial-order reduction. */
#pragma once

#include "job/stage.h"

enum { COMPLETE_MOST_STEPS = 4096 };

/* Takes in the run that has ended, and puts the next one's script and sleepers on the stage and in
 * the plan. Returns false if there is none left. */
bool complete_advance(struct solo_stage *stage, struct solo_plan *plan, bool reduces);
