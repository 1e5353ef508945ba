/* Waits that any of several additions could have ended.
 *
 * Suppose that each of those would have shown the waiter that some operation had landed, but each
 * by a different witness. Then no clock says so, since a clock keeps only what they have in common.
 * So the additions are remembered, and are asked before such an operation is reported. */
#pragma once

#include "observe/race/records.h"

/* An addition that a wait might have ended without. */
struct solo_alternative {
    struct solo_sighting sighting;
    uint64_t amount;
    unsigned sender;
};

void solo_alternatives_open(char *memory, size_t bytes);
/* The actor's wait has ended with all of these there, of which it could have spared `surplus`. */
void solo_alternatives_add(struct solo_race_actor *actor, const struct solo_alternative *list,
                           size_t count, uint64_t surplus);
/* What the waits that the clock knows of show about a deferred operation. */
enum solo_evidence solo_alternatives_evidence(const struct solo_record *record,
                                              const struct solo_clock *clock);
