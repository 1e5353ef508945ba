/* oshrun: runs an OpenSHMEM program as several processes on this machine. */
#include "diagnose/findings.h"
#include "diagnose/suppressions.h"
#include "modes/explore/explore.h"
#include "modes/recording.h"
#include "modes/repeat.h"
#include "modes/scaling.h"
#include "options/parsing.h"
#include "options/unit_tests.h"
#include "profile/profile.h"
#include "run/files.h"
#include "run/input.h"
#include "run/program.h"
#include "run/rendezvous.h"
#include "run/signals.h"
#include "run/supervisor.h"
#include "sandbox/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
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
    findings_open(&lone.modules, say_directly);
    findings_add_from_pe(&lone.finding);
    findings_print(true);
    return 0;
}

/* Under another launcher the first rank calls on us to keep the job, and hands us its rendezvous.
 * We leave its session and its CPU, and keep only its stderr. */
static int serve(struct options *options, char *description)
{
    *options = (struct options){.gdb_pe = -1};
    if (!solo_config_read_environment(&options->config, 0)) return STATUS_USAGE;
    long npes = strtol(description, &description, 10);
    if (npes < 1 || npes > SOLO_MAX_PES || *description != ':') return STATUS_USAGE;
    pid_t child = fork();
    if (child) return child < 0;
    cpu_set_t any;
    memset(&any, 0xff, sizeof any);
    sched_setaffinity(0, sizeof any, &any);
    setsid();
    dup2(STDERR_FILENO, STDOUT_FILENO);
    closefrom(STDERR_FILENO + 1);
    options->config.npes = (int)npes;
    options->config.cpus = solo_usable_cpus();
    options->config.cores = options->config.cpus;
    options->config.is_foreign = true;
    rendezvous_adopt(STDIN_FILENO, strtoul(description + 1, NULL, 16));
    if (options->config.tools & SOLO_TOOL_CHAOS)
        solo_message("note: chaos seed %lu", options->config.chaos_seed);
    struct job_outcome outcome = run_job((struct job_plan){options});
    return solo_verdict_status(&outcome.verdict);
}

static const struct schedule *load_replay(struct options *options)
{
    const struct schedule *schedule = schedule_read(options->mode.replay);
    struct solo_config *config = &options->config;
    if (config->npes && config->npes != schedule->npes)
        quit(STATUS_USAGE, "%s is a schedule for %d PEs, not %d", options->mode.replay,
             schedule->npes, config->npes);
    config->npes = schedule->npes;
    if (config->hosts <= 1) config->hosts = schedule->hosts;
    config->tools |= schedule->tools;
    config->scheduling = SOLO_REPLAYING;
    return schedule;
}

/* A run that the sandbox has made fail says nothing about the program. */
static int run_in_sandbox(struct job_plan plan)
{
    dup2(input_open_for_last_run(), STDIN_FILENO);
    sandbox_open((struct sandbox_plan){plan.options->directory, .has_copy = true});
    struct job_outcome outcome = run_job(plan);
    bool is_refused = *sandbox_report().refusal;
    sandbox_close(false);
    return is_refused ? SOLO_STATUS_INCOMPLETE : solo_verdict_status(&outcome.verdict);
}

/* For oshverify's builds and tests, which can name any file to write. `log` may be "". */
static int confine(const char *open_folder, const char *log, char **command)
{
    int status;
    sigset_t taken, before;
    signals_block(&taken, &before);
    sandbox_open((struct sandbox_plan){
        .has_copy = true, .open_folder = open_folder, .log = *log ? log : NULL});
    pid_t child = fork();
    if (child == 0) {
        sigprocmask(SIG_SETMASK, &before, NULL);
        if (sandbox_enter()) execvp(*command, command);
        solo_message("cannot run %s: %s", *command, strerror(errno));
        _exit(STATUS_NOT_FOUND);
    }
    if (child < 0) quit(STATUS_FAILURE, "cannot run %s: %s", *command, strerror(errno));
    while (!waitpid(child, &status, WNOHANG))
        if (signals_interrupts(sigwaitinfo(&taken, NULL))) kill(child, SIGKILL);
    if (status && *sandbox_report().refusal) fprintf(stderr, "%s\n", sandbox_report().refusal);
    sandbox_close(false);
    return status ? STATUS_FAILURE : 0;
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
    if (count == 3 && strcmp(arguments[1], "--serve") == 0) return serve(&options, arguments[2]);
    if (count > 4 && strcmp(arguments[1], "--confine") == 0)
        return confine(arguments[2], arguments[3], arguments + 4);
    options_parse(&options, arguments);
    const struct schedule *script = options.mode.kind == MODE_REPLAY ? load_replay(&options) : NULL;
    options.program_path = program_find(&options);
    unit_tests_settle_count(&options);
    const struct place *places = placement_choose(&options);
    if (options.network && !options.names_hosts)
        options.config.hosts = options_hosts_for(&options, options.config.npes);
    options_validate(&options);
    for (const struct named_file *input = options.inputs;
         input < options.inputs + options.input_count; input++)
        if (strcmp(input->option, "--suppress") == 0) suppressions_read(input->name);
    for (char *path; (path = unit_tests_inherited_suppressions());) suppressions_read(path);
    if (options.prints_suppressions) findings_show_suppressions();
    if (options.is_for_oshverify) {
        findings_withhold();
        input_share(options.input_copy);
    }
    files_prepare(&options);
    if (options_want_timeline(&options))
        options.config.events_per_pe = PROFILE_MOST_EVENTS / (uint64_t)options.config.npes;
    if (options.reports_bindings) placement_report(places, options.config.npes);
    if (recording_is_wanted(&options)) return recording_run(&options, places);
    /* A binary of ShmemTests starts a search for each of them. */
    if (options.mode.kind == MODE_SEARCH && !unit_tests_are_in(options.program_path))
        return explore(arguments, &options, places);
    if (options.mode.kind == MODE_SCALE) return scaling_run(&options);
    if (options.mode.kind == MODE_REPEAT) return repeat(arguments, &options, places);
    if (script && script->version < SCHEDULE_VERSION) script = explore_nearby(&options, script);
    if (options.is_for_oshverify)
        return run_in_sandbox((struct job_plan){&options, places, .script = script});
    if (options.config.tools & SOLO_TOOL_CHAOS)
        solo_message("oshrun: chaos seed %lu", options.config.chaos_seed);
    struct job_outcome outcome = run_job((struct job_plan){&options, places, .script = script});
    return solo_verdict_status(&outcome.verdict);
}
