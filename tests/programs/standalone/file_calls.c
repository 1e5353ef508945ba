/* Makes a seeded sequence of file calls, and compares their results with those of an earlier run.
 *
 * Usage: file_calls SEED inside|relative|absolute [HASH]
 * It prints each result and then their hash, and fails if that is not the one given. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <shmem.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

enum { CALLS = 120, ROOM = 4096 };
static uint64_t state, hash;
static const char *reach, *home;

static unsigned draw(size_t count)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)((state >> 33) % count);
}

static void note(const char *what, long result)
{
    if (result < 0) result = -errno;
    hash = hash * 1000003 + (uint64_t)result;
    printf("%s: %ld\n", what, result);
}

/* If both its paths are wrong, a call may name either fault. */
static void note_success(const char *what, int result) { note(what, result == 0); }

static const char *any_path(char *room)
{
    static const char *const names[] = {
        "data",       "twin",   "other-twin", "shortcut",  "dangling", "new",
        "a",          "a/",     "a/file",     "a/new",     "a/b",      "a/b/deep",
        "a/b/../new", "empty",  "to-a",       "to-a/file", "empty/in", "new/file",
        "outward",    "rooted", "../beside",  "../new"};
    enum { OUTSIDE = 4 };
    size_t count = sizeof names / sizeof *names - (strcmp(reach, "inside") == 0 ? OUTSIDE : 0);
    const char *name = names[draw(count)];
    int is_absolute = strcmp(reach, "absolute") == 0 && draw(2);
    snprintf(room, ROOM, "%s%s%s", is_absolute ? home : "", is_absolute ? "/" : "", name);
    return room;
}

static long sum_of_bytes(int fd)
{
    unsigned char bytes[256];
    long sum = 0;
    ssize_t count = fd < 0 ? -1 : pread(fd, bytes, sizeof bytes, 0);
    for (ssize_t i = 0; i < count; i++) sum += bytes[i] * (i + 1);
    return count < 0 ? -1 : sum;
}

static long write_through(int fd) { return fd < 0 ? -1 : write(fd, "more", 4); }

static long store_through(int fd)
{
    struct stat status;
    if (fd < 0 || fstat(fd, &status) || !status.st_size) return fd < 0 ? -1 : 0;
    char *bytes = mmap(NULL, 1, PROT_WRITE, MAP_SHARED, fd, 0);
    if (bytes == MAP_FAILED) return -1;
    *bytes = '!';
    return munmap(bytes, 1);
}

static long describe(int result, const struct stat *status)
{
    if (result) return -1;
    if (!S_ISREG(status->st_mode)) return status->st_mode;
    return status->st_mode + (status->st_size << 20) + ((long)status->st_nlink << 40);
}

static long list(const char *path)
{
    DIR *folder = opendir(path);
    long sum = 0;
    if (!folder) return -1;
    for (const struct dirent *entry; (entry = readdir(folder));)
        sum += (long)strlen(entry->d_name) * entry->d_name[0];
    closedir(folder);
    return sum;
}

static long run(const char *program, const char *option, const char *path)
{
    int status;
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        execlp(program, program, option, path, (char *)NULL);
        _exit(127);
    }
    return waitpid(child, &status, 0) < 0 ? -1 : status;
}

static void make_a_call(void)
{
    static int earlier = -1;
    char room[ROOM], other_room[ROOM];
    const char *path = any_path(room), *other = any_path(other_room);
    struct stat status;
    struct statvfs space;
    int fd = -1;
    printf("%s, %s: ", path, other);
    switch (draw(24)) {
    case 0: note("create", write_through(fd = creat(path, 0640))); break;
    case 1: note("append", write_through(fd = open(path, O_WRONLY | O_APPEND))); break;
    case 2:
        note("exclusive", write_through(fd = open(path, O_RDWR | O_CREAT | O_EXCL, 0600)));
        break;
    case 3: note("read", sum_of_bytes(fd = open(path, O_RDONLY))); break;
    case 4: note("map", store_through(fd = open(path, O_RDWR))); break;
    case 5: note("unlink", syscall(SYS_unlinkat, AT_FDCWD, path, 0)); break;
    case 6: note("rmdir", rmdir(path)); break;
    case 7: note("mkdir", mkdir(path, 0750)); break;
    case 8: note_success("rename", rename(path, other)); break;
    case 9:
        note_success("exchange", renameat2(AT_FDCWD, path, AT_FDCWD, other, RENAME_EXCHANGE));
        break;
    case 10: note_success("link", link(path, other)); break;
    case 11: note("symlink", strstr(other, "../") ? 0 : symlink(other, path)); break;
    case 12: note("truncate", truncate(path, 3)); break;
    case 13: note("chmod", chmod(path, 0700 + draw(64))); break;
    case 14: note("utime", utime(path, &(struct utimbuf){1, 2})); break;
    case 15: note("stat", describe(stat(path, &status), &status)); break;
    case 16: note("lstat", describe(lstat(path, &status), &status)); break;
    case 17: note("list", list(path)); break;
    case 18: note("statvfs", statvfs(path, &space)); break;
    case 19: note("rm", draw(3) ? 0 : run("rm", "-rf", path)); break;
    case 20: note("touch", draw(3) ? 0 : run("touch", "-m", path)); break;
    case 21: note("fchmod", (fd = open(path, O_RDWR)) < 0 ? -1 : fchmod(fd, 0604)); break;
    case 22:
        note("keep", (fd = open(path, O_RDWR)) < 0 ? -1 : 0);
        earlier = fd;
        return;
    default: note("earlier", earlier < 0 ? 0 : sum_of_bytes(earlier) + write_through(earlier));
    }
    if (fd >= 0) close(fd);
}

int main(int count, char **words)
{
    shmem_init();
    state = strtoull(words[1], NULL, 10);
    reach = words[2];
    home = getenv("FILE_CALLS_HOME");
    for (int i = 0; i < CALLS && shmem_my_pe() == 0; i++) make_a_call();
    int differs = shmem_my_pe() == 0 && count > 3 && strtoull(words[3], NULL, 10) != hash;
    if (shmem_my_pe() == 0) printf("%lu\n", hash);
    shmem_finalize();
    return differs;
}
