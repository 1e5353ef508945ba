/* The runs that a complete search has made and has still to make. */
#include "search/branches.h"

enum { ROOT = 1 };

static uint32_t level_of(const struct solo_branches *branches, uint32_t depth)
{
    return branches->branching == SOLO_BRANCH_BY_DEPTH ? depth : 0;
}

static uint32_t *bucket_of(struct solo_branches *branches, uint32_t parent, uint32_t index)
{
    return &branches
                ->buckets[solo_mix((uint64_t)parent << 32 | index) % SOLO_COUNT(branches->buckets)];
}

/* The first at this point in the chain that starts with `number`. Older ones come later. */
static uint32_t sibling_from(const struct solo_branches *branches, uint32_t number, uint32_t parent,
                             uint32_t index)
{
    while (number && (branches->list[number].parent != parent ||
                      branches->list[number].departure.index != index))
        number = branches->list[number].next_in_bucket;
    return number;
}

static uint32_t older_sibling(const struct solo_branches *branches, uint32_t number)
{
    const struct solo_branch *branch = &branches->list[number];
    return sibling_from(branches, branch->next_in_bucket, branch->parent, branch->departure.index);
}

static uint32_t youngest_at(struct solo_branches *branches, const struct solo_branch *point)
{
    return sibling_from(branches, *bucket_of(branches, point->parent, point->departure.index),
                        point->parent, point->departure.index);
}

static void add(struct solo_branches *branches, struct solo_branch branch)
{
    uint32_t level = level_of(branches, branch.depth);
    if (level > SOLO_DEEPEST_BOUND) return;
    if (branches->count + 1 == SOLO_MOST_BRANCHES || branch.depth > SOLO_MOST_DEPARTURES) {
        branches->is_full = true;
        branches->unfinished[level]++;
        return;
    }
    uint32_t number = branches->count + 1;
    branch.has_run = false;
    uint32_t *bucket = bucket_of(branches, branch.parent, branch.departure.index);
    branch.next_in_bucket = *bucket;
    branch.next_open = branches->open[level];
    branches->list[number] = branch;
    branches->count = *bucket = number;
    branches->open[level] = number;
    branches->unfinished[level]++;
}

void solo_branches_open(struct solo_branches *branches, enum solo_branching branching,
                        solo_premises premises)
{
    branches->branching = branching;
    branches->premises = premises;
    add(branches, (struct solo_branch){0});
}

/* Leaving a sleeper out only costs runs. */
static void add_sleeper(struct solo_prefix *prefix, uint32_t *count, struct solo_step_id id)
{
    if (*count < SOLO_MOST_SLEEPERS) prefix->sleepers[(*count)++] = id;
}

static void write_prefix(const struct solo_branches *branches, uint32_t number,
                         struct solo_prefix *prefix)
{
    prefix->departure_count = branches->list[number].depth;
    /* `sleepers_end` holds the branch's number, until the second loop gets to it. */
    for (; number != ROOT; number = branches->list[number].parent)
        prefix->departures[branches->list[number].depth - 1].sleepers_end = number;
    uint32_t sleeper_count = 0;
    for (uint32_t i = 0; i < prefix->departure_count; i++) {
        uint32_t own_number = number = prefix->departures[i].sleepers_end;
        const struct solo_branch *branch = &branches->list[number];
        if (!branch->is_choice) add_sleeper(prefix, &sleeper_count, branch->replaced);
        while (!branch->is_choice && (number = older_sibling(branches, number)))
            if (!branches->list[number].departure.takes_any &&
                branches->list[number].named_after < own_number)
                add_sleeper(prefix, &sleeper_count, branches->list[number].departure.id);
        prefix->departures[i] = branch->departure;
        prefix->departures[i].sleepers_end = sleeper_count;
    }
}

uint32_t solo_branches_claim(struct solo_branches *branches, struct solo_prefix *prefix)
{
    uint32_t number = 0;
    solo_spin_lock(&branches->lock);
    for (size_t level = 0; level <= SOLO_DEEPEST_BOUND && !number; level++) {
        number = branches->open[level];
        if (number) branches->open[level] = branches->list[number].next_open;
    }
    if (number) write_prefix(branches, number, prefix);
    solo_spin_unlock(&branches->lock);
    return number;
}

/* One finished run. */
struct run {
    struct solo_branches *branches;
    uint32_t branch;
    const struct solo_finished_run *execution;
};

/* A branch from the state before the run's step at `index`, still without a step of its own. That
 * state belongs to the oldest run that passed through it. */
static struct solo_branch point_in(const struct run *run, uint32_t index)
{
    const struct solo_branch *list = run->branches->list;
    const struct solo_step *step = &run->execution->steps[index];
    struct solo_branch point = {.parent = run->branch,
                                .departure = {.index = index, .fingerprint = step->fingerprint},
                                .replaced = step->id};
    for (; point.parent != ROOT && list[point.parent].departure.index >= index;
         point.parent = list[point.parent].parent)
        if (list[point.parent].departure.index == index)
            point.replaced = list[point.parent].replaced;
    point.depth = list[point.parent].depth + 1;
    return point;
}

