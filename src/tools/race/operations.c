/* Tracks operations from issue to completion. */
#include "tools/race/operations.h"

#include "pe/report.h"

#include <string.h>

/* What this PE has issued and not completed. Contexts may share a list. */
static struct pending {
    solo_epoch *epochs;
    size_t count, capacity;
    size_t fenced, barriered; /* how many, from the start, need no further mark */
    struct {
        solo_epoch last, last_fenced;
    } targets[SOLO_MAX_RACE_PES];
} lists[64];
static size_t pending_count;

/* An operation that no fence orders gets this, which no actor ever knows. */
#define NEVER (((solo_epoch)1 << SOLO_TICK_BITS) - 1)

static struct pending *list_of(unsigned context) { return &lists[context % SOLO_COUNT(lists)]; }

bool solo_operations_are_pending(void) { return pending_count; }

static void keep_only(struct pending *list, size_t count)
{
    pending_count -= list->count - count;
    list->count = count;
    list->fenced = list->barriered = 0;
}

static void make_room(struct pending *list)
{
    if (list->capacity < 4 * (size_t)SOLO_OPERATION_RING) {
        list->capacity = solo_max(2 * list->capacity, 64);
        list->epochs = solo_resize(list->epochs, list->capacity * sizeof *list->epochs);
        return;
    }
    size_t half = list->count / 2;
    for (size_t i = 0; i < half; i++) {
        struct solo_operation *operation = solo_operation_at(list->epochs[i]);
        if (operation) solo_poke(&operation->completed, list->epochs[i]);
    }
    memmove(list->epochs, list->epochs + half, (list->count - half) * sizeof *list->epochs);
    keep_only(list, list->count - half);
}

struct solo_operation *solo_operation_issue(struct solo_actor *actor, unsigned context, int target,
                                            bool deferred, bool obeys_fences)
{
    struct pending *list = list_of(context);
    solo_epoch now = solo_actor_now(actor);
    struct solo_operation *operation =
        &actor->operations[solo_epoch_tick(now) % SOLO_OPERATION_RING];
    solo_poke(&operation->issued, now);
    /* Pairs with the fence in observe: a reader that finds the old epoch has read old fields. */
    atomic_thread_fence(memory_order_release);
    *operation = (struct solo_operation){.issued = now,
                                         .completed = deferred ? 0 : now,
                                         .fenced = obeys_fences ? 0 : NEVER,
                                         .previous_to_target = list->targets[target].last,
                                         .last_fenced = list->targets[target].last_fenced,
                                         .snapshot = (uint16_t)solo_actor_snapshot(actor),
                                         .context = (uint16_t)context,
                                         .target = (uint16_t)target};
    if (!deferred) return operation;
    list->targets[target].last = now;
    if (list->count == list->capacity) make_room(list);
    list->epochs[list->count++] = now;
    pending_count++;
    return operation;
}

/* A thread's fence or quiet covers another thread's operation only if that happened before it. */
void solo_operations_fence(struct solo_actor *actor, unsigned context)
{
    struct pending *list = list_of(context);
    for (size_t i = list->fenced; i < list->count; i++) {
        struct solo_operation *operation = solo_operation_at(list->epochs[i]);
        if (operation && !solo_peek(&operation->fenced)) {
            if (operation->context != context || !solo_knows(actor, list->epochs[i])) continue;
            solo_poke(&operation->fenced, solo_actor_now(actor));
            /* From the latest, since the walk back passes over those that are not fenced. */
            list->targets[operation->target].last_fenced = list->targets[operation->target].last;
        }
        list->fenced += list->fenced == i;
    }
}

void solo_operations_quiet(struct solo_actor *actor, unsigned context, int target)
{
    struct pending *list = list_of(context);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        struct solo_operation *operation = solo_operation_at(list->epochs[i]);
        if (!operation) continue;
        if (operation->context == context && (target < 0 || operation->target == target) &&
            solo_knows(actor, list->epochs[i]))
            solo_poke(&operation->completed, solo_actor_now(actor));
        else list->epochs[kept++] = list->epochs[i];
    }
    keep_only(list, kept);
}

void solo_operations_barrier(struct solo_actor *actor)
{
    for (struct pending *list = lists; pending_count && list < lists + SOLO_COUNT(lists); list++) {
        for (size_t i = list->barriered; i < list->count; i++) {
            struct solo_operation *operation = solo_operation_at(list->epochs[i]);
            if (operation && !solo_knows(actor, list->epochs[i])) continue;
            if (operation && !solo_peek(&operation->barriered))
                solo_poke(&operation->barriered, solo_actor_now(actor));
            list->barriered += list->barriered == i;
        }
    }
}

static bool knows_a_witness(const struct solo_actor *actor, const struct solo_witnesses *witnesses)
{
    return solo_knows(actor, solo_peek(&witnesses->epochs[0])) ||
           solo_knows(actor, solo_peek(&witnesses->epochs[1]));
}

static void add_witness(const struct solo_actor *actor, struct solo_witnesses *witnesses,
                        _Atomic bool *overflowed)
{
    for (size_t i = 0; i < SOLO_COUNT(witnesses->epochs); i++) {
        solo_epoch none = 0;
        if (atomic_compare_exchange_strong(&witnesses->epochs[i], &none, solo_actor_now(actor)))
            return;
    }
    *overflowed = true;
}

bool solo_operation_has_landed(const struct solo_actor *actor,
                               const struct solo_operation *operation)
{
    return operation->seen_by_all || operation->implied_for_all ||
           knows_a_witness(actor, &operation->seen) || knows_a_witness(actor, &operation->implied);
}

static void imply_fenced_ones(const struct solo_actor *actor, solo_epoch epoch, unsigned context)
{
    /* With threads, a known operation may lie in front of another thread's that is not. */
    int patience = solo_has_thread_actors() ? 64 : 0;
    for (struct solo_operation *earlier; epoch && (earlier = solo_operation_at(epoch));
         epoch = earlier->previous_to_target) {
        bool settled = earlier->implied_for_all || knows_a_witness(actor, &earlier->implied) ||
                       solo_knows(actor, solo_peek(&earlier->completed));
        if (earlier->context != context) continue;
        if (settled && patience-- <= 0) return;
        if (!settled && solo_knows(actor, solo_peek(&earlier->fenced)))
            add_witness(actor, &earlier->implied, &earlier->implied_for_all);
    }
}

void solo_operation_observe(struct solo_actor *actor, solo_epoch epoch, uint64_t word)
{
    /* Where earlier walks down a word's chain of writes began, so that this one can stop there. */
    static struct walk {
        uint64_t word;
        solo_epoch from;
        const struct solo_actor *actor;
    } walks[1024];
    struct walk *walk = &walks[solo_mix(word + actor->number) % SOLO_COUNT(walks)];
    solo_epoch stop = walk->word == word && walk->actor == actor ? walk->from : 0;
    *walk = (struct walk){word, epoch, actor};
    while (epoch && epoch != stop && !solo_is_forgotten(epoch)) {
        struct solo_operation *operation = solo_operation_at(epoch), copy;
        if (operation) memcpy(&copy, operation, sizeof copy);
        atomic_thread_fence(memory_order_acquire);
        if (!operation || !solo_operation_at(epoch)) {
            solo_forget_the_past();
            return;
        }
        if (knows_a_witness(actor, &copy.seen)) return;
        solo_actor_learn(actor, epoch, copy.snapshot);
        add_witness(actor, &operation->seen, &operation->seen_by_all);
        imply_fenced_ones(actor, copy.last_fenced, copy.context);
        epoch = copy.previous_on_word;
    }
}
