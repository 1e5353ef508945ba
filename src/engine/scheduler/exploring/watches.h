/* Waits, tests and locks under --explore and --replay. */
#pragma once

#include "engine/scheduler/actors.h"

void solo_explore_watch(struct solo_watch *watch);
void solo_explore_locking(struct solo_locking *locking);
/* Call as any call returns. */
void solo_leave_watch(void);
/* After the first, the next wait's value counts as unused, unless the second follows the wait. */
void solo_watch_will_hear_of_use(void);
void solo_watch_note_use(void);
