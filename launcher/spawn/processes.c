/* The PEs' processes.
 *
 * They share a process group of their own, but for one that reads the terminal, which must stay in
 * the launcher's. The launcher alone holds the write end of the lifeline pipe: when it ends, by
 * SIGKILL too, the kernel kills that group, and every PE that has called shmem_init. */
#include "spawn/processes.h"

#include "output/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static struct solo_job *job;
static const struct options *options;
static struct process *processes;
static int started, remaining, terminal_pe = -1;
static pid_t group;
static char *program_path;
static void (*on_wrapped_end)(int pe);
/* Children from before an exec, such as those of a shell's process substitution, are not ours. */
static char inherited_children[4096] = " ";

/* Returns 0, or why the file cannot be run. */
static int why_not_runnable(const char *path)
{
    struct stat file;
    if (stat(path, &file)) return errno;
    return S_ISDIR(file.st_mode) ? EISDIR : access(path, X_OK) ? EACCES : 0;
}

static char *within(const char *directory, int length, const char *name)
{
    return length && *name != '/' ? format_text("%.*s/%s", length, directory, name)
                                  : format_text("%s%s", strchr(name, '/') ? "" : "./", name);
}

static char *find(const char *name, const char *working_directory)
{
    const char *search = getenv("PATH");
    for (const char *entry = strchr(name, '/') ? ""
                             : search          ? search
                                               : "/usr/bin:/bin";
         *entry; entry += *entry == ':') {
        int length = (int)strcspn(entry, ":");
        char *path = within(entry, length, name);
        if (!why_not_runnable(path)) return path;
        free(path);
        entry += length;
    }
    char *path = within(working_directory, (int)strlen(working_directory), name);
    if (why_not_runnable(path) == ENOENT) {
        free(path);
        path = within("", 0, name);
    }
    int error = why_not_runnable(path);
    const char *suffix = strrchr(name, '.');
    bool is_source =
        error == EACCES && suffix && strstr(" .c .cc .cpp .cxx ", solo_phrase(" %s ", suffix).text);
    if (!error) return path;
    free(path);
    quit(error == ENOENT || error == ENOTDIR ? STATUS_NOT_FOUND : STATUS_NOT_EXECUTABLE,
         "cannot run %s: %s", name,
         is_source ? "it is source code: compile it with oshcc first" : strerror(error));
}

void processes_find_program(struct options *chosen)
{
    const char *directory = chosen->directory;
    int error = directory ? why_not_runnable(directory) : EISDIR;
    if (error != EISDIR)
        quit(STATUS_USAGE, "--wdir cannot enter %s: %s", directory,
             strerror(error && error != EACCES ? error : ENOTDIR));
    if (chosen->gdb_pe >= 0) free(find("gdb", ""));
    program_path = find(chosen->command[0], directory ? directory : "");
    if (!directory || *program_path == '/') return;
    char *here = get_current_dir_name(), *relative = program_path;
    program_path = format_text("%s/%s", here, relative);
    free(here);
    free(relative);
}

static char **debugger_command(void)
{
    static char *const prefix[] = {"gdb", "-quiet", "-return-child-result", "--args"};
    size_t count = 0;
    while (options->command[count]) count++;
    char **command = allocate_zeroed(SOLO_COUNT(prefix) + count + 1, sizeof(char *));
    memcpy(command, prefix, sizeof prefix);
    memcpy(command + SOLO_COUNT(prefix), options->command, count * sizeof(char *));
    command[SOLO_COUNT(prefix)] = program_path;
    return command;
}

struct inheritance {
    int job_fd, nothing_fd, output_fds[2];
    struct rlimit open_files;
    const sigset_t *mask;
    char **debugger;
};

/* Runs in the launcher's memory, while the launcher waits for the exec. */
static _Noreturn void become_pe(int pe, const struct place *place, const struct inheritance *from)
{
    if (pe != terminal_pe) setpgid(0, group);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != job->launcher) _exit(STATUS_FAILURE);
    placement_bind(place);
    if (pe != options->stdin_pe) dup2(from->nothing_fd, STDIN_FILENO);
    for (int i = 0; i < 2 && pe != options->gdb_pe; i++)
        dup2(from->output_fds[i], STDOUT_FILENO + i);
    fcntl(from->job_fd, F_SETFD, 0);
    fcntl(job->lifeline, F_SETFD, 0);
    setrlimit(RLIMIT_NOFILE, &from->open_files);
    sigprocmask(SIG_SETMASK, from->mask, NULL);
    if (!options->directory || chdir(options->directory) == 0) {
        if (pe == options->gdb_pe) execvp(*from->debugger, from->debugger);
        else execvp(program_path, options->command);
    }
    processes[pe].exec_error = errno;
    _exit(errno == ENOENT ? STATUS_NOT_FOUND : STATUS_NOT_EXECUTABLE);
}

