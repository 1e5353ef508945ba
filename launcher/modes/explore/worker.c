/* One worker's part of a search. */
#include "modes/explore/worker.h"

#include "diagnose/sources.h"
#include "diagnose/verdict.h"
#include "modes/explore/comparison.h"
#include "modes/explore/failure.h"
#include "modes/explore/nearby.h"
#include "modes/explore/worker_state.h"
#include "sandbox/sandbox.h"

/* After the plain run. Late runs are worth making only if the PEs synchronise in them. */
static void learn_set_up(void)
{
    uint32_t set_up = worker_find_set_up();
    if (!set_up) return;
    struct solo_milestone end = worker.record->milestones[set_up - 1];
    if (end.synchronisations == worker.scheduler->run.synchronisations) return;
    worker.progress->set_up_end = end;
    worker.progress->set_up = set_up;
}

/* Any run can show a premise false, whether or not it has relied on that. */
static void check_premises(void)
{
    const struct solo_run *run = &worker.scheduler->run;
    solo_premises false_premises = run->false_premises;
    if (!worker.has_looked_at_code) {
        worker.links_unseen_code = sources_link_unseen_code();
        /* Nearly all of such a program is seen, so it keeps the premise. */
        if (sources_have_blind_spot())
            worker.progress->assumptions |= 1U << SOLO_ASSUMES_BLIND_SPOTS;
    }
    worker.has_looked_at_code = true;
    if (run->has_unseen_code || worker.links_unseen_code ||
        !(solo_config.tools & SOLO_TOOL_RACES)) {
        worker.progress->assumptions |= 1U << SOLO_ASSUMES_UNSEEN_ACCESSES;
        false_premises |= SOLO_NO_DATA_RACE;
    }
    if (sandbox_report().has_shared_files) {
        worker.progress->assumptions |= 1U << SOLO_ASSUMES_FILES;
        false_premises |= SOLO_NO_SHARED_FILES;
    }
    if (!worker.search->reduced) return;
    if (!solo_constants_merge(&worker.progress->constants, &worker.record->constants))
        false_premises |= SOLO_LOOPS_LOAD_CONSTANTS;
    bool was_needless = run->was_interrupted && !(false_premises & SOLO_NO_DATA_RACE) &&
                        worker.scheduler->plan.interrupting == SOLO_INTERRUPT_TO_FIND_RACE;
    if (!was_needless && !(worker.search->reduced->premises & false_premises)) return;
    if (was_needless) worker.progress->wanted_terms.computes_long = true;
    worker.progress->wanted_terms.false_premises |= false_premises;
    worker_restart();
}

static void keep_evidence(void)
{
    struct search_progress *progress = worker.progress;
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++)
        if (worker.job->gaps[gap]) progress->gaps[gap] += worker.job->gaps[gap];
    progress->assumptions |= worker.job->assumptions;
    if (worker.job->could_tell_hosts) progress->could_tell_hosts = true;
    if (solo_config.tools & SOLO_TOOL_RACES && worker.job->pes[0].sees_loads_and_stores)
        progress->sees_loads_and_stores = true;
}

/* A process that goes on from a checkpoint is not quite the same: it has another pid, for one. So
 * its failure counts only if it comes back without a checkpoint. */
static struct run_result run_and_confirm(struct solo_plan plan)
{
    struct run_result result = worker_run(plan);
    if (!result.status || !result.was_resumed) return result;
    plan.wants_checkpoint = false;
    result = worker_run(plan);
    if (!result.status) runner_forbid_checkpoints();
    return result;
}

/* A set-up that synchronises needs all the runs that were asked for, so late ones are extra. */
static bool late_runs_count(void) { return !worker.progress->set_up_end.synchronisations; }

