/* Runs one job, and decides when it ends and with what status. The first reason to end it wins. */
#include "run/supervisor.h"

#include "diagnose/crash.h"
#include "diagnose/debugging.h"
#include "diagnose/findings.h"
#include "diagnose/hangs.h"
#include "diagnose/suppressions.h"
#include "diagnose/verdict.h"
#include "diagnose/waits.h"
#include "options/unit_tests.h"
#include "profile/profile.h"
#include "run/debugger.h"
#include "run/files.h"
#include "run/output.h"
#include "run/processes.h"
#include "run/rendezvous.h"
#include "run/replay.h"
#include "run/signals.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#define TICK (100 * SOLO_MS)
/* Long enough for the other PEs to print a usage message, or to make the same mistake. */
#define GRACE_AFTER_FAILURE (40 * SOLO_MS)
#define GRACE_AFTER_GLOBAL_EXIT SOLO_SECOND
#define GRACE_AFTER_SIGNAL SOLO_SECOND
/* For a PE that spins on plain loads, which nobody can tell from one that computes. */
#define GRACE_AFTER_SKIP (10 * SOLO_SECOND)
#define EXIT_SIGNAL_PERIOD (5 * SOLO_MS)
#define NEVER UINT64_MAX

/* The handlers of the event loop and of signals take no argument, so there is one of these. */
static struct job_run {
    struct job_plan plan;
    struct solo_job *job;
    uint64_t timeout_time, kill_time, next_exit_signal;
    struct {
        bool is_decided, is_impatient; /* an impatient ending does not wait for a stalled reader */
        bool is_damaged;
        int status;
        int terminal_signal;
        struct solo_phrase reason; /* where no finding gives it */
    } ending;
    /* PEs that failed after shmem_finalize with the same status as the first to do so. */
    struct pe_set failed_late;
    int late_status;
    struct hang_watch hang_watch;
    char *hang; /* what each thread was doing, if a scheduled job stood still */
} run;

static bool end_job(int status, uint64_t grace)
{
    if (run.ending.is_decided) return false;
    run.ending.is_decided = true;
    run.ending.status = status;
    /* Another launcher takes the job's status from the PEs, so they must exit with it. */
    if (solo_config.is_foreign) {
        atomic_compare_exchange_strong(&run.job->global_exit, &(uint32_t){0},
                                       (uint32_t)(solo_config.npes + 1) << 8 | (uint8_t)status);
        run.next_exit_signal = 0;
        grace = GRACE_AFTER_GLOBAL_EXIT;
    }
    run.kill_time = solo_now() + grace;
    return true;
}

SOLO_PRINTF(1) static void give_reason(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run.ending.reason.text, sizeof run.ending.reason.text, format, arguments);
    va_end(arguments);
    output_note("%s", run.ending.reason.text);
}

static void end_for_damage(void)
{
    if (run.ending.is_damaged) return;
    run.ending.is_damaged = true;
    finding_add_line(findings_begin(SOLO_CRASH, &(struct pe_set){0}), 0,
                     "a PE has overwritten the job's control block, so the job cannot go on: "
                     "oshrun --check and AddressSanitizer find stray writes");
    findings_print(true);
    end_job(SOLO_STATUS_MISTAKE, 0);
}

static void take_finding(int pe)
{
    struct solo_finding finding = solo_job_mailbox(run.job, pe)->finding;
    if (finding.pe != pe || !findings_add_from_pe(&finding)) end_for_damage();
    /* Another launcher may end everything as soon as this PE exits, and gdb is about to prompt. */
    if (solo_config.is_foreign || solo_config.debugging) findings_print(true);
    if (run.plan.script && finding.kind == SOLO_RACE && finding.severity >= SOLO_ERROR &&
        !suppressions_cover(&finding))
        replay_note_race(run.job, pe);
    if (finding.severity == SOLO_FATAL) debugging_note_fatal_finding(pe);
    if (finding.severity == SOLO_FATAL) end_job(SOLO_STATUS_MISTAKE, GRACE_AFTER_FAILURE);
    run.job->pes[pe].has_finding = 0;
    solo_futex_wake(&run.job->pes[pe].has_finding, SOLO_FUTEX_ALL);
}

