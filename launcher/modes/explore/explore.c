/* Directs a search. Workers try schedules with their output hidden. The one that fails is shrunk,
 * and then run as an ordinary job, which shows its output, its findings and its cause. */
#include "modes/explore/explore.h"

#include "diagnose/findings.h"
#include "diagnose/suppressions.h"
#include "diagnose/verdict.h"
#include "modes/explore/runner.h"
#include "modes/explore/workers.h"
#include "options/parsing.h"
#include "options/unit_tests.h"
#include "run/files.h"
#include "run/input.h"
#include "run/supervisor.h"
#include "sandbox/sandbox.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const struct search_request *request_of(const struct search *search)
{
    return &search->options->mode.search;
}
static bool is_complete(const struct search *search)
{
    return request_of(search)->how != EXPLORE_RANDOMLY;
}

static void open_branches(struct solo_branches **branches, enum solo_branching branching,
                          solo_premises premises)
{
    if (*branches) munmap(*branches, sizeof **branches);
    *branches = allocate_shared(sizeof **branches);
    solo_branches_open(*branches, branching, premises);
}

static void start_over(struct search *search)
{
    search->progress = (struct search_progress){search->terms};
    search->plan.has_file_steps = search->terms.needs_copy && !search->earlier;
    if (!is_complete(search)) return;
    bool reduces = request_of(search)->how == EXPLORE_ALL;
    solo_premises premises = SOLO_NO_SHARED_FILES;
    if (search->options->config.tools & SOLO_TOOL_RACES)
        premises |= SOLO_NO_DATA_RACE | SOLO_NO_FLAG_RACE | SOLO_LOOPS_LOAD_CONSTANTS;
    open_branches(&search->reduced, reduces ? SOLO_BRANCH_AT_RACES : SOLO_BRANCH_EVERYWHERE,
                  reduces ? premises & ~search->terms.false_premises : 0);
    open_branches(&search->bounded, SOLO_BRANCH_BY_DEPTH, 0);
    search->plan.interrupting = !(search->reduced->premises & SOLO_NO_DATA_RACE)
                                    ? SOLO_INTERRUPT_IF_STUCK
                                : search->terms.computes_long ? SOLO_INTERRUPT_NEVER
                                                              : SOLO_INTERRUPT_TO_FIND_RACE;
}

static bool are_same(struct search_terms a, struct search_terms b)
{
    return a.needs_input == b.needs_input && a.needs_copy == b.needs_copy &&
           a.needs_launching == b.needs_launching && a.runs_alone == b.runs_alone &&
           a.computes_long == b.computes_long && a.false_premises == b.false_premises;
}

/* Returns whether the search must start again. */
static bool change_terms(struct search *search)
{
    struct search_terms wanted = search->progress.wanted_terms;
    /* Runs side by side may have got in each other's way, as through a socket. */
    if (search->progress.trouble == FAILURE_IS_UNREPEATABLE && !search_is_out_of_time(search))
        wanted.runs_alone = true;
    if (search->is_interrupted || are_same(wanted, search->terms) ||
        (search->progress.finder && search->progress.trouble == FAILURE_REPEATS))
        return false;
    if (wanted.needs_input && !search->terms.needs_input) {
        uint64_t asked_at = solo_now();
        if (!input_spool_all(isatty(STDIN_FILENO) ? UINT64_MAX : search->deadline)) {
            solo_message("oshrun: the program reads its standard input, and that has not ended");
            return false;
        }
        if (isatty(STDIN_FILENO) && search->deadline != UINT64_MAX)
            search->deadline += solo_now() - asked_at;
    }
    search->terms = wanted;
    return true;
}

/* A failure that does not come back when the runs go alone has still happened. */
static struct evidence run_search(struct search *search)
{
    static struct search_progress unrepeatable;
    struct evidence earlier = {0};
    for (;;) {
        start_over(search);
        struct evidence evidence = workers_run(search);
        bool is_unrepeatable = search->progress.trouble == FAILURE_IS_UNREPEATABLE;
        if (!change_terms(search)) {
            bool has_gone = !search->progress.finder && unrepeatable.finder;
            if (has_gone) search->progress = unrepeatable;
            evidence_free(has_gone ? &evidence : &earlier);
            return has_gone ? earlier : evidence;
        }
        evidence_free(is_unrepeatable ? &earlier : &evidence);
        if (!is_unrepeatable) continue;
        unrepeatable = search->progress;
        earlier = evidence;
    }
}

static struct solo_phrase count_text(const struct search *search)
{
    uint64_t tried = search->progress.tried;
    return solo_phrase(
        "%lu schedule%s%.40s", tried, tried == 1 ? "" : "s",
        is_complete(search) ? "" : solo_phrase(" (seed %lu)", request_of(search)->seed).text);
}

