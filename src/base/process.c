/* What the kernel says about processes. */
#include "base/process.h"

#include "base/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

pid_t solo_own_pid(void) { return (pid_t)syscall(SYS_getpid); }
int solo_pidfd_open(pid_t pid) { return (int)syscall(SYS_pidfd_open, pid, 0); }

/* What follows the prefix in the first record of a file that starts with it, or "". */
static struct solo_phrase field_of(const char *path, int separator, const char *prefix)
{
    struct solo_phrase value = {""};
    FILE *file = fopen(path, "re");
    char *record = NULL;
    for (size_t capacity;
         file && !*value.text && getdelim(&record, &capacity, separator, file) > 0;)
        if (strncmp(record, prefix, strlen(prefix)) == 0)
            value = solo_phrase("%s", record + strlen(prefix));
    free(record);
    if (file) fclose(file);
    return value;
}

static struct solo_phrase status_field(pid_t process, const char *prefix)
{
    return field_of(solo_phrase("/proc/%d/status", process).text, '\n', prefix);
}

static int number_in(struct solo_phrase field) { return (int)strtol(field.text, NULL, 10); }

pid_t solo_proc_number(pid_t pid)
{
    struct solo_phrase self = {""};
    if (readlink("/proc/self", self.text, sizeof self.text - 1) <= 0) return 0;
    if (pid == solo_own_pid()) return number_in(self);
    if (number_in(self) == solo_own_pid()) return pid;
    int fd = solo_pidfd_open(pid);
    if (fd < 0) return 0;
    pid = number_in(field_of(solo_phrase("/proc/self/fdinfo/%d", fd).text, '\n', "Pid:"));
    close(fd);
    return pid > 0 ? pid : 0;
}

int solo_thread_count(pid_t process)
{
    int threads = number_in(status_field(process, "Threads:"));
    /* A main thread that has called pthread_exit is still counted, as a zombie. */
    return threads - (threads && *status_field(process, "State:\t").text == 'Z');
}

pid_t solo_parent_of(pid_t process) { return number_in(status_field(process, "PPid:")); }

bool solo_has_children(pid_t process)
{
    char children[16];
    return solo_read_text(children, sizeof children, "/proc/%d/task/%d/children", process, process);
}

bool solo_started_with(pid_t process, const char *assignment)
{
    int name = (int)strcspn(assignment, "=") + 1;
    return strcmp(field_of(solo_phrase("/proc/%d/environ", process).text, '\0',
                           solo_phrase("%.*s", name, assignment).text)
                      .text,
                  assignment + name) == 0;
}

pid_t solo_own_task(void)
{
    struct solo_phrase link = {""};
    if (readlink("/proc/thread-self", link.text, sizeof link.text - 1) <= 0) return 0;
    return (pid_t)strtol(basename(link.text), NULL, 10);
}

bool solo_task_is_asleep(pid_t task)
{
    char text[512];
    const char *name_end = solo_read_text(text, sizeof text, "/proc/%d/task/%d/stat", task, task)
                               ? strrchr(text, ')')
                               : NULL;
    return name_end && strncmp(name_end, ") S", 3) == 0;
}

bool solo_task_is_on_standard_stream(pid_t task)
{
    char text[64], *rest;
    if (!solo_read_text(text, sizeof text, "/proc/%d/task/%d/syscall", task, task)) return false;
    long number = strtol(text, &rest, 10);
    return (number == SYS_read || number == SYS_write) && strtoul(rest, NULL, 16) <= STDERR_FILENO;
}

struct solo_file_positions solo_file_positions(void)
{
    struct solo_file_positions positions;
    for (int fd = 0; fd < (int)SOLO_COUNT(positions.of_descriptor); fd++) {
        bool is_read = (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY;
        positions.of_descriptor[fd] = is_read ? lseek(fd, 0, SEEK_CUR) : -1;
    }
    return positions;
}

void solo_restore_file_positions(const struct solo_file_positions *positions)
{
    for (int fd = 0; fd < (int)SOLO_COUNT(positions->of_descriptor); fd++)
        if (positions->of_descriptor[fd] >= 0) lseek(fd, positions->of_descriptor[fd], SEEK_SET);
}

int solo_count_lasting_descriptors(void)
{
    struct solo_file_positions positions = solo_file_positions();
    DIR *listing = opendir("/proc/self/fd");
    int count = 0;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        size_t fd = strtoul(entry->d_name, NULL, 10);
        if (*entry->d_name == '.' || fd == (size_t)dirfd(listing)) continue;
        count += fd >= SOLO_COUNT(positions.of_descriptor) || positions.of_descriptor[fd] < 0;
    }
    if (listing) closedir(listing);
    return count;
}

bool solo_shares_memory_beyond(int fd)
{
    struct stat file;
    FILE *maps = fopen("/proc/self/maps", "re");
    bool shares = !maps || fstat(fd, &file);
    char *line = NULL, access[5], inode[24];
    for (size_t capacity; !shares && getline(&line, &capacity, maps) > 0;)
        shares = sscanf(line, "%*s %4s %*s %*s %23s", access, inode) == 2 && access[1] == 'w' &&
                 access[3] == 's' && strtoul(inode, NULL, 10) != file.st_ino;
    free(line);
    if (maps) fclose(maps);
    return shares;
}

int solo_count_timers(void)
{
    char text[1024];
    int count = 0;
    if (!solo_read_text(text, sizeof text, "/proc/self/timers")) return 0;
    for (const char *entry = text; (entry = strstr(entry, "ClockID:")); entry++) count++;
    return count;
}

/* It rides in the soft limit on file locks, which Linux inherits and has not enforced since 2.4.
 * With this bit set, it is no limit that anyone would choose. */
#define HERITAGE_BIT ((uint64_t)1 << 62)

uint64_t solo_heritage(void)
{
    uint64_t limit = solo_resource_limit(RLIMIT_LOCKS);
    return limit / HERITAGE_BIT == 1 ? limit - HERITAGE_BIT : 0;
}

void solo_set_heritage(uint64_t number)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_LOCKS, &limit)) return;
    limit.rlim_cur = HERITAGE_BIT | number;
    setrlimit(RLIMIT_LOCKS, &limit);
}

int solo_start_helper(pthread_t *thread, void *(*routine)(void *))
{
    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(thread, NULL, routine, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

bool solo_is_traced(void)
{
    char status[1024];
    return solo_read_text(status, sizeof status, "/proc/self/status") &&
           !strstr(status, "TracerPid:\t0\n");
}
