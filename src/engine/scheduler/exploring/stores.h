/* Keeps a fence's promise about the program's own stores.
 *
 * An operation before a fence must land before a later store to the same PE can be seen. We do not
 * see stores, and landing it at once in case one comes would make the fence a quiet. So we keep a
 * copy of the memory that the program could store into. If that has changed by its next call, the
 * operation lands then, before anyone else has run, and underneath whatever the program stored. */
#pragma once

#include "engine/scheduler/actors.h"

/* Whether some operation must land before the program's next store. */
bool solo_stores_are_watched(void);
/* Whether a copy of a PE's memory is small enough to make at every call. */
bool solo_stores_can_be_watched(void);
/* As the program goes on, and as it comes back. */
void solo_stores_watch(void);
void solo_stores_notice(void);
