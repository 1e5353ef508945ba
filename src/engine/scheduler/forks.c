/* Forks a process for each run of a search. */
#include "engine/scheduler/forks.h"

#include "base/interruption.h"
#include "base/process.h"
#include "memory/symbols.h"
#include "pe/report.h"
#include "pe/sites.h"

#include <errno.h>
#include <limits.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static int descriptors_at_start;

static uint64_t nanoseconds_of(struct timeval time)
{
    return (uint64_t)time.tv_sec * SOLO_SECOND + (uint64_t)time.tv_usec * SOLO_US;
}

static void await_run(pid_t child)
{
    int status;
    struct rusage usage;
    if (child < 0 || TEMP_FAILURE_RETRY(wait4(child, &status, 0, &usage)) < 0)
        _exit(SOLO_STATUS_MISTAKE);
    solo_scheduler->run.total_cpu_time +=
        nanoseconds_of(usage.ru_utime) + nanoseconds_of(usage.ru_stime);
    status = solo.job->global_exit ? (uint8_t)solo.job->global_exit
             : WIFSIGNALED(status) ? 128 + WTERMSIG(status)
                                   : WEXITSTATUS(status);
    if (status || solo.job->global_exit)
        solo_scheduler_end(solo_scheduler, status ? SOLO_RUN_FAILED : SOLO_CALLED_OFF, status);
    solo_own_scheduled_pe()->has_ended = true;
}

/* Tells the launcher that this PE is ready for another run, and returns the number of the last. */
static uint32_t report_ready(void)
{
    uint32_t run = solo_scheduler->run_number;
    if (--solo_scheduler->alive == 0) solo_scheduler_call_launcher(solo_scheduler);
    return run;
}

static void serve_runs(bool is_at_checkpoint)
{
    struct solo_file_positions positions = solo_file_positions();
    char folder[PATH_MAX];
    bool has_folder = getcwd(folder, sizeof folder);
    for (uint32_t run = is_at_checkpoint ? report_ready() : 0;; run = report_ready()) {
        while (solo_scheduler->run_number == run)
            solo_futex_wait(&solo_scheduler->run_number, run, SOLO_FUTEX_ALL,
                            solo_now() + SOLO_SECOND);
        if (solo_scheduler->drops_checkpoint) _exit(0);
        solo_restore_file_positions(&positions);
        /* fork's handlers would make the child a process that is no PE. */
        pid_t parent = getpid(), child = is_at_checkpoint ? _Fork() : fork();
        if (child == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            if (getppid() != parent) _exit(SOLO_STATUS_MISTAKE);
            /* The launcher makes a scratch copy anew, under the same name, for each run. */
            if (has_folder) (void)!chdir(folder);
            return;
        }
        await_run(child);
    }
}

void solo_fork_from_start(void)
{
    /* Each child would otherwise find these out again. */
    solo_interruption_prepare();
    solo_site_of((const char *)getauxval(AT_ENTRY) + 1);
    solo_site_of((const char *)getpid + 1);
    if (solo_config.tools) solo_symbol_before(NULL);
    if (solo_thread_count(solo_proc_number(solo_own_pid())) > 1 + (int)solo_self()->helper_threads)
        solo_scheduler->refuses_forks = true;
    descriptors_at_start = solo_count_lasting_descriptors();
    serve_runs(false);
}

void solo_fork_from_checkpoint(void)
{
    /* The program's handlers must not run in this process, whose globals are its children's too. */
    sigset_t all, programs_mask;
    struct sigaction programs_action;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &programs_mask);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &programs_action);
    serve_runs(true);
    sigaction(SIGCHLD, &programs_action, NULL);
    pthread_sigmask(SIG_SETMASK, &programs_mask, NULL);
    solo_this_actor->task = solo_own_task();
    solo_scheduler_host->resume();
}

static bool has_real_alarm(void)
{
    struct itimerval timer;
    return getitimer(ITIMER_REAL, &timer) || timerisset(&timer.it_value);
}

bool solo_checkpoint_is_possible(void)
{
    enum { TIMERS_OF_THE_SAMPLER = 2 };
    pid_t process = solo_proc_number(solo_own_pid());
    return !solo_has_threads() && !solo_self()->has_forked && solo_thread_count(process) == 1 &&
           !has_real_alarm() && solo_count_timers() <= TIMERS_OF_THE_SAMPLER &&
           solo_count_lasting_descriptors() == descriptors_at_start &&
           !solo_shares_memory_beyond(solo.fd);
}
