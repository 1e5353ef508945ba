/* Dynamic partial-order reduction with source sets and sleep sets (Flanagan and Godefroid, POPL
 * 2005; Abdulla and others, POPL 2014).
 *
 * Two steps race if they conflict and nothing else puts them in order. For each race the search
 * goes back to before the first, and tries a step that leads to the second coming first. A step
 * that has been tried sleeps in its siblings' runs, until one that conflicts with it is taken. */
#include "modes/explore/complete.h"

#include "common.h"

#include <string.h>

typedef struct {
    uint64_t words[COMPLETE_MOST_STEPS / 64];
} step_set;

/* The state before each step of the present run. */
static struct node {
    struct solo_step step;
    struct option {
        uint64_t identity;
        bool is_wanted, is_tried;
    } * options;
    struct solo_step *sleepers;
    size_t option_count, sleeper_count;
    bool ends_job;
    step_set before; /* the steps that happen before this one, and itself */
} nodes[COMPLETE_MOST_STEPS];
static size_t depth;

static bool has(const step_set *set, size_t step) { return set->words[step / 64] >> step % 64 & 1; }
static void join(step_set *set, size_t step)
{
    for (size_t i = 0; i <= step / 64; i++) set->words[i] |= nodes[step].before.words[i];
}

static struct option *option_at(size_t index, uint64_t identity)
{
    for (size_t i = 0; i < nodes[index].option_count; i++)
        if (nodes[index].options[i].identity == identity) return &nodes[index].options[i];
    return NULL;
}

static bool is_asleep(const struct node *node, uint64_t identity)
{
    for (size_t i = 0; i < node->sleeper_count; i++)
        if (solo_step_identity(&node->sleepers[i]) == identity) return true;
    return false;
}

static void add_sleeper(struct node *node, const struct solo_step *step)
{
    node->sleepers = resize_array(node->sleepers, node->sleeper_count + 1, sizeof *step);
    node->sleepers[node->sleeper_count++] = *step;
}

static void take_in(const struct solo_stage *stage, size_t known)
{
    depth = solo_min(stage->run.step_count, COMPLETE_MOST_STEPS);
    for (size_t index = known ? known - 1 : 0; index < depth; index++) {
        struct node *node = &nodes[index];
        node->step = stage->steps[index];
        if (index < known) continue;
        size_t end = solo_min(index + 1 < depth ? stage->steps[index + 1].first_option
                                                : stage->run.option_count,
                              SOLO_MOST_OPTIONS),
               first = solo_min(node->step.first_option, end);
        node->options = resize_array(node->options, end - first + 1, sizeof *node->options);
        node->option_count = node->sleeper_count = 0;
        for (size_t i = first; i < end; i++) {
            bool is_taken = stage->options[i] == solo_step_identity(&node->step);
            node->options[node->option_count++] =
                (struct option){stage->options[i], is_taken, is_taken};
        }
        for (size_t i = 0; index && i < node[-1].sleeper_count; i++)
            if (!solo_steps_conflict(&node[-1].sleepers[i], &node[-1].step))
                add_sleeper(node, &node[-1].sleepers[i]);
    }
}

/* Whether the later step could not have been taken without the earlier, whatever they touch. */
static bool must_precede(size_t index, const struct solo_step *later)
{
    const struct solo_step *earlier = &nodes[index].step;
    if (earlier->operation)
        return later->kind == SOLO_STEP_QUIET && later->pe == earlier->pe &&
               later->context != SOLO_NO_CONTEXT &&
               (!later->context || later->context == earlier->context) &&
               (later->target < 0 || later->target == earlier->footprint.pe);
    if (earlier->pe == later->pe) return !later->operation || index < later->issued_after;
    return later->kind == SOLO_STEP_LEAVING && later->members.stride &&
           index < later->issued_after && solo_triplet_index(later->members, earlier->pe) >= 0;
}

static void want_all(size_t index)
{
    for (size_t i = 0; i < nodes[index].option_count; i++) nodes[index].options[i].is_wanted = true;
}

/* The steps after the first that do not depend on it, and then the second, can be taken in its
 * place. Any of them that depends on none of the others can start that. */
static void reverse(size_t first, size_t second)
{
    step_set independent = {0};
    struct option *start = NULL;
    for (size_t index = first + 1; index <= second; index++) {
        if (index < second && has(&nodes[index].before, first)) continue;
        bool is_initial = true;
        for (size_t i = first / 64; i <= index / 64; i++)
            is_initial &= !(independent.words[i] & nodes[index].before.words[i]);
        independent.words[index / 64] |= (uint64_t)1 << index % 64;
        struct option *option =
            is_initial ? option_at(first, solo_step_identity(&nodes[index].step)) : NULL;
        if (option && (option->is_wanted || is_asleep(&nodes[first], option->identity))) return;
        if (!start) start = option;
    }
    if (start) start->is_wanted = true;
}

static void find_races(size_t index)
{
    struct node *node = &nodes[index];
    const struct solo_step *step = &node->step;
    step_set required = {0};
    for (size_t earlier = index; earlier--;)
        if (!has(&required, earlier) && must_precede(earlier, step)) join(&required, earlier);
    node->before = required;
    for (size_t earlier = index; earlier--;)
        if (!has(&node->before, earlier) && solo_steps_conflict(&nodes[earlier].step, step))
            join(&node->before, earlier);
    /* So does the step that made it possible. */
    size_t since = index;
    while (since && !has(&required, since - 1) && option_at(since - 1, solo_step_identity(step)))
        since--;
    if (since) join(&node->before, since - 1);
    node->before.words[index / 64] |= (uint64_t)1 << index % 64;
    /* Not only the last conflict: that may be the clearing of the lock that this step takes. */
    for (size_t earlier = 0; earlier < index; earlier++)
        if (!has(&required, earlier) && solo_steps_conflict(&nodes[earlier].step, step))
            reverse(earlier, index);
}

bool complete_advance(struct solo_stage *stage, struct solo_plan *plan, bool reduces)
{
    size_t known = plan->script_length;
    take_in(stage, known);
    for (size_t index = known ? known - 1 : 0; index < depth; index++) {
        if (reduces) find_races(index);
        else want_all(index);
    }
    /* What was still to come conflicts with the step that ended the job. */
    if (depth && stage->run.ending == SOLO_CALLED_OFF) {
        want_all(depth - 1);
        nodes[depth - 1].ends_job = true;
    }
    for (; depth; depth--) {
        struct node *node = &nodes[depth - 1];
        for (struct option *option = node->options; option < node->options + node->option_count;
             option++) {
            if (!option->is_wanted || option->is_tried || is_asleep(node, option->identity))
                continue;
            option->is_tried = true;
            if (reduces && !node->ends_job) add_sleeper(node, &node->step);
            node->ends_job = false;
            for (size_t i = 0; i < depth; i++) stage->script[i] = nodes[i].step;
            stage->script[depth - 1] = (struct solo_step){
                (int)(option->identity >> 32) % solo_config.npes, (uint32_t)option->identity};
            plan->script_length = (uint32_t)depth;
            plan->sleeper_count = (uint32_t)solo_min(node->sleeper_count, SOLO_MOST_SLEEPERS);
            if (plan->sleeper_count)
                memcpy(stage->sleepers, node->sleepers,
                       plan->sleeper_count * sizeof *node->sleepers);
            return true;
        }
        node->ends_job = false;
    }
    return false;
}
