/* Makes a failing schedule simpler: fewer switches between PEs, and fewer late landings. */
#pragma once

#include "modes/explore/runner.h"

void shrink(struct solo_stage *stage, struct schedule *schedule, struct outcome failure);
