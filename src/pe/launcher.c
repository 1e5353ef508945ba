/* Runs the oshrun that came with this library. */
#include "pe/launcher.h"

#include "base/socket.h"
#include "job/scheduling.h"
#include "model/object_name.h"
#include "pe/runtime.h"
#include "pe/sites.h"

#include <dlfcn.h>
#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

const char *solo_launcher_path(void)
{
    /* Beside the library in a build tree, and at a fixed distance from it once installed. */
    static const char *const places[] = {"oshrun", SOLO_LIBRARY_TO_LAUNCHER};
    static char found[PATH_MAX];
    char own[PATH_MAX], candidate[PATH_MAX], resolved[PATH_MAX];
    Dl_info library;
    if (*found || !dladdr(&solo, &library) || !realpath(library.dli_fname, own)) return found;
    for (size_t i = 0; i < SOLO_COUNT(places); i++) {
        snprintf(candidate, sizeof candidate, "%.*s/%s", (int)(strrchr(own, '/') - own), own,
                 places[i]);
        if (realpath(candidate, resolved) && strstr(resolved, "oshrun"))
            return memcpy(found, resolved, strlen(resolved) + 1);
    }
    return found;
}

bool solo_run_launcher(const char *option, const char *value, int input)
{
    char *arguments[] = {(char *)solo_launcher_path(), (char *)option, (char *)value, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    pid_t child;
    int status = posix_spawn(&child, arguments[0], &actions, NULL, arguments, environ);
    if (status == 0) TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    posix_spawn_file_actions_destroy(&actions);
    return status == 0;
}

static bool have_explained(const struct solo_finding *finding)
{
    int fd = memfd_create("finding", MFD_CLOEXEC);
    if (fd < 0) return false;
    bool explained =
        pwrite(fd, SOLO_RELEASE, sizeof SOLO_RELEASE, 0) > 0 &&
        pwrite(fd, finding, sizeof *finding, offsetof(struct solo_lone_finding, finding)) > 0 &&
        pwrite(fd, solo_own_modules(), sizeof(struct solo_modules),
               offsetof(struct solo_lone_finding, modules)) > 0 &&
        solo_run_launcher("--explain", NULL, fd);
    close(fd);
    return explained;
}

void solo_print_alone(const struct solo_finding *finding)
{
    if (have_explained(finding)) return;
    for (unsigned i = 0; i < finding->line_count; i++) {
        char *text = solo_object_names_unpack(finding->lines[i].text, solo_object_name_plain);
        if (i) solo_message("note: %s", text ? text : "");
        else
            solo_message("%s: %s: %s", solo_severity_name(finding->severity),
                         solo_kind_name(finding->kind), text ? text : "");
        free(text);
    }
}

void solo_alert_launcher(void)
{
    int callers_errno = errno;
    /* The program may have closed the socket, and have one of its own with that number. The
     * launcher then finds out at its next tick. */
    if (solo_config.scheduling == SOLO_SEARCHING)
        solo_scheduler_call_launcher(solo_job_scheduler(solo.job));
    else if (solo.has_launcher &&
             strncmp(solo_socket_peer(solo.rendezvous).text, "soloshmem/", 10) == 0)
        solo_socket_send(solo.rendezvous, "", 0, -1, MSG_DONTWAIT);
    errno = callers_errno;
}
