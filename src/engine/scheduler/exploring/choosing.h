/* Chooses and records the steps of an explored or replayed run. */
#pragma once

#include "engine/scheduler/exploring/record.h"

struct solo_actor *solo_choose_step(void);
/* Every decision that is not a choice of step. 0 is what the direct engine would do. */
uint32_t solo_choose(struct solo_actor *actor, enum solo_choice_kind kind, uint32_t count);
/* When the first sleep, time-out or timer of another actor ends. */
double solo_next_timer_but(const struct solo_actor *actor);

/* The record of the step with this number, counted from 1, or NULL if there is none. */
struct solo_step *solo_recorded_step(uint32_t number);
/* The step that is being taken could not have been taken without this one, counted from 1. */
void solo_record_dependence(uint32_t number);
/* For a run that ends while steps are still to come. */
void solo_record_untaken_steps(bool ends_job);
