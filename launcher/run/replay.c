/* The launcher's side of a scheduled job that is shown to the user. */
#include "run/replay.h"

#include "diagnose/sources.h"
#include "run/output.h"
#include "run/program.h"
#include "sandbox/sandbox.h"

#include <stdlib.h>
#include <string.h>

void replay_prepare_environment(const char *program_path)
{
    /* Looking a function up is a store to the globals, and each run of a search would repeat it. */
    if (solo_config.scheduling != SOLO_TIMING && program_links_library(program_path))
        setenv("LD_BIND_NOW", "1", 0);
    /* A thread that spins would only wait to be interrupted. */
    setenv("OMP_WAIT_POLICY", "passive", 1);
    setenv("GOMP_SPINCOUNT", "0", 1);
    setenv("KMP_BLOCKTIME", "0", 1);
    setenv("KMP_AFFINITY", "disabled", 0);
    /* The runtime would count CPUs, of which a search's worker has one and its replay has all. */
    if (solo_config.scheduling == SOLO_TIMING) return;
    setenv("OMP_NUM_THREADS", "2", 0);
    setenv("OPENBLAS_NUM_THREADS", "1", 0);
    /* The order of a Python set would differ between a run and its replay. */
    setenv("PYTHONHASHSEED", "0", 0);
}

void replay_open(struct solo_job *job, const struct schedule *script, uint32_t stop_at)
{
    struct solo_scheduler *scheduler = solo_job_scheduler(job);
    struct solo_plan plan = {.stop_at = stop_at};
    solo_plan_start_clocks(&plan);
    if (script) {
        plan.script_length = script->length;
        plan.set_up = script->set_up;
        plan.chaos_seed = script->chaos_seed;
        plan.has_file_steps = schedule_has_file_steps(script);
        memcpy(solo_scheduler_record(scheduler)->script, script->steps,
               script->length * sizeof *script->steps);
    }
    if (script && script->real_epoch) {
        plan.monotonic_epoch = script->monotonic_epoch;
        plan.real_epoch = script->real_epoch;
    }
    solo_scheduler_reset(scheduler, &plan);
    sandbox_show_activity(&scheduler->sandbox_activity);
}

void replay_note_race(struct solo_job *job, int pe)
{
    struct solo_run *run = &solo_job_scheduler(job)->run;
    if (run->race_reported_at) return;
    run->race_reported_at = run->log_length + 1;
    run->race_reporter = pe;
}

static void say_where_it_left(struct solo_scheduler *scheduler, const struct schedule *script,
                              uint32_t position)
{
    const struct solo_script_step *wanted = &script->steps[position];
    const struct solo_step *found = &scheduler->run.unexpected;
    struct source source = source_of(found->site);
    char *location = source_location(&source);
    struct solo_phrase instead =
        !scheduler->run.left_script_at ? solo_phrase("the job had ended")
        : !found->routine
            ? solo_phrase("that was not possible then")
            : solo_phrase("its next step was %s",
                          solo_routine_name(scheduler->routine_names, found->routine));
    output_note("the program left its schedule at step %u of %u, where PE %d %s: %s%s%s",
                position + 1, script->length, wanted->id.pe,
                schedule_step_text(script, wanted).text, instead.text, *location ? ", at " : "",
                location);
    output_note("it followed the rest as far as it could");
    free(location);
}

struct replay_report replay_conclude(struct solo_job *job, const struct schedule *script,
                                     int status, bool shows_all_steps)
{
    struct solo_scheduler *scheduler = solo_job_scheduler(job);
    const struct solo_run *run = &scheduler->run;
    uint32_t position = run->left_script_at ? run->left_script_at - 1 : run->script_position;
    struct replay_report report = {.has_left_script =
                                       position < script->length &&
                                       (run->left_script_at || status != script->status)};
    if (report.has_left_script) say_where_it_left(scheduler, script, position);
    if (status && script->chaos_seed)
        output_note("in this run new blocks held junk, and sums were made in another order, as "
                    "the standard allows");
    if (status || shows_all_steps) {
        if (script->set_up && script->length)
            output_note("the set-up ran in one fixed order, and is not shown: it ends at "
                        "collective %u of all PEs",
                        script->set_up);
        report.explanation = explain_run(scheduler, shows_all_steps, status != 0);
        if (report.explanation.text) output_say(report.explanation.text);
    }
    if (scheduler->plan.stop_at > run->log_length)
        output_note("gdb did not stop at step %u, since the run had only %u steps",
                    scheduler->plan.stop_at, run->log_length);
    if (status != script->status)
        output_note("this schedule ended with status %d when it was recorded, and now with %d",
                    script->status, status);
    return report;
}
