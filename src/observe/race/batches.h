/* When an operation is known to have landed: after a quiet, or once a later operation that a fence
 * puts behind it has been seen at the target.
 *
 * The operations of one actor to one PE on one context share their fate until the next fence, quiet
 * or barrier, and so make one batch. A put with a signal is a batch of its own. */
#pragma once

#include "model/rules.h"
#include "observe/race/ring.h"
#include "observe/race/witnesses.h"
#include "pe/handles.h"

/* Its own PE writes all but the witnesses. Numbers are of the same PE's batches. */
struct solo_batch {
    _Atomic uint32_t number;
    uint32_t previous, last_fenced; /* to the same target, on the same context */
    uint32_t update;                /* of its signal, if it has one */
    solo_witnesses implied, seen;   /* of something fenced behind it, and of its own signal */
    uint32_t last_alternative;      /* when it began; no earlier wait can have learnt of it */
    uint16_t context;
    uint8_t target;
    bool obeys_fences;
    solo_epoch issued;
    _Atomic solo_epoch completed, fenced;
    _Atomic solo_epoch barriered; /* a barrier has passed, but not a quiet on its context */
};

_Static_assert(SOLO_MAX_RACE_PES - 1 <= UINT8_MAX, "a batch has a byte for its target");
extern SOLO_HIDDEN struct solo_ring solo_batches;

SOLO_INLINE struct solo_batch *solo_batch_at(int pe, uint32_t number)
{
    return solo_ring_find(&solo_batches, pe, number);
}
SOLO_INLINE struct solo_lane solo_batch_lane(const struct solo_batch *batch)
{
    return (struct solo_lane){batch->context, batch->target, batch->obeys_fences};
}

/* The batch of a deferred operation that is being issued. */
uint32_t solo_batch_join(const struct solo_race_actor *actor, struct solo_lane lane,
                         bool stands_alone);
/* The last batch that a fence has put before whatever is now issued in this lane, or 0. */
uint32_t solo_batch_last_fenced(struct solo_lane lane);

void solo_batches_fence(struct solo_race_actor *actor, const struct solo_context *context);
void solo_batches_quiet(struct solo_race_actor *actor, unsigned context, int target);
/* Notes a barrier on the batches of all contexts. */
void solo_batches_barrier(struct solo_race_actor *actor);
bool solo_batches_are_pending(void);

/* The actor has seen an operation that this fenced batch, and those before it, precede. */
void solo_batches_imply(struct solo_race_actor *actor, int pe, uint32_t last_fenced);
/* The actor is storing straight into this PE's memory. */
void solo_batches_precede_store(struct solo_race_actor *actor, int target);
