/* Vector clocks over the steps of one run. */
#include "search/happens_before.h"

#include <stdlib.h>
#include <string.h>

/* Each worker has its own, and this is 2 GiB. */
#define MOST_TICKS ((size_t)1 << 29)

bool solo_order_open(struct solo_happens_before *order, size_t step_count)
{
    *order = (struct solo_happens_before){
        .stamps = calloc(step_count + 1, sizeof *order->stamps),
        .now = calloc(step_count + 1, sizeof *order->now),
        .chains = calloc(step_count + 1, sizeof *order->chains),
    };
    return order->stamps && order->now && order->chains;
}

void solo_order_close(struct solo_happens_before *order)
{
    free(order->stamps);
    free(order->ticks);
    free(order->now);
    free(order->chains);
}

static uint32_t thread_of(const struct solo_step *step)
{
    if (step->kind == SOLO_STEP_LANDING) return 0;
    uint32_t timer = step->kind == SOLO_STEP_TIMER ? 1U + step->id.part : 0;
    return 1 + (timer << 24 | (uint32_t)step->id.pe << 8 | step->id.thread);
}

/* Returns chain_count if the step needs a new one. */
static uint32_t chain_for(const struct solo_happens_before *order, uint32_t thread)
{
    uint32_t chain = 0;
    while (chain < order->chain_count &&
           (order->chains[chain].thread != thread ||
            (!thread && order->now[chain] < order->chains[chain].end)))
        chain++;
    return chain;
}

uint32_t solo_order_begin(struct solo_happens_before *order, const struct solo_step *step)
{
    memset(order->now, 0, order->chain_count * sizeof *order->now);
    if (!thread_of(step)) return 0;
    return order->chains[chain_for(order, thread_of(step))].end;
}

void solo_order_learn(struct solo_happens_before *order, uint32_t earlier)
{
    if (solo_order_knows(order, earlier)) return;
    const struct solo_stamp *stamp = &order->stamps[earlier];
    const uint32_t *ticks = order->ticks + stamp->clock;
    for (uint32_t chain = 0; chain < stamp->width; chain++)
        if (ticks[chain] > order->now[chain]) order->now[chain] = ticks[chain];
}

bool solo_order_finish(struct solo_happens_before *order, uint32_t index,
                       const struct solo_step *step)
{
    uint32_t chain = chain_for(order, thread_of(step));
    if (chain == order->chain_count) order->chain_count++;
    order->chains[chain] = (struct solo_chain){.end = index + 1, .thread = thread_of(step)};
    order->now[chain] = index + 1;
    size_t needed = order->tick_count + order->chain_count;
    if (needed > order->tick_capacity) {
        uint32_t *grown =
            needed > MOST_TICKS ? NULL : reallocarray(order->ticks, 2 * needed, sizeof *grown);
        if (!grown) return false;
        order->ticks = grown;
        order->tick_capacity = 2 * needed;
    }
    order->stamps[index] = (struct solo_stamp){chain, order->chain_count, order->tick_count};
    memcpy(order->ticks + order->tick_count, order->now, order->chain_count * sizeof *order->now);
    order->tick_count = needed;
    return true;
}
