/* Runs one job after another. This process stands in for the run's supervisor: it passes signals
 * on, stops when that stops, and outlives it. */
#include "run/series.h"

#include "run/input.h"
#include "run/signals.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static sigset_t taken, callers_mask;
static int interruption;

static int await_run(pid_t child)
{
    for (;;) {
        siginfo_t info;
        int status, number = sigwaitinfo(&taken, &info);
        if (signals_interrupts(number)) interruption = number;
        /* What comes from the terminal has reached the child too. */
        if (number > 0 && number != SIGCHLD && info.si_code != SI_KERNEL) kill(child, number);
        if (number != SIGCHLD || waitpid(child, &status, WNOHANG | WUNTRACED) != child) continue;
        if (!WIFSTOPPED(status)) return status;
        if (WSTOPSIG(status) != SIGTSTP) continue;
        signals_suffer(SIGTSTP);
        kill(child, SIGCONT);
    }
}

static struct job_outcome run_in_child(struct job_plan plan, int input)
{
    static struct job_outcome *outcome;
    if (!outcome) outcome = allocate_shared(sizeof *outcome);
    *outcome = (struct job_outcome){0};
    pid_t parent = getpid(), child = fork();
    if (child < 0) quit(STATUS_FAILURE, "cannot start a run: %s", strerror(errno));
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent) _exit(STATUS_FAILURE);
        if (input >= 0) dup2(input, STDIN_FILENO);
        *outcome = run_job(plan);
        exit(0);
    }
    int status = await_run(child);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT) signals_suffer(SIGINT);
    if (status)
        outcome->verdict.failure =
            WIFSIGNALED(status) ? STATUS_SIGNAL_BASE + WTERMSIG(status) : WEXITSTATUS(status);
    return *outcome;
}

struct job_outcome series_run(struct job_plan plan)
{
    static bool has_begun;
    if (!has_begun) signals_block(&taken, &callers_mask);
    has_begun = true;
    plan.mask = &callers_mask;
    /* Under gdb, the input and Ctrl-C are the debugger's. */
    bool is_debugged = plan.options->config.debugging;
    struct input_feed feed = is_debugged ? (struct input_feed){-1} : input_feed_start();
    struct job_outcome outcome = run_in_child(plan, feed.fd);
    if (is_debugged) interruption = 0;
    else input_feed_stop(feed);
    if (interruption && !outcome.verdict.failure)
        outcome.verdict.failure = STATUS_SIGNAL_BASE + interruption;
    return outcome;
}

bool series_is_interrupted(void) { return interruption; }
