/* The most awkward network that the standard allows. Every choice follows from the seed. */
#pragma once

#include "pe/seam.h"

bool solo_is_chaotic(void);
/* A delay for a call, which may be 0. Long ones grow rare at a call site that is busy. */
uint64_t solo_chaos_delay(const struct solo_call *call);
