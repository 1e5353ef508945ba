/* Finds this process's job, and takes its place in it. */
#include "pe/join.h"

#include "base/process.h"
#include "base/socket.h"
#include "job/announcing.h"
#include "job/foreign.h"
#include "job/rendezvous.h"
#include "pe/launcher.h"
#include "pe/report.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static uint64_t token; /* of oshrun's job; 0 if that is not our launcher */
static struct solo_foreign_rank foreign;
static int lifeline;
static bool rendezvous_is_inherited;

SOLO_PRINTF(1) static _Noreturn void refuse(const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    solo_message("error: %s", text);
    _exit(SOLO_STATUS_MISTAKE);
}

static _Noreturn void refuse_release(const char *theirs)
{
    refuse("oshrun is from %.*s, but the program's library is from " SOLO_RELEASE
           ": use the oshrun that came with this version",
           SOLO_RELEASE_BYTES, theirs);
}

/* Where launchers are nested, the innermost is ours. */
static void choose_launcher(void)
{
    const char *variable = getenv(SOLO_JOB_VARIABLE), *pe = getenv("SHMEM_PE");
    uint64_t heritage = solo_heritage(), outer = 0;
    foreign = solo_foreign_rank();
    token = heritage / SOLO_MAX_PES;
    solo.me = (int)(heritage % SOLO_MAX_PES);
    if (variable && *variable) {
        /* NOLINTNEXTLINE(cert-err34-c): a wrong token only names a rendezvous that is not there. */
        if (sscanf(variable, "%*d:%*d:%*u:%lx:%lx", &token, &outer) != 2)
            refuse_release("an earlier release");
        if (pe) solo.me = (int)strtol(pe, NULL, 10);
    }
    if (foreign.launcher && foreign.token != outer) token = 0;
    if (token) foreign.launcher = NULL;
}

/* The inherited socket also works for another user, and from another network namespace. */
static int find_rendezvous(uint64_t job)
{
    enum { LOW_DESCRIPTORS = 64 };
    struct solo_phrase name = solo_rendezvous_name(job);
    for (int fd = STDERR_FILENO + 1; fd < LOW_DESCRIPTORS && !foreign.launcher; fd++)
        if ((rendezvous_is_inherited = strcmp(solo_socket_peer(fd).text, name.text) == 0))
            return fd;
    return solo_socket_connect(name.text);
}

static void take_job(int fd, int me)
{
    if (!solo.job) _exit(SOLO_STATUS_MISTAKE);
    solo.fd = fd;
    solo.me = me;
    solo.npes = solo_config.npes;
}

