/* One worker's part of a search. */
#include "modes/explore/worker.h"

#include "diagnose/findings.h"
#include "diagnose/verdict.h"
#include "modes/explore/runner.h"
#include "search/shrinking.h"

#include <string.h>
#include <unistd.h>

#define SHRINKING_TIME (3 * SOLO_SECOND)

/* What a worker has learnt from its whole runs, or from its late ones. */
struct experience {
    solo_site sites[256]; /* that have issued operations */
    size_t site_count;
    uint32_t usual_steps;
    uint64_t time_spent;
};

static struct worker {
    struct search *search;
    struct search_progress *progress;
    int number, evidence;
    struct solo_job *job;
    struct solo_scheduler *scheduler;
    struct solo_run_record *record;
    json_t *unseen_code;
    struct experience whole, late;
    bool last_run_was_cut;
    struct run_result failure;
    uint64_t shrinking_ends;
} worker;
static volatile sig_atomic_t has_lost_parent;

static bool is_finder(void) { return worker.progress->finder == worker.number + 1; }

static bool should_stop(void)
{
    if (has_lost_parent || worker.search->is_interrupted) return true;
    if (is_finder()) return solo_now() >= worker.shrinking_ends;
    return search_is_out_of_time(worker.search) || worker.progress->finder ||
           worker.progress->must_restart;
}

static bool should_stop_with(void *unused) { return (void)unused, should_stop(); }

/* The table is kept from run to run. */
static json_t *calls_made(void)
{
    json_t *calls = json_array();
    bool are_wanted =
        worker.search->options->is_for_oshverify && solo_config.tools & SOLO_TOOL_RACES;
    for (size_t i = 0; are_wanted && i < SOLO_CALL_SITES; i++) {
        solo_site site = solo_job_call_sites(worker.job)[i];
        if (site) json_array_append_new(calls, json_integer((json_int_t)solo_site_offset(site)));
    }
    return calls;
}

static _Noreturn void finish(void)
{
    runner_close();
    json_t *evidence =
        json_pack("{so so so so*}", "calls", calls_made(), "findings", findings_as_json(), "texts",
                  findings_as_texts(), "unseen", worker.unseen_code);
    json_dumpfd(evidence, worker.evidence, JSON_COMPACT);
    _exit(0);
}

static _Noreturn void restart(bool *term)
{
    *term = true;
    worker.progress->must_restart = true;
    finish();
}

static struct solo_execution execution_of_run(void)
{
    const struct solo_run *run = &worker.scheduler->run;
    uint32_t count = (uint32_t)solo_min(run->step_count, SOLO_MOST_STEPS);
    return (struct solo_execution){
        .steps = worker.record->steps,
        .count = count,
        .untaken_count = (uint32_t)solo_min(run->untaken_count, SOLO_MOST_STEPS - count),
        .edges = worker.record->edges,
        .edge_count = (uint32_t)solo_min(run->edge_count, SOLO_MOST_EDGES),
        .npes = solo_config.npes};
}

/* With the operations that had not landed as its untaken steps. */
static struct solo_execution execution_of_failure(void)
{
    struct solo_execution execution = execution_of_run();
    execution.untaken_count = 0;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        const struct solo_scheduled_pe *its = &worker.scheduler->pes[pe];
        for (size_t i = 0; i < solo_min(its->landing_count, SOLO_PENDING_CAPACITY); i++)
            if (execution.count + execution.untaken_count < SOLO_MOST_STEPS)
                worker.record->steps[execution.count + execution.untaken_count++] =
                    its->landings[i].step;
    }
    return execution;
}

static void learn_sites(struct experience *experience, const struct solo_execution *execution)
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

/* For the last run, which was a whole one. */
static uint32_t find_set_up(void)
{
    const struct solo_run *run = &worker.scheduler->run;
    struct solo_milestone end = {solo_max(run->cpu_time, run->total_cpu_time),
                                 run->synchronisations};
    return solo_find_set_up(worker.record->milestones,
                            (uint32_t)solo_min(run->milestone_count, SOLO_MOST_MILESTONES), end);
}

/* After the plain run. Late runs are worth making only if the PEs synchronise in them. */
static void learn_set_up(void)
{
    uint32_t set_up = find_set_up();
    if (!set_up) return;
    struct solo_milestone end = worker.record->milestones[set_up - 1];
    if (end.synchronisations == worker.scheduler->run.synchronisations) return;
    worker.progress->set_up_end = end;
    worker.progress->set_up = set_up;
}

static struct solo_plan plan_for_script(struct solo_plan plan,
                                        const struct solo_script_step *script, uint32_t length)
{
    if (length && script != worker.record->script)
        memcpy(worker.record->script, script, length * sizeof *script);
    return (struct solo_plan){plan.monotonic_epoch, plan.real_epoch, .script_length = length,
                              .set_up = plan.set_up, .wants_checkpoint = true};
}

