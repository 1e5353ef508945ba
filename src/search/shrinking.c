/* Tries changes to a schedule, and keeps each that fails in the same way and is simpler. */
#include "search/shrinking.h"

#include <stdlib.h>
#include <string.h>

/* A reader must think about each late operation and each choice, but only notices a switch. */
enum { COST_OF_STEP = 1, COST_OF_SWITCH = 64, COST_OF_LATENESS = 1024, COST_OF_CHOICE = 1024 };

static uint64_t cost_of(const struct solo_finished_run *execution)
{
    uint64_t cost = (uint64_t)execution->untaken_count * COST_OF_LATENESS;
    const struct solo_step *last_run = NULL;
    for (const struct solo_step *step = execution->steps;
         step < execution->steps + execution->count; step++) {
        cost += COST_OF_STEP;
        if (step->kind == SOLO_STEP_CHOICE) {
            cost += step->choice.taken ? COST_OF_CHOICE : 0;
        } else if (step->kind == SOLO_STEP_LANDING) {
            bool is_late = last_run && last_run - execution->steps >= step->issued_after;
            cost += is_late ? COST_OF_LATENESS : 0;
        } else {
            cost += last_run && !solo_same_thread(step->id, last_run->id) ? COST_OF_SWITCH : 0;
            last_run = step;
        }
    }
    return cost;
}

void solo_shrinker_take(struct solo_shrinker *shrinker, const struct solo_finished_run *execution)
{
    shrinker->length = execution->count;
    shrinker->length_with_untaken = execution->count + execution->untaken_count;
    shrinker->cost = cost_of(execution);
    for (uint32_t i = 0; i < shrinker->length_with_untaken; i++)
        shrinker->best[i] = solo_script_step_of(&execution->steps[i]);
}

static bool should_stop(const struct solo_shrinker *shrinker)
{
    return shrinker->should_stop(shrinker->context);
}

enum result { PASSES, FAILS, IS_SIMPLER };

static enum result try(struct solo_shrinker *shrinker, struct solo_trial trial)
{
    /* A run that has lost its way to the failure may never end. */
    enum { SPARE_STEPS = 1000 };
    struct solo_finished_run execution;
    trial.most_steps = 4 * shrinker->length + SPARE_STEPS;
    if (should_stop(shrinker) || !shrinker->try(shrinker->context, &trial, &execution))
        return PASSES;
    if (cost_of(&execution) >= shrinker->cost) return FAILS;
    solo_shrinker_take(shrinker, &execution);
    return IS_SIMPLER;
}

static bool try_scratch(struct solo_shrinker *shrinker, size_t length)
{
    return try(shrinker, (struct solo_trial){shrinker->scratch, (uint32_t)length}) == IS_SIMPLER;
}

static void narrow_hold(struct solo_shrinker *shrinker, struct solo_strategy strategy)
{
    struct solo_hold *hold = &strategy.hold;
    hold->last_operation = 0;
    for (uint32_t i = 0; i < shrinker->length_with_untaken; i++)
        if (shrinker->best[i].kind == SOLO_STEP_LANDING)
            hold->last_operation =
                (uint32_t)solo_max(hold->last_operation, shrinker->best[i].id.operation);
    while (hold->first_operation < hold->last_operation) {
        uint32_t middle =
            hold->first_operation + (hold->last_operation - hold->first_operation) / 2;
        struct solo_strategy lower = strategy, upper = strategy;
        lower.hold.last_operation = middle;
        upper.hold.first_operation = middle + 1;
        if (try(shrinker, (struct solo_trial){.strategy = lower})) strategy = lower;
        else if (try(shrinker, (struct solo_trial){.strategy = upper})) strategy = upper;
        else return;
    }
}

/* Most failures need only one line's operations to be late, in an otherwise plain run. */
static void try_holds(struct solo_shrinker *shrinker)
{
    for (size_t i = 0; i <= shrinker->site_count; i++) {
        for (int descends = 0; descends < 2; descends++) {
            struct solo_strategy strategy = {
                .hold = {i ? shrinker->sites[i - 1] : 0, 0, UINT32_MAX},
                .prefers_high_pes = descends};
            if (!try(shrinker, (struct solo_trial){.strategy = strategy})) continue;
            if (i) narrow_hold(shrinker, strategy);
            return;
        }
    }
}

static bool try_prefix(struct solo_shrinker *shrinker, size_t length)
{
    memcpy(shrinker->scratch, shrinker->best, length * sizeof *shrinker->best);
    return try_scratch(shrinker, length);
}

/* An early cause is best found from the start. */
static void try_short_prefixes(struct solo_shrinker *shrinker)
{
    enum { SHORTEST = 16, GROWTH = 4 };
    for (size_t length = SHORTEST; length * GROWTH < shrinker->length; length *= GROWTH)
        if (try(shrinker, (struct solo_trial){shrinker->best, (uint32_t)length}) != PASSES) return;
}