static void attend_to_pes(void)
{
    if (solo_job_is_damaged(run.job)) end_for_damage();
    if (run.ending.is_damaged) return;

    uint32_t global_exit = run.job->global_exit;
    if (global_exit && end_job((uint8_t)global_exit, GRACE_AFTER_GLOBAL_EXIT)) {
        run.next_exit_signal = 0;
        if (run.ending.status)
            give_reason("PE %u called shmem_global_exit with status %d", (global_exit >> 8) - 1,
                        run.ending.status);
    }
    for (int pe = 0; pe < solo_config.npes; pe++)
        if (run.job->pes[pe].has_finding) take_finding(pe);
    debugging_attend();
    profile_drain();
}

static void report_failure(int pe, int status, int signal_number)
{
    int exec_error = process_of(pe)->exec_error;
    if (exec_error)
        give_reason("error: cannot run %s: %s", run.plan.options->command[0],
                    exec_error == ENOENT ? "its interpreter or loader is missing"
                                         : solo_job_explain(exec_error));
    else if (!signal_number) give_reason("PE %d exited with status %d", pe, status);
    else crash_report(run.job, pe, signal_number);
}

static void on_process_end(int pe)
{
    const struct process *process = process_of(pe);
    if (process_has_ended(pe)) profile_note_end(pe);
    if ((run.job->global_exit || process->wait_status) && !run.ending.is_decided) attend_to_pes();
    if (run.ending.is_decided) return;
    bool is_finalized = run.job->pes[pe].state == SOLO_PE_FINALIZED;
    /* The others go on after either of these, so they must not wait for this PE's turn to end. */
    if (solo_config.scheduling && process_has_ended(pe) && (!process->wait_status || is_finalized))
        solo_job_scheduler(run.job)->pes[pe].has_ended = true;
    int waited = process->child ? 0 : process->wait_status;
    int signal_number = WIFSIGNALED(waited)                            ? WTERMSIG(waited)
                        : process->is_wrapped && process_has_ended(pe) ? crash_signal(run.job, pe)
                                                                       : 0;
    int status = signal_number ? STATUS_SIGNAL_BASE + signal_number : WEXITSTATUS(waited);
    if (pe == run.plan.options->gdb_pe && !is_finalized) {
        if (!process->child && end_job(status ? status : STATUS_FAILURE, GRACE_AFTER_FAILURE))
            give_reason("gdb has ended, and PE %d with it", pe);
    } else if (solo_config.is_foreign && !status) {
        if (!is_finalized && !run.job->pes[pe].has_exited_cleanly &&
            end_job(SOLO_STATUS_MISTAKE, 0))
            output_note("error: PE %d has failed or been killed before shmem_finalize", pe);
    } else if (status && !is_finalized) {
        end_job(status, GRACE_AFTER_FAILURE);
        report_failure(pe, status, signal_number);
    } else if (status) {
        if (signal_number && !run.late_status) report_failure(pe, status, signal_number);
        if (!run.late_status) run.late_status = status;
        if (!signal_number && status == run.late_status) pe_set_add(&run.failed_late, pe);
    }
}

static void suspend(bool from_terminal)
{
    uint64_t stopped = solo_now();
    processes_signal(SIGTSTP, from_terminal);
    processes_await_stop();
    signals_suffer(SIGTSTP);
    processes_signal(SIGCONT, false);
    if (run.timeout_time != NEVER) run.timeout_time += solo_now() - stopped;
    run.hang_watch = (struct hang_watch){0};
}

static void interrupt(int number, bool from_terminal)
{
    if (number == SIGINT && from_terminal &&
        (debugger_is_running() ||
         (run.plan.options->gdb_pe >= 0 && process_of(run.plan.options->gdb_pe)->child)))
        return;
    debugger_kill();
    /* Under --repeat, a signal to the process group comes both directly and from our parent. */
    static uint64_t echoes_until;
    if (run.plan.options->mode.kind != MODE_ONCE && solo_now() < echoes_until) return;
    echoes_until = solo_now() + TICK;
    processes_signal(number, from_terminal && number != SIGHUP);
    processes_signal(SIGCONT, false);
    run.ending.is_impatient = true;
    if (!end_job(STATUS_SIGNAL_BASE + number, GRACE_AFTER_SIGNAL)) {
        run.kill_time = 0;
        return;
    }
    if (from_terminal && number == SIGINT) run.ending.terminal_signal = number;
    run.ending.reason = solo_phrase("it was interrupted by SIG%s%s", sigabbrev_np(number),
                                    number == SIGINT ? " (Ctrl-C)" : "");
}