static bool fails_alike(void *context, const struct solo_trial *trial,
                        struct solo_execution *execution)
{
    struct solo_plan plan =
        plan_for_script(*(const struct solo_plan *)context, trial->script, trial->length);
    plan.strategy = trial->strategy;
    plan.most_steps = trial->most_steps;
    struct run_result result = runner_run(plan);
    *execution = execution_of_failure();
    return result.ending == worker.failure.ending && result.status == worker.failure.status;
}

static void claim_trouble(void)
{
    struct search_progress *progress = worker.progress;
    if (!atomic_compare_exchange_strong(&progress->finder, &(int){0}, worker.number + 1)) finish();
    progress->output_length = runner_output(progress->output, sizeof progress->output);
}

/* Most failures do not need their set-up, and without it each try at shrinking is quick. Returns
 * the set-up that the shrinker's schedule now starts after. */
static uint32_t try_without_set_up(struct solo_plan plan, struct solo_shrinker *shrinker)
{
    struct solo_execution execution;
    uint32_t skipped = worker.progress->set_up_end.steps;
    if (!plan.set_up && (plan.set_up = find_set_up()))
        skipped = worker.record->milestones[plan.set_up - 1].steps;
    if (!plan.set_up || skipped >= shrinker->length) return 0;
    struct solo_trial rest = {shrinker->best + skipped, shrinker->length - skipped};
    if (!fails_alike(&plan, &rest, &execution)) return 0;
    solo_shrinker_take(shrinker, &execution);
    learn_sites(&worker.late, &execution);
    return plan.set_up;
}

static _Noreturn void report_failure(struct solo_plan plan, struct run_result result)
{
    struct schedule *failure = worker.search->failure;
    bool is_late = plan.set_up && !plan.is_complete_search;
    claim_trouble();
    struct solo_execution execution = execution_of_failure();
    learn_sites(is_late ? &worker.late : &worker.whole, &execution);
    struct solo_shrinker shrinker = {.try = fails_alike,
                                     .should_stop = should_stop_with,
                                     .context = &plan,
                                     .best = failure->steps,
                                     .scratch = worker.record->script};
    solo_shrinker_take(&shrinker, &execution);
    worker.failure = result;
    worker.shrinking_ends = worker.search->deadline;
    if (!is_late)
        plan.set_up = result.status == STATUS_TIMEOUT ? 0 : try_without_set_up(plan, &shrinker);
    const struct experience *experience = plan.set_up ? &worker.late : &worker.whole;
    shrinker.sites = experience->sites;
    shrinker.site_count = experience->site_count;
    /* The repeat is not cut short, since the user is about to see that run anyway. */
    worker.shrinking_ends = UINT64_MAX;
    if (result.status != STATUS_TIMEOUT &&
        !fails_alike(&plan, &(struct solo_trial){failure->steps, shrinker.length}, &execution))
        worker.progress->trouble = FAILURE_IS_UNREPEATABLE;
    worker.shrinking_ends = solo_min(solo_now() + SHRINKING_TIME, worker.search->deadline);
    if (worker.progress->trouble == FAILURE_REPEATS && result.status != STATUS_TIMEOUT)
        solo_shrink(&shrinker);
    failure->npes = solo_config.npes;
    failure->hosts = solo_config.hosts;
    failure->tools = solo_config.tools;
    failure->status = result.status;
    failure->monotonic_epoch = plan.monotonic_epoch;
    failure->real_epoch = plan.real_epoch;
    failure->set_up = plan.set_up;
    failure->length = shrinker.length;
    memcpy(failure->routine_names, worker.scheduler->routine_names, sizeof failure->routine_names);
    finish();
}

static void keep_evidence(void)
{
    struct search_progress *progress = worker.progress;
    const struct solo_run *run = &worker.scheduler->run;
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++)
        if (worker.job->gaps[gap]) progress->gaps[gap] += worker.job->gaps[gap];
    if (run->has_tolerated_race && run->has_trusted_early_landing)
        progress->gaps[SOLO_GAP_PENDING]++;
    if (solo_config.tools & SOLO_TOOL_RACES && worker.job->pes[0].sees_loads_and_stores)
        progress->sees_loads_and_stores = true;
}

/* A process that goes on from a checkpoint is not quite the same: it has another pid, for one. So
 * its failure counts only if it comes back without one. */
static struct run_result run_and_confirm(struct solo_plan plan)
{
    struct run_result result = runner_run(plan);
    if (!result.status || !result.was_resumed) return result;
    plan.wants_checkpoint = false;
    result = runner_run(plan);
    if (!result.status) runner_forbid_checkpoints();
    return result;
}