static json_t *search_as_json(const struct search *search, const char *schedule_file)
{
    static const char *const names[] = {
        [EXPLORE_RANDOMLY] = "random", [EXPLORE_ALL] = "all", [EXPLORE_UNREDUCED] = "unreduced"};
    const struct search_request *request = request_of(search);
    return json_pack("{ss sI sI so so s[]}", "kind", names[request->how], "schedules",
                     (json_int_t)search->progress.tried, "abandoned",
                     (json_int_t)search->progress.abandoned, "seed",
                     is_complete(search) ? json_null() : json_integer((json_int_t)request->seed),
                     "schedule", json_user_text(schedule_file), "steps");
}

/* Runs the search's schedule as an ordinary job, though in the sandbox. */
static int run_shown(struct options *options, struct job_plan plan, const struct search *search)
{
    if (!options->config.debugging) dup2(input_open_for_last_run(), STDIN_FILENO);
    options->config.scheduling = SOLO_REPLAYING;
    plan.options = options;
    plan.script = search->failure;
    sandbox_open((struct sandbox_plan){options->directory, search->terms.needs_copy});
    int status = run_job(plan).verdict.failure;
    char *kept = sandbox_close(status && !plan.is_only_profiled);
    if (kept) fprintf(stderr, "oshrun: the files that this run wrote are in %s\n", kept);
    free(kept);
    return status;
}

static void print_findings(const struct evidence *evidence)
{
    for (size_t i = 0; !findings_are_withheld() && i < json_array_size(evidence->texts); i++)
        fputs(json_string_value(json_object_get(json_array_get(evidence->texts, i), "text")),
              stderr);
}

/* From what was kept of the run, since it cannot be made again. */
static int tell_unrepeatable(const struct search *search, const struct evidence *evidence)
{
    struct solo_verdict verdict = {.failure = search->failure->status};
    json_t *json = search_as_json(search, NULL), *none = json_array();
    json_t *steps = json_object_get(evidence->failure, "steps");
    if (steps) json_object_set(json, "steps", steps);
    if (search->options->is_for_oshverify)
        json_object_set_new(json, "trouble", json_string("unrepeatable"));
    write_whole(STDERR_FILENO, search->progress.output, search->progress.output_length);
    print_findings(evidence);
    fputs(json_string_value(json_object_get(evidence->failure, "text")), stderr);
    solo_message("oshrun: this run failed with status %d, but not when it was repeated: the "
                 "program is not deterministic by itself, as when it reads /dev/urandom. Tried %s",
                 verdict.failure, count_text(search).text);
    unit_tests_share_findings(evidence->findings);
    verdict_write_json(search->options, &verdict, evidence->findings, none, json);
    files_commit();
    json_decref(none);
    json_decref(json);
    return verdict.failure;
}

static int show_failure(char **arguments, struct options *options, const struct place *places,
                        const struct search *search, const struct evidence *evidence)
{
    const struct schedule *failure = search->failure;
    FILE *file = files_draft(SCHEDULE_FILE);
    if (file) schedule_write(failure, file);
    json_t *json = search_as_json(search, options->files[SCHEDULE_FILE].name);
    char *command = options_command_for_replay(arguments, options);
    struct solo_phrase found =
        solo_phrase("A search found this run after %.150s.", count_text(search).text);
    int replayed = run_shown(
        options,
        (struct job_plan){
            .places = places, .search = json, .search_text = found.text, .replay_command = command},
        search);
    json_decref(json);
    if (!replayed) {
        free(command);
        return tell_unrepeatable(search, evidence);
    }
    if (!options->is_for_oshverify) fprintf(stderr, "oshrun: repeat it with:\n  %s\n", command);
    if (replayed != failure->status)
        solo_message("oshrun: the program is not deterministic by itself: that run first ended "
                     "with status %d",
                     failure->status);
    if (!options->is_for_oshverify)
        solo_message("oshrun: found a failure after %s", count_text(search).text);
    free(command);
    return failure->status;
}

/* For a program that could not be searched at all. Returns the status. */
static int explain_trouble(const struct search *search)
{
    const struct search_progress *progress = &search->progress;
    int status = search->failure->status;
    if (progress->trouble == PROGRAM_IS_REFUSED) return status;
    write_whole(STDERR_FILENO, progress->output, progress->output_length);
    solo_message("oshrun: error: there is nothing to explore, since the program %s shmem_init",
                 status ? solo_phrase("ended with status %d before", status).text : "did not call");
    return status ? status : STATUS_USAGE;
}