/* The program may have closed our descriptor since the library was loaded. */
static bool is_same_file(int a, int b)
{
    struct stat first, second;
    return fstat(a, &first) == 0 && fstat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* Returns our end of it, or -errno. */
static int offer_lifeline(int channel)
{
    int ends[2], error = solo_socket_pair(ends);
    if (error) return error;
    ssize_t sent = solo_socket_send(channel, "", 1, ends[1], 0);
    close(ends[1]);
    if (sent < 0) close(ends[0]);
    return sent < 0 ? (int)sent : ends[0];
}

/* Returns an admission, or -errno if there was no answer. */
static int ask_to_join(uint64_t job, bool takes_place)
{
    struct solo_join_request request = {SOLO_RELEASE, solo.me, takes_place};
    struct solo_answer answer = {0};
    struct solo_envelope envelope;
    int ends[2], error = (solo.rendezvous = find_rendezvous(job)) < 0 ? solo.rendezvous
                                                                      : solo_socket_pair(ends);
    if (error) return error;
    int line = takes_place ? offer_lifeline(ends[0]) : 0;
    ssize_t length =
        line < 0 ? line : solo_socket_send(solo.rendezvous, &request, sizeof request, ends[1], 0);
    close(ends[1]);
    if (length > 0) length = solo_socket_receive(ends[0], &answer, sizeof answer, &envelope, 0);
    bool is_admitted = length > 0 && answer.admission == SOLO_ADMITTED;
    close(ends[0]);
    if (is_admitted && takes_place) {
        lifeline = line;
        fcntl(solo.rendezvous, F_SETFD, FD_CLOEXEC);
    } else {
        if (line > 0) close(line);
        if (!rendezvous_is_inherited) close(solo.rendezvous);
    }
    if (length <= 0) return length ? (int)length : -ECONNRESET;
    if (answer.admission == SOLO_OTHER_USER ||
        (!rendezvous_is_inherited && envelope.sender.uid != getuid()))
        refuse("PE %d cannot join its job, which belongs to another user", solo.me);
    if (strncmp(answer.release, SOLO_RELEASE, sizeof answer.release) != 0)
        refuse_release(answer.release);
    if (answer.admission == SOLO_NO_SUCH_PE)
        refuse("the job has no PE %d: leave SHMEM_PE and the rank as the launcher set them",
               solo.me);
    if (!is_admitted) return answer.admission;
    solo_config = answer.config;
    if (!solo.job) solo.job = solo_job_map(envelope.fd);
    else if (is_same_file(solo.fd, envelope.fd) && solo.fd != envelope.fd) close(solo.fd);
    take_job(envelope.fd, solo.me);
    return SOLO_ADMITTED;
}

static int join_oshrun(bool takes_place)
{
    int admission = ask_to_join(token, takes_place);
    if (admission < 0)
        refuse("PE %d cannot reach its job: %s", solo.me,
               admission == -ECONNREFUSED || admission == -ECONNRESET
                   ? "oshrun has ended, or a wrapper has both closed its descriptors and left its "
                     "network namespace"
                   : solo_job_explain(-admission));
    return admission;
}

bool solo_join_early(void)
{
    choose_launcher();
    if (foreign.token && foreign.launcher)
        solo_socket_bind(solo_rank_name(foreign.token, foreign.rank).text);
    if (token && join_oshrun(false) == SOLO_PLACE_TAKEN) token = 0;
    if (!token) solo.me = 0;
    return solo.has_launcher = solo.job;
}

/* Whichever rank comes first starts an oshrun that only keeps the job's memory and watches. */
static void offer_to_host(void)
{
    int rendezvous = solo_socket_bind(solo_rendezvous_name(foreign.token).text);
    if (rendezvous < 0) return;
    if (!solo_run_launcher("--serve", solo_phrase("%d:%lx", foreign.size, foreign.token).text,
                           rendezvous))
        refuse("under %s the program needs the oshrun that came with its library, and cannot run "
               "it",
               foreign.launcher);
    close(rendezvous);
}

static int join_as_rank(void)
{
    if (foreign.spans_hosts)
        refuse("%s has spread these %d processes over several hosts, and SoloSHMEM runs on one "
               "machine only: ask for one node",
               foreign.launcher, foreign.size);
    if (foreign.size > (solo_config.tools & SOLO_TOOL_RACES ? SOLO_MAX_RACE_PES : SOLO_MAX_PES))
        refuse("%s has started %d processes, but a job has up to %d PEs, and %d with SHMEM_RACES",
               foreign.launcher, foreign.size, SOLO_MAX_PES, SOLO_MAX_RACE_PES);
    if (!foreign.token)
        refuse("cannot tell which processes %s has started with this one", foreign.launcher);
    solo.me = foreign.rank;
    /* The job of the previous program in a script may still be ending. */
    for (uint64_t deadline = solo_now() + solo_config.join_timeout;; solo_nap(2 * SOLO_MS)) {
        offer_to_host();
        int admission = ask_to_join(foreign.token, true);
        if (admission == SOLO_ADMITTED || admission == SOLO_PLACE_TAKEN) return admission;
        if (solo_now() > deadline)
            refuse("rank %d cannot join the other processes of %s: %s", solo.me, foreign.launcher,
                   admission < 0 ? solo_job_explain(-admission)
                                 : "they are still in the previous SHMEM program");
    }
}

static void *watch_lifeline(void *unused)
{
    while (poll(&(struct pollfd){lifeline, POLLIN, 0}, 1, -1) < 0) {}
    _exit(SOLO_STATUS_MISTAKE);
    return unused;
}

static void hold_lifeline(void)
{
    pthread_t watcher;
    char byte;
    fcntl(lifeline, F_SETOWN, solo_own_pid());
    fcntl(lifeline, F_SETSIG, SIGKILL);
    fcntl(lifeline, F_SETFL, O_ASYNC | O_NONBLOCK);
    if (read(lifeline, &byte, 1) == 0) _exit(SOLO_STATUS_MISTAKE);
    /* The first process of a PID namespace is deaf to that signal. */
    if (solo_own_pid() == 1 && solo_start_helper(&watcher, watch_lifeline) == 0)
        solo_self()->helper_threads++;
}

static void read_settings(void)
{
    if (!solo_config_read_environment(&solo_config, 0)) exit(2);
    solo_config.npes = 1;
}

static void require_known_launcher(void)
{
    const char *variable = foreign.launcher ? NULL : solo_unknown_rank_variable();
    if (foreign.size == SOLO_SIZE_FROM_PMIX && !solo_ask_pmix_for_size(&foreign))
        variable = "PMIX_RANK";
    if (variable)
        refuse("%s says that a launcher has started this process as one of several, but SoloSHMEM "
               "cannot "
               "find the others: start the program with oshrun, or unset %s",
               variable, variable);
}

/* The shell of `srun --pty` has the variables of rank 0, and passes them on to whatever is typed.
 */
static bool is_alone_in_interactive_step(void)
{
    if (!getenv("SLURM_PTY_PORT") || foreign.rank != 0 || strcmp(foreign.launcher, "srun") != 0)
        return false;
    for (uint64_t deadline = solo_now() + SOLO_SECOND / 2; solo_now() < deadline;
         solo_nap(5 * SOLO_MS)) {
        int probe = solo_socket_connect(solo_rank_name(foreign.token, 1).text);
        if (probe < 0) continue;
        close(probe);
        return false;
    }
    return true;
}

/* The job has the settings of whichever rank came first. */
static void require_same_settings(const struct solo_config *own)
{
    unsigned different = own->tools ^ solo_config.tools;
    const char *variable = different & SOLO_TOOL_RACES                 ? "SHMEM_RACES"
                           : different & SOLO_TOOL_CHAOS               ? "SHMEM_CHAOS"
                           : different                                 ? "SHMEM_CHECK"
                           : own->heap_bytes != solo_config.heap_bytes ? "SHMEM_SYMMETRIC_SIZE"
                                                                       : NULL;
    solo.has_launcher = true;
    if (variable)
        solo_fail_setup("has another value of %s than some other rank: give them all the same",
                        variable);
}

/* oshverify would otherwise hear only of the jobs that oshrun starts. */
static void announce(void)
{
    bool has_others = foreign.launcher && foreign.size > 1;
    if (getenv(SOLO_JOB_VARIABLE) || (has_others && foreign.rank != 0)) return;
    int channel =
        solo_announce_job(has_others ? foreign.launcher : "", -1, &(struct solo_phrase){0});
    if (channel >= 0) close(channel);
}

void solo_join(void)
{
    if (lifeline) return; /* the process that it was forked from has joined for it */
    /* A program that a PE starts finds its place taken, and is a job of its own. */
    int admission = token ? join_oshrun(true) : SOLO_PLACE_TAKEN;
    if (!token) require_known_launcher();
    if (!token) announce();
    if (foreign.launcher && foreign.size > 1 && !is_alone_in_interactive_step()) {
        read_settings();
        struct solo_config own = solo_config;
        admission = join_as_rank();
        if (admission == SOLO_ADMITTED) require_same_settings(&own);
    }
    if (admission == SOLO_PLACE_USED) {
        solo_fail_setup("has run a SHMEM program already: give each program an oshrun of its own");
    } else if (admission == SOLO_ADMITTED) {
        solo.has_launcher = true;
        hold_lifeline();
    } else {
        int fd;
        read_settings();
        if (solo_config.tools & SOLO_TOOL_CHAOS)
            solo_message("note: chaos seed %lu", solo_config.chaos_seed);
        solo.has_launcher = false;
        solo.job = solo_job_create(&fd);
        take_job(fd, 0);
    }
}