static _Noreturn void abandon_start(int error)
{
    processes_kill(false);
    processes_sweep();
    quit(STATUS_FAILURE, "cannot start PE %d of %d: %s", started, job->config.npes,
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
    int *fds = inheritance->output_fds, error = pe == options->gdb_pe ? 0 : output_connect(pe, fds);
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
    fcntl(job->lifeline, F_SETOWN, -group);
    fcntl(job->lifeline, F_SETSIG, SIGKILL);
    fcntl(job->lifeline, F_SETFL, O_ASYNC | O_NONBLOCK);
}

static bool read_children(char *list, size_t capacity)
{
    return solo_read_text(list, capacity, "/proc/self/task/%d/children", getpid());
}

void processes_start(struct solo_job *new_job, int job_fd, const struct options *chosen,
                     const struct place *places, const sigset_t *mask)
{
    job = new_job;
    options = chosen;
    struct inheritance inheritance = {job_fd, open("/dev/null", O_RDONLY | O_CLOEXEC), .mask = mask,
                                      .debugger = debugger_command()};
    getrlimit(RLIMIT_NOFILE, &inheritance.open_files);
    setrlimit(RLIMIT_NOFILE,
              &(struct rlimit){inheritance.open_files.rlim_max, inheritance.open_files.rlim_max});
    read_children(inherited_children + 1, sizeof inherited_children - 1);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (isatty(STDIN_FILENO) || options->gdb_pe >= 0) terminal_pe = options->stdin_pe;

    int lifeline[2];
    struct stat file;
    processes = mmap(NULL, (size_t)job->config.npes * sizeof *processes, PROT_READ | PROT_WRITE,
                     MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (processes == MAP_FAILED || pipe2(lifeline, O_CLOEXEC) || fstat(job_fd, &file))
        abandon_start(errno);
    job->launcher = getpid();
    job->lifeline = lifeline[0];
    setenv(SOLO_JOB_VARIABLE, solo_phrase("%d:%d:%lu", job->launcher, job_fd, file.st_ino).text, 1);
    setenv("SHMEM_NPES", solo_phrase("%d", job->config.npes).text, 1);
    for (int pe = 0; pe < job->config.npes; pe++) start_one(pe, &places[pe], &inheritance);
    close(inheritance.nothing_fd);
    free(inheritance.debugger);
}

const struct process *process_of(int pe) { return &processes[pe]; }
bool process_has_ended(int pe)
{
    return processes[pe].wrapped_pid ? !processes[pe].wrapped_is_alive : !processes[pe].child;
}
bool processes_remain(void) { return remaining; }

void processes_reap(void (*ended)(int pe))
{
    int status;
    for (pid_t child; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        for (int pe = 0; pe < started; pe++) {
            if (processes[pe].child != child) continue;
            if (job->pes[pe].pid != child) processes_follow_wrapped(ended);
            processes[pe].child = 0;
            processes[pe].wait_status = status;
            remaining--;
            ended(pe);
            break;
        }
    }
}

static void on_pidfd(struct watch *watch)
{
    struct process *process = (struct process *)watch;
    process->wrapped_is_alive = false;
    remaining--;
    on_wrapped_end((int)(process - processes));
}

void processes_follow_wrapped(void (*ended)(int pe))
{
    on_wrapped_end = ended;
    for (int pe = 0; pe < started; pe++) {
        struct process *process = &processes[pe];
        pid_t pid = job->pes[pe].pid;
        if (!pid || !process->child || pid == process->child || process->wrapped_pid) continue;
        int fd = (int)syscall(SYS_pidfd_open, pid, 0);
        if (fd < 0 && errno != ESRCH) continue;
        process->wrapped_pid = pid;
        if (fd < 0) {
            ended(pe);
            continue;
        }
        process->wrapped = (struct watch){fd, POLLIN, on_pidfd};
        process->wrapped_is_alive = true;
        remaining++;
        loop_arm(&process->wrapped);
    }
}

static void signal_wrapped(const struct process *process, int number)
{
    if (process->wrapped_is_alive)
        syscall(SYS_pidfd_send_signal, process->wrapped.fd, number, NULL, 0);
}

static void signal_all_but(int number, int spared_pe)
{
    if (group && remaining) kill(-group, number);
    /* The group misses the terminal's PE, and those that wrappers such as timeout have moved. */
    for (int pe = 0; pe < started; pe++) {
        const struct process *process = &processes[pe];
        if (pe == spared_pe) continue;
        if (process->child && getpgid(process->child) != group) kill(process->child, number);
        if (process->wrapped_is_alive && getpgid(process->wrapped_pid) != group)
            signal_wrapped(process, number);
    }
}

void processes_signal(int number, bool from_terminal)
{
    signal_all_but(number, from_terminal ? terminal_pe : -1);
}
void processes_kill(bool spare_debugger)
{
    signal_all_but(SIGKILL, spare_debugger ? options->gdb_pe : -1);
}

void processes_signal_programs(int number)
{
    for (int pe = 0; pe < started; pe++) {
        if (pe == options->gdb_pe || job->pes[pe].state == SOLO_PE_STARTING) continue;
        if (processes[pe].child && processes[pe].child == job->pes[pe].pid)
            kill(processes[pe].child, number);
        signal_wrapped(&processes[pe], number);
    }
}

/* As a subreaper, the launcher inherits each orphan when its parent has gone. */
void processes_sweep(void)
{
    char children[4096];
    for (bool found = true; found && read_children(children, sizeof children);) {
        found = false;
        for (char *word = children, *end; strchr(word, ' '); word = end + 1) {
            pid_t child = (pid_t)strtol(word, &end, 10);
            if (strstr(inherited_children, solo_phrase(" %d ", child).text)) continue;
            found |= kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child;
        }
    }
}
