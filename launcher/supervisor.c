/* Runs one job, and decides when it ends and with what status. The first reason to end it wins. */
#include "supervisor.h"

#include "diagnose/crash.h"
#include "diagnose/findings.h"
#include "diagnose/waits.h"
#include "output/output.h"
#include "profile/profile.h"
#include "spawn/processes.h"

#include <errno.h>
#include <poll.h>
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
    int status;
    int terminal_signal;
} ending;

/* PEs that failed after shmem_finalize with the same status as the first to do so. */
static struct pe_set failed_late;
static int late_status;

static bool end_job(int status, uint64_t grace)
{
    if (ending.is_decided) return false;
    ending.is_decided = true;
    ending.status = status;
    kill_time = solo_now() + grace;
    return true;
}

static void attend_to_pes(void)
{
    if (job->global_exit && end_job((uint8_t)job->global_exit, GRACE_AFTER_GLOBAL_EXIT)) {
        next_exit_signal = 0;
        if (ending.status)
            output_note("PE %u called shmem_global_exit with status %d",
                        (job->global_exit >> 8) - 1, ending.status);
    }
    for (int pe = 0; pe < job->config.npes; pe++) {
        if (!job->pes[pe].has_finding) continue;
        const struct solo_finding *finding = &solo_job_mailbox(job, pe)->finding;
        findings_add_from_pe(finding);
        if (finding->severity == SOLO_FATAL) end_job(SOLO_STATUS_MISTAKE, GRACE_AFTER_FAILURE);
        job->pes[pe].has_finding = 0;
        solo_futex_wake(&job->pes[pe].has_finding, SOLO_FUTEX_ALL);
    }
    profile_drain();
}

static void report_failure(int pe, int status, int signal_number)
{
    int exec_error = process_of(pe)->exec_error;
    if (exec_error)
        output_note("error: cannot run %s: %s", options->command[0],
                    exec_error == ENOENT ? "its interpreter or loader is missing"
                                         : solo_job_explain(exec_error));
    else if (!signal_number) output_note("PE %d exited with status %d", pe, status);
    else crash_report(job, pe, signal_number);
}

static void on_process_end(int pe)
{
    const struct process *process = process_of(pe);
    if (job->global_exit && !ending.is_decided) attend_to_pes();
    if (ending.is_decided) return;
    int waited = process->child ? 0 : process->wait_status;
    int signal_number = WIFSIGNALED(waited) ? WTERMSIG(waited)
                        : process->wrapped_pid && process_has_ended(pe)
                            ? solo_job_mailbox(job, pe)->crash.signal
                            : 0;
    int status = signal_number ? STATUS_SIGNAL_BASE + signal_number : WEXITSTATUS(waited);
    bool is_finalized = job->pes[pe].state == SOLO_PE_FINALIZED;
    if (pe == options->gdb_pe && !is_finalized) {
        if (!process->child && end_job(status ? status : STATUS_FAILURE, GRACE_AFTER_FAILURE))
            output_note("gdb has ended, and PE %d with it", pe);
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
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    uint64_t stopped = solo_now();
    processes_signal(SIGTSTP, from_terminal);
    raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &stop, NULL);
    sigprocmask(SIG_BLOCK, &stop, NULL);
    processes_signal(SIGCONT, false);
    if (timeout_time != NEVER) timeout_time += solo_now() - stopped;
}

static void interrupt(int number, bool from_terminal)
{
    if (number == SIGINT && from_terminal && options->gdb_pe >= 0 &&
        process_of(options->gdb_pe)->child)
        return;
    processes_signal(number, from_terminal && number != SIGHUP);
    processes_signal(SIGCONT, false);
    if (!end_job(STATUS_SIGNAL_BASE + number, GRACE_AFTER_SIGNAL)) kill_time = 0;
    else if (from_terminal && number == SIGINT) ending.terminal_signal = number;
    ending.is_impatient = true;
}

