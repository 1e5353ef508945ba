/* Chooses and records the steps of an explored or replayed run. */
#pragma once

#include "engine/scheduler/exploring/record.h"

struct solo_actor *solo_choose_step(void);
/* Every decision that is not a choice of step. 0 is what the direct engine would do. */
uint32_t solo_choose(struct solo_actor *actor, enum solo_choice_kind kind, uint32_t count);
/* A complete search may make a choice of index before the wait. It then records the usual one after
 * the wait too, since a replay makes only that. */
uint32_t solo_choose_ahead(struct solo_actor *actor, uint32_t count);
void solo_record_settled_choice(struct solo_actor *actor, uint32_t count, uint32_t taken);
/* When the first sleep, time-out or timer of another actor ends. */
double solo_next_timer_but(const struct solo_actor *actor);

/* The record of the step with this number, counted from 1, or NULL if there is none. */
struct solo_step *solo_recorded_step(uint32_t number);
/* The step that is being taken could not have been taken without this one, counted from 1. */
void solo_record_dependence(uint32_t number);
/* See solo_recorder_erase. Returns false if that cannot be done. */
bool solo_erase_last_step(struct solo_actor *actor, uint32_t before);
/* This thread's step calls the job off. */
void solo_record_end_of_job(void);
