/* Shrinks the run that has just failed. */
#include "modes/explore/failure.h"

#include "diagnose/explanation.h"
#include "diagnose/sources.h"
#include "modes/explore/worker_state.h"
#include "search/shrinking.h"

#include <string.h>

#define SHRINKING_TIME (3 * SOLO_SECOND)

static struct run_result original;

/* With the operations that had not landed as its untaken steps. */
static struct solo_finished_run execution_of_failure(void)
{
    struct solo_finished_run execution = worker_execution();
    execution.untaken_count = 0;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        const struct solo_scheduled_pe *its = &worker.scheduler->pes[pe];
        for (size_t i = 0; i < solo_min(its->landing_count, SOLO_PENDING_CAPACITY); i++)
            if (execution.count + execution.untaken_count < SOLO_MOST_STEPS)
                worker.record->trace.steps[execution.count + execution.untaken_count++] =
                    its->landings[i].step;
    }
    return execution;
}

static bool fails_alike(void *context, const struct solo_trial *trial,
                        struct solo_finished_run *execution)
{
    struct solo_plan plan =
        worker_plan_for_script(*(const struct solo_plan *)context, trial->script, trial->length);
    plan.strategy = trial->strategy;
    plan.most_steps = trial->most_steps;
    struct run_result result = runner_run(plan);
    *execution = execution_of_failure();
    return result.ending == original.ending && result.status == original.status;
}

/* Most failures do not need their set-up, and without it each try at shrinking is quick. Returns
 * the set-up that the shrinker's schedule now starts after. */
static uint32_t try_without_set_up(struct solo_plan plan, struct solo_shrinker *shrinker)
{
    struct solo_finished_run execution;
    plan.wants_checkpoint = false;
    uint32_t skipped = worker.progress->set_up_end.steps;
    if (!plan.set_up && (plan.set_up = worker_find_set_up()))
        skipped = worker.record->milestones[plan.set_up - 1].steps;
    if (!plan.set_up || skipped >= shrinker->length) return 0;
    struct solo_trial rest = {shrinker->best + skipped, shrinker->length - skipped};
    if (!fails_alike(&plan, &rest, &execution)) return 0;
    solo_shrinker_take(shrinker, &execution);
    experience_learn_sites(&worker.late, &execution);
    return plan.set_up;
}

/* Chaos is blamed only if the failure needs it. */
static void try_without_chaos(struct solo_plan *plan, const struct solo_shrinker *shrinker)
{
    struct solo_finished_run execution;
    struct solo_plan calm = *plan;
    calm.chaos_seed = 0;
    calm.wants_checkpoint = false;
    if (fails_alike(&calm, &(struct solo_trial){shrinker->best, shrinker->length}, &execution))
        plan->chaos_seed = 0;
}

/* A repeat tells the failure better, but a program may not fail twice. */
static void keep_account(struct run_result result)
{
    runner_add_errors(result);
    struct explanation explanation = explain_run(worker.scheduler, false, true);
    worker.failure =
        json_pack("{so sO*}", "text", json_user_text(explanation.text ? explanation.text : ""),
                  "steps", explanation.steps);
    explanation_free(&explanation);
}

void report_failure(struct solo_plan plan, struct run_result result)
{
    struct schedule *failure = worker.search->failure;
    bool is_late = solo_plan_is_late(&plan);
    worker_claim_trouble();
    keep_account(result);
    struct solo_finished_run execution = execution_of_failure();
    experience_learn_sites(is_late ? &worker.late : &worker.whole, &execution);
    struct solo_shrinker shrinker = {.try = fails_alike,
                                     .should_stop = worker_should_stop_with,
                                     .context = &plan,
                                     .best = failure->steps,
                                     .scratch = worker.record->script};
    solo_shrinker_take(&shrinker, &execution);
    original = result;
    worker.shrinking_ends = worker.search->deadline;
    if (plan.chaos_seed && result.status != STATUS_TIMEOUT) try_without_chaos(&plan, &shrinker);
    if (!is_late)
        plan.set_up = result.status == STATUS_TIMEOUT ? 0 : try_without_set_up(plan, &shrinker);
    const struct experience *experience = plan.set_up ? &worker.late : &worker.whole;
    shrinker.sites = experience->sites;
    shrinker.site_count = experience->site_count;
    /* The repeat is not cut short, since the user is about to see that run anyway. */
    worker.shrinking_ends = UINT64_MAX;
    bool has_repeated = plan.set_up && !is_late;
    if (result.status != STATUS_TIMEOUT && !has_repeated &&
        !fails_alike(&plan, &(struct solo_trial){failure->steps, shrinker.length}, &execution))
        worker.progress->trouble = FAILURE_IS_UNREPEATABLE;
    plan.wants_checkpoint = true;
    worker.shrinking_ends = solo_min(solo_now() + SHRINKING_TIME, worker.search->deadline);
    if (worker.progress->trouble == FAILURE_REPEATS && result.status != STATUS_TIMEOUT)
        solo_shrink(&shrinker);
    worker_describe_run(failure, &plan, result.status);
    failure->set_up = plan.set_up;
    failure->length = shrinker.length;
    worker_finish();
}
