/* Directs a search. Workers, one on each CPU, try schedules with their output hidden. The one that
 * fails is shrunk, and then run as an ordinary job, which shows its output, findings and story. */
#include "modes/explore/explore.h"

#include "modes/explore/complete.h"
#include "modes/explore/replay.h"
#include "modes/explore/search.h"
#include "run/files.h"
#include "run/signals.h"
#include "run/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static struct search *search;
static struct input input;
static int interruption;
static bool is_out_of_time;

void explore_load_replay(struct options *options)
{
    struct schedule *schedule = schedule_read(options->replay);
    struct solo_config *config = &options->config;
    if (config->npes && config->npes != schedule->npes)
        quit(STATUS_USAGE, "%s is a schedule for %d PEs, not %d", options->replay, schedule->npes,
             config->npes);
    config->npes = schedule->npes;
    if (config->hosts <= 1) config->hosts = schedule->hosts;
    config->tools |= schedule->tools;
    config->scheduling = SOLO_REPLAYING;
    replay_choose(schedule);
}

/* Every run gets the same input. But ours may never end, so it is read only once a run wants it. */
static void prepare_input(bool is_needed)
{
    static char piece[64 << 10] = "\n";
    input = (struct input){memfd_create("input", MFD_CLOEXEC), !is_needed};
    if (is_needed && isatty(STDIN_FILENO))
        solo_message("oshrun: type the input for all runs, and then Ctrl-D");
    int error = input.fd < 0 ? errno : is_needed ? 0 : write_whole(input.fd, piece, 1);
    size_t total = 0;
    for (ssize_t count;
         is_needed && !error && (count = read(STDIN_FILENO, piece, sizeof piece)) > 0;) {
        if ((total += (size_t)count) > SOLO_GIB)
            quit(STATUS_USAGE,
                 "--explore keeps standard input for every run, and takes up to 1 GiB");
        error = write_whole(input.fd, piece, (size_t)count);
    }
    if (error) quit(STATUS_FAILURE, "cannot keep standard input: %s", strerror(error));
}

/* A worker and its PEs share one CPU, where passing the baton is cheapest. */
static pid_t start_worker(const struct options *options, int worker, bool is_alone,
                          const sigset_t *mask)
{
    pid_t parent = getpid(), child = fork();
    if (child < 0) quit(STATUS_FAILURE, "cannot start a search: %s", strerror(errno));
    if (child) return child;
    cpu_set_t allowed, chosen;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(STATUS_FAILURE);
    setpgid(0, 0);
    sigprocmask(SIG_SETMASK, mask, NULL);
    sched_getaffinity(0, sizeof allowed, &allowed);
    CPU_ZERO(&chosen);
    for (int cpu = 0, seen = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, &allowed) && (is_alone ? cpu == sched_getcpu() : seen++ == worker))
            CPU_SET(cpu, &chosen);
    sched_setaffinity(0, sizeof chosen, &chosen);
    search_as_worker(search, options, worker, input);
}

