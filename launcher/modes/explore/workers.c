/* Starts a search's workers, and waits for them. Unless one has failed they are not killed, since
 * each has a scratch folder to remove: they are told to stop, and that includes when we die. */
#include "modes/explore/workers.h"

#include "modes/explore/worker.h"
#include "run/signals.h"
#include "search/estimate.h"

#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

struct worker_process {
    pid_t pid; /* 0 once it has ended */
    int evidence;
};

static int count_workers(const struct search *search)
{
    enum { MOST_PROCESSES = 512 };
    uint64_t schedules = search->options->mode.search.schedules;
    if (search->terms.runs_alone || search->earlier) return 1;
    size_t count = solo_min((size_t)solo_usable_cpus(),
                            1 + MOST_PROCESSES / (size_t)search->options->config.npes);
    return (int)(schedules ? solo_min(count, schedules) : count);
}

/* A worker and its PEs share one CPU, where passing the turn is cheapest. */
static void take_one_cpu(int number, bool is_alone)
{
    cpu_set_t allowed, chosen;
    sched_getaffinity(0, sizeof allowed, &allowed);
    CPU_ZERO(&chosen);
    for (int cpu = 0, seen = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, &allowed) && (is_alone ? cpu == sched_getcpu() : seen++ == number))
            CPU_SET(cpu, &chosen);
    sched_setaffinity(0, sizeof chosen, &chosen);
}

static struct worker_process start_worker(struct search *search, int number, int count,
                                          const sigset_t *mask)
{
    pid_t parent = getpid();
    struct worker_process worker = {.evidence = memfd_create("evidence", MFD_CLOEXEC)};
    if (worker.evidence < 0 || (worker.pid = fork()) < 0)
        quit(STATUS_FAILURE, "cannot start a search: %s", strerror(errno));
    if (worker.pid) return worker;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != parent) _exit(STATUS_FAILURE);
    setpgid(0, 0);
    sigprocmask(SIG_SETMASK, mask, NULL);
    take_one_cpu(number, count == 1);
    work(search, number, worker.evidence);
}

static void signal_workers(const struct worker_process *workers, int count, int number)
{
    for (int i = 0; i < count; i++)
        if (workers[i].pid) kill(workers[i].pid, number);
}

/* The time that the search is stopped for is not counted. */
static void suspend(struct search *search, const struct worker_process *workers, int count)
{
    uint64_t stopped_at = solo_now();
    signal_workers(workers, count, SIGTSTP);
    for (int i = 0; i < count; i++)
        if (workers[i].pid)
            waitid(P_PID, (id_t)workers[i].pid, &(siginfo_t){0}, WSTOPPED | WEXITED | WNOWAIT);
    signals_suffer(SIGTSTP);
    search->time_stopped += solo_now() - stopped_at;
    if (search->deadline != UINT64_MAX) search->deadline += solo_now() - stopped_at;
    signal_workers(workers, count, SIGCONT);
}

/* The same finding may have been worded by another PE in another run. */
static bool is_same_place(const json_t *a, const json_t *b)
{
    const char *const keys[] = {"kind", "file", "line",
                                json_is_null(json_object_get(a, "file")) ? "function" : "line"};
    for (size_t i = 0; i < SOLO_COUNT(keys); i++)
        if (json_object_get(a, keys[i]) &&
            !json_equal(json_object_get(a, keys[i]), json_object_get(b, keys[i])))
            return false;
    const json_t *note = json_array_get(json_object_get(a, "notes"), 0);
    return !note || is_same_place(note, json_array_get(json_object_get(b, "notes"), 0));
}

static void take_evidence(struct evidence *all, int fd)
{
    lseek(fd, 0, SEEK_SET);
    json_t *its = json_loadfd(fd, 0, NULL), *findings = json_object_get(its, "findings");
    size_t earlier_count = json_array_size(all->findings);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        bool is_known = false;
        for (size_t known = 0; known < earlier_count; known++)
            is_known |=
                is_same_place(json_array_get(findings, i), json_array_get(all->findings, known));
        if (is_known) continue;
        json_array_append(all->findings, json_array_get(findings, i));
        json_array_append(all->texts, json_array_get(json_object_get(its, "texts"), i));
    }
    json_array_extend(all->calls, json_object_get(its, "calls"));
    if (!all->unseen_code) all->unseen_code = json_incref(json_object_get(its, "unseen"));
    if (!all->failure) all->failure = json_incref(json_object_get(its, "failure"));
    if (!all->difference) all->difference = json_incref(json_object_get(its, "difference"));
    json_decref(its);
    close(fd);
}

