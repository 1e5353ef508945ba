/* Dynamic partial-order reduction.
 *
 * Waits get rules of their own, or every signal would race with the wait before it and the wait
 * after it. model/independence.c says when a wait ignores a write. And a race with a wait is
 * reversed only if the wait could have ended without that write. */
#include "search/reduction.h"

#include "search/accesses.h"

#include <stdlib.h>

/* Neither could start a run of its own, and nothing depends on them. */
static bool is_ignored(const struct solo_step *step)
{
    return step->kind == SOLO_STEP_CHOICE || step->is_erased;
}

struct analysis {
    const struct solo_finished_run *execution;
    const struct solo_reversal_sink *sink;
    struct solo_happens_before order;
    struct solo_access_lists lists;
    struct solo_step_list conflicts;
    struct fact {
        uint32_t latest_cause; /* 1 + the last step that happens before it */
        /* It is a write, and so far all others to its word come before it or after it. Only then
         * do its values hold in any order of the rest. */
        bool is_in_order;
    } * facts;
    struct solo_access_lists writes; /* as `lists`, of the writes alone and as if none commuted */
    struct solo_step_list earlier_writes;

    /* The step at hand. */
    uint32_t index;
    const struct solo_step *step;
    uint32_t latest_required; /* as latest_cause, of what it could never have gone before */
    bool is_new, has_dropped_a_conflict;
    struct solo_analysis result;
};

static const struct solo_step *step_at(const struct analysis *analysis, uint32_t index)
{
    return &analysis->execution->steps[index];
}

static bool is_asleep_at(const struct solo_step *step, uint32_t index)
{
    return step->asleep_from <= index && index < step->asleep_until;
}

/* Whether the step at hand needs none of those after `first` that could run without `first`. */
static bool can_start_reversal(const struct analysis *analysis, uint32_t first)
{
    if (analysis->latest_required > first) return false;
    for (size_t i = 0; i < analysis->conflicts.count; i++) {
        uint32_t other = analysis->conflicts.indices[i];
        if (other > first && !solo_order_precedes(&analysis->order, first, other)) return false;
    }
    return true;
}

/* The steps after the first that do not depend on it, and then the step at hand, can be taken in
 * its place. Any of them that depends on none of the others can start that. */
static void reverse(struct analysis *analysis, uint32_t first)
{
    const struct solo_reversal_sink *sink = analysis->sink;
    if (step_at(analysis, first)->landed_early || analysis->step->landed_early)
        analysis->result.has_fixed_race = true;
    if (!analysis->is_new) return;
    const struct solo_step *start = NULL;
    uint32_t end = (uint32_t)solo_min(analysis->index, analysis->execution->count);
    for (uint32_t index = first + 1; index <= end; index++) {
        const struct solo_step *step = index < end ? step_at(analysis, index) : analysis->step;
        bool is_initial = index < end ? analysis->facts[index].latest_cause <= first
                                      : can_start_reversal(analysis, first);
        if (!is_initial || is_ignored(step)) continue;
        /* A conflict that the analysis ignores has woken it. Its own runs have not this race. */
        if (index < end && is_asleep_at(step, first)) continue;
        if (is_asleep_at(step, first) || sink->is_covered(sink->context, first, step->id)) return;
        if (!start || index == end) start = step;
    }
    if (start) sink->add(sink->context, first, start->id);
}

static void require(struct analysis *analysis, uint32_t earlier)
{
    if (earlier >= solo_min(analysis->index, analysis->execution->count) ||
        is_ignored(step_at(analysis, earlier)))
        return;
    solo_order_learn(&analysis->order, earlier);
    analysis->latest_required = (uint32_t)solo_max(analysis->latest_required, earlier + 1);
}

/* Learns what the step could not have been taken without, whatever they touch. */
static void learn_requirements(struct analysis *analysis)
{
    const struct solo_finished_run *execution = analysis->execution;
    uint32_t own_last = solo_order_begin(&analysis->order, analysis->step);
    analysis->latest_required = 0;
    if (own_last) require(analysis, own_last - 1);
    if (analysis->index >= execution->count) return;
    uint32_t end = analysis->index + 1 < execution->count ? analysis->step[1].first_edge
                                                          : execution->edge_count;
    for (uint32_t i = analysis->step->first_edge; i < solo_min(end, execution->edge_count); i++)
        require(analysis, execution->edges[i]);
}

