/* Puts processes in the sandbox, and runs the thread that answers their calls. It must be a thread:
 * the launcher's own is stopped in vfork while a PE executes its program. */
#include "sandbox/sandbox.h"

#include "base/process.h"
#include "base/socket.h"
#include "sandbox/confinement.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* In an event's data, beside the listener: its PE has yet to execute the program. */
#define IS_LAUNCHING ((uint64_t)1 << 32)

static struct sandbox {
    bool is_open, is_watched, starts_in_copy;
    char *working_folder;
    int rules, events;
    int listeners[2]; /* a socket pair, over which each PE sends its listener */
    pthread_t thread;

    pthread_mutex_t lock; /* for the rest */
    struct policy policy;
    _Atomic uint32_t *activity;
} sandbox;

bool sandbox_can_watch(void) { return confinement_can_trap_calls(); }

const char *sandbox_shortcoming(void)
{
    if (sandbox_can_watch()) return NULL;
    int rules = confinement_make_rules(NULL, NULL);
    if (rules < 0)
        return "this system has neither seccomp notifications nor Landlock. Each run gets a copy "
               "of the working folder, but paths outside it are not protected";
    close(rules);
    return "this system has no seccomp notifications. Each run gets a copy of the working folder, "
           "and cannot write outside it";
}

static bool send_listener(int listener)
{
    /* If we kept it and the launcher died, our next call would wait for ever. */
    return solo_socket_send(sandbox.listeners[1], "", 1, listener, 0) == 1 && close(listener) == 0;
}

static void watch(int operation, int fd, uint64_t marks)
{
    epoll_ctl(sandbox.events, operation, fd,
              &(struct epoll_event){EPOLLIN, {.u64 = (uint64_t)fd | marks}});
}

/* Returns false when the sandbox is closing. */
static bool receive_listener(void)
{
    struct solo_envelope envelope;
    char byte;
    if (!solo_socket_receive(sandbox.listeners[0], &byte, 1, &envelope, 0)) return false;
    if (envelope.fd >= 0) watch(EPOLL_CTL_ADD, envelope.fd, IS_LAUNCHING);
    return true;
}

static void answer_call(int listener, bool is_launching)
{
    struct request request;
    if (!request_receive(listener, &request)) return;
    pthread_mutex_lock(&sandbox.lock);
    if (file_call_starts_program(request.call)) {
        if (is_launching) watch(EPOLL_CTL_MOD, listener, 0);
        else sandbox.policy.report.has_started_programs = true;
    }
    if (sandbox.activity) ++*sandbox.activity;
    policy_answer(&sandbox.policy, &request);
    if (sandbox.activity) ++*sandbox.activity;
    pthread_mutex_unlock(&sandbox.lock);
}

static void *serve(void *unused)
{
    for (struct epoll_event event;;) {
        if (epoll_wait(sandbox.events, &event, 1, -1) != 1) continue;
        int fd = (int)(uint32_t)event.data.u64;
        if (fd == sandbox.listeners[0]) {
            if (!receive_listener()) return unused;
        } else if (event.events & EPOLLIN) {
            answer_call(fd, event.data.u64 & IS_LAUNCHING);
        } else {
            watch(EPOLL_CTL_DEL, fd, 0);
            close(fd);
        }
    }
}

static void start_watching(void)
{
    sandbox.events = epoll_create1(EPOLL_CLOEXEC);
    if (sandbox.events < 0 || solo_socket_pair(sandbox.listeners))
        quit(STATUS_FAILURE, "cannot watch the program's files: %s", solo_job_explain(errno));
    watch(EPOLL_CTL_ADD, sandbox.listeners[0], 0);
    int error = solo_start_helper(&sandbox.thread, serve);
    if (error) quit(STATUS_FAILURE, "cannot watch the program's files: %s", strerror(error));
}

/* Without traps we cannot tell what a run will use. */
static void copy_working_folder(void)
{
    int error = scratch_copy(sandbox.policy.scratch, sandbox.working_folder, COPY_TREE);
    if (!error) return;
    snprintf(sandbox.policy.report.refusal, sizeof sandbox.policy.report.refusal,
             "each run needs a copy of %s, which %s", sandbox.working_folder,
             error == EDQUOT ? solo_phrase("has over %d files or %d GiB; use a smaller folder",
                                           SCRATCH_MOST_NAMES, SCRATCH_MOST_GIB)
                                   .text
                             : solo_phrase("cannot be made: %s", strerror(error)).text);
}

