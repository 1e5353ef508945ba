/* The set-up of an explored run: all that comes before one of its milestones, which are the
 * collectives of all PEs.
 *
 * Unless the search is complete, a set-up is not scheduled. Its accesses take effect at once, the
 * threads take turns in a fixed order, and nothing is recorded. Schedule files rely on that order.
 */
#pragma once

#include "engine/scheduler/exploring/record.h"

SOLO_INLINE bool solo_is_in_fixed_set_up(void)
{
    return solo_plan_is_late(&solo_scheduler->plan) && !solo_scheduler->run.is_past_set_up;
}

/* Each PE calls it when all have entered the collective, before any leaves. */
void solo_note_milestone(void);
/* Call before each step is chosen. Returns false if the run has stopped at a checkpoint. */
bool solo_pass_set_up(void);