static void on_signals(struct watch *watch)
{
    struct signalfd_siginfo info;
    /* A bounded number, so that PEs that never stop calling cannot starve the rest of the loop. */
    for (int left = 16; left-- && read(watch->fd, &info, sizeof info) == sizeof info;) {
        bool from_terminal = info.ssi_code == SI_KERNEL;
        switch (info.ssi_signo) {
        case SIGCHLD: processes_reap(); break;
        case SIGTSTP: suspend(from_terminal); break;
        case SIGUSR1:
        case SIGUSR2: processes_signal((int)info.ssi_signo, false); break;
        case SIGPIPE:
        case SIGXFSZ: break; /* the write fails too, and says more */
        default: interrupt((int)info.ssi_signo, from_terminal);
        }
    }
    loop_arm(watch);
}

static void on_lost_memory(int number)
{
    static const char message[] = "oshrun: error: a PE has cut the job's memory short, or there is "
                                  "no room left for it\n";
    (void)number, (void)!write(STDERR_FILENO, message, sizeof message - 1);
    _exit(SOLO_STATUS_MISTAKE);
}

static int take_signals(sigset_t *before)
{
    sigset_t taken;
    signal(SIGBUS, on_lost_memory);
    signals_block(&taken, before);
    int fd = signalfd(-1, &taken, SFD_NONBLOCK | SFD_CLOEXEC);
    if (fd < 0) quit(STATUS_FAILURE, "cannot watch for signals: %s", solo_job_explain(errno));
    return fd;
}

static void check_output(void)
{
    static bool noticed;
    struct output_failure failure = output_failure();
    int error = failure.error;
    if (!error || noticed) return;
    noticed = true;
    if (error != EPIPE)
        give_reason("error: cannot write %s: %s", failure.destination, strerror(error));
    int status = error == EPIPE ? STATUS_SIGNAL_BASE + SIGPIPE : STATUS_FAILURE;
    if (!end_job(status, 0) && !run.ending.status) run.ending.status = status;
}

/* A rank that has loaded the library may take as long as it likes to call shmem_init. */
static void look_for_absent_ranks(void)
{
    static uint64_t last_change;
    static int absent_before;
    struct pe_set absent = rendezvous_absent_ranks();
    if (absent.count != absent_before || !absent.count) last_change = solo_now();
    absent_before = absent.count;
    if (solo_now() - last_change <= solo_config.join_timeout || !absent.count) return;
    struct finding *finding = findings_begin(SOLO_SETUP, &absent);
    finding_add_line(finding, 0, "%s did not join the job within %s", pe_set_text(&absent).text,
                     solo_time_text(solo_config.join_timeout).text);
    finding_add_line(finding, 0,
                     "every rank must call shmem_init; SHMEM_JOIN_TIMEOUT sets the wait");
    findings_print(true);
    end_job(SOLO_STATUS_MISTAKE, 0);
}

/* The other PEs go on for as long as they can, since they may yet fail. */
static void end_skipped_test(void)
{
    static uint64_t skipped_at;
    if (!skipped_at) skipped_at = solo_now();
    if (waits_are_deadlocked(run.job) || solo_now() - skipped_at > GRACE_AFTER_SKIP)
        end_job(solo_skipped_status(run.job), 0);
}

static void look_for_hang(void)
{
    struct solo_scheduler *scheduler = solo_job_scheduler(run.job);
    if (scheduler->run.ending || solo_config.debugging) return;
    run.hang = hang_look_for(&run.hang_watch, scheduler, solo_now());
    if (!run.hang) return;
    run.job->gaps[SOLO_GAP_HANG] = 1;
    end_job(0, 0);
}

static void tick(void)
{
    attend_to_pes();
    profile_write_some();
    if (run.ending.is_decided || debugger_is_running()) return;
    findings_print(false);
    if (rendezvous_awaits_ranks()) look_for_absent_ranks();
    if (run.job->test_is_skipped) {
        end_skipped_test();
        return;
    }
    if (!solo_config.detects_deadlock) return;
    if (solo_config.scheduling) look_for_hang();
    if (run.hang || !waits_are_deadlocked(run.job)) return;
    debugging_inspect(waits_report_deadlock(run.job));
    end_job(SOLO_STATUS_MISTAKE, 0);
}