/* Returns only if the run has not failed, and the search can go on as it is. */
static enum solo_ending try_plan(struct solo_plan plan)
{
    struct run_result result = run_and_confirm(plan);
    if (result.ending == SOLO_OUT_OF_TIME) return result.ending;
    bool has_called_init = false;
    for (int pe = 0; pe < solo_config.npes; pe++)
        has_called_init |= worker.job->pes[pe].state != SOLO_PE_STARTING;
    if (result.ending == SOLO_REFUSED || !has_called_init) {
        worker_claim_trouble();
        worker.progress->trouble =
            result.ending == SOLO_REFUSED ? PROGRAM_IS_REFUSED : NOTHING_TO_EXPLORE;
        worker.search->failure->status = result.status;
        worker_finish();
    }
    bool is_late = solo_plan_is_late(&plan);
    bool is_extra = plan.script_length || (is_late && !late_runs_count());
    bool counts = result.ending < SOLO_REDUNDANT && (!is_extra || result.status);
    worker.progress->tried += counts;
    worker.progress->abandoned += result.ending == SOLO_REDUNDANT;
    worker.progress->late_tried += counts && is_late;
    if (result.status) report_failure(plan, result);
    check_premises();
    keep_evidence();
    return result.ending;
}

/* The program is not to blame if the kernel has chosen the order. */
static void note_divergence(void)
{
    if (!worker.progress->gaps[SOLO_GAP_KERNEL]) worker.progress->gaps[SOLO_GAP_NONDETERMINISM]++;
}

/* Runs the last schedule again, at another time of day. */
static void test_determinism(void)
{
    const uint64_t shift = (26 * 3600 + 1234) * SOLO_SECOND + 567890123;
    struct solo_finished_run execution = worker_execution();
    uint32_t fingerprint = worker.scheduler->run.recording.fingerprint;
    if (!execution.count || worker.job->gaps[SOLO_GAP_STALLS] || worker_should_stop()) return;
    for (uint32_t i = 0; i < execution.count; i++)
        worker.record->script[i] = solo_script_step_of(&execution.steps[i]);
    struct solo_plan plan =
        worker_plan_for_script(worker.search->plan, worker.record->script, execution.count);
    plan.chaos_seed = worker.scheduler->plan.chaos_seed;
    plan.interrupting = worker.search->plan.interrupting;
    plan.monotonic_epoch += shift;
    plan.real_epoch += shift;
    if (try_plan(plan) != SOLO_OUT_OF_TIME &&
        worker.scheduler->run.recording.fingerprint != fingerprint)
        note_divergence();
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
        run >= (late_runs_count() ? solo_most_late_runs(schedules, worker.whole.site_count)
                                  : schedules))
        return false;
    if (is_late && late_runs_count() && !claim_counted_run(schedules)) return false;
    struct solo_plan plan = worker.search->plan;
    plan.set_up = is_late ? progress->set_up : 0;
    plan.wants_checkpoint = is_late;
    if (request->is_chaotic) plan.chaos_seed = is_late ? 1 : 1 + (uint32_t)(run % INT32_MAX);
    plan.strategy = solo_strategy_for_run(request->seed, run, experience->usual_steps,
                                          experience->sites, experience->site_count);
    if (try_plan(plan) == SOLO_OUT_OF_TIME) return false;
    struct solo_finished_run execution = worker_execution();
    learn_length(experience, execution.count);
    experience_learn_sites(experience, &execution);
    if (!run && !is_late) learn_set_up();
    experience->time_spent += solo_now() - started_at;
    /* Here that gives only a note, which is not worth a large share of a short search. */
    enum { FEWEST_RUNS_FOR_A_REPEAT = 8 };
    if (!run && !is_late && (!schedules || schedules >= FEWEST_RUNS_FOR_A_REPEAT))
        test_determinism();
    comparison_consider_run();
    return true;
}

/* Late runs get as much time as whole ones. They come in series, since each series starts by making
 * the set-up once. */
static void search_at_random(const struct search_request *request)
{
    enum { SET_UPS_IN_A_SERIES = 4 };
    bool wants_late_runs = true;
    while (!worker_should_stop() && run_at_random(request, false)) {
        if (!worker.progress->set_up || worker.late.time_spent > worker.whole.time_spent) continue;
        uint64_t until =
            worker.whole.time_spent + SET_UPS_IN_A_SERIES * worker.progress->set_up_end.cpu_time;
        while (wants_late_runs && !worker_should_stop() && worker.late.time_spent < until)
            wants_late_runs = run_at_random(request, true);
    }
}

