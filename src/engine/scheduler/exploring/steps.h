/* How an actor takes its steps under --explore and --replay. */
#pragma once

#include "engine/scheduler/exploring/choosing.h"

extern SOLO_HIDDEN const struct solo_policy solo_exploring_policy;

/* These take the step that the actor has prepared. */
void solo_take_step(struct solo_actor *actor);
/* For a step that may be one more of a loop that polls these bytes. */
void solo_take_look(struct solo_actor *actor, struct solo_footprint range, uint64_t question);
void solo_give_need(struct solo_actor *actor, struct solo_need need);

/* The program can now load and store in that PE's memory. Returns whether its steps may touch more
 * than they did. */
bool solo_note_exposure(int pe);
