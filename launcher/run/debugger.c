/* Starts gdb, with a script that shows the user's frame when a PE stops at a finding. */
#include "run/debugger.h"

#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* A PE queues SIGTRAP with the address that the offending call returns to. A breakpoint would do
 * too, but would take the number that the user expects for their first. */
static const char script[] =
    "handle SIGSYS nostop noprint pass\n" /* the scheduler's, for system calls */
    "define hook-stop\n"
    "  if $_thread\n"
    "    if $_siginfo.si_signo == 5 && $_siginfo.si_code == -1\n"
    "      set $shmem_fault = (unsigned long) $_siginfo._sifields._rt.si_sigval.sival_ptr\n"
    "      while $shmem_fault && (unsigned long) $pc != $shmem_fault\n"
    "        up-silently\n"
    "      end\n"
    "    end\n"
    "  end\n"
    "end\n";

static pid_t attached;

static char *script_path(void)
{
    static struct solo_phrase path;
    int fd = memfd_create("gdb", 0);
    int error = fd < 0 ? errno : write_whole(fd, script, sizeof script - 1);
    if (error) quit(STATUS_FAILURE, "cannot write gdb's script: %s", solo_job_explain(error));
    path = solo_phrase("/proc/self/fd/%d", fd);
    return path.text;
}

char **debugger_command(const struct options *options)
{
    char *prefix[] = {"gdb", "-quiet", "-return-child-result", "-x", script_path(), "--args"};
    size_t count = 0;
    while (options->command[count]) count++;
    char **command = allocate_zeroed(SOLO_COUNT(prefix) + count + 1, sizeof(char *));
    memcpy(command, prefix, sizeof prefix);
    memcpy(command + SOLO_COUNT(prefix), options->command, count * sizeof(char *));
    command[SOLO_COUNT(prefix)] = options->program_path;
    return command;
}

bool debugger_attach(pid_t process, bool resumes, const sigset_t *mask)
{
    struct solo_phrase number = solo_phrase("%d", process);
    char *command[] = {
        "gdb", "-quiet",    "-x",  script_path(),
        "-p",  number.text, "-ex", resumes ? "continue" : "with pagination off -- backtrace",
        NULL};
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, mask);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    if (posix_spawnp(&attached, *command, NULL, &attributes, command, environ)) attached = 0;
    posix_spawnattr_destroy(&attributes);
    return attached;
}

bool debugger_is_running(void)
{
    siginfo_t ending = {0};
    if (attached &&
        (waitid(P_PID, (id_t)attached, &ending, WEXITED | WNOHANG | WNOWAIT) || ending.si_pid))
        attached = 0;
    return attached;
}

void debugger_kill(void)
{
    if (debugger_is_running()) kill(attached, SIGKILL);
}
