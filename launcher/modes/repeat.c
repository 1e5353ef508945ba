/* --repeat. This process stands in for the run's supervisor: it passes signals on, stops when that
 * stops, and outlives it. */
#include "modes/repeat.h"

#include "run/signals.h"
#include "run/supervisor.h"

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

static int supervise_in_child(const struct options *options, const struct place *places)
{
    pid_t parent = getpid(), child = fork();
    if (child < 0) quit(STATUS_FAILURE, "cannot start a run: %s", strerror(errno));
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        exit(getppid() == parent ? supervise(options, places, &callers_mask) : STATUS_FAILURE);
    }
    int status = await_run(child);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT) signals_suffer(SIGINT);
    return WIFSIGNALED(status) ? STATUS_SIGNAL_BASE + WTERMSIG(status) : WEXITSTATUS(status);
}

int repeat_once(const struct options *options, const struct place *places)
{
    static bool has_begun;
    static off_t input_start;
    if (!has_begun) {
        input_start = lseek(STDIN_FILENO, 0, SEEK_CUR);
        signals_block(&taken, &callers_mask);
        has_begun = true;
    }
    if (input_start >= 0) lseek(STDIN_FILENO, input_start, SEEK_SET);
    int status = supervise_in_child(options, places);
    /* Under gdb, Ctrl-C is the debugger's. */
    return !status && interruption && !options->config.debugging ? STATUS_SIGNAL_BASE + interruption
                                                                 : status;
}

int repeat(char **arguments, struct options *options, const struct place *places)
{
    uint64_t first_seed = options->config.chaos_seed;
    for (int run = 1; run <= options->repeats; run++, options->config.chaos_seed++) {
        int status = repeat_once(options, places);
        if (interruption && !options->config.debugging) return status;
        if (!status) continue;
        char *command = options_command_for_seed(arguments, options);
        fprintf(stderr,
                "oshrun: run %d of %d failed with status %d, under chaos seed %lu. Repeat it "
                "with:\n  %s\n",
                run, options->repeats, status, options->config.chaos_seed, command);
        free(command);
        return status;
    }
    solo_message("oshrun: all %d runs passed, under chaos seeds %lu to %lu", options->repeats,
                 first_seed, options->config.chaos_seed - 1);
    return 0;
}