static void run_timers(uint64_t now)
{
    if (now >= run.timeout_time) {
        run.timeout_time = NEVER;
        if (end_job(STATUS_TIMEOUT, 0))
            debugging_inspect(waits_report_timeout(run.job, run.plan.options->timeout));
        run.ending.is_impatient = true;
    }
    if (debugger_is_running()) return;
    if (now >= run.next_exit_signal) {
        for (int pe = 0; pe < solo_config.npes; pe++)
            process_signal_program(pe, SOLO_SIGNAL_ENDING);
        run.next_exit_signal = now + EXIT_SIGNAL_PERIOD;
    }
    if (now < run.kill_time) return;
    processes_kill(!run.ending.is_impatient);
    if (!run.ending.is_impatient) debugging_note_end();
    run.kill_time = run.next_exit_signal = NEVER;
}

static bool is_running(void)
{
    return processes_remain() || debugger_is_running() ||
           (rendezvous_awaits_ranks() && !run.ending.is_decided);
}

static void run_until_processes_end(void)
{
    for (uint64_t next_tick = solo_now() + TICK, output_time = NEVER; is_running();) {
        if (debugger_is_running()) run.timeout_time = NEVER;
        uint64_t next_timer =
            solo_min(solo_min(run.timeout_time, run.kill_time), run.next_exit_signal);
        loop_turn(
            solo_min(solo_min(next_tick, output_time), debugger_is_running() ? NEVER : next_timer));
        uint64_t now = solo_now();
        if (now >= next_tick && is_running()) {
            tick();
            next_tick = now + TICK;
        }
        output_time = output_advance();
        check_output();
        run_timers(now);
    }
}

static void finish_output(void)
{
    for (uint64_t next = output_advance(); !output_is_finished(); next = output_advance()) {
        run.ending.is_impatient |= solo_now() >= run.timeout_time;
        if (run.ending.is_impatient && output_stalled_for() > GRACE_AFTER_SIGNAL) {
            end_job(STATUS_TIMEOUT, 0);
            break;
        }
        loop_turn(solo_min(next, solo_now() + TICK));
    }
    check_output();
}

/* Why a job that has failed did so. The caller frees it. */
static char *failure_text(int status)
{
    char *finding = run.ending.is_impatient && *run.ending.reason.text ? NULL : findings_headline();
    if (finding) return finding;
    return *run.ending.reason.text ? format_text("%s", run.ending.reason.text)
                                   : format_text("it ended with status %d", status);
}

static int status_of_job(void)
{
    attend_to_pes();
    findings_print(true);
    if (run.failed_late.count && !findings_have_error())
        give_reason("%s exited with status %d", pe_set_text(&run.failed_late).text,
                    run.late_status);
    /* A wrong result is a symptom, and the finding is its cause. */
    if (findings_have_error() && !run.ending.is_impatient) return SOLO_STATUS_MISTAKE;
    return run.ending.is_decided ? run.ending.status : run.late_status;
}

static void say_and_free(char *lines)
{
    if (lines) output_say(lines);
    free(lines);
}

static void report_figures(const struct job_ending *ending)
{
    const struct options *options = run.plan.options;
    const struct prediction *prediction = &ending->prediction;
    /* After a job that has run to its end, Ctrl-C means that the user does not want the report. */
    signals_allow_interruption(options_want_timeline(options) && !ending->failure);
    json_t *statistics = profile_finish(ending);
    signals_allow_interruption(false);
    if (options->mode.kind != MODE_SCALE)
        files_add_to_json(ending->status, json_pack("{so* sO*}", "prediction",
                                                    prediction_as_json(prediction, options),
                                                    "statistics", statistics));
    if (run.plan.account) {
        json_t *account = json_pack("{so so sO*}", "failure", json_user_text(ending->failure),
                                    "findings", findings_as_texts(), "statistics", statistics);
        json_dumpf(account, run.plan.account, 0);
        fflush(run.plan.account);
        json_decref(account);
    }
    json_decref(statistics);
    if (solo_config.scheduling != SOLO_TIMING ||
        (options->mode.kind == MODE_SCALE && prediction->duration))
        return;
    say_and_free(prediction_caveat(prediction, options));
    say_and_free(prediction_text(prediction, options, ending->failure != NULL));
}

static json_t *find_gaps(struct solo_verdict *verdict)
{
    if (run.ending.is_damaged) return json_array();
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++) verdict->gaps[gap] = run.job->gaps[gap];
    const struct solo_pe *first = &run.job->pes[0];
    json_t *unseen_code = first->state == SOLO_PE_STARTING
                              ? NULL
                              : verdict_unseen_code(run.job, first->sees_loads_and_stores,
                                                    &verdict->is_partly_instrumented);
    return verdict_unchecked(verdict, unseen_code);
}