static bool is_irrelevant(const struct analysis *analysis, const struct solo_step *wait,
                          uint32_t write_index)
{
    return analysis->facts[write_index].is_in_order &&
           solo_wait_ignores_write(wait, step_at(analysis, write_index),
                                   write_index < analysis->index);
}

static bool raises_word(const struct solo_step *wait, const struct solo_step *write)
{
    bool adds =
        write->remote.effect == SOLO_EFFECT_ADD_32 || write->remote.effect == SOLO_EFFECT_ADD_64;
    return adds && solo_compare(wait->type, solo_widen_word(wait, write->after), SHMEM_CMP_GE,
                                solo_widen_word(wait, write->before));
}

/* What is known of the writes that a wait conflicts with. */
struct history {
    bool is_chain;    /* each comes after all before it */
    bool only_raises; /* they all add, and none wraps round */
};

static struct history history_of_wait(const struct analysis *analysis)
{
    const struct solo_step *wait = analysis->step;
    struct history history = {.is_chain = true, .only_raises = true};
    for (size_t i = 0; i < analysis->conflicts.count; i++) {
        uint32_t index = analysis->conflicts.indices[i];
        const struct solo_step *write = step_at(analysis, index);
        if (!solo_meet_in_one_word(wait, write)) return (struct history){0};
        history.is_chain &= analysis->facts[index].is_in_order && !write->landed_early;
        history.only_raises &= raises_word(wait, write);
    }
    return history;
}

/* Whether the wait at hand might have ended without the nth of its conflicts. */
static bool might_end_without(const struct analysis *analysis, struct history history, size_t n)
{
    const struct solo_step *wait = analysis->step;
    const uint32_t *writes = analysis->conflicts.indices;
    if (history.is_chain)
        return solo_wait_accepts(wait, wait->cmp, step_at(analysis, writes[n])->before);
    bool needs_enough =
        wait->cmp == SHMEM_CMP_EQ || wait->cmp == SHMEM_CMP_GE || wait->cmp == SHMEM_CMP_GT;
    if (!history.only_raises || !needs_enough) return true;
    uint64_t value = wait->seen;
    for (size_t i = 0; i <= n; i++) {
        const struct solo_step *write = step_at(analysis, writes[i]);
        if (solo_order_precedes(&analysis->order, writes[n], writes[i]))
            value -= write->after - write->before;
    }
    return solo_wait_accepts(wait, wait->cmp == SHMEM_CMP_GT ? SHMEM_CMP_GT : SHMEM_CMP_GE, value);
}

/* Not only the last conflict counts: that may be the very write that has let this step go on. */
static void reverse_for_blocking_step(struct analysis *analysis)
{
    struct solo_step_list *conflicts = &analysis->conflicts;
    struct history history =
        analysis->step->awaits_word ? history_of_wait(analysis) : (struct history){0};
    for (size_t n = 0; n < conflicts->count; n++) {
        const struct solo_step *earlier = step_at(analysis, conflicts->indices[n]);
        bool held_the_lock = earlier->releases_lock &&
                             solo_footprints_are_equal(earlier->remote, analysis->step->remote);
        if (!held_the_lock && might_end_without(analysis, history, n))
            reverse(analysis, conflicts->indices[n]);
    }
}

static void drop_irrelevant_conflicts(struct analysis *analysis)
{
    struct solo_step_list *conflicts = &analysis->conflicts;
    size_t kept = 0;
    for (size_t i = 0; i < conflicts->count; i++) {
        uint32_t other = conflicts->indices[i];
        /* A wait can be moved past the last writes before it, but not past one in the middle. */
        bool is_dropped = (!kept && is_irrelevant(analysis, analysis->step, other)) ||
                          is_irrelevant(analysis, step_at(analysis, other), analysis->index);
        if (!is_dropped) conflicts->indices[kept++] = other;
    }
    analysis->has_dropped_a_conflict = kept < conflicts->count;
    conflicts->count = kept;
}

static struct solo_step as_plain_write(const struct solo_step *step)
{
    struct solo_step write = {.remote = step->remote};
    write.remote.effect = SOLO_EFFECT_WRITE;
    return write;
}