/* Returns whether the program has asked for input that it did not get. */
static bool run_workers(const struct options *options, int count)
{
    pid_t *workers = allocate_zeroed((size_t)count, sizeof *workers);
    sigset_t taken, before;
    bool needs_input = false, shows_progress = isatty(STDERR_FILENO);
    uint64_t started = solo_now();
    *search = (struct search){.failure = search->failure};
    signals_block(&taken, &before);
    for (int i = 0; i < count; i++) workers[i] = start_worker(options, i, count == 1, &before);
    for (int alive = count; alive;) {
        int number = sigtimedwait(&taken, NULL, &(struct timespec){0, 100 * SOLO_MS}), status;
        uint64_t spent = solo_now() - started;
        if (signals_interrupts(number)) interruption = number;
        if (options->search_time && spent > options->search_time)
            search->is_over = is_out_of_time = true;
        for (int i = 0; i < count; i++) {
            bool is_finder = search->finder == i + 1;
            if (workers[i] &&
                (interruption || needs_input || (!is_finder && (search->finder || is_out_of_time))))
                kill(workers[i], SIGKILL);
            if (!workers[i] || waitpid(workers[i], &status, WNOHANG) <= 0) continue;
            needs_input |= WIFEXITED(status) && WEXITSTATUS(status) == RUNNER_NEEDS_INPUT;
            if (status && !needs_input && !interruption && !is_out_of_time && !search->finder)
                quit(STATUS_FAILURE, "the search has failed");
            workers[i] = 0;
            alive--;
        }
        if (shows_progress)
            fprintf(stderr, alive ? "\r\033[Koshrun: %lu schedules in %.0f s%s" : "\r\033[K",
                    search->tried, (double)spent / SOLO_SECOND,
                    search->finder ? "; shrinking one that fails" : "");
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    free(workers);
    return needs_input;
}

static void run_search(const struct options *options)
{
    enum { MOST_PROCESSES = 512 };
    int workers = options->exploration == EXPLORE_RANDOMLY
                      ? (int)solo_min(solo_min((size_t)solo_usable_cpus(), options->schedules),
                                      1 + MOST_PROCESSES / (size_t)options->config.npes)
                      : 1;
    prepare_input(false);
    for (;;) {
        if (run_workers(options, workers) && !interruption) prepare_input(true);
        /* Runs side by side may have got in each other's way, as through a file. */
        else if (search->is_unrepeatable && workers > 1 && !interruption) workers = 1;
        else return;
    }
}

static int run_in_the_open(struct options *options, const struct place *places)
{
    dup2(open(input.is_bait ? "/dev/null" : solo_phrase("/proc/self/fd/%d", input.fd).text,
              O_RDONLY | O_CLOEXEC),
         options->config.debugging ? -1 : STDIN_FILENO);
    options->config.scheduling = SOLO_REPLAYING;
    replay_choose(search->failure);
    return supervise(options, places, NULL);
}

static struct solo_phrase count_text(void)
{
    return solo_phrase("%lu schedule%s", search->tried, search->tried == 1 ? "" : "s");
}

static int show_failure(char **arguments, struct options *options, const struct place *places)
{
    int status = search->failure->status;
    if (search->is_unrepeatable) {
        write_whole(STDERR_FILENO, search->output, search->output_length);
        solo_message(
            "oshrun: a run failed with status %d, but not when it was repeated: %s. Tried %s",
            status,
            search->has_outrun_record
                ? "only its first 1,048,576 steps could be recorded"
                : "the program is not deterministic by itself, as when it depends on a clock",
            count_text().text);
        return status;
    }
    FILE *file = files_draft(SCHEDULE_FILE);
    if (file) schedule_write(search->failure, file);
    int replayed = run_in_the_open(options, places);
    char *command = options_command_for_replay(arguments, options);
    fprintf(stderr, "oshrun: repeat it with:\n  %s\n", command);
    if (replayed != status)
        solo_message("oshrun: the program is not deterministic by itself: that run first ended "
                     "with status %d",
                     status);
    solo_message("oshrun: found a failure after %s", count_text().text);
    free(command);
    return status;
}

static struct solo_phrase coverage_text(const struct options *options)
{
    if (interruption || is_out_of_time)
        return solo_phrase("; the search was stopped by %s",
                           interruption ? "a signal" : "--explore-time");
    if (options->exploration == EXPLORE_RANDOMLY) return solo_phrase("%s", "");
    if (!search->is_complete || search->is_nondeterministic)
        return solo_phrase("; the search cannot be complete");
    if (search->has_cut_a_run)
        return solo_phrase("; runs were cut at the bound of %d steps", COMPLETE_MOST_STEPS);
    if (search->has_filled_a_flight)
        return solo_phrase("; that is all up to the bound of %d operations in flight from one PE",
                           SOLO_MOST_LANDINGS / 2);
    if (search->has_cut_a_loop)
        return solo_phrase("; that is all up to the bound of %d looks at an unchanged value",
                           SOLO_LOOKS_BEFORE_YIELDING);
    return solo_phrase("; every schedule was covered");
}

int explore(char **arguments, struct options *options, const struct place *places)
{
    search = mmap(NULL, sizeof *search, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (search == MAP_FAILED) quit(STATUS_FAILURE, "cannot start a search: %s", strerror(errno));
    search->failure = schedule_new();
    run_search(options);
    if (search->finder && !interruption) return show_failure(arguments, options, places);
    int status = interruption ? STATUS_SIGNAL_BASE + interruption : 0;
    if (search->cannot_start || search->never_initializes) {
        status = run_in_the_open(options, places);
        solo_message("oshrun: error: there is nothing to explore, since the program did not call "
                     "shmem_init");
        return status ? status : STATUS_USAGE;
    }
    /* One more run gives the warnings, what was not checked, and the files that options name. */
    if (options->config.tools && !interruption) {
        options->only_output = open("/dev/null", O_WRONLY | O_CLOEXEC);
        search->failure->length = 0;
        search->failure->status = 0;
        status = run_in_the_open(options, places);
    }
    if (search->is_nondeterministic)
        solo_message("oshrun: the program is not deterministic by itself, as when it depends on a "
                     "clock: the same schedule did not give the same run");
    solo_message("oshrun: no failure in %s%s", count_text().text, coverage_text(options).text);
    return status;
}