static struct job_outcome conclude(void)
{
    struct job_outcome outcome = {{.request.checks = solo_config.tools & SOLO_TOOL_CHECK,
                                   .failure = status_of_job(),
                                   .details = run.hang}};
    struct solo_verdict *verdict = &outcome.verdict;
    struct replay_report replay = {0};
    if (run.plan.script && !run.ending.is_damaged && !run.plan.is_only_profiled)
        replay = replay_conclude(run.job, run.plan.script, verdict->failure,
                                 run.plan.options->prints_steps);
    outcome.has_left_script = replay.has_left_script;
    json_t *unchecked = find_gaps(verdict), *findings = findings_as_json();
    if (!run.plan.is_only_profiled) unit_tests_share_findings(findings);
    unit_tests_collect_findings(findings);
    char *gaps = verdict_unchecked_text(unchecked);
    char *failure = verdict->failure ? failure_text(verdict->failure)
                    : run.hang       ? format_text("it stood still")
                                     : NULL;
    if (solo_config.scheduling == SOLO_TIMING) outcome.prediction = prediction_make(run.job);
    report_figures(&(struct job_ending){solo_verdict_status(verdict), failure, gaps,
                                        replay.explanation, outcome.prediction,
                                        run.plan.search_text, run.plan.replay_command});
    if (!run.plan.is_only_profiled && run.plan.options->mode.kind != MODE_REPEAT &&
        run.job->pes[0].state != SOLO_PE_STARTING)
        say_and_free(suppressions_summary());
    say_and_free(gaps);
    if (solo_verdict_outcome(verdict) == SOLO_INCOMPLETE)
        output_note("incomplete: no mistake was found, but not everything was checked");
    if (run.plan.search && replay.explanation.steps)
        json_object_set(run.plan.search, "steps", replay.explanation.steps);
    if (!run.plan.is_only_profiled)
        verdict_write_json(run.plan.options, verdict, findings, unchecked, run.plan.search);
    explanation_free(&replay.explanation);
    json_decref(findings);
    json_decref(unchecked);
    free(failure);
    finish_output();
    bool is_written = run.plan.is_only_profiled || files_commit();
    if (!verdict->failure) verdict->failure = run.ending.status ? run.ending.status : !is_written;
    return outcome;
}

struct job_outcome run_job(struct job_plan plan)
{
    const struct place *places = plan.places;
    const sigset_t *mask = plan.mask;
    int job_fd;
    uint64_t token;
    sigset_t own_mask;
    static struct watch signals = {-1, POLLIN, on_signals};
    run = (struct job_run){plan, .timeout_time = NEVER, .kill_time = NEVER,
                           .next_exit_signal = NEVER};
    solo_config = run.plan.options->config;
    int rendezvous_for_pes = places ? rendezvous_open(&token) : -1;
    signals.fd = take_signals(&own_mask);
    output_open(run.plan.options);
    run.job = solo_job_create(&job_fd);
    if (!run.job) return (struct job_outcome){{.failure = STATUS_FAILURE}};
    findings_open(&run.job->modules, output_say);
    profile_open(run.job, run.plan.options);
    if (solo_config.scheduling) replay_prepare_environment(plan.options->program_path);
    if (solo_config.scheduling) replay_open(run.job, plan.script, plan.options->stop_at);
    debugging_open(run.job, run.plan.options, mask ? mask : &own_mask);
    processes_open(run.job, run.plan.options, on_process_end);
    unit_tests_pass_on(run.plan.options);
    if (run.plan.options->timeout) run.timeout_time = solo_now() + run.plan.options->timeout;
    if (places) processes_start(job_fd, token, rendezvous_for_pes, places, mask ? mask : &own_mask);
    loop_open(3 * (size_t)solo_config.npes + 4);
    loop_arm(&signals);
    output_start();
    rendezvous_start(job_fd, attend_to_pes);

    run_until_processes_end();
    output_wind_up();
    if (run.ending.is_decided) processes_sweep();
    finish_output();
    processes_sweep();
    struct job_outcome outcome = conclude();
    /* A shell stops a loop on Ctrl-C only if the command itself dies of the signal. */
    if (run.ending.terminal_signal) signals_suffer(run.ending.terminal_signal);
    return outcome;
}
