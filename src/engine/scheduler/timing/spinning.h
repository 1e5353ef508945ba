/* Tells a loop of plain loads that waits from one that computes. */
#pragma once

#include "engine/scheduler/actors.h"

/* The policy's `spin` and `next_sample`. */
void solo_spinning_sample(struct solo_actor *actor, const struct solo_spin *spin);
uint64_t solo_spinning_next_sample(const void *caller);
/* The thread makes a call. */
void solo_spinning_end(struct solo_actor *actor);