/* Returns false if no branch was open. */
static bool run_branch(struct solo_branches *branches)
{
    struct search *search = worker.search;
    uint32_t branch = solo_branches_claim(branches, &worker.record->trace.prefix);
    if (!branch) return false;
    struct solo_plan plan = search->plan;
    plan.is_complete_search = true;
    /* A program that is proved must not rely on zeros in new blocks. */
    plan.chaos_seed = 1;
    plan.keeps_sleep_sets = branches->branching == SOLO_BRANCH_AT_RACES;
    plan.premises = branches->premises;
    const struct solo_prefix *prefix = &worker.record->trace.prefix;
    uint32_t set_up = worker.progress->set_up;
    plan.wants_checkpoint = set_up && branches == search->reduced && prefix->departure_count &&
                            prefix->departures[0].index >= worker.progress->set_up_end.steps;
    plan.set_up = plan.wants_checkpoint ? set_up : 0;
    enum solo_ending ending = try_plan(plan);
    if (ending == SOLO_OUT_OF_TIME) return true;
    struct solo_finished_run execution = worker_execution();
    if (ending == SOLO_DIVERGED ||
        worker.scheduler->run.recording.departure_position < prefix->departure_count) {
        note_divergence();
        execution.count = execution.untaken_count = 0;
    }
    if (ending == SOLO_NOT_ENABLED) {
        solo_branches_finish_in_vain(branches, branch);
        return true;
    }
    experience_learn_sites(&worker.whole, &execution);
    bool is_first = ending < SOLO_REDUNDANT && branches == search->reduced && !plan.set_up &&
                    !atomic_exchange(&worker.progress->has_whole_run, true);
    if (is_first) learn_set_up();
    struct solo_analysis analysis =
        solo_branches_finish(branches, branch, &execution, worker_should_stop_with);
    if (analysis.has_fixed_race) worker.progress->gaps[SOLO_GAP_PENDING]++;
    if (analysis.is_unfinished || (branches->is_full && branches == search->reduced))
        worker.progress
            ->gaps[worker_should_stop() ? SOLO_GAP_SEARCH_TIME : SOLO_GAP_SEARCH_MEMORY]++;
    if (is_first) test_determinism();
    comparison_consider_run();
    return true;
}

/* Once it is clear that the search may not finish, a part of the time goes to a search by depth.
 * That finds simple bugs early, and leaves something proved if time runs out. */
static void search_completely(void)
{
    enum { ONE_PART_IN = 4 };
    struct search *search = worker.search;
    uint64_t soon =
        search->started_at + solo_min(2 * SOLO_SECOND, (search->deadline - search->started_at) / 4);
    uint64_t time_by_depth = 0;
    while (!worker_should_stop() && !solo_branches_are_done(search->reduced) &&
           !search->reduced->is_full) {
        uint64_t now = solo_now();
        if (now > soon + ONE_PART_IN * time_by_depth && !worker.progress->will_finish &&
            run_branch(search->bounded))
            time_by_depth += solo_now() - now;
        else if (!run_branch(search->reduced)) solo_nap(200 * SOLO_US);
    }
}

static void note_lost_parent(int number) { (void)number, worker.has_lost_parent = true; }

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
    worker.job = runner_open(search, worker_should_stop);
    worker.scheduler = solo_job_scheduler(worker.job);
    worker.record = solo_scheduler_record(worker.scheduler);
    if (search->earlier) search_nearby();
    else if (search->reduced) search_completely();
    else search_at_random(&search->options->mode.search);
    bool is_partly_instrumented = false;
    if (search->progress.tried)
        worker.unseen_code = verdict_unseen_code(worker.job, search->progress.sees_loads_and_stores,
                                                 &is_partly_instrumented);
    if (sources_are_python()) search->progress.is_python = true;
    if (is_partly_instrumented) search->progress.is_partly_instrumented = true;
    worker_finish();
}