static struct solo_claim claim_of(struct search *search)
{
    const struct search_progress *progress = &search->progress;
    struct solo_claim claim = {.assumptions = progress->assumptions};
    if (!progress->tried || progress->must_restart || progress->finder) return claim;
    unsigned depth = is_complete(search) ? solo_branches_depth_reached(search->bounded) : 0;
    claim.departures = depth ? depth - 1 : 0;
    claim.extent = is_complete(search) && solo_branches_are_done(search->reduced) ? SOLO_COVERED
                   : claim.departures                                             ? SOLO_BOUNDED
                                                                                  : SOLO_SAMPLED;
    return claim;
}

static struct solo_verdict verdict_of(struct search *search)
{
    const struct search_progress *progress = &search->progress;
    struct solo_verdict verdict = {
        .request = {search->options->config.tools & SOLO_TOOL_CHECK, true, is_complete(search)},
        .is_partly_instrumented = progress->is_partly_instrumented};
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++) verdict.gaps[gap] = progress->gaps[gap];
    verdict.claim = claim_of(search);
    if (progress->trouble == FILES_ARE_REFUSED || progress->trouble == RUN_HANGS) {
        verdict.gaps[progress->trouble == RUN_HANGS ? SOLO_GAP_HANG : SOLO_GAP_FILES] = 1;
        verdict.details = progress->output;
    } else if (verdict.claim.extent < (is_complete(search) ? SOLO_COVERED : SOLO_SAMPLED)) {
        bool is_full = is_complete(search) && search->reduced->is_full;
        verdict.gaps[is_full ? SOLO_GAP_SEARCH_MEMORY : SOLO_GAP_SEARCH_TIME]++;
    }
    solo_verdict_limit_claim(&verdict);
    return verdict;
}

/* The profile is of one plain run, whose files are no more real than the others' were. */
static void make_profile(struct options *options, const struct place *places,
                         const struct search *search, const struct solo_verdict *verdict)
{
    char *claim = solo_claim_text(verdict->claim),
         *text = format_text(
             "A search found no failure in %s%s%s%s. The rest of this page shows one run.",
             count_text(search).text, *claim ? "; " : "", claim,
             solo_verdict_outcome(verdict) == SOLO_PASSED
                 ? ""
                 : ". It is incomplete: not everything was checked");
    uint64_t now = solo_now(), left = search->deadline > now ? search->deadline - now : 0;
    options->only_output = open("/dev/null", O_WRONLY | O_CLOEXEC);
    options->config.tools = SOLO_TOOL_TRACE;
    if (search->deadline != UINT64_MAX) options->timeout = left + SOLO_SECOND;
    search->failure->length = 0;
    run_shown(options,
              (struct job_plan){.places = places, .search_text = text, .is_only_profiled = true},
              search);
    free(text);
    free(claim);
}

/* To one digit, which is more than it knows. */
static uint64_t rounded_estimate(const struct search *search)
{
    uint64_t estimate = solo_max(search->progress.estimate, search->progress.tried), unit = 1;
    while (estimate / unit >= 10) unit *= 10;
    return (estimate + unit - 1) / unit * unit;
}

static void say_what_is_proved(struct search *search, const struct solo_verdict *verdict)
{
    if (is_complete(search) && search->progress.tried &&
        !(search->options->config.tools & SOLO_TOOL_RACES))
        solo_message(
            "note: the program's own loads and stores were not seen, so only its calls "
            "were reordered.%s",
            search->progress.is_python
                ? ""
                : " To have them seen, build it with oshcc --races, and run it with --races");
    if (search->progress.late_tried)
        solo_message("note: the program has a long set-up with no synchronisation but collectives, "
                     "so %lu of the schedules varied only what follows it",
                     (uint64_t)search->progress.late_tried);
    char *claim = solo_claim_text(verdict->claim);
    bool has_passed = solo_verdict_outcome(verdict) == SOLO_PASSED;
    if (has_passed)
        fprintf(stderr, "oshrun: no failure in %s%s%s\n", count_text(search).text,
                *claim ? "; " : "", claim);
    else if (*claim) fprintf(stderr, "oshrun: %s\n", claim);
    free(claim);
    if (has_passed) return;
    if (verdict->gaps[SOLO_GAP_SEARCH_TIME] && search->progress.estimate)
        solo_message("note: the whole search would take about %lu runs, or more",
                     rounded_estimate(search));
    if (!search->progress.tried) solo_message("oshrun: incomplete: no run came to its end");
    else
        solo_message("oshrun: incomplete: no failure in %s, but not everything was checked",
                     count_text(search).text);
}

