/* Collectives under --explore and --replay, with no more synchronisation than the standard has. */
#pragma once

#include "engine/scheduler/actors.h"

/* Enters the collective, if the exchange is for one. */
void solo_explore_exchange(struct solo_exchange *exchange);
void solo_explore_collective(struct solo_collective *collective);
void solo_explore_meeting(const struct solo_meeting *meeting);
/* At the end of any call. Members leave one with a meeting in it one by one. */
void solo_leave_meeting(const struct solo_call *call);
