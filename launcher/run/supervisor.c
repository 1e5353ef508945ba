/* Runs one job, and decides when it ends and with what status. The first reason to end it wins. */
#include "run/supervisor.h"

#include "diagnose/crash.h"
#include "diagnose/debugging.h"
#include "diagnose/findings.h"
#include "diagnose/unchecked.h"
#include "diagnose/waits.h"
#include "modes/explore/replay.h"
#include "options/unit_tests.h"
#include "profile/prediction.h"
#include "profile/profile.h"
#include "run/debugger.h"
#include "run/files.h"
#include "run/output.h"
#include "run/processes.h"
#include "run/rendezvous.h"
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
#define EXIT_SIGNAL_PERIOD (5 * SOLO_MS)
#define NEVER UINT64_MAX

static struct solo_job *job;
static const struct options *options;
static uint64_t timeout_time = NEVER, kill_time = NEVER, next_exit_signal = NEVER;

static struct {
    bool is_decided, is_impatient; /* an impatient ending does not wait for a stalled reader */
    bool is_damaged;
    int status;
    int terminal_signal;
    struct solo_phrase reason; /* where no finding gives it */
} ending;

/* PEs that failed after shmem_finalize with the same status as the first to do so. */
static struct pe_set failed_late;
static int late_status;

static bool end_job(int status, uint64_t grace)
{
    if (ending.is_decided) return false;
    ending.is_decided = true;
    ending.status = status;
    /* Another launcher takes the job's status from the PEs, so they must exit with it. */
    if (solo_config.is_foreign) {
        atomic_compare_exchange_strong(&job->global_exit, &(uint32_t){0},
                                       (uint32_t)(solo_config.npes + 1) << 8 | (uint8_t)status);
        next_exit_signal = 0;
        grace = GRACE_AFTER_GLOBAL_EXIT;
    }
    kill_time = solo_now() + grace;
    return true;
}

SOLO_PRINTF(1) static void give_reason(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ending.reason.text, sizeof ending.reason.text, format, arguments);
    va_end(arguments);
    output_note("%s", ending.reason.text);
}

static void end_for_damage(void)
{
    if (ending.is_damaged) return;
    ending.is_damaged = true;
    finding_add_line(findings_begin(SOLO_CRASH, &(struct pe_set){0}), 0,
                     "a PE has overwritten the job's control block, so the job cannot go on: "
                     "oshrun --check and AddressSanitizer find stray writes");
    findings_print(true);
    end_job(SOLO_STATUS_MISTAKE, 0);
}

static void take_finding(int pe)
{
    struct solo_finding finding = solo_job_mailbox(job, pe)->finding;
    if (finding.pe != pe || !findings_add_from_pe(&finding)) end_for_damage();
    /* Another launcher may end everything as soon as this PE exits, and gdb is about to prompt. */
    if (solo_config.is_foreign || solo_config.debugging) findings_print(true);
    if (finding.severity == SOLO_FATAL) debugging_note_fatal_finding(pe);
    if (finding.severity == SOLO_FATAL) end_job(SOLO_STATUS_MISTAKE, GRACE_AFTER_FAILURE);
    job->pes[pe].has_finding = 0;
    solo_futex_wake(&job->pes[pe].has_finding, SOLO_FUTEX_ALL);
}

static void attend_to_pes(void)
{
    if (solo_job_is_damaged(job)) end_for_damage();
    if (ending.is_damaged) return;
    if (replay_has_diverged()) end_job(SOLO_STATUS_MISTAKE, 0);
    uint32_t global_exit = job->global_exit;
    if (global_exit && end_job((uint8_t)global_exit, GRACE_AFTER_GLOBAL_EXIT)) {
        next_exit_signal = 0;
        if (ending.status)
            give_reason("PE %u called shmem_global_exit with status %d", (global_exit >> 8) - 1,
                        ending.status);
    }
    for (int pe = 0; pe < solo_config.npes; pe++)
        if (job->pes[pe].has_finding) take_finding(pe);
    debugging_attend();
    profile_drain();
}

