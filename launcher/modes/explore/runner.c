/* Runs one schedule after another.
 *
 * As a rule the PEs are launched once, and fork a child for each run when they have loaded the
 * library. So Python imports its packages only once. A program that starts others, that a wrapper
 * starts, or that has threads by then, is launched afresh each time. */
#include "modes/explore/runner.h"

#include "diagnose/crash.h"
#include "diagnose/findings.h"
#include "diagnose/hangs.h"
#include "diagnose/liveness.h"
#include "diagnose/suppressions.h"
#include "modes/explore/captures.h"
#include "modes/explore/checkpoint.h"
#include "run/input.h"
#include "run/processes.h"
#include "run/rendezvous.h"
#include "run/replay.h"
#include "sandbox/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define TICK (20 * SOLO_MS)
/* For a run that has ended but for its exit handlers and wrappers. */
#define GRACE_AFTER_SUCCESS (60 * SOLO_SECOND)
#define GRACE_AFTER_FAILURE (5 * SOLO_SECOND)
#define NEVER UINT64_MAX

static struct runner {
    struct search *search;
    bool (*should_stop)(void);
    struct options options;
    struct solo_job *job;
    struct solo_scheduler *scheduler;
    int job_fd, rendezvous_fd;
    uint64_t token;
    sigset_t mask;
    off_t input_start;
    bool forks, input_is_probe, is_launched, has_loop;

    struct checkpoint *checkpoint; /* at which the PEs are waiting, or NULL */
    bool forbids_checkpoints;
    uint64_t time_to_checkpoint;

    /* Of the present run. */
    bool has_lost_a_pe, cannot_fork;
    struct solo_finding errors[16];
    size_t error_count;
    struct hang_watch hang_watch;
    char *hang;
    uint64_t started_at, exit_by, give_up_at;
} runner;

static void end_run(enum solo_ending ending, int status)
{
    solo_scheduler_end(runner.scheduler, ending, status);
}

static void on_process_end(int pe)
{
    const struct process *process = process_of(pe);
    runner.has_lost_a_pe |= runner.forks;
    runner.cannot_fork |= !process->has_joined;
    int waited = process->child ? 0 : process->wait_status,
        global_exit = (int)runner.job->global_exit;
    int signal_number = WIFSIGNALED(waited) ? WTERMSIG(waited)
                        : process->is_wrapped && process_has_ended(pe)
                            ? crash_signal(runner.job, pe)
                            : 0;
    int status = global_exit     ? (uint8_t)global_exit
                 : signal_number ? STATUS_SIGNAL_BASE + signal_number
                                 : WEXITSTATUS(waited);
    if (status || global_exit) end_run(status ? SOLO_RUN_FAILED : SOLO_CALLED_OFF, status);
    if (process_has_ended(pe)) runner.scheduler->pes[pe].has_ended = true;
}

/* An error is kept only for as long as its run. The rest is evidence. */
static void take_finding(int pe)
{
    struct solo_finding finding = solo_job_mailbox(runner.job, pe)->finding;
    if (finding.kind == SOLO_SETUP) {
        findings_add_from_pe(&finding);
        end_run(SOLO_REFUSED, SOLO_STATUS_MISTAKE);
    } else if (finding.severity < SOLO_ERROR || suppressions_cover(&finding)) {
        /* The detector no longer vouches for a run that has such a race. */
        if (finding.severity == SOLO_ERROR && finding.kind == SOLO_RACE)
            runner.scheduler->run.false_premises |= SOLO_NO_DATA_RACE;
        if (finding.severity >= SOLO_WARNING)
            runner.search->progress.assumptions |= 1U << SOLO_ASSUMES_WARNINGS;
        uint64_t identity = solo_finding_identity(&finding) + (uint64_t)pe;
        runner.scheduler
            ->harmless_findings[identity % SOLO_COUNT(runner.scheduler->harmless_findings)] =
            identity;
        findings_add_from_pe(&finding);
    } else if (!finding.is_sanitizers) {
        if (runner.error_count < SOLO_COUNT(runner.errors))
            runner.errors[runner.error_count++] = finding;
        if (runner.forks || finding.severity == SOLO_FATAL)
            end_run(SOLO_RUN_FAILED, SOLO_STATUS_MISTAKE);
    }
    runner.job->pes[pe].has_finding = 0;
    solo_futex_wake(&runner.job->pes[pe].has_finding, SOLO_FUTEX_ALL);
}

