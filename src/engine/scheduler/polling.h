/* Makes loops that poll finite.
 *
 * A PE that is about to look at something again, with nothing that it has looked at changed,
 * yields: it gets no turn until there is a change. It does so at once if its registers and stack
 * are as they were, and else after a few looks, since it may be counting its tries. When nothing
 * else can happen it persists, and looks on without taking turns. If that gets it nowhere it is
 * exhausted. */
#pragma once

#include "engine/scheduler/baton.h"

/* Call first, while the stack holds little but the program's own frames. */
void solo_polling_note_call(void);
/* Call with the look as the player's next step. Returns false if the PE is persisting, and so needs
 * no turn for it. */
bool solo_polling_before_look(bool is_stuck);
void solo_polling_after_turn(void);
/* Whether a persisting PE should really sleep, in case it is waiting for something outside the job.
 */
bool solo_polling_should_sleep(void);
void solo_polling_note_clock(void);
/* Some bytes have changed. */
void solo_polling_note_write(struct solo_footprint written);
/* The PE has done something other than look. */
void solo_polling_note_progress(void);
bool solo_polling_persists(void);
