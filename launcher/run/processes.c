/* The PEs' processes.
 *
 * They share a process group of their own, but for one that reads the terminal, which must stay in
 * the launcher's. The launcher alone holds the write end of the lifeline pipe: when it ends, by
 * SIGKILL too, the kernel kills that group. Each PE that has joined has a lifeline of its own too.
 *
 * A signal goes only where its number cannot have been reused: to a child that has not been reaped,
 * to a group that holds one, or through a pidfd. */
#include "run/processes.h"

#include "base/process.h"
#include "job/foreign.h"
#include "run/debugger.h"
#include "run/output.h"
#include "sandbox/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static struct solo_job *job;
static const struct options *options;
static struct process *processes;
static int started, remaining, terminal_pe = -1;
static pid_t launcher, group;
static void (*on_end)(int pe);
static int *exec_errors; /* shared with the children until they exec */
static int lifeline[2];
static struct rlimit open_files; /* the limit that PEs get */
/* Children from before an exec, such as those of a shell's process substitution, are not ours. */
static char inherited_children[4096] = " ";

struct inheritance {
    int rendezvous_fd, nothing_fd, output_fds[2];
    uint64_t token;
    const sigset_t *mask;
    char **debugger;
};

/* Runs in the launcher's memory, while the launcher waits for the exec. */
static _Noreturn void become_pe(int pe, const struct place *place, const struct inheritance *from)
{
    if (pe != terminal_pe) setpgid(0, group);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != launcher) _exit(STATUS_FAILURE);
    placement_bind(place);
    if (pe != options->stdin_pe) dup2(from->nothing_fd, STDIN_FILENO);
    for (int i = 0; i < 2 && pe != options->gdb_pe; i++)
        dup2(from->output_fds[i], STDOUT_FILENO + i);
    fcntl(from->rendezvous_fd, F_SETFD, 0);
    solo_set_heritage(from->token * SOLO_MAX_PES + (uint64_t)pe);
    fcntl(lifeline[0], F_SETFD, 0);
    setrlimit(RLIMIT_NOFILE, &open_files);
    sigprocmask(SIG_SETMASK, from->mask, NULL);
    if ((!options->directory || chdir(options->directory) == 0) && sandbox_enter()) {
        if (pe == options->gdb_pe) execvp(*from->debugger, from->debugger);
        else execvp(options->program_path, options->command);
    }
    exec_errors[pe] = errno;
    _exit(errno == ENOENT ? STATUS_NOT_FOUND : STATUS_NOT_EXECUTABLE);
}

static _Noreturn void abandon_start(int error)
{
    processes_kill(false);
    processes_sweep();
    quit(STATUS_FAILURE, "cannot start PE %d of %d: %s", started, solo_config.npes,
         error == EAGAIN
             ? "the limit on processes is too low: raise `ulimit -u`, or the container's pids limit"
             : solo_job_explain(error));
}

/* Not copying the launcher's mappings saves an eighth of a launch. posix_spawn does the same, but
 * cannot bind a PE, or tie its life to ours. */
static pid_t fork_pe(int pe, const struct place *place, const struct inheritance *inheritance)
{
    /* NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork) */
    pid_t child = vfork();
    if (child == 0) become_pe(pe, place, inheritance);
    /* NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork) */
    return child;
}

static void start_one(int pe, const struct place *place, struct inheritance *inheritance)
{
    int *fds = inheritance->output_fds,
        error = pe == options->gdb_pe || options->only_output ? 0 : output_connect(pe, fds);
    if (options->only_output) fds[0] = fds[1] = dup(options->only_output);
    if (options->pe_outputs) fds[0] = dup(options->pe_outputs[pe]);
    job->pes[pe].numa_node = place->numa_node;
    job->pes[pe].cache = place->cache;
    setenv("SHMEM_PE", solo_phrase("%d", pe).text, 1);
    pid_t child = error ? -1 : fork_pe(pe, place, inheritance);
    if (child < 0) abandon_start(error ? -error : errno);
    processes[pe].child = child;
    remaining = ++started;
    if (pe != options->gdb_pe) close(fds[0]);
    if (pe != options->gdb_pe && fds[1] != fds[0]) close(fds[1]);
    if (pe == terminal_pe || group) return;
    group = child;
    fcntl(lifeline[0], F_SETOWN, -group);
    fcntl(lifeline[0], F_SETSIG, SIGKILL);
    fcntl(lifeline[0], F_SETFL, O_ASYNC | O_NONBLOCK);
}