static void answer_pes(void)
{
    struct solo_scheduler *scheduler = runner.scheduler;
    solo_site site = scheduler->run.liveness_wanted;
    if (site) {
        scheduler->liveness[site % SOLO_COUNT(scheduler->liveness)] =
            (struct solo_liveness){site, liveness_dead_registers(site)};
        scheduler->run.liveness_wanted = 0;
    }
    for (int pe = 0; pe < solo_config.npes; pe++)
        if (runner.job->pes[pe].has_finding) take_finding(pe);
}

static void say_nothing(const char *lines) { (void)lines; }

struct solo_job *runner_open(struct search *search, bool (*should_stop)(void))
{
    runner = (struct runner){search, should_stop, *search->options,
                             .forks = !search->terms.needs_launching};
    runner.options.gdb_pe = -1;
    solo_config = runner.options.config;
    solo_config.debugging = SOLO_NO_DEBUGGER;
    solo_config.scheduling = SOLO_SEARCHING;
    solo_config.tools &= ~(unsigned)SOLO_TOOL_TRACE;
    dup2(input_open(&runner.input_is_probe), STDIN_FILENO);
    runner.input_start = lseek(STDIN_FILENO, 0, SEEK_CUR);
    runner.rendezvous_fd = rendezvous_open(&runner.token);
    runner.job = solo_job_create(&runner.job_fd);
    if (!runner.job) _exit(STATUS_FAILURE);
    runner.scheduler = solo_job_scheduler(runner.job);
    sigprocmask(SIG_SETMASK, NULL, &runner.mask);
    replay_prepare_environment(runner.options.program_path);
    findings_open(&runner.job->modules, say_nothing);
    processes_open(runner.job, &runner.options, on_process_end);
    captures_open(&runner.options);
    sandbox_open((struct sandbox_plan){runner.options.directory, search->terms.needs_copy});
    sandbox_show_activity(&runner.scheduler->sandbox_activity);
    return runner.job;
}

static void attend(uint64_t deadline)
{
    loop_turn(deadline);
    processes_reap();
}

static void end_processes(void)
{
    if (!runner.is_launched) return;
    processes_kill(false);
    while (processes_remain()) attend(solo_now() + SOLO_MS);
    if (runner.forks) processes_sweep();
    processes_reset();
    runner.is_launched = false;
    checkpoint_free(runner.checkpoint);
    runner.checkpoint = NULL;
}

static void launch(void)
{
    static struct place anywhere[SOLO_MAX_PES];
    for (int pe = 0; pe < solo_config.npes; pe++) {
        anywhere[pe] = (struct place){.numa_node = -1, .cache = -1};
        solo_job_mailbox(runner.job, pe)->crash.signal = 0;
    }
    lseek(STDIN_FILENO, runner.input_start, SEEK_SET);
    runner.scheduler->run_number = 0;
    runner.scheduler->drops_checkpoint = false;
    runner.is_launched = true;
    processes_start(runner.job_fd, runner.token, runner.rendezvous_fd, anywhere, &runner.mask);
    if (runner.has_loop) return;
    runner.has_loop = true;
    loop_open(3 * (size_t)solo_config.npes + 4);
    rendezvous_start(runner.job_fd, answer_pes);
}

/* Those in shmem_init wait for one that has ended without it. */
static bool has_absentee(void)
{
    bool has_left = false, has_come = false;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        const struct solo_scheduled_pe *its = &runner.scheduler->pes[pe];
        has_left |= its->has_ended && !its->has_started && (runner.forks || !process_of(pe)->child);
        has_come |= !its->has_ended && runner.job->pes[pe].state != SOLO_PE_STARTING;
    }
    return has_left && has_come;
}

static bool has_read_probe(void)
{
    return runner.input_is_probe && input_probe_was_read(STDIN_FILENO);
}

/* What the run has done that the search's terms do not allow for. */
static struct run_result breaches_of_terms(void)
{
    struct sandbox_report report = sandbox_report();
    return (struct run_result){
        .has_read_input = has_read_probe(),
        .needs_copy = report.has_changed_files && !runner.search->terms.needs_copy,
        .needs_launching = runner.forks && (report.has_started_programs || runner.cannot_fork ||
                                            runner.scheduler->refuses_forks),
        .is_refused_files = *report.refusal};
}

