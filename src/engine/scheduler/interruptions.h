/* Holds the program's signal handlers and its cancellations back while a thread is in the library,
 * so that they run only in that thread's own turn. */
#pragma once

#include "engine/scheduler/execution.h"

#include <signal.h>

void solo_note_handler(int number, bool is_handled);
/* Before the thread gives the turn up. */
void solo_hold_signals(void);
/* On the way into the library. */
void solo_hold_cancellation(struct solo_actor *actor);
/* On the way out. Returns whether it had held anything, unless the thread is cancelled at once. */
bool solo_release_interruptions(struct solo_actor *actor);
/* The mask that the thread gets back on its way out, for one that is inside. */
sigset_t *solo_programs_mask(void);

enum solo_arrived_signals { SOLO_NO_SIGNAL, SOLO_RESTARTING_SIGNALS, SOLO_INTERRUPTING_SIGNAL };
/* Those whose handlers will run when the thread goes out. */
enum solo_arrived_signals solo_arrived_signals(void);