static void on_signals(struct watch *watch)
{
    struct signalfd_siginfo info;
    /* A bounded number, so that PEs that never stop calling cannot starve the rest of the loop. */
    for (int left = 16; left-- && read(watch->fd, &info, sizeof info) == sizeof info;) {
        bool from_terminal = info.ssi_code == SI_KERNEL;
        switch (info.ssi_signo) {
        case SIGCHLD: processes_reap(on_process_end); break;
        case SOLO_SIGNAL_ATTENTION:
            processes_follow_wrapped(on_process_end);
            attend_to_pes();
            break;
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

/* What was ignored stays ignored, as nohup intends. */
static int take_signals(sigset_t *before)
{
    static const int wanted[] = {SIGCHLD, SOLO_SIGNAL_ATTENTION,
                                 SIGINT,  SIGTERM,
                                 SIGHUP,  SIGQUIT,
                                 SIGTSTP, SIGUSR1,
                                 SIGUSR2, SIGPIPE,
                                 SIGXFSZ};
    sigset_t taken;
    sigemptyset(&taken);
    signal(SIGCHLD, SIG_DFL);
    signal(SOLO_SIGNAL_ATTENTION, SIG_DFL);
    for (size_t i = 0; i < SOLO_COUNT(wanted); i++) {
        struct sigaction action;
        sigaction(wanted[i], NULL, &action);
        /* A shell ignores SIGINT for a script's background jobs, yet kill -INT should end one. */
        if (action.sa_handler != SIG_IGN || wanted[i] == SIGINT) sigaddset(&taken, wanted[i]);
    }
    sigprocmask(SIG_BLOCK, &taken, before);
    int fd = signalfd(-1, &taken, SFD_NONBLOCK | SFD_CLOEXEC);
    if (fd < 0) quit(STATUS_FAILURE, "cannot watch for signals: %s", solo_job_explain(errno));
    return fd;
}

static void check_output(void)
{
    static bool noticed;
    int error = output_error();
    if (!error || noticed) return;
    noticed = true;
    if (error != EPIPE) output_note("error: cannot write the job's output: %s", strerror(error));
    end_job(error == EPIPE ? STATUS_SIGNAL_BASE + SIGPIPE : STATUS_FAILURE, 0);
}

static void tick(void)
{
    processes_follow_wrapped(on_process_end);
    attend_to_pes();
    profile_write_some();
    if (ending.is_decided) return;
    findings_print(false);
    if (!job->config.detects_deadlock || !waits_are_deadlocked(job)) return;
    waits_report_deadlock(job);
    end_job(SOLO_STATUS_MISTAKE, 0);
}

static void run_timers(uint64_t now)
{
    if (now >= timeout_time) {
        timeout_time = NEVER;
        if (end_job(STATUS_TIMEOUT, 0)) waits_report_timeout(job, options->timeout);
        ending.is_impatient = true;
    }
    if (now >= next_exit_signal) {
        processes_signal_programs(SOLO_SIGNAL_EXIT);
        next_exit_signal = now + EXIT_SIGNAL_PERIOD;
    }
    if (now < kill_time) return;
    processes_kill(!ending.is_impatient);
    if (options->gdb_pe >= 0) findings_print(true);
    kill_time = next_exit_signal = NEVER;
}

static void run_until_processes_end(void)
{
    for (uint64_t next_tick = solo_now() + TICK, output_time = NEVER; processes_remain();) {
        loop_turn(solo_min(solo_min(next_tick, output_time),
                           solo_min(solo_min(timeout_time, kill_time), next_exit_signal)));
        uint64_t now = solo_now();
        if (now >= next_tick && processes_remain()) {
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

static void note_blind_spots(void)
{
    if (!(job->config.tools & SOLO_TOOL_RACES) || job->pes[0].state == SOLO_PE_STARTING ||
        job->pes[0].sees_loads_and_stores)
        return;
    output_say("note: only library calls were checked for races; build with oshcc --races to check "
               "loads and stores too\n");
}

static int conclude(void)
{
    attend_to_pes();
    findings_print(true);
    note_blind_spots();
    if (failed_late.count && !findings_have_error())
        output_note("%s exited with status %d after shmem_finalize", pe_set_text(&failed_late).text,
                    late_status);
    int status = ending.is_decided ? ending.status : late_status;
    /* A wrong result is a symptom, and the finding is its cause. */
    if (findings_have_error() && !ending.is_impatient) status = SOLO_STATUS_MISTAKE;
    bool written = profile_finish(status);
    written &= findings_finish(status);
    finish_output();
    return status ? status : ending.status ? ending.status : !written;
}

int supervise(const struct options *chosen, const struct place *places)
{
    int job_fd;
    sigset_t mask_for_pes;
    options = chosen;
    output_open(options);
    job = solo_job_create(&options->config, &job_fd);
    if (!job) return STATUS_FAILURE;
    findings_open(&job->modules, options->findings_path, output_say);
    profile_open(job, options);
    static struct watch signals = {-1, POLLIN, on_signals};
    signals.fd = take_signals(&mask_for_pes);
    if (options->timeout) timeout_time = solo_now() + options->timeout;
    processes_start(job, job_fd, options, places, &mask_for_pes);
    loop_open(3 * (size_t)job->config.npes + 3);
    loop_arm(&signals);
    output_start();

    run_until_processes_end();
    output_wind_up();
    if (ending.is_decided) processes_sweep();
    finish_output();
    processes_sweep();
    int status = conclude();
    /* A shell stops a loop on Ctrl-C only if the command itself dies of the signal. */
    if (ending.terminal_signal) {
        raise(ending.terminal_signal);
        sigprocmask(SIG_SETMASK, &mask_for_pes, NULL);
    }
    return status;
}