/* A plain write will be put after all the others. One that commutes must be there already. */
static bool follows_writes(struct analysis *analysis)
{
    if (analysis->step->remote.effect == SOLO_EFFECT_WRITE) return true;
    struct solo_step write = as_plain_write(analysis->step);
    solo_accesses_find(&analysis->writes, &analysis->order, analysis->index, &write, true,
                       &analysis->earlier_writes);
    for (size_t i = 0; i < analysis->earlier_writes.count; i++)
        analysis->facts[analysis->earlier_writes.indices[i]].is_in_order = false;
    return analysis->earlier_writes.count == 0;
}

static void order_conflicts(struct analysis *analysis)
{
    const struct solo_step *step = analysis->step;
    struct fact *fact = &analysis->facts[analysis->index];
    struct solo_step_list *conflicts = &analysis->conflicts;
    fact->is_in_order =
        step->remote.effect != SOLO_EFFECT_READ && follows_writes(analysis) && step->has_values;
    solo_accesses_find(&analysis->lists, &analysis->order, analysis->index, step, step->blocks,
                       conflicts);
    drop_irrelevant_conflicts(analysis);
    if (step->blocks) reverse_for_blocking_step(analysis);
    for (size_t i = 0; i < conflicts->count; i++) {
        uint32_t earlier = conflicts->indices[i];
        if (!step->blocks && !solo_order_knows(&analysis->order, earlier))
            reverse(analysis, earlier);
        solo_order_learn(&analysis->order, earlier);
        fact->latest_cause = (uint32_t)solo_max(fact->latest_cause, earlier + 1);
    }
}

static bool add_step(struct analysis *analysis)
{
    const struct solo_step *step = analysis->step;
    learn_requirements(analysis);
    analysis->facts[analysis->index].latest_cause = analysis->latest_required;
    if (!step->is_redundant) order_conflicts(analysis);
    if (analysis->index >= analysis->execution->count) return true;
    if (!solo_order_finish(&analysis->order, analysis->index, step)) return false;
    if (step->is_redundant) return true;
    solo_accesses_add(&analysis->lists, &analysis->order, analysis->index, step,
                      analysis->has_dropped_a_conflict || step->awaits_word);
    struct solo_step write = as_plain_write(step);
    if (step->remote.effect != SOLO_EFFECT_READ)
        solo_accesses_add(&analysis->writes, &analysis->order, analysis->index, &write,
                          step->remote.effect != SOLO_EFFECT_WRITE);
    return true;
}

static bool open_list(struct solo_step_list *list, size_t count)
{
    list->indices = calloc(count + 1, sizeof *list->indices);
    list->listed_for = calloc(count + 1, sizeof *list->listed_for);
    return list->indices && list->listed_for;
}

static void close_list(struct solo_step_list *list)
{
    free(list->indices);
    free(list->listed_for);
}

struct solo_analysis solo_reverse_races(const struct solo_finished_run *execution,
                                        uint32_t first_new, const struct solo_reversal_sink *sink)
{
    enum { STEPS_BETWEEN_ASKING = 256 };
    uint32_t count = execution->count + execution->untaken_count;
    struct analysis analysis = {execution, sink, .facts = calloc(count + 1, sizeof(struct fact))};
    bool goes_on =
        analysis.facts && solo_order_open(&analysis.order, count) &&
        solo_accesses_open(&analysis.lists, count) && solo_accesses_open(&analysis.writes, count) &&
        open_list(&analysis.conflicts, count) && open_list(&analysis.earlier_writes, count);
    for (uint32_t index = 0; goes_on && index < count; index++) {
        analysis.index = index;
        analysis.step = &execution->steps[index];
        analysis.is_new = index >= first_new;
        if (!is_ignored(analysis.step)) goes_on = add_step(&analysis);
        if (index % STEPS_BETWEEN_ASKING == STEPS_BETWEEN_ASKING - 1 && sink->should_stop)
            goes_on &= !sink->should_stop(sink->context);
    }
    analysis.result.is_unfinished = !goes_on;
    solo_order_close(&analysis.order);
    solo_accesses_close(&analysis.lists);
    solo_accesses_close(&analysis.writes);
    close_list(&analysis.conflicts);
    close_list(&analysis.earlier_writes);
    free(analysis.facts);
    return analysis.result;
}