/* A set-up that synchronises needs all the runs that were asked for, so late ones are extra. */
static bool late_runs_count(void) { return !worker.progress->set_up_end.synchronisations; }

/* Returns only if the run has not failed, and the search can go on as it is. */
static enum solo_ending try_plan(struct solo_plan plan)
{
    struct search_terms *wanted = &worker.progress->wanted_terms;
    const struct solo_run *run = &worker.scheduler->run;
    struct run_result result = run_and_confirm(plan);
    if (result.has_read_input) restart(&wanted->needs_input);
    if (result.ending == SOLO_NEEDS_REAL_FILES) restart(&wanted->needs_real_files);
    worker.last_run_was_cut = result.ending >= SOLO_REDUNDANT;
    if (result.ending == SOLO_OUT_OF_TIME) return result.ending;
    bool has_called_init = false;
    for (int pe = 0; pe < solo_config.npes; pe++)
        has_called_init |= worker.job->pes[pe].state != SOLO_PE_STARTING;
    if (result.ending == SOLO_REFUSED || !has_called_init) {
        claim_trouble();
        worker.progress->trouble =
            result.ending == SOLO_REFUSED ? PROGRAM_IS_REFUSED : NOTHING_TO_EXPLORE;
        worker.search->failure->status = result.status;
        finish();
    }
    bool is_late = plan.set_up && !plan.is_complete_search;
    bool is_extra = plan.script_length || (is_late && !late_runs_count());
    bool counts = !worker.last_run_was_cut && (!is_extra || result.status);
    worker.progress->tried += counts;
    worker.progress->late_tried += counts && is_late;
    if (result.status) report_failure(plan, result);
    if (plan.trusts_race_detector &&
        (run->needs_caution || !worker.job->pes[0].sees_loads_and_stores))
        restart(&wanted->needs_caution);
    keep_evidence();
    return result.ending;
}

/* Runs the last schedule again, at another time of day. */
static void test_determinism(void)
{
    const uint64_t shift = (26 * 3600 + 1234) * SOLO_SECOND + 567890123;
    struct solo_execution execution = execution_of_run();
    uint32_t fingerprint = worker.scheduler->run.fingerprint;
    if (!execution.count || worker.job->gaps[SOLO_GAP_STALLS] || should_stop()) return;
    for (uint32_t i = 0; i < execution.count; i++)
        worker.record->script[i] = solo_script_step_of(&execution.steps[i]);
    struct solo_plan plan =
        plan_for_script(worker.search->plan, worker.record->script, execution.count);
    plan.monotonic_epoch += shift;
    plan.real_epoch += shift;
    if (try_plan(plan) != SOLO_OUT_OF_TIME && worker.scheduler->run.fingerprint != fingerprint)
        worker.progress->gaps[SOLO_GAP_NONDETERMINISM]++;
}

/* A mean that one endless run cannot spoil. */
static void learn_length(struct experience *experience, uint32_t steps)
{
    enum { MEMORY = 8 };
    uint64_t usual = experience->usual_steps;
    experience->usual_steps =
        usual
            ? (uint32_t)(((MEMORY - 1) * usual + solo_min(steps, 2 * usual) + MEMORY / 2) / MEMORY)
            : steps;
}

static bool claim_counted_run(uint64_t schedules)
{
    return worker.progress->started++ < schedules || !schedules;
}

/* Returns false if no more are wanted. */
static bool run_at_random(const struct search_request *request, bool is_late)
{
    struct search_progress *progress = worker.progress;
    struct experience *experience = is_late ? &worker.late : &worker.whole;
    uint64_t schedules = request->schedules, started_at = solo_now();
    if (!is_late && !claim_counted_run(schedules)) return false;
    uint64_t run = is_late ? progress->late_started++ : progress->whole_started++;
    if (is_late && schedules &&
        run >= (late_runs_count() ? solo_most_late_runs(schedules) : schedules))
        return false;
    if (is_late && late_runs_count() && !claim_counted_run(schedules)) return false;
    struct solo_plan plan = worker.search->plan;
    plan.set_up = is_late ? progress->set_up : 0;
    plan.wants_checkpoint = is_late;
    plan.strategy = solo_strategy_for_run(request->seed, run, experience->usual_steps,
                                          experience->sites, experience->site_count);
    if (try_plan(plan) == SOLO_OUT_OF_TIME) return false;
    struct solo_execution execution = execution_of_run();
    learn_length(experience, execution.count);
    learn_sites(experience, &execution);
    if (!run && !is_late) learn_set_up();
    experience->time_spent += solo_now() - started_at;
    if (!run && !is_late) test_determinism();
    return true;
}

/* Late runs get as much time as whole ones. They come in series, since each series starts by making
 * the set-up once. */