static bool is_in_vain(void)
{
    struct run_result breaches = breaches_of_terms();
    return breaches.has_read_input || breaches.needs_copy || breaches.needs_launching ||
           breaches.is_refused_files;
}

static uint64_t grace_after(const struct solo_run *run)
{
    bool waits_for_turns = run->arrived == solo_config.npes && run->ending != SOLO_OUT_OF_TIME &&
                           run->status != STATUS_TIMEOUT;
    if (!waits_for_turns) return runner.forks ? 0 : TICK;
    return run->status ? GRACE_AFTER_FAILURE : GRACE_AFTER_SUCCESS;
}

static void watch_run(void)
{
    const struct solo_run *run = &runner.scheduler->run;
    uint64_t now = solo_now() - runner.search->time_stopped;
    captures_bound();
    if (runner.options.timeout && now - runner.started_at > runner.options.timeout)
        end_run(SOLO_RUN_FAILED, STATUS_TIMEOUT);
    /* A mutex that was locked before the fork may never open again. The caller repeats such a run.
     */
    if (runner.checkpoint && now - runner.started_at > SOLO_SECOND + 4 * runner.time_to_checkpoint)
        end_run(SOLO_RUN_FAILED, STATUS_TIMEOUT);
    if (runner.has_lost_a_pe || solo_job_is_damaged(runner.job))
        end_run(SOLO_RUN_FAILED, SOLO_STATUS_MISTAKE);
    /* As in any job, an exit handler cannot hold shmem_global_exit up for good. */
    uint8_t global_status = (uint8_t)runner.job->global_exit;
    if (runner.job->global_exit && runner.exit_by == NEVER) runner.exit_by = now + SOLO_SECOND;
    if (now >= runner.exit_by)
        end_run(global_status ? SOLO_RUN_FAILED : SOLO_CALLED_OFF, global_status);
    if (has_absentee()) end_run(SOLO_DEADLOCKED, SOLO_STATUS_MISTAKE);
    if (!runner.hang) runner.hang = hang_look_for(&runner.hang_watch, runner.scheduler, now);
    bool must_stop = runner.hang || runner.should_stop() || is_in_vain();
    if (must_stop) end_run(SOLO_OUT_OF_TIME, 0);
    if (run->ending && runner.give_up_at == NEVER) runner.give_up_at = now + grace_after(run);
    if (must_stop || runner.has_lost_a_pe) runner.give_up_at = 0;
}

static bool has_given_up(void)
{
    return solo_now() - runner.search->time_stopped >= runner.give_up_at;
}

static void run_forks(void)
{
    struct solo_scheduler *scheduler = runner.scheduler;
    for (int pe = 0; pe < solo_config.npes && !has_given_up(); pe += process_of(pe)->has_joined) {
        if (process_of(pe)->has_joined) continue;
        attend(solo_now() + TICK);
        watch_run();
    }
    /* A library's constructor may hold a file open, and all the children would share that. */
    for (int pe = 0; pe < solo_config.npes && !scheduler->run_number; pe++)
        runner.cannot_fork |= sandbox_report().has_changed_files || process_of(pe)->is_wrapped;
    scheduler->alive = (uint32_t)solo_config.npes;
    scheduler->run_number++;
    solo_futex_wake(&scheduler->run_number, SOLO_FUTEX_ALL);
    for (uint32_t calls = scheduler->calls; answer_pes(), scheduler->alive && !has_given_up();
         calls = scheduler->calls) {
        solo_futex_wait(&scheduler->calls, calls, SOLO_FUTEX_ALL, solo_now() + TICK);
        if (!scheduler->alive) break;
        attend(0);
        watch_run();
    }
    if (scheduler->alive) end_processes();
}

static void run_processes(void)
{
    while (processes_remain() && !has_given_up()) {
        attend(solo_now() + SOLO_MS / 2);
        answer_pes();
        watch_run();
    }
    end_processes();
}

static void begin_watching(void)
{
    captures_rewind(runner.checkpoint);
    runner.has_lost_a_pe = false;
    runner.error_count = 0;
    runner.hang_watch = (struct hang_watch){0};
    runner.started_at = solo_now() - runner.search->time_stopped;
    runner.exit_by = runner.give_up_at = NEVER;
}

/* The PEs that wait there end, and those that they were forked from take over again. */
static void drop_checkpoint(void)
{
    checkpoint_free(runner.checkpoint);
    runner.checkpoint = NULL;
    runner.scheduler->drops_checkpoint = true;
    begin_watching();
    run_forks();
    runner.scheduler->drops_checkpoint = false;
}