void sandbox_open(struct sandbox_plan plan)
{
    sandbox = (struct sandbox){
        .is_open = true,
        .is_watched = sandbox_can_watch(),
        .working_folder = realpath(plan.directory ? plan.directory : ".", NULL),
        .policy.users = json_object(),
        .policy.sockets = json_object(),
        .policy.open_folder = plan.open_folder ? realpath(plan.open_folder, NULL) : NULL,
        .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!sandbox.working_folder)
        quit(STATUS_FAILURE, "cannot find the working folder: %s", strerror(errno));
    if (strcmp(sandbox.working_folder, "/") == 0) *sandbox.working_folder = '\0';
    if (plan.log &&
        (sandbox.policy.log = open(plan.log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600)) < 0)
        quit(STATUS_FAILURE, "cannot write %s: %s", plan.log, strerror(errno));
    if (plan.has_copy) sandbox.policy.scratch = scratch_open(sandbox.working_folder);
    sandbox.starts_in_copy = plan.has_copy && !(plan.open_folder && sandbox.is_watched);
    /* A shell would go back to the original by this. */
    if (sandbox.starts_in_copy)
        setenv("PWD", scratch_path(sandbox.policy.scratch, sandbox.working_folder).text, 1);
    /* Python would write its cache in every run, and so make each need a copy. */
    setenv("PYTHONDONTWRITEBYTECODE", "1", 0);
    sandbox.rules = confinement_make_rules(
        plan.has_copy ? scratch_folder(sandbox.policy.scratch) : NULL, sandbox.policy.open_folder);
    if (sandbox.is_watched) start_watching();
    else copy_working_folder();
}

void sandbox_show_activity(_Atomic uint32_t *counter)
{
    pthread_mutex_lock(&sandbox.lock);
    sandbox.activity = counter;
    pthread_mutex_unlock(&sandbox.lock);
}

bool sandbox_enter(void)
{
    if (!sandbox.is_open) return true;
    /* The kernel would write a core file without asking. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    if (sandbox.starts_in_copy &&
        chdir(scratch_path(sandbox.policy.scratch, sandbox.working_folder).text))
        return false;
    if (sandbox.rules >= 0 && !confinement_obey_rules(sandbox.rules)) return false;
    if (!sandbox.is_watched) return true;
    int listener = confinement_trap_calls(sandbox.policy.scratch != NULL);
    return listener >= 0 && send_listener(listener);
}

void sandbox_reset(void)
{
    pthread_mutex_lock(&sandbox.lock);
    bool is_used = sandbox.policy.report.has_changed_files || !sandbox.is_watched;
    sandbox.policy.report = (struct sandbox_report){0};
    json_object_clear(sandbox.policy.users);
    if (sandbox.policy.scratch && is_used) scratch_reset(sandbox.policy.scratch);
    if (!sandbox.is_watched) copy_working_folder();
    pthread_mutex_unlock(&sandbox.lock);
}

struct sandbox_report sandbox_report(void)
{
    pthread_mutex_lock(&sandbox.lock);
    struct sandbox_report report = sandbox.policy.report;
    pthread_mutex_unlock(&sandbox.lock);
    if (sandbox.is_open && !sandbox.is_watched)
        report.has_changed_files = report.has_shared_files = true;
    return report;
}

void sandbox_visit_changes(void (*visit)(void *, const char *, const char *), void *context)
{
    const char *key;
    json_t *user;
    pthread_mutex_lock(&sandbox.lock);
    json_object_foreach(sandbox.policy.users, key, user) {
        const char *path = sharing_changed_path(key);
        if (path) visit(context, path, scratch_path(sandbox.policy.scratch, path).text);
    }
    pthread_mutex_unlock(&sandbox.lock);
}

static void remove_sockets(void)
{
    const char *path;
    json_t *unused;
    struct stat status;
    json_object_foreach(sandbox.policy.sockets, path, unused)
        if (lstat(path, &status) == 0 && S_ISSOCK(status.st_mode)) unlink(path);
    json_decref(sandbox.policy.sockets);
}

char *sandbox_close(bool keeps_files)
{
    char *kept = NULL;
    if (!sandbox.is_open) return NULL;
    if (sandbox.is_watched) {
        shutdown(sandbox.listeners[1], SHUT_WR);
        pthread_join(sandbox.thread, NULL);
        close(sandbox.listeners[0]);
        close(sandbox.listeners[1]);
        close(sandbox.events);
    }
    if (sandbox.policy.scratch && keeps_files)
        kept = scratch_close_keeping_changes(sandbox.policy.scratch);
    else if (sandbox.policy.scratch) scratch_close(sandbox.policy.scratch);
    if (sandbox.rules >= 0) close(sandbox.rules);
    remove_sockets();
    json_decref(sandbox.policy.users);
    free(sandbox.working_folder);
    free(sandbox.policy.open_folder);
    sandbox.is_open = false;
    return kept;
}