static void report_failure(int pe, int status, int signal_number)
{
    int exec_error = process_of(pe)->exec_error;
    if (exec_error)
        give_reason("error: cannot run %s: %s", options->command[0],
                    exec_error == ENOENT ? "its interpreter or loader is missing"
                                         : solo_job_explain(exec_error));
    else if (!signal_number) give_reason("PE %d exited with status %d", pe, status);
    else crash_report(job, pe, signal_number);
}

static void on_process_end(int pe)
{
    const struct process *process = process_of(pe);
    if (process_has_ended(pe)) profile_note_end(pe);
    if ((job->global_exit || process->wait_status) && !ending.is_decided) attend_to_pes();
    if (ending.is_decided) return;
    bool is_finalized = job->pes[pe].state == SOLO_PE_FINALIZED;
    /* The others go on after either of these, so they must not wait for this PE's turn to end. */
    if (process_has_ended(pe) && (!process->wait_status || is_finalized)) replay_note_end(pe);
    int waited = process->child ? 0 : process->wait_status;
    int signal_number = WIFSIGNALED(waited)                            ? WTERMSIG(waited)
                        : process->is_wrapped && process_has_ended(pe) ? crash_signal(job, pe)
                                                                       : 0;
    int status = signal_number ? STATUS_SIGNAL_BASE + signal_number : WEXITSTATUS(waited);
    if (pe == options->gdb_pe && !is_finalized) {
        if (!process->child && end_job(status ? status : STATUS_FAILURE, GRACE_AFTER_FAILURE))
            give_reason("gdb has ended, and PE %d with it", pe);
    } else if (solo_config.is_foreign && !status) {
        if (!is_finalized && !job->pes[pe].has_exited_cleanly && end_job(SOLO_STATUS_MISTAKE, 0))
            output_note("error: PE %d has failed or been killed before shmem_finalize", pe);
    } else if (status && !is_finalized) {
        end_job(status, GRACE_AFTER_FAILURE);
        report_failure(pe, status, signal_number);
    } else if (status) {
        if (signal_number && !late_status) report_failure(pe, status, signal_number);
        if (!late_status) late_status = status;
        if (!signal_number && status == late_status) pe_set_add(&failed_late, pe);
    }
}

static void suspend(bool from_terminal)
{
    uint64_t stopped = solo_now();
    processes_signal(SIGTSTP, from_terminal);
    processes_await_stop();
    signals_suffer(SIGTSTP);
    processes_signal(SIGCONT, false);
    if (timeout_time != NEVER) timeout_time += solo_now() - stopped;
}

