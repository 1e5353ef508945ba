/* Makes loops that poll finite.
 *
 * An actor that keeps looking at things that have not changed yields: it gets no turn until one of
 * them does. That loses no behaviour if its last round was futile, which recurrence.h tests. A
 * reduced search then erases that round, or cuts the thread off, as model/independence.h allows.
 * Otherwise the loop may be counting its tries. It then yields after a few looks, which is a gap,
 * and the search also has the choice of letting it run alone.
 *
 * The route classifies a call once it has been made. Here we must know beforehand that it will find
 * nothing new, so each actor lists its looks where the others' writes can strike them off.
 *
 * When nothing else can happen, a loop that has yielded runs alone, without taking turns. If that
 * gets it nowhere it is stuck. */
#pragma once

#include "engine/scheduler/actors.h"

enum solo_look_kind {
    SOLO_LOOK_BY_CALL,
    SOLO_LOOK_BY_NONBLOCKING_CALL, /* which reads in a step of its own */
    SOLO_LOOK_BY_GET,              /* more often honest work than polling */
    SOLO_LOOK_BY_LOADS,            /* the registers and stack have been seen to recur */
};

void solo_polling_enter(struct solo_actor *actor, struct solo_entry_state state);
bool solo_polling_wants_stores(const struct solo_actor *actor);
bool solo_polling_wants_loads(const struct solo_actor *actor);
void solo_polling_note_store(struct solo_actor *actor, const void *address, size_t bytes);
void solo_polling_note_load(struct solo_actor *actor, const void *address, size_t bytes);
/* This thread has changed something that no hook sees, such as the state of rand. */
void solo_polling_note_hidden_state(void);

/* Call with the look as the actor's next step. `question` is a hash of its other arguments. Returns
 * false if the loop runs alone, and needs no turn. */
bool solo_polling_before_look(struct solo_actor *actor, struct solo_footprint range,
                              enum solo_look_kind kind, uint64_t question);
void solo_polling_before_sleep(struct solo_actor *actor, double deadline);
void solo_polling_after_turn(struct solo_actor *actor);
/* Moves the clock on. Returns whether the actor seems to do nothing but read it. */
bool solo_polling_note_clock(struct solo_actor *actor);
/* The actor has done something other than look. */
void solo_polling_note_progress(struct solo_actor *actor);