/* Ends the search early if it was only to go on for as long as it promised to finish. */
static void estimate(struct search *search, uint64_t since)
{
    /* The estimate is low, and later runs share the time with a search by depth. */
    const double margin = 1.25;
    const struct solo_branches *branches = search->reduced;
    struct search_progress *progress = &search->progress;
    uint64_t now = solo_now(), least_time = search->options->mode.search.least_time;
    if (!branches || !branches->finished || progress->finder) return;
    double runs = solo_least(solo_estimate_runs(branches), (double)INT64_MAX / 2);
    double needed = margin * (double)(now - since) * (runs / branches->finished - 1);
    progress->estimate = (uint64_t)runs;
    progress->will_finish =
        search->deadline != UINT64_MAX && (double)now + needed < (double)search->deadline;
    if (least_time && !progress->will_finish &&
        now > search->started_at + search->time_stopped + least_time)
        search->deadline = now;
}

static void show_progress(const struct search *search, bool is_over)
{
    const struct search_progress *progress = &search->progress;
    const char *heading = search->options->progress_heading;
    if (!heading && !isatty(STDERR_FILENO)) return;
    int terminal = heading ? search->options->progress_terminal : STDERR_FILENO;
    uint64_t taken = solo_now() - search->started_at - search->time_stopped;
    struct solo_phrase share = {""};
    if (progress->finder) share = solo_phrase("; shrinking one that fails");
    else if (progress->estimate)
        share = solo_phrase(", perhaps %.2g%% of all",
                            100.0 * search->reduced->finished /
                                (double)solo_max(progress->estimate, search->reduced->finished));
    dprintf(terminal, is_over ? "\r\033[K" : "\r\033[K%.36s: %lu schedules in %lu s%s",
            heading ? heading : "oshrun", progress->tried, taken / SOLO_SECOND, share.text);
}

struct evidence workers_run(struct search *search)
{
    int count = count_workers(search);
    struct worker_process *workers = allocate_zeroed((size_t)count, sizeof *workers);
    struct evidence evidence = {
        .findings = json_array(), .texts = json_array(), .calls = json_array()};
    sigset_t taken, before;
    signals_block(&taken, &before);
    for (int i = 0; i < count; i++) workers[i] = start_worker(search, i, count, &before);
    uint64_t since = solo_now(), next_estimate = since;
    for (int alive = count; alive;) {
        int number = sigtimedwait(&taken, NULL, &(struct timespec){0, 100 * SOLO_MS}), status;
        if (signals_interrupts(number)) {
            evidence.interruption = number;
            search->is_interrupted = true;
        }
        if (number == SIGTSTP) suspend(search, workers, count);
        for (int i = 0; i < count; i++) {
            if (!workers[i].pid || waitpid(workers[i].pid, &status, WNOHANG) <= 0) continue;
            workers[i].pid = 0;
            /* It may have died with the lock of the branches, for which the others would spin. */
            if (status) signal_workers(workers, count, SIGKILL);
            if (status) quit(STATUS_FAILURE, "the search has failed");
            take_evidence(&evidence, workers[i].evidence);
            alive--;
        }
        uint64_t now = solo_now();
        if (now >= next_estimate || !alive) {
            enum { ONE_PART_IN = 50 };
            estimate(search, since);
            next_estimate = now + ONE_PART_IN * (solo_now() - now);
        }
        show_progress(search, !alive);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    free(workers);
    return evidence;
}

void evidence_free(struct evidence *evidence)
{
    json_decref(evidence->findings);
    json_decref(evidence->texts);
    json_decref(evidence->calls);
    json_decref(evidence->unseen_code);
    json_decref(evidence->failure);
    json_decref(evidence->difference);
}
