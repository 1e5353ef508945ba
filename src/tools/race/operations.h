/* When a put or atomic is known to have landed: after a quiet, or once it or a later operation
 * that a fence puts behind it has been seen at the target. */
#pragma once

#include "tools/race/clocks.h"

/* NULL once its ring has dropped it. */
SOLO_INLINE struct solo_operation *solo_operation_at(solo_epoch epoch)
{
    struct solo_operation *operation =
        &solo_actor_of(epoch)->operations[solo_epoch_tick(epoch) % SOLO_OPERATION_RING];
    return solo_peek(&operation->issued) == epoch ? operation : NULL;
}

/* Starts an operation at the actor's current epoch. The caller then advances the actor. */
struct solo_operation *solo_operation_issue(struct solo_actor *actor, unsigned context, int target,
                                            bool deferred, bool obeys_fences);
void solo_operations_fence(struct solo_actor *actor, unsigned context);
/* A negative target stands for all. */
void solo_operations_quiet(struct solo_actor *actor, unsigned context, int target);
/* Notes a barrier on the operations of all contexts. */
void solo_operations_barrier(struct solo_actor *actor);
bool solo_operations_are_pending(void);

/* The actor has read a word that this operation was the last to write. */
void solo_operation_observe(struct solo_actor *actor, solo_epoch epoch, uint64_t word);
bool solo_operation_has_landed(const struct solo_actor *actor,
                               const struct solo_operation *operation);