static void search_at_random(const struct search_request *request)
{
    enum { SET_UPS_IN_A_SERIES = 4 };
    bool wants_late_runs = true;
    while (!should_stop() && run_at_random(request, false)) {
        if (!worker.progress->set_up || worker.late.time_spent > worker.whole.time_spent) continue;
        uint64_t until =
            worker.whole.time_spent + SET_UPS_IN_A_SERIES * worker.progress->set_up_end.cpu_time;
        while (wants_late_runs && !should_stop() && worker.late.time_spent < until)
            wants_late_runs = run_at_random(request, true);
    }
}

/* Returns false if no branch was open. */
static bool run_branch(struct solo_branches *branches)
{
    struct search *search = worker.search;
    uint32_t branch = solo_branches_claim(branches, &worker.record->itinerary);
    if (!branch) return false;
    struct solo_plan plan = search->plan;
    plan.is_complete_search = true;
    plan.keeps_sleep_sets = branches->branching == SOLO_BRANCH_AT_RACES;
    plan.trusts_race_detector = branches->skips_data_choices;
    const struct solo_itinerary *itinerary = &worker.record->itinerary;
    uint32_t set_up = worker.progress->set_up;
    plan.wants_checkpoint = set_up && branches == search->reduced && itinerary->departure_count &&
                            itinerary->departures[0].index >= worker.progress->set_up_end.steps;
    plan.set_up = plan.wants_checkpoint ? set_up : 0;
    enum solo_ending ending = try_plan(plan);
    if (ending == SOLO_OUT_OF_TIME) return true;
    struct solo_execution execution = execution_of_run();
    if (ending == SOLO_DIVERGED ||
        worker.scheduler->run.departure_position < itinerary->departure_count) {
        worker.progress->gaps[SOLO_GAP_NONDETERMINISM]++;
        execution.count = execution.untaken_count = 0;
    }
    if (ending == SOLO_NOT_ENABLED) {
        solo_branches_finish_in_vain(branches, branch);
        return true;
    }
    learn_sites(&worker.whole, &execution);
    bool is_first = !itinerary->departure_count && branches == search->reduced;
    if (is_first) learn_set_up();
    struct solo_analysis analysis =
        solo_branches_finish(branches, branch, &execution, should_stop_with);
    if (analysis.has_fixed_race) worker.progress->gaps[SOLO_GAP_PENDING]++;
    if (analysis.is_unfinished || (branches->is_full && branches == search->reduced))
        worker.progress->gaps[should_stop() ? SOLO_GAP_SEARCH_TIME : SOLO_GAP_SEARCH_MEMORY]++;
    if (is_first) test_determinism();
    return true;
}

/* Once it is clear that the search is a long one, a part of the time goes to a search by depth.
 * That finds simple bugs early, and leaves something proved if time runs out. */
static void search_completely(void)
{
    enum { ONE_PART_IN = 4 };
    struct search *search = worker.search;
    uint64_t soon =
        search->started_at + solo_min(2 * SOLO_SECOND, (search->deadline - search->started_at) / 4);
    uint64_t time_by_depth = 0;
    while (!should_stop() && !solo_branches_are_done(search->reduced) &&
           !search->reduced->is_full) {
        uint64_t now = solo_now();
        if (now > soon + ONE_PART_IN * time_by_depth && run_branch(search->bounded))
            time_by_depth += solo_now() - now;
        else if (!run_branch(search->reduced)) solo_nap(200 * SOLO_US);
    }
    /* A wrapper's own files must be left as a whole run leaves them. */
    if (search->terms.needs_real_files && worker.last_run_was_cut && !should_stop())
        runner_run(search->plan);
}

static void note_lost_parent(int number) { (void)number, has_lost_parent = true; }

static void stop_for_a_while(int number)
{
    (void)number;
    runner_signal_pes(SIGSTOP);
    raise(SIGSTOP);
    runner_signal_pes(SIGCONT);
}

void work(struct search *search, int number, int evidence)
{
    worker = (struct worker){search, &search->progress, number, evidence};
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = note_lost_parent}, NULL);
    sigaction(SIGHUP, &(struct sigaction){.sa_handler = note_lost_parent}, NULL);
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = stop_for_a_while, .sa_flags = SA_RESTART},
              NULL);
    worker.job = runner_open(search, should_stop);
    worker.scheduler = solo_job_scheduler(worker.job);
    worker.record = solo_scheduler_record(worker.scheduler);
    if (search->reduced) search_completely();
    else search_at_random(&search->options->mode.search);
    bool is_partly_instrumented = false;

    if (search->progress.tried)
        worker.unseen_code = verdict_unseen_code(worker.job, search->progress.sees_loads_and_stores,
                                                 &is_partly_instrumented);
    if (is_partly_instrumented) search->progress.is_partly_instrumented = true;
    finish();
}
