/* What one worker of a search knows. */
#include "modes/explore/worker_state.h"

#include "diagnose/findings.h"
#include "diagnose/sources.h"
#include "modes/explore/captures.h"
#include "sandbox/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct worker worker;

static bool is_finder(void) { return worker.progress->finder == worker.number + 1; }

bool worker_should_stop(void)
{
    if (worker.has_lost_parent || worker.search->is_interrupted) return true;
    if (is_finder()) return solo_now() >= worker.shrinking_ends;
    return search_is_out_of_time(worker.search) || worker.progress->finder ||
           worker.progress->must_restart;
}

bool worker_should_stop_with(void *unused) { return (void)unused, worker_should_stop(); }

/* The table is kept from run to run. */
static json_t *calls_made(void)
{
    json_t *calls = json_array();
    bool are_wanted =
        worker.search->options->is_for_oshverify && solo_config.tools & SOLO_TOOL_RACES;
    for (size_t i = 0; are_wanted && i < SOLO_CALL_SITES; i++) {
        solo_site site = solo_job_call_sites(worker.job)[i];
        char *module =
            site ? solo_modules_path(&worker.job->modules, solo_site_module(site)) : NULL;
        if (module)
            json_array_append_new(calls, json_pack("[oI]", json_user_text(module),
                                                   (json_int_t)solo_site_offset(site)));
        free(module);
    }
    return calls;
}

void worker_finish(void)
{
    runner_close();
    json_t *evidence =
        json_pack("{so* so so so so* so*}", "difference", worker.difference, "calls", calls_made(),
                  "findings", findings_as_json(), "texts", findings_as_texts(), "unseen",
                  worker.unseen_code, "failure", worker.failure);
    json_dumpfd(evidence, worker.evidence, JSON_COMPACT);
    _exit(0);
}

struct solo_finished_run worker_execution(void)
{
    return solo_recorded_run(&worker.scheduler->run.recording, &worker.record->trace,
                             solo_config.npes);
}

void experience_learn_sites(struct experience *experience,
                            const struct solo_finished_run *execution)
{
    for (uint32_t i = 0; i < execution->count + execution->untaken_count; i++) {
        const struct solo_step *step = &execution->steps[i];
        if (step->kind != SOLO_STEP_LANDING) continue;
        size_t known = 0;
        while (known < experience->site_count && experience->sites[known] != step->site) known++;
        if (known == experience->site_count && known < SOLO_COUNT(experience->sites))
            experience->sites[experience->site_count++] = step->site;
    }
}

uint32_t worker_find_set_up(void)
{
    const struct solo_run *run = &worker.scheduler->run;
    struct solo_milestone end = {solo_max(run->cpu_time, run->total_cpu_time),
                                 run->synchronisations};
    return solo_find_set_up(worker.record->milestones,
                            (uint32_t)solo_min(run->milestone_count, SOLO_MOST_MILESTONES), end);
}

void worker_describe_run(struct schedule *schedule, const struct solo_plan *plan, int status)
{
    schedule->npes = solo_config.npes;
    schedule->hosts = solo_config.hosts;
    schedule->tools = solo_config.tools;
    schedule->status = status;
    schedule->monotonic_epoch = plan->monotonic_epoch;
    schedule->real_epoch = plan->real_epoch;
    schedule->chaos_seed = plan->chaos_seed;
    schedule->set_up = solo_plan_is_late(plan) ? plan->set_up : 0;
    memcpy(schedule->routine_names, worker.scheduler->routine_names,
           sizeof schedule->routine_names);
}

void worker_copy_steps(struct schedule *schedule)
{
    struct solo_finished_run execution = worker_execution();
    schedule->length = execution.count;
    for (uint32_t i = 0; i < execution.count; i++)
        schedule->steps[i] = solo_script_step_of(&execution.steps[i]);
}

struct solo_plan worker_plan_for_script(struct solo_plan plan,
                                        const struct solo_script_step *script, uint32_t length)
{
    if (length && script != worker.record->script)
        memcpy(worker.record->script, script, length * sizeof *script);
    return (struct solo_plan){plan.monotonic_epoch,
                              plan.real_epoch,
                              .script_length = length,
                              .set_up = plan.set_up,
                              .wants_checkpoint = plan.wants_checkpoint,
                              .chaos_seed = plan.chaos_seed,
                              .has_file_steps = plan.has_file_steps};
}

void worker_claim_trouble(void)
{
    struct search_progress *progress = worker.progress;
    if (!atomic_compare_exchange_strong(&progress->finder, &(int){0}, worker.number + 1))
        worker_finish();
    progress->output_length = captures_tail(progress->output, sizeof progress->output);
}

void worker_restart(void)
{
    worker.progress->must_restart = true;
    worker_finish();
}

struct run_result worker_run(struct solo_plan plan)
{
    struct search_terms *wanted = &worker.progress->wanted_terms;
    struct run_result result = runner_run(plan);
    if (result.has_read_input) wanted->needs_input = true;
    if (result.needs_copy) wanted->needs_copy = true;
    if (result.needs_launching) wanted->needs_launching = true;
    if (result.has_read_input || result.needs_copy || result.needs_launching) worker_restart();
    if (!result.is_refused_files && !result.hang) return result;
    worker_claim_trouble();
    worker.progress->trouble = result.is_refused_files ? FILES_ARE_REFUSED : RUN_HANGS;
    snprintf(worker.progress->output, sizeof worker.progress->output, "%s",
             result.is_refused_files ? sandbox_report().refusal : result.hang);
    worker_finish();
}
