/* Steps that several routes share, each with all the tools' parts in it. */
#pragma once

#include "chaos/chaos.h"
#include "route/route.h"
#include "tools/check/check.h"
#include "tools/check/require.h"
#include "tools/race/race.h"
#include "tools/trace/trace.h"

/* Completes a context's operations to one PE of the world, or to all if the target is negative. */
void solo_step_quiet(const struct solo_context *context, int target);
/* What a barrier does before its members meet. */
void solo_step_complete(void);
/* The members meet, and each then knows all that the others have done. */
void solo_step_meet(struct solo_group *group);
/* Brackets a collective call that is not described by a solo_collective. */
void solo_step_enter(const struct solo_call *call, struct solo_group *group,
                     const struct solo_term *terms, size_t count);
void solo_step_exit(const struct solo_call *call, struct solo_group *group);