static int by_issue(const void *left, const void *right)
{
    const struct solo_script_step *a = left, *b = right;
    if (a->issued_after != b->issued_after) return a->issued_after < b->issued_after ? -1 : 1;
    return (solo_step_key(a->id) > solo_step_key(b->id)) -
           (solo_step_key(a->id) < solo_step_key(b->id));
}

/* Lets the operations that land between two steps land as soon as they are issued. */
static bool try_hastening(struct solo_shrinker *shrinker, size_t start, size_t end)
{
    const struct solo_script_step *best = shrinker->best;
    if (start == end) return false;
    struct solo_script_step *hastened = malloc((end - start) * sizeof *hastened);
    size_t count = 0, length = 0, next = 0;
    for (size_t i = start; hastened && i < end; i++)
        if (best[i].kind == SOLO_STEP_LANDING) hastened[count++] = best[i];
    if (count) qsort(hastened, count, sizeof *hastened, by_issue);
    for (size_t i = 0; count && i < shrinker->length; i++) {
        while (next < count && hastened[next].issued_after <= i)
            shrinker->scratch[length++] = hastened[next++];
        if (i < start || i >= end || best[i].kind != SOLO_STEP_LANDING)
            shrinker->scratch[length++] = best[i];
    }
    free(hastened);
    bool is_new =
        length != shrinker->length || memcmp(shrinker->scratch, best, length * sizeof *best) != 0;
    return count && is_new && try_scratch(shrinker, length);
}

static bool try_plain_choices(struct solo_shrinker *shrinker, size_t start, size_t end)
{
    bool has_any = false;
    for (size_t i = start; i < end; i++) has_any |= shrinker->best[i].taken != 0;
    if (!has_any) return false;
    memcpy(shrinker->scratch, shrinker->best, shrinker->length * sizeof *shrinker->best);
    for (size_t i = start; i < end; i++) shrinker->scratch[i].taken = 0;
    return try_scratch(shrinker, shrinker->length);
}

/* On the whole schedule, then on its halves, and so on. */
static bool try_on_parts(struct solo_shrinker *shrinker,
                         bool (*change)(struct solo_shrinker *, size_t start, size_t end))
{
    bool has_improved = false;
    for (size_t part = shrinker->length_with_untaken; part && !should_stop(shrinker); part /= 2)
        for (size_t start = 0; start < shrinker->length_with_untaken && !should_stop(shrinker);
             start += part)
            has_improved |=
                change(shrinker, start, solo_min(start + part, shrinker->length_with_untaken));
    return has_improved;
}

/* Lets the steps from `middle` to `end` go before those from `start`. */
static bool try_swap(struct solo_shrinker *shrinker, size_t start, size_t middle, size_t end)
{
    const struct solo_script_step *best = shrinker->best;
    struct solo_script_step *scratch = shrinker->scratch;
    if (start >= middle || middle >= end || end > shrinker->length) return false;
    memcpy(scratch, best, shrinker->length * sizeof *best);
    memcpy(scratch + start, best + middle, (end - middle) * sizeof *best);
    memcpy(scratch + start + end - middle, best + start, (middle - start) * sizeof *best);
    return try_scratch(shrinker, shrinker->length);
}

static size_t end_of_turn(const struct solo_shrinker *shrinker, size_t start)
{
    size_t end = start;
    while (end < shrinker->length &&
           solo_same_thread(shrinker->best[end].id, shrinker->best[start].id))
        end++;
    return end;
}

static bool try_joining_turns(struct solo_shrinker *shrinker)
{
    bool has_improved = false;
    for (size_t start = 0; start < shrinker->length && !should_stop(shrinker);
         start = solo_max(end_of_turn(shrinker, start), start + 1)) {
        size_t end = end_of_turn(shrinker, start), next = end;
        while (next < shrinker->length &&
               !solo_same_thread(shrinker->best[next].id, shrinker->best[start].id))
            next++;
        has_improved |= try_swap(shrinker, end, next, end_of_turn(shrinker, next)) ||
                        try_swap(shrinker, start, end, next);
    }
    return has_improved;
}

void solo_shrink(struct solo_shrinker *shrinker)
{
    try_holds(shrinker);
    /* A long run may get only a few tries, and these matter most to its explanation. */
    try_plain_choices(shrinker, 0, shrinker->length);
    try_hastening(shrinker, 0, shrinker->length_with_untaken);
    try_short_prefixes(shrinker);
    for (bool has_improved = true; has_improved && !should_stop(shrinker);) {
        has_improved = false;
        for (size_t cut = shrinker->length; cut; cut /= 2)
            has_improved |= cut <= shrinker->length && try_prefix(shrinker, shrinker->length - cut);
        has_improved |= try_on_parts(shrinker, try_plain_choices);
        has_improved |= try_on_parts(shrinker, try_hastening);
        has_improved |= try_joining_turns(shrinker);
    }
}
