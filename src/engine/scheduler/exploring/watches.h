/* Waits, tests and locks under --explore and --replay. */
#pragma once

#include "engine/scheduler/actors.h"

void solo_explore_watch(struct solo_watch *watch);
void solo_explore_locking(struct solo_locking *locking);
