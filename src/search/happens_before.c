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
    /* A new chain is always right, so a landing looks only at the newest. */
    enum { CHAINS_FOR_A_LANDING = 1024 };
    uint32_t chain =
        thread ? 0
               : order->chain_count - (uint32_t)solo_min(order->chain_count, CHAINS_FOR_A_LANDING);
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
    uint32_t *now = order->now, width = stamp->width;
#pragma omp simd
    for (uint32_t chain = 0; chain < width; chain++)
        now[chain] = ticks[chain] > now[chain] ? ticks[chain] : now[chain];
    now[stamp->chain] = earlier + 1;
}

/* Makes `ticks` end with the clock that is being made. */
static bool store_clock(struct solo_happens_before *order)
{
    uint32_t width = order->chain_count;
    while (width && !order->now[width - 1]) width--;
    size_t bytes = width * sizeof *order->now, needed = order->tick_count + width;
    bool is_same =
        width == order->last_width &&
        (!width || memcmp(order->ticks + order->tick_count - width, order->now, bytes) == 0);
    if (is_same) return true;
    if (needed > order->tick_capacity) {
        uint32_t *grown =
            needed > MOST_TICKS ? NULL : reallocarray(order->ticks, 2 * needed, sizeof *grown);
        if (!grown) return false;
        order->ticks = grown;
        order->tick_capacity = 2 * needed;
    }
    memcpy(order->ticks + order->tick_count, order->now, bytes);
    order->tick_count = needed;
    order->last_width = width;
    return true;
}

bool solo_order_finish(struct solo_happens_before *order, uint32_t index,
                       const struct solo_step *step)
{
    uint32_t chain = chain_for(order, thread_of(step));
    if (!store_clock(order)) return false;
    if (chain == order->chain_count) order->chain_count++;
    order->chains[chain] = (struct solo_chain){.end = index + 1, .thread = thread_of(step)};
    order->now[chain] = index + 1;
    order->stamps[index] =
        (struct solo_stamp){chain, order->last_width, order->tick_count - order->last_width};
    return true;
}
