/* How a PE takes its turns under --explore and --replay. Operations stay with the PE that issued
 * them, which lands them while it waits. */
#pragma once

#include "engine/deferred.h"
#include "engine/scheduler/choosing.h"

#define SOLO_ALL_MEMORY ((struct solo_footprint){0, UINT64_MAX, -1})

extern SOLO_HIDDEN struct solo_pending solo_own_flight;
/* The caller of the last fence or quiet, if there has been no step or access since. */
extern SOLO_HIDDEN const void *solo_idle_caller;

/* What the PE needs before it can take its next step, where only it can tell. */
struct solo_need {
    bool (*is_met)(const void *subject);
    const void *subject;
};

bool solo_is_exploring(void);
struct solo_step solo_step_of(const struct solo_call *call, enum solo_step_kind kind,
                              struct solo_footprint footprint);
struct solo_footprint solo_access_footprint(const struct solo_access *access);
bool solo_would_change(const struct solo_access *access);
/* Call just before the access is performed. */
void solo_note_effect(const struct solo_access *access);

/* A step is prepared, may then be refined on the stage, and is taken when its turn has come. */
struct solo_player *solo_prepare_step(struct solo_step step);
void solo_take_step(struct solo_need need);
/* Both, for a step that may be one more of a polling loop. */
void solo_take_look(struct solo_step step, bool is_stuck);
void solo_stall(const void *code);
void solo_await_turn(struct solo_need need, bool holds_baton);
