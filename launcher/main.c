/* oshrun: runs an OpenSHMEM program as several processes on this machine. */
#include "diagnose/findings.h"
#include "profile/profile.h"
#include "spawn/processes.h"
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static void say_directly(const char *lines) { fputs(lines, stderr); }

/* A program that runs without a launcher calls on us to print a finding with its source lines. */
static int explain(void)
{
    static struct solo_lone_finding lone;
    if (fread(&lone, sizeof lone, 1, stdin) != 1 ||
        strncmp(lone.release, SOLO_RELEASE, sizeof lone.release) != 0)
        return STATUS_USAGE;
    findings_open(&lone.modules, NULL, say_directly);
    findings_add_from_pe(&lone.finding);
    findings_print(true);
    return 0;
}

static int supervise_in_child(const struct options *options, const struct place *places)
{
    int status;
    pid_t parent = getpid(), child = fork();
    if (child < 0) quit(STATUS_FAILURE, "cannot start a run: %s", strerror(errno));
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        exit(getppid() == parent ? supervise(options, places) : STATUS_FAILURE);
    }
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    return WIFSIGNALED(status) ? STATUS_SIGNAL_BASE + WTERMSIG(status) : WEXITSTATUS(status);
}

static int repeat(char **arguments, struct options *options, const struct place *places)
{
    uint64_t first_seed = options->config.chaos_seed;
    off_t input_start = lseek(STDIN_FILENO, 0, SEEK_CUR);
    signal(SIGCHLD, SIG_DFL);
    for (int run = 1; run <= options->repeats; run++, options->config.chaos_seed++) {
        if (input_start >= 0) lseek(STDIN_FILENO, input_start, SEEK_SET);
        int status = supervise_in_child(options, places);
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

/* Otherwise the job's file could become some PE's standard output. */
static void fill_standard_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0) open("/dev/null", O_RDWR);
}

int main(int count, char **arguments)
{
    static struct options options;
    fill_standard_descriptors();
    if (count == 2 && strcmp(arguments[1], "--explain") == 0) return explain();
    options_parse(&options, arguments);
    const struct place *places = placement_choose(&options);
    options_validate(&options);
    processes_find_program(&options);
    if (options.trace_path || options.report_path)
        options.config.events_per_pe = PROFILE_MOST_EVENTS / (uint64_t)options.config.npes;
    if (options.reports_bindings) placement_report(places, options.config.npes);
    if (options.repeats) return repeat(arguments, &options, places);
    if (options.config.tools & SOLO_TOOL_CHAOS)
        solo_message("oshrun: chaos seed %lu", options.config.chaos_seed);
    return supervise(&options, places);
}
