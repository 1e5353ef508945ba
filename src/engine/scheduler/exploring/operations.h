/* The puts, nonblocking gets and atomics that this PE has issued, and that have not landed. Issuing
 * one is no step, since nobody can see that, but its landing is. */
#pragma once

#include "engine/deferred.h"
#include "engine/scheduler/actors.h"
#include "engine/scheduler/exploring/record.h"

/* Whether performing it would change any memory. */
bool solo_would_change(const struct solo_access *access);
/* `is_step` says that the step which is under way was taken for it. */
void solo_perform_in_turn(struct solo_access *access, bool is_step);

/* The parts of a put or get that may arrive apart. Returns their count. */
enum { SOLO_MOST_PARTS = 3 };
unsigned solo_split_access(const struct solo_access *access,
                           struct solo_access parts[SOLO_MOST_PARTS]);

void solo_operations_issue(struct solo_actor *actor, const struct solo_access *access);
void solo_operations_fence(unsigned context, bool orders_stores);
/* These record that the step under way has had to wait for operations that have landed. */
void solo_operations_follow_fences(struct solo_lane lane, uint64_t number);
void solo_operations_follow_quiet(unsigned context, int target, uint64_t number);

void solo_operations_publish(void);
/* Carries out the actor's action. */
void solo_operations_land(struct solo_actor *actor);
/* Whether some must land before the program's next store. */
bool solo_operations_precede_stores(void);
/* These land some as part of the step that is under way. */
void solo_operations_land_overtaken(void);
void solo_operations_land_all(void);