static bool read_children(char *list, size_t capacity)
{
    return solo_read_text(list, capacity, "/proc/thread-self/children");
}

void processes_open(struct solo_job *new_job, const struct options *chosen, void (*ended)(int pe))
{
    job = new_job;
    options = chosen;
    on_end = ended;
    launcher = getpid();
    getrlimit(RLIMIT_NOFILE, &open_files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){open_files.rlim_max, open_files.rlim_max});
    read_children(inherited_children + 1, sizeof inherited_children - 1);
    processes = allocate_zeroed((size_t)solo_config.npes, sizeof *processes);
    exec_errors = allocate_shared((size_t)solo_config.npes * sizeof *exec_errors);
}

void processes_start(int job_fd, uint64_t token, int rendezvous_fd, const struct place *places,
                     const sigset_t *mask)
{
    struct inheritance inheritance = {
        rendezvous_fd, open("/dev/null", O_RDONLY | O_CLOEXEC), .token = token, .mask = mask,
        .debugger = options->gdb_pe < 0 ? NULL : debugger_command(options)};
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (isatty(STDIN_FILENO) || options->gdb_pe >= 0) terminal_pe = options->stdin_pe;
    struct stat file;
    if (pipe2(lifeline, O_CLOEXEC) || fstat(job_fd, &file)) abandon_start(errno);
    setenv(SOLO_JOB_VARIABLE,
           solo_phrase("%d:%d:%lu:%lx:%lx", launcher, job_fd, file.st_ino, token,
                       solo_foreign_rank().token)
               .text,
           1);
    setenv("SHMEM_NPES", solo_phrase("%d", solo_config.npes).text, 1);
    for (int pe = 0; pe < solo_config.npes; pe++) start_one(pe, &places[pe], &inheritance);
    close(inheritance.nothing_fd);
    free(inheritance.debugger);
}

void processes_reset(void)
{
    for (struct process *process = processes; process < processes + started; process++) {
        if (process->is_wrapped && process->wrapped.fd != process->lifeline)
            close(process->wrapped.fd);
        if (process->has_joined) close(process->lifeline);
        *process = (struct process){0};
    }
    close(lifeline[0]);
    close(lifeline[1]);
    started = 0;
    group = 0;
}

const struct process *process_of(int pe) { return &processes[pe]; }
bool processes_remain(void) { return remaining; }

bool process_has_ended(int pe)
{
    const struct process *process = &processes[pe];
    return process->is_wrapped ? !process->wrapped_is_alive : pe < started && !process->child;
}

static bool is_readable(int fd) { return poll(&(struct pollfd){fd, POLLIN, 0}, 1, 0) > 0; }

static void on_wrapped_end(struct watch *watch)
{
    struct process *process = (struct process *)watch;
    process->wrapped_is_alive = false;
    remaining--;
    on_end((int)(process - processes));
}

static void follow_wrapped(struct process *process)
{
    int pidfd = process->pid ? solo_pidfd_open(process->pid) : -1;
    /* It is waiting for our answer. If it has hung up instead, its number may be another's. */
    if (pidfd >= 0 && is_readable(process->lifeline)) {
        close(pidfd);
        pidfd = -1;
    }
    process->wrapped =
        (struct watch){pidfd >= 0 ? pidfd : process->lifeline, POLLIN, on_wrapped_end};
    process->is_wrapped = process->wrapped_is_alive = true;
    remaining++;
    loop_arm(&process->wrapped);
}

enum solo_admission processes_admission(int pe, pid_t pid)
{
    if (pe < 0 || pe >= solo_config.npes) return SOLO_NO_SUCH_PE;
    const struct process *process = &processes[pe];
    /* It has executed a program before shmem_init. */
    bool starts_again = pid && pid == process->pid && job->pes[pe].state == SOLO_PE_STARTING &&
                        !process_has_ended(pe);
    if (!process->has_joined || starts_again) return SOLO_ADMITTED;
    bool has_ended =
        process_has_ended(pe) || (process->is_wrapped && is_readable(process->wrapped.fd));
    return has_ended || (pid && pid == process->pid) ? SOLO_PLACE_USED : SOLO_PLACE_TAKEN;
}

