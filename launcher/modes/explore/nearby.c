/* Finds again the failure of a schedule from an earlier release. */
#include "modes/explore/nearby.h"

#include "modes/explore/worker_state.h"

#include <string.h>

enum { MOST_RUNS = 300 };

static void keep_run(const struct schedule *earlier)
{
    struct schedule *found = worker.search->failure;
    memcpy(found, earlier, offsetof(struct schedule, routine_names));
    memcpy(found->routine_names, worker.scheduler->routine_names, sizeof found->routine_names);
    found->version = SCHEDULE_VERSION;
    worker_copy_steps(found);
}

/* The first run follows all of the schedule. The others follow a part, and go on at random. */
void search_nearby(void)
{
    const struct schedule *earlier = worker.search->earlier;
    struct solo_plan start = worker.search->plan;
    start.set_up = earlier->set_up;
    for (uint64_t run = 0; run < MOST_RUNS && !worker_should_stop(); run++) {
        uint32_t length = run ? (uint32_t)(solo_mix(run) % (earlier->length + 1)) : earlier->length;
        struct solo_plan plan = worker_plan_for_script(start, earlier->steps, length);
        plan.strategy = solo_strategy_for_run(0, run, earlier->length, worker.whole.sites,
                                              worker.whole.site_count);
        struct run_result result = worker_run(plan);
        if (!run && !worker.scheduler->run.left_script_at) return;
        struct solo_finished_run execution = worker_execution();
        experience_learn_sites(&worker.whole, &execution);
        if (result.status != earlier->status || result.ending == SOLO_OUT_OF_TIME) continue;
        worker_claim_trouble();
        keep_run(earlier);
        return;
    }
}
