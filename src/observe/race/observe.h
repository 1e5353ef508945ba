/* What an actor learns by reading a word that others have written. */
#pragma once

#include "observe/race/history.h"

/* A wait or test that has come true, for one variable. */
struct solo_condition {
    int cmp;
    uint64_t operand;
    /* NULL unless the program gets the value. It may be given an earlier one that also satisfies.
     */
    uint64_t *result;
};

/* With no condition, the touch has seen every write so far. */
/* Returns whether it has learnt only what holds whichever writes had met the condition. */
bool solo_observe(const struct solo_touch *touch, const void *address, size_t bytes,
                  const struct solo_condition *condition);

/* Returns false if it has left its ring. */
bool solo_sight(struct solo_sighting *sighting, int pe, uint32_t number, unsigned kind);
bool solo_is_known_to_have_landed(const struct solo_sighting *sighting,
                                  const struct solo_clock *clock);
void solo_acquire_update(struct solo_race_actor *actor, const struct solo_sighting *sighting,
                         solo_site likely_for);

/* Acquires only the writes that the condition needed. Returns false if that is all of them, or
 * cannot be told. */
bool solo_acquire_needed(const struct solo_touch *touch, struct solo_cell *cell, uint64_t mask,
                         const void *variable, const struct solo_condition *condition);
/* Every PE has now seen all that has completed. */
void solo_forget_results(void);
