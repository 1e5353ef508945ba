/* Tracks batches of operations from issue to completion. */
#include "observe/race/batches.h"

#include "pe/report.h"

#include <string.h>

struct solo_ring solo_batches;

/* What this PE has issued on a context, and not completed. */
struct pending {
    uint32_t *numbers;
    size_t count, capacity;
    size_t fenced, barriered; /* how many, from the start, need no further mark */
    struct pending *next;     /* among those that have any */
    bool is_listed;
    struct lane_state {
        struct pending *next_before_stores;
        bool precedes_stores;
        uint32_t last, last_fenced, open[2]; /* open by whether it obeys fences */
    } targets[];
};
static struct pending *by_context[SOLO_CONTEXT_SLOTS], *listed;
/* For each PE, the contexts on which a fence has put batches before our stores to it. */
static struct pending *before_stores[SOLO_MAX_RACE_PES];
static size_t pending_count;
static bool has_lost_pending;

bool solo_batches_are_pending(void) { return pending_count; }

static struct solo_batch *own_batch(uint32_t number) { return solo_batch_at(solo.me, number); }

static struct pending *pending_on(unsigned context)
{
    size_t bytes = sizeof(struct pending) + (size_t)solo.npes * sizeof(struct lane_state);
    if (!by_context[context]) by_context[context] = memset(solo_resize(NULL, bytes), 0, bytes);
    return by_context[context];
}

static void keep_only(struct pending *list, size_t count)
{
    pending_count -= list->count - count;
    list->count = count;
    list->fenced = list->barriered = 0;
}

static void add_pending(struct pending *list, uint32_t number)
{
    if (list->count == 2 * (size_t)solo_batches.capacity) {
        /* The older half has left the ring. */
        memmove(list->numbers, list->numbers + list->count / 2, list->count / 2 * sizeof number);
        keep_only(list, list->count / 2);
    } else if (list->count == list->capacity) {
        list->capacity = solo_max(2 * list->capacity, 16);
        list->numbers = solo_resize(list->numbers, list->capacity * sizeof number);
    }
    list->numbers[list->count++] = number;
    pending_count++;
    if (list->is_listed) return;
    list->is_listed = true;
    list->next = listed;
    listed = list;
}

/* What is left of a batch that leaves the ring is a bound on when it completed. */
static void note_replacement(const struct solo_batch *old)
{
    if (!old->issued) return;
    _Atomic solo_epoch *done =
        &solo_race_actor_table->actors[solo_epoch_actor(old->issued)].old_batches_done;
    solo_epoch before = *done, completed = old->completed ? old->completed : SOLO_NEVER;
    has_lost_pending |= !old->completed;
    if (before != SOLO_NEVER && (completed == SOLO_NEVER || completed > before ||
                                 solo_epoch_actor(completed) != solo_epoch_actor(before)))
        atomic_store_explicit(done, completed, memory_order_relaxed);
}

uint32_t solo_batch_join(const struct solo_race_actor *actor, struct solo_lane lane,
                         bool stands_alone)
{
    struct pending *list = pending_on(lane.context);
    struct lane_state *state = &list->targets[lane.target];
    const struct solo_batch *open = stands_alone ? NULL : own_batch(state->open[lane.obeys_fences]);
    if (open && !(open->completed | open->fenced | open->barriered) &&
        solo_epoch_actor(open->issued) == actor->number &&
        open->last_fenced == state->last_fenced &&
        (!solo_has_thread_actors() || open->issued == solo_race_actor_epoch(actor)))
        return open->number;
    struct solo_batch *batch = solo_ring_add(&solo_batches);
    uint32_t number = solo_batches.last;
    note_replacement(batch);
    *batch = (struct solo_batch){number,
                                 state->last,
                                 state->last_fenced,
                                 .last_alternative = solo_race_actor_table->last_alternative,
                                 .context = (uint16_t)lane.context,
                                 .target = (uint8_t)lane.target,
                                 .obeys_fences = lane.obeys_fences,
                                 .issued = solo_race_actor_epoch(actor)};
    if (lane.obeys_fences) state->last = number;
    if (!stands_alone) state->open[lane.obeys_fences] = number;
    add_pending(list, number);
    return number;
}

