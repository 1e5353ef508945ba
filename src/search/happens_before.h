/* Vector clocks over the steps of one run.
 *
 * Each pending operation moves on its own, so a clock with an entry for each would be as long as
 * the run. The steps are laid out in chains instead, in each of which every step happens before the
 * next. A thread is one chain, and a landing joins any chain of landings whose end it follows.
 *
 * A stored clock need not have its step's own tick. So a series of landings, which all know the
 * same, shares one clock. */
#pragma once

#include "model/independence.h"

struct solo_happens_before {
    struct solo_stamp {
        uint32_t chain;
        uint32_t width; /* of its clock */
        size_t clock;   /* where that starts in `ticks` */
    } * stamps;
    /* A tick is 1 + the index of the last step of a chain that is known. */
    uint32_t *ticks;
    size_t tick_count, tick_capacity;
    uint32_t last_width; /* of the clock that `ticks` ends with */
    uint32_t *now;       /* the clock that is being made */
    struct solo_chain {
        uint32_t end;    /* as a tick */
        uint32_t thread; /* 0 for a chain of landings */
    } * chains;
    uint32_t chain_count;
};

/* These return false if memory has run out. */
bool solo_order_open(struct solo_happens_before *order, size_t step_count);
/* Gives the clock that is being made to the step. */
bool solo_order_finish(struct solo_happens_before *order, uint32_t index,
                       const struct solo_step *step);
void solo_order_close(struct solo_happens_before *order);

/* Starts a step's clock, knowing nothing. Returns the tick of its thread's last step, if any. */
uint32_t solo_order_begin(struct solo_happens_before *order, const struct solo_step *step);
/* The step that is being made comes after this one. */
void solo_order_learn(struct solo_happens_before *order, uint32_t earlier);

SOLO_INLINE bool solo_order_knows(const struct solo_happens_before *order, uint32_t earlier)
{
    return order->now[order->stamps[earlier].chain] > earlier;
}

/* For two finished steps. A step precedes itself. */
SOLO_INLINE bool solo_order_precedes(const struct solo_happens_before *order, uint32_t earlier,
                                     uint32_t later)
{
    uint32_t chain = order->stamps[earlier].chain;
    const struct solo_stamp *stamp = &order->stamps[later];
    if (chain == stamp->chain) return earlier <= later;
    return chain < stamp->width && order->ticks[stamp->clock + chain] > earlier;
}
