/* Tries small changes to a schedule, and keeps each that fails in the same way and is simpler. The
 * PEs follow a changed script loosely, and go on plainly after it. */
#include "modes/explore/shrink.h"

#include <string.h>

static struct solo_stage *stage;
static struct schedule *best;
static struct outcome wanted;
static uint64_t deadline;

static uint64_t cost_of(const struct solo_step *steps, size_t length)
{
    uint64_t cost = length;
    for (size_t i = 0, last_run = 0; i < length; i++) {
        if (steps[i].operation) {
            cost += last_run >= steps[i].issued_after ? 64 : 0;
        } else {
            cost += steps[i].pe != steps[last_run].pe ? 64 : 0;
            last_run = i;
        }
    }
    return cost;
}

static bool try_script(size_t length)
{
    if (solo_now() > deadline) return false;
    struct outcome outcome = runner_run((struct solo_plan){
        .script_length = (uint32_t)length, .is_loose = true, .most_steps = 2 * best->length + 100});
    if (outcome.is_stuck) deadline = 0;
    if (outcome.ending != wanted.ending || outcome.status != wanted.status ||
        cost_of(stage->steps, solo_min(stage->run.step_count, SOLO_MOST_STEPS)) >=
            cost_of(best->steps, best->length))
        return false;
    schedule_take(best, stage);
    return true;
}

static bool try_prefix(size_t length)
{
    memcpy(stage->script, best->steps, length * sizeof *best->steps);
    return try_script(length);
}

/* Lets the steps from `middle` to `end` go before those from `start`. */
static bool try_swap(size_t start, size_t middle, size_t end)
{
    if (start >= middle || middle >= end || end > best->length || solo_now() > deadline)
        return false;
    memcpy(stage->script, best->steps, best->length * sizeof *best->steps);
    memcpy(stage->script + start, best->steps + middle, (end - middle) * sizeof *best->steps);
    memcpy(stage->script + start + end - middle, best->steps + start,
           (middle - start) * sizeof *best->steps);
    return try_script(best->length);
}

static size_t end_of_turn(size_t start)
{
    size_t end = start;
    while (end < best->length && best->steps[end].pe == best->steps[start].pe) end++;
    return end;
}

static bool try_each_change(void)
{
    bool has_improved = false;
    for (size_t cut = best->length; cut; cut /= 2)
        has_improved |= cut <= best->length && try_prefix(best->length - cut);
    for (size_t i = 0; i < best->length; i++)
        if (best->steps[i].operation)
            has_improved |= try_swap(best->steps[i].issued_after, i, i + 1);
    for (size_t start = 0; start < best->length && solo_now() < deadline;
         start = end_of_turn(start)) {
        size_t end = end_of_turn(start), next = end;
        while (next < best->length && best->steps[next].pe != best->steps[start].pe) next++;
        has_improved |= try_swap(end, next, end_of_turn(next)) || try_swap(start, end, next);
    }
    return has_improved;
}

void shrink(struct solo_stage *shared_stage, struct schedule *schedule, struct outcome failure)
{
    stage = shared_stage;
    best = schedule;
    wanted = failure;
    deadline = solo_now() + 3 * SOLO_SECOND;
    while (try_each_change()) {}
}