static void run_from_start(const struct solo_plan *plan)
{
    sandbox_reset();
    solo_job_reset(runner.job, runner.job_fd);
    solo_scheduler_reset(runner.scheduler, plan);
    begin_watching();
    if (!runner.is_launched) launch();
    if (runner.forks) run_forks();
    else run_processes();
}

static bool can_resume(const struct solo_plan *plan)
{
    const struct solo_plan *last = &runner.scheduler->plan;
    return plan->wants_checkpoint && plan->set_up == last->set_up &&
           plan->real_epoch == last->real_epoch && plan->chaos_seed == last->chaos_seed &&
           plan->is_complete_search == last->is_complete_search && plan->premises == last->premises;
}

/* Returns false if the run is still to be made. */
static bool run_by_checkpoint(const struct solo_plan *plan)
{
    struct solo_scheduler *scheduler = runner.scheduler;
    if (!runner.checkpoint) {
        run_from_start(plan);
        runner.forbids_checkpoints = scheduler->run.refuses_checkpoint;
        if (scheduler->run.ending != SOLO_AT_CHECKPOINT) return true;
        if (!runner.is_launched) return false;
        scheduler->run.ending = SOLO_GOING_ON;
        for (int pe = 0; pe < solo_config.npes; pe++)
            solo_scheduler_actor(scheduler, pe, 0)->has_turn = false;
        runner.time_to_checkpoint = solo_now() - runner.search->time_stopped - runner.started_at;
        captures_note_checkpoint();
        if (!sandbox_report().has_changed_files)
            runner.checkpoint = checkpoint_take(runner.job, runner.job_fd);
    }
    solo_scheduler_reset(scheduler, plan);
    if (!runner.checkpoint || !checkpoint_restore(runner.checkpoint, runner.job_fd)) {
        runner.forbids_checkpoints = true;
        drop_checkpoint();
        return false;
    }
    sandbox_reset();
    begin_watching();
    run_forks();
    return true;
}

void runner_forbid_checkpoints(void) { runner.forbids_checkpoints = true; }

struct run_result runner_run(struct solo_plan plan)
{
    const struct solo_run *run = &runner.scheduler->run;
    plan.forks_for_each_run = runner.forks;
    plan.wants_checkpoint &= plan.set_up && runner.forks && !runner.forbids_checkpoints;
    if (runner.checkpoint && !can_resume(&plan)) drop_checkpoint();
    plan.wants_checkpoint = plan.wants_checkpoint && run_by_checkpoint(&plan);
    if (!plan.wants_checkpoint) run_from_start(&plan);
    struct run_result result = breaches_of_terms();
    result.ending = run->ending % SOLO_ENDINGS;
    result.status = (uint8_t)run->status;
    result.hang = runner.hang;
    result.was_resumed = plan.wants_checkpoint && run->is_past_set_up && !run->refuses_checkpoint;
    if (runner.error_count && result.ending != SOLO_REFUSED) {
        result.ending = SOLO_RUN_FAILED;
        result.status = SOLO_STATUS_MISTAKE;
    }
    return result;
}

void runner_add_errors(struct run_result result)
{
    for (size_t i = 0; i < runner.error_count; i++) findings_add_from_pe(&runner.errors[i]);
    for (int pe = 0; pe < solo_config.npes; pe++)
        if (result.status == STATUS_SIGNAL_BASE + crash_signal(runner.job, pe))
            crash_report(runner.job, pe, crash_signal(runner.job, pe));
    if (result.ending != SOLO_DEADLOCKED && result.ending != SOLO_LIVELOCKED) return;
    struct finding *deadlock = findings_begin(SOLO_DEADLOCK, &(struct pe_set){0});
    finding_add_line(deadlock, 0, "no PE could go on");
    for (int pe = 0; pe < solo_config.npes; pe++)
        if (!runner.scheduler->pes[pe].has_left)
            finding_add_line(deadlock, solo_scheduler_actor(runner.scheduler, pe, 0)->next.site,
                             "PE %d was waiting", pe);
}

void runner_close(void)
{
    end_processes();
    processes_sweep();
    sandbox_close(false);
}

void runner_signal_pes(int number)
{
    if (runner.is_launched) processes_signal(number, false);
}