static void interrupt(int number, bool from_terminal)
{
    if (number == SIGINT && from_terminal &&
        (debugger_is_running() || (options->gdb_pe >= 0 && process_of(options->gdb_pe)->child)))
        return;
    debugger_kill();
    /* Under --repeat, a signal to the process group comes both directly and from our parent. */
    static uint64_t echoes_until;
    if (options->repeats && solo_now() < echoes_until) return;
    echoes_until = solo_now() + TICK;
    processes_signal(number, from_terminal && number != SIGHUP);
    processes_signal(SIGCONT, false);
    ending.is_impatient = true;
    if (!end_job(STATUS_SIGNAL_BASE + number, GRACE_AFTER_SIGNAL)) {
        kill_time = 0;
        return;
    }
    if (from_terminal && number == SIGINT) ending.terminal_signal = number;
    ending.reason = solo_phrase("it was interrupted by SIG%s%s", sigabbrev_np(number),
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
    if (!end_job(status, 0) && !ending.status) ending.status = status;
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

static void tick(void)
{
    attend_to_pes();
    profile_write_some();
    if (ending.is_decided || debugger_is_running()) return;
    findings_print(false);
    if (rendezvous_awaits_ranks()) look_for_absent_ranks();
    if (!solo_config.detects_deadlock || !waits_are_deadlocked(job)) return;
    debugging_inspect(waits_report_deadlock(job));
    end_job(SOLO_STATUS_MISTAKE, 0);
}

static void run_timers(uint64_t now)
{
    if (now >= timeout_time) {
        timeout_time = NEVER;
        if (end_job(STATUS_TIMEOUT, 0))
            debugging_inspect(waits_report_timeout(job, options->timeout));
        ending.is_impatient = true;
    }
    if (debugger_is_running()) return;
    if (now >= next_exit_signal) {
        for (int pe = 0; pe < solo_config.npes; pe++)
            process_signal_program(pe, SOLO_SIGNAL_ENDING);
        next_exit_signal = now + EXIT_SIGNAL_PERIOD;
    }
    if (now < kill_time) return;
    processes_kill(!ending.is_impatient);
    if (!ending.is_impatient) debugging_note_end();
    kill_time = next_exit_signal = NEVER;
}

static bool is_running(void)
{
    return processes_remain() || debugger_is_running() ||
           (rendezvous_awaits_ranks() && !ending.is_decided);
}

static void run_until_processes_end(void)
{
    for (uint64_t next_tick = solo_now() + TICK, output_time = NEVER; is_running();) {
        if (debugger_is_running()) timeout_time = NEVER;
        uint64_t next_timer = solo_min(solo_min(timeout_time, kill_time), next_exit_signal);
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
        ending.is_impatient |= solo_now() >= timeout_time;
        if (ending.is_impatient && output_stalled_for() > GRACE_AFTER_SIGNAL) {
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
    char *finding = ending.is_impatient && *ending.reason.text ? NULL : findings_headline();
    if (finding) return finding;
    return *ending.reason.text ? format_text("%s", ending.reason.text)
                               : format_text("it ended with status %d", status);
}

static int conclude(void)
{
    attend_to_pes();
    findings_print(true);
    if (failed_late.count && !findings_have_error())
        give_reason("%s exited with status %d after shmem_finalize", pe_set_text(&failed_late).text,
                    late_status);
    int status = ending.is_decided ? ending.status : late_status;
    /* A wrong result is a symptom, and the finding is its cause. */
    if (findings_have_error() && !ending.is_impatient) status = SOLO_STATUS_MISTAKE;
    status = replay_conclude(status);
    json_t *unchecked = ending.is_damaged ? json_array() : unchecked_list(job);
    char *last_line = unchecked_text(unchecked), *failure = status ? failure_text(status) : NULL;
    profile_finish(&(struct verdict){status, failure, last_line});
    free(failure);
    prediction_conclude(job, options->network, status);
    if (last_line) output_say(last_line);
    free(last_line);
    findings_write_json(files_draft(FINDINGS_FILE), status, unchecked);
    json_decref(unchecked);
    finish_output();
    bool written = files_commit();
    return status ? status : ending.status ? ending.status : !written;
}

int supervise(const struct options *chosen, const struct place *places, const sigset_t *mask)
{
    int job_fd;
    uint64_t token;
    sigset_t own_mask;
    static struct watch signals = {-1, POLLIN, on_signals};
    options = chosen;
    solo_config = options->config;
    int rendezvous_for_pes = places ? rendezvous_open(&token) : -1;
    signals.fd = take_signals(&own_mask);
    output_open(options);
    if (!(job = solo_job_create(&job_fd))) return STATUS_FAILURE;
    findings_open(&job->modules, output_say);
    profile_open(job, options);
    replay_open(job);
    debugging_open(job, options, mask ? mask : &own_mask);
    processes_open(job, options, on_process_end);
    unit_tests_pass_on(options);
    if (options->timeout) timeout_time = solo_now() + options->timeout;
    if (places) processes_start(job_fd, token, rendezvous_for_pes, places, mask ? mask : &own_mask);
    loop_open(3 * (size_t)solo_config.npes + 4);
    loop_arm(&signals);
    output_start();
    rendezvous_start(job_fd, attend_to_pes);

    run_until_processes_end();
    output_wind_up();
    if (ending.is_decided) processes_sweep();
    finish_output();
    processes_sweep();
    int status = conclude();
    /* A shell stops a loop on Ctrl-C only if the command itself dies of the signal. */
    if (ending.terminal_signal) signals_suffer(ending.terminal_signal);
    return status;
}
