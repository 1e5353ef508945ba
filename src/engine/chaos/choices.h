/* The most awkward network that the standard allows. Every choice follows from the seed. */
#pragma once

#include "pe/seam.h"

/* A delay for a call, which may be 0. Long ones grow rare at a call site that is busy. */
uint64_t solo_chaos_delay(const struct solo_call *call);
/* Picks an order for a floating-point reduction. `round` must be the same on all members. */
void solo_chaos_shuffle(struct solo_collective *collective, uint64_t round);
void solo_chaos_collective(struct solo_collective *collective);
void solo_chaos_leave(const struct solo_call *call);
void solo_chaos_fill_with_junk(const struct solo_allocation *allocation);