void processes_admit(int pe, pid_t pid, int channel)
{
    struct process *process = &processes[pe];
    bool starts_again = process->has_joined;
    if (starts_again) close(process->lifeline);
    process->has_joined = true;
    process->pid = pid;
    process->lifeline = channel;
    if (starts_again) return;
    if (!pid || pid != process->child) follow_wrapped(process);
}

void processes_reap(void)
{
    int status;
    for (pid_t child; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        for (int pe = 0; pe < started; pe++) {
            if (processes[pe].child != child) continue;
            processes[pe].child = 0;
            processes[pe].wait_status = status;
            processes[pe].exec_error = exec_errors[pe];
            remaining--;
            on_end(pe);
            break;
        }
    }
}

static void signal_wrapped(const struct process *process, int number)
{
    if (!process->wrapped_is_alive) return;
    if (process->wrapped.fd != process->lifeline)
        syscall(SYS_pidfd_send_signal, process->wrapped.fd, number, NULL, 0);
    /* Where the kernel gave no pidfd, or we may not signal it, its lifeline can still end it. */
    if (number == SIGKILL) shutdown(process->lifeline, SHUT_RDWR);
}

static bool has_child(idtype_t kind, pid_t number)
{
    return waitid(kind, (id_t)number, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
}

static void signal_all_but(int number, int spared_pe)
{
    bool reaches_group = group && has_child(P_PGID, group) && kill(-group, number) == 0;
    /* The group misses the terminal's PE, and those that wrappers such as timeout have moved. */
    for (int pe = 0; pe < solo_config.npes; pe++) {
        const struct process *process = &processes[pe];
        if (pe == spared_pe) continue;
        if (process->child && getpgid(process->child) != group) kill(process->child, number);
        if (process->wrapped_is_alive &&
            (!reaches_group || number == SIGKILL || getpgid(process->pid) != group))
            signal_wrapped(process, number);
    }
}

void processes_signal(int number, bool from_terminal)
{
    signal_all_but(number, from_terminal ? terminal_pe : -1);
}
void processes_await_stop(void)
{
    enum { MOST_NAPS = 500 };
    pid_t reader = terminal_pe < 0 ? 0 : processes[terminal_pe].child;
    siginfo_t change = {0};
    for (int naps = 0;
         reader && naps < MOST_NAPS &&
         waitid(P_PID, (id_t)reader, &change, WSTOPPED | WEXITED | WNOHANG | WNOWAIT) == 0 &&
         !change.si_pid;
         naps++)
        solo_nap(SOLO_MS);
}

void processes_kill(bool spare_debugger)
{
    signal_all_but(SIGKILL, spare_debugger ? options->gdb_pe : -1);
}

void process_interrupt(int pe) { signal_wrapped(&processes[pe], SIGINT); }

bool process_signal_program(int pe, int number)
{
    const struct process *process = &processes[pe];
    if (pe == options->gdb_pe || !process->has_joined || process_has_ended(pe) ||
        job->pes[pe].state == SOLO_PE_STARTING)
        return false;
    if (process->is_wrapped) signal_wrapped(process, number);
    else kill(process->child, number);
    return true;
}

/* As a subreaper, the launcher inherits each orphan when its parent has gone. /proc may number them
 * for another namespace, so the kernel is asked whether each is our child. */
void processes_sweep(void)
{
    char children[4096];
    for (bool found = true; found && read_children(children, sizeof children);) {
        found = false;
        for (char *word = children, *end; strchr(word, ' '); word = end + 1) {
            pid_t child = (pid_t)strtol(word, &end, 10);
            if (strstr(inherited_children, solo_phrase(" %d ", child).text)) continue;
            found |= has_child(P_PID, child) && kill(child, SIGKILL) == 0 &&
                     waitpid(child, NULL, 0) == child;
        }
    }
}