static int conclude(struct options *options, const struct place *places, struct search *search,
                    struct evidence *evidence)
{
    struct solo_verdict verdict = verdict_of(search);
    print_findings(evidence);
    if (evidence->interruption) {
        verdict.failure = STATUS_SIGNAL_BASE + evidence->interruption;
        verdict.gaps[SOLO_GAP_SEARCH_TIME] = 0;
        solo_verdict_limit_claim(&verdict);
        solo_message("oshrun: the search was stopped by a signal, after %s",
                     count_text(search).text);
    } else if (search->progress.finder && !verdict.details) {
        verdict = (struct solo_verdict){.failure = explain_trouble(search)};
    } else if (options->config.tools & SOLO_TOOL_TRACE && search->progress.tried &&
               !verdict.details) {
        make_profile(options, places, search, &verdict);
    }
    json_t *unchecked = verdict_unchecked(&verdict, json_incref(evidence->unseen_code));
    json_t *json = search_as_json(search, NULL);
    if (is_complete(search) && verdict.claim.extent < SOLO_COVERED && search->progress.estimate)
        json_object_set_new(json, "estimate", json_integer((json_int_t)rounded_estimate(search)));
    json_object_set_new(json, "claim", verdict_claim_as_json(verdict.claim));
    static const char *const troubles[] = {[PROGRAM_IS_REFUSED] = "refused",
                                           [NOTHING_TO_EXPLORE] = "no-init",
                                           [FILES_ARE_REFUSED] = "files",
                                           [RUN_HANGS] = "hang"};
    if (options->is_for_oshverify && search->progress.is_python)
        json_object_set_new(json, "python", json_true());
    if (evidence->difference) json_object_set(json, "difference", evidence->difference);
    if (options->is_for_oshverify && search->progress.could_tell_hosts)
        json_object_set_new(json, "could_tell_hosts", json_true());
    if (options->is_for_oshverify)
        json_object_update_new(json, json_pack("{sO ss? ss?}", "calls", evidence->calls,
                                               "shortcoming", sandbox_shortcoming(), "trouble",
                                               search->progress.trouble == NOTHING_TO_EXPLORE &&
                                                       search->failure->status
                                                   ? NULL
                                                   : troubles[search->progress.trouble]));
    char *gaps = verdict_unchecked_text(unchecked);
    unit_tests_share_findings(evidence->findings);
    char *suppressed = suppressions_summary();
    fprintf(stderr, "%s%s", suppressed ? suppressed : "", gaps ? gaps : "");
    free(suppressed);
    verdict_write_json(search->options, &verdict, evidence->findings, unchecked, json);
    if (!files_commit() && !verdict.failure) verdict.failure = STATUS_FAILURE;
    if (!verdict.failure) say_what_is_proved(search, &verdict);
    json_decref(unchecked);
    json_decref(json);
    free(gaps);
    return solo_verdict_status(&verdict);
}

static struct search *open_search(const struct options *options)
{
    struct search *search = allocate_shared(sizeof *search);
    search->options = options;
    search->failure = schedule_new();
    if (options->comparison) search->first_run = schedule_new();
    search->started_at = solo_now();
    search->deadline =
        request_of(search)->time ? search->started_at + request_of(search)->time : UINT64_MAX;
    solo_plan_start_clocks(&search->plan);
    search->terms.needs_launching = !sandbox_can_watch();
    search->terms.needs_copy = !sandbox_can_watch();
    return search;
}

const struct schedule *explore_nearby(const struct options *options, const struct schedule *earlier)
{
    enum { MOST_SECONDS = 5 };
    static struct options searching;
    searching = *options;
    searching.mode = (struct mode){MODE_SEARCH, .search.time = MOST_SECONDS * SOLO_SECOND};
    struct search *search = open_search(&searching);
    search->earlier = earlier;
    if (earlier->real_epoch) {
        search->plan.monotonic_epoch = earlier->monotonic_epoch;
        search->plan.real_epoch = earlier->real_epoch;
    }
    struct evidence evidence = run_search(search);
    evidence_free(&evidence);
    if (evidence.interruption) exit(STATUS_SIGNAL_BASE + evidence.interruption);
    if (search->terms.needs_input) dup2(input_open_for_last_run(), STDIN_FILENO);
    return search->failure->status ? search->failure : earlier;
}

int explore(char **arguments, struct options *options, const struct place *places)
{
    struct search *search = open_search(options);
    if (sandbox_shortcoming() && !options->is_for_oshverify)
        fprintf(stderr, "note: %s\n", sandbox_shortcoming());
    struct evidence evidence = run_search(search);
    bool has_failed = evidence.failure && !evidence.interruption;
    int status = !has_failed ? conclude(options, places, search, &evidence)
                 : search->progress.trouble == FAILURE_IS_UNREPEATABLE
                     ? tell_unrepeatable(search, &evidence)
                     : show_failure(arguments, options, places, search, &evidence);
    evidence_free(&evidence);
    return status;
}