static bool has_step(struct solo_branches *branches, const struct solo_branch *point,
                     struct solo_step_id id)
{
    for (uint32_t each = youngest_at(branches, point); each; each = older_sibling(branches, each)) {
        const struct solo_departure *departure = &branches->list[each].departure;
        if (!departure->takes_any && solo_same_step(departure->id, id)) return true;
    }
    return solo_same_step(point->replaced, id);
}

static bool is_covered(void *context, uint32_t index, struct solo_step_id id)
{
    const struct run *run = context;
    solo_spin_lock(&run->branches->lock);
    struct solo_branch point = point_in(run, index);
    bool is_there = has_step(run->branches, &point, id);
    solo_spin_unlock(&run->branches->lock);
    return is_there;
}

static void add_step(void *context, uint32_t index, struct solo_step_id id)
{
    const struct run *run = context;
    solo_spin_lock(&run->branches->lock);
    struct solo_branch branch = point_in(run, index);
    branch.departure.id = id;
    if (!has_step(run->branches, &branch, id)) add(run->branches, branch);
    solo_spin_unlock(&run->branches->lock);
}

/* The run of such a branch finds out which step it has taken, and whether another is left. So one
 * of them at a time is enough to try them all. */
static void add_any_step(struct solo_branches *branches, struct solo_branch point)
{
    for (uint32_t each = youngest_at(branches, &point); each; each = older_sibling(branches, each))
        if (branches->list[each].departure.takes_any) return;
    point.departure.takes_any = true;
    add(branches, point);
}

static void add_choices(const struct run *run, uint32_t index)
{
    const struct solo_step *step = &run->execution->steps[index];
    if (solo_may_ignore_choice(run->branches->premises, step)) return;
    struct solo_branch branch = point_in(run, index);
    branch.is_choice = true;
    if (youngest_at(run->branches, &branch)) return;
    for (branch.departure.taken = 1; branch.departure.taken < step->choice.count;
         branch.departure.taken++)
        add(run->branches, branch);
}

static void add_all_but_reversals(const struct run *run)
{
    const struct solo_finished_run *execution = run->execution;
    struct solo_branches *branches = run->branches;
    struct solo_departure *own = &branches->list[run->branch].departure;
    if (own->takes_any && own->index < execution->count) {
        own->takes_any = false;
        branches->list[run->branch].named_after = branches->count;
        own->id = execution->steps[own->index].id;
        if (execution->steps[own->index].has_alternative)
            add_any_step(branches, point_in(run, own->index));
    }

    for (uint32_t index = 0; index < execution->count; index++) {
        const struct solo_step *step = &execution->steps[index];
        bool is_new = run->branch == ROOT || index > own->index;
        if (step->kind == SOLO_STEP_CHOICE) {
            /* An earlier run may have thought it redundant. */
            if (is_new || branches->branching == SOLO_BRANCH_AT_RACES) add_choices(run, index);
            continue;
        }

        if (is_new && step->has_alternative && branches->branching != SOLO_BRANCH_AT_RACES)
            add_any_step(branches, point_in(run, index));
    }
}

static void close_branch(struct solo_branches *branches, uint32_t branch)
{
    branches->list[branch].has_run = true;
    branches->finished++;
    branches->unfinished[level_of(branches, branches->list[branch].depth)]--;
}

struct solo_analysis solo_branches_finish(struct solo_branches *branches, uint32_t branch,
                                          const struct solo_finished_run *execution,
                                          bool (*should_stop)(void *context))
{
    struct run run = {branches, branch, execution};
    struct solo_analysis analysis = {0};
    solo_spin_lock(&branches->lock);
    add_all_but_reversals(&run);
    uint32_t first_new = branches->list[branch].departure.index;
    solo_spin_unlock(&branches->lock);
    if (branches->branching == SOLO_BRANCH_AT_RACES)
        analysis = solo_reverse_races(
            execution, first_new,
            &(struct solo_reversal_sink){is_covered, add_step, should_stop, &run});
    solo_spin_lock(&branches->lock);
    close_branch(branches, branch);
    solo_spin_unlock(&branches->lock);
    return analysis;
}

void solo_branches_finish_in_vain(struct solo_branches *branches, uint32_t branch)
{
    solo_spin_lock(&branches->lock);
    add_any_step(branches, branches->list[branch]);
    close_branch(branches, branch);
    solo_spin_unlock(&branches->lock);
}

unsigned solo_branches_depth_reached(struct solo_branches *branches)
{
    unsigned level = 0;
    solo_spin_lock(&branches->lock);
    while (level <= SOLO_DEEPEST_BOUND && !branches->unfinished[level]) level++;
    solo_spin_unlock(&branches->lock);
    return level;
}

bool solo_branches_are_done(struct solo_branches *branches)
{
    return solo_branches_depth_reached(branches) > SOLO_DEEPEST_BOUND;
}
