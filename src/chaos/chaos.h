/* The most awkward network that the standard allows. Every choice follows from the seed. */
#pragma once

#include "pe/handles.h"

SOLO_INLINE bool solo_is_chaotic(void) { return solo.tools & SOLO_TOOL_CHAOS; }

/* Carries out a checked access, now or later. Returns what a blocking atomic fetched. */
uint64_t solo_chaos_perform(const struct solo_access *access);
void solo_chaos_fence(struct solo_context *context);
/* Completes what is held. A null context stands for all, and a negative target too. */
void solo_chaos_quiet(const struct solo_context *context, int target);
/* Completes everything, and ends the progress thread. */
void solo_chaos_stop(void);

/* The same on all members of a group, for the same round. Never 0. */
uint64_t solo_chaos_shuffle(uint64_t round);
/* May delay this PE on its way out of a collective. */
void solo_chaos_delay_leaving(const struct solo_call *call);
void solo_chaos_scribble(void *block, size_t bytes);

/* The next of this PE's random numbers. */
uint64_t solo_chaos_draw(void);
/* A delay for a call, which may be 0. Long ones grow rare at a call site that is busy. */
uint64_t solo_chaos_delay(const struct solo_call *call);