uint32_t solo_batch_last_fenced(struct solo_lane lane)
{
    return by_context[lane.context] ? by_context[lane.context]->targets[lane.target].last_fenced
                                    : 0;
}

static void mark(_Atomic solo_epoch *when, struct solo_race_actor *actor)
{
    atomic_store_explicit(when, solo_race_actor_now(actor), memory_order_relaxed);
}

/* A thread's fence or quiet covers another thread's batch only if that happened before it. */
void solo_batches_fence(struct solo_race_actor *actor, const struct solo_context *context)
{
    struct pending *list = by_context[solo_context_number(context)];
    for (size_t i = list ? list->fenced : 0; list && i < list->count; i++) {
        struct solo_batch *batch = own_batch(list->numbers[i]);
        if (batch && batch->obeys_fences && !batch->fenced) {
            if (!solo_knows(&actor->clock, batch->issued)) continue;
            mark(&batch->fenced, actor);
            /* From the latest, since the walk back passes over those that are not fenced. */
            struct lane_state *state = &list->targets[batch->target];
            state->last_fenced = state->last;
            if (solo_fence_orders_stores(context->options) && !state->precedes_stores) {
                state->precedes_stores = true;
                state->next_before_stores = before_stores[batch->target];
                before_stores[batch->target] = list;
            }
        }
        list->fenced += list->fenced == i;
    }
}

void solo_batches_quiet(struct solo_race_actor *actor, unsigned context, int target)
{
    struct pending *list = by_context[context];
    size_t kept = 0;
    for (size_t i = 0; list && i < list->count; i++) {
        struct solo_batch *batch = own_batch(list->numbers[i]);
        if (!batch) continue;
        if (solo_quiet_completes(context, target, solo_batch_lane(batch)) &&
            solo_knows(&actor->clock, batch->issued))
            mark(&batch->completed, actor);
        else list->numbers[kept++] = list->numbers[i];
    }
    if (list) keep_only(list, kept);
    if (!has_lost_pending || pending_count) return;
    has_lost_pending = false;
    for (size_t i = 0; i < solo_race_actor_count(); i++)
        if (solo_race_actor_table->pe[i] == solo.me &&
            solo_race_actor_table->actors[i].old_batches_done == SOLO_NEVER)
            mark(&solo_race_actor_table->actors[i].old_batches_done, actor);
}

void solo_batches_barrier(struct solo_race_actor *actor)
{
    for (struct pending **link = &listed, *list; (list = *link);) {
        for (size_t i = list->barriered; i < list->count; i++) {
            struct solo_batch *batch = own_batch(list->numbers[i]);
            if (batch && !solo_knows(&actor->clock, batch->issued)) continue;
            if (batch && !batch->barriered) mark(&batch->barriered, actor);
            list->barriered += list->barriered == i;
        }
        list->is_listed = list->barriered < list->count;
        if (list->is_listed) link = &list->next;
        else *link = list->next;
    }
}

void solo_batches_imply(struct solo_race_actor *actor, int pe, uint32_t last_fenced)
{
    /* With threads, a known batch may lie in front of another thread's that is not. */
    int patience = solo_race_actor_table->thread_actors ? 64 : 0;
    for (struct solo_batch *batch; (batch = solo_batch_at(pe, last_fenced));) {
        bool is_settled = solo_knows(&actor->clock, batch->completed) ||
                          solo_witnessed(batch->implied, &actor->clock, 0) == SOLO_HAS_LANDED;
        if (is_settled && patience-- <= 0) return;
        if (!is_settled && solo_knows(&actor->clock, batch->fenced))
            solo_witness(&batch->implied, actor, SOLO_SURELY);
        uint32_t previous = batch->previous;
        last_fenced = solo_batch_at(pe, last_fenced) ? previous : 0;
    }
}

void solo_batches_precede_store(struct solo_race_actor *actor, int target)
{
    for (struct pending **link = &before_stores[target]; *link;) {
        struct lane_state *state = &(*link)->targets[target];
        const struct solo_batch *batch = own_batch(state->last_fenced);
        solo_batches_imply(actor, solo.me, state->last_fenced);
        state->precedes_stores = batch && !batch->completed;
        if (state->precedes_stores) link = &state->next_before_stores;
        else *link = state->next_before_stores;
    }
}
