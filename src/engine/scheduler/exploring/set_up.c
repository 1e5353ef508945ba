/* The set-up of an explored run. */
#include "engine/scheduler/exploring/set_up.h"

#include "engine/scheduler/forks.h"

#include <time.h>

void solo_note_milestone(void)
{
    static uint32_t count;
    static uint64_t cpu_time_so_far;
    const struct solo_plan *plan = &solo_scheduler->plan;
    struct solo_run *run = &solo_scheduler->run;
    if (count == SOLO_MOST_MILESTONES) return;
    run->milestone_count = ++count;
    if (count == plan->set_up && plan->wants_checkpoint && !solo_checkpoint_is_possible())
        run->refuses_checkpoint = true;
    if (solo_config.scheduling != SOLO_SEARCHING || plan->set_up) return;
    uint64_t cpu_time = solo_cpu_time(CLOCK_PROCESS_CPUTIME_ID);
    run->cpu_time += cpu_time - cpu_time_so_far;
    cpu_time_so_far = cpu_time;
    solo_record()->milestones[count - 1] =
        (struct solo_milestone){run->cpu_time, run->synchronisations,
                                (uint32_t)solo_min(run->recording.step_count, SOLO_MOST_STEPS)};
}

bool solo_pass_set_up(void)
{
    const struct solo_plan *plan = &solo_scheduler->plan;
    struct solo_run *run = &solo_scheduler->run;
    if (!plan->set_up || run->is_past_set_up || run->milestone_count < plan->set_up) return true;
    if (solo_is_in_fixed_set_up()) run->strategy = (struct solo_strategy_state){0};
    run->is_past_set_up = true;
    if (!plan->wants_checkpoint || run->refuses_checkpoint) return true;
    solo_scheduler_end(solo_scheduler, SOLO_AT_CHECKPOINT, 0);
    return false;
}
