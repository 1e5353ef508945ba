/* Stands in for the calls that name files, so that a search leaves the user's files unharmed. C++
 * streams and Fortran's units come through here too. */
#include "intercept/paths.h"
#include "intercept/stand_ins.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#define ROOM (&(struct solo_path){""})
#define TO_READ(directory, path) solo_path_to_read(directory, path, ROOM)
#define TO_CHANGE(directory, path) solo_path_to_open(directory, path, O_WRONLY, ROOM)

/* A mode that was not passed is not used either. */
static int open_at(int directory, const char *path, int flags, mode_t mode)
{
    return openat(directory, solo_path_to_open(directory, path, flags, ROOM), flags, mode);
}

static int open_file(const char *path, int flags, mode_t mode)
{
    return open_at(AT_FDCWD, path, flags, mode);
}
static int create(const char *path, mode_t mode)
{
    return open_file(path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}

static const char *path_for_stream(const char *path, const char *mode, struct solo_path *room)
{
    int flags = *mode == 'w'        ? O_WRONLY | O_CREAT | O_TRUNC
                : *mode == 'a'      ? O_WRONLY | O_CREAT
                : strchr(mode, '+') ? O_RDWR
                                    : O_RDONLY;
    return solo_path_to_open(AT_FDCWD, path, flags | (strchr(mode, 'x') ? O_EXCL : 0), room);
}

static FILE *open_stream(const char *path, const char *mode)
{
    return fopen(path_for_stream(path, mode, ROOM), mode);
}

static FILE *reopen_stream(const char *path, const char *mode, FILE *stream)
{
    return freopen(path_for_stream(path, mode, ROOM), mode, stream);
}

static int status_at(int directory, const char *path, struct stat *status, int flags)
{
    return fstatat(directory, TO_READ(directory, path), status, flags);
}

static int status_of(const char *path, struct stat *status)
{
    return status_at(AT_FDCWD, path, status, 0);
}

static int status_of_link(const char *path, struct stat *status)
{
    bool is_link = lstat(path, status) == 0 && S_ISLNK(status->st_mode);
    return is_link ? 0 : status_at(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}

static int extended_status(int directory, const char *path, int flags, unsigned mask,
                           struct statx *status)
{
    return statx(directory, TO_READ(directory, path), flags, mask, status);
}

static int access_at(int directory, const char *path, int mode, int flags)
{
    return faccessat(directory, TO_READ(directory, path), mode, flags);
}

static int access_file(const char *path, int mode) { return access(TO_READ(AT_FDCWD, path), mode); }

static char *full_path(const char *path, char *room)
{
    struct solo_path copy;
    if (solo_path_to_read(AT_FDCWD, path, &copy) != path) solo_need_real_files();
    return realpath(path, room);
}

static int cut(const char *path, off_t length)
{
    return truncate(TO_CHANGE(AT_FDCWD, path), length);
}

static int set_mode_at(int directory, const char *path, mode_t mode, int flags)
{
    solo_before_changing_name(directory, path);
    return fchmodat(directory, path, mode, flags);
}

static int set_mode(const char *path, mode_t mode) { return set_mode_at(AT_FDCWD, path, mode, 0); }

static int set_times_at(int directory, const char *path, const struct timespec times[2], int flags)
{
    solo_before_changing_name(directory, path);
    return utimensat(directory, path, times, flags);
}

static int set_times(const char *path, const struct utimbuf *times)
{
    solo_before_changing_name(AT_FDCWD, path);
    return utime(path, times);
}

static int remove_file(const char *path) { return solo_remove_path(AT_FDCWD, path, 0); }
static int remove_folder(const char *path)
{
    return solo_remove_path(AT_FDCWD, path, AT_REMOVEDIR);
}

static int remove_either(const char *path)
{
    int result = remove_file(path);
    return result && errno == EISDIR ? remove_folder(path) : result;
}

static int rename_at(int from_directory, const char *from, int to_directory, const char *to)
{
    return solo_rename_path(from_directory, from, to_directory, to, 0);
}

static int rename_file(const char *from, const char *to)
{
    return rename_at(AT_FDCWD, from, AT_FDCWD, to);
}

/* Many programs make their output's folder without looking whether it is there. */
static int make_folder_at(int directory, const char *path, mode_t mode)
{
    if (access_at(directory, path, F_OK, 0) == 0) return errno = EEXIST, -1;
    solo_before_changing_name(directory, path);
    return mkdirat(directory, path, mode);
}

static int make_folder(const char *path, mode_t mode)
{
    return make_folder_at(AT_FDCWD, path, mode);
}

static int make_link_at(int from_directory, const char *from, int directory, const char *path,
                        int flags)
{
    solo_before_changing_name(directory, path);
    return linkat(from_directory, from, directory, path, flags);
}

static int make_link(const char *from, const char *path)
{
    return make_link_at(AT_FDCWD, from, AT_FDCWD, path, 0);
}

static int make_symbolic_link_at(const char *target, int directory, const char *path)
{
    solo_before_changing_name(directory, path);
    return symlinkat(target, directory, path);
}

static int make_symbolic_link(const char *target, const char *path)
{
    return make_symbolic_link_at(target, AT_FDCWD, path);
}

static int make_fifo(const char *path, mode_t mode)
{
    solo_before_changing_name(AT_FDCWD, path);
    return mkfifo(path, mode);
}

static void before_making_name(void)
{
    if (solo_scheduler && solo_scheduler->plan.files == SOLO_FILES_PRIVATE) solo_need_real_files();
}

static int make_temporary_with(char *pattern, int suffix_length, int flags)
{
    before_making_name();
    int fd = mkostemps(pattern, suffix_length, flags);
    if (fd >= 0) solo_after_making_name(pattern);
    return fd;
}

static int make_temporary(char *pattern) { return make_temporary_with(pattern, 0, 0); }
static int make_temporary_with_flags(char *pattern, int flags)
{
    return make_temporary_with(pattern, 0, flags);
}
static int make_temporary_with_suffix(char *pattern, int length)
{
    return make_temporary_with(pattern, length, 0);
}

static char *make_temporary_folder(char *pattern)
{
    before_making_name();
    char *made = mkdtemp(pattern);
    if (made) solo_after_making_name(made);
    return made;
}

static DIR *list_folder(const char *path) { return solo_before_listing(), opendir(path); }
static DIR *list_open_folder(int fd) { return solo_before_listing(), fdopendir(fd); }

static int scan_folder(const char *path, struct dirent ***list,
                       int (*filter)(const struct dirent *),
                       int (*compare)(const struct dirent **, const struct dirent **))
{
    return solo_before_listing(), scandir(path, list, filter, compare);
}

static int match_names(const char *pattern, int flags, int (*on_error)(const char *, int),
                       glob_t *found)
{
    return solo_before_listing(), glob(pattern, flags, on_error, found);
}

#define ALSO_64(name, replacement) \
    SOLO_REDIRECT(name, replacement), SOLO_REDIRECT(name##64, replacement)

struct solo_stand_ins solo_file_stand_ins(void)
{
    static struct solo_redirection list[] = {
        ALSO_64(open, open_file),
        ALSO_64(openat, open_at),
        SOLO_REDIRECT(__open_2, open_file),
        SOLO_REDIRECT(__open64_2, open_file),
        SOLO_REDIRECT(__openat_2, open_at),
        SOLO_REDIRECT(__openat64_2, open_at),
        ALSO_64(creat, create),
        ALSO_64(fopen, open_stream),
        ALSO_64(freopen, reopen_stream),
        ALSO_64(stat, status_of),
        ALSO_64(lstat, status_of_link),
        ALSO_64(fstatat, status_at),
        SOLO_REDIRECT(statx, extended_status),
        SOLO_REDIRECT(access, access_file),
        SOLO_REDIRECT(faccessat, access_at),
        SOLO_REDIRECT(realpath, full_path),
        ALSO_64(truncate, cut),
        SOLO_REDIRECT(chmod, set_mode),
        SOLO_REDIRECT(fchmodat, set_mode_at),
        SOLO_REDIRECT(utime, set_times),
        SOLO_REDIRECT(utimensat, set_times_at),
        SOLO_REDIRECT(unlink, remove_file),
        SOLO_REDIRECT(unlinkat, solo_remove_path),
        SOLO_REDIRECT(rmdir, remove_folder),
        SOLO_REDIRECT(remove, remove_either),
        SOLO_REDIRECT(rename, rename_file),
        SOLO_REDIRECT(renameat, rename_at),
        SOLO_REDIRECT(renameat2, solo_rename_path),
        SOLO_REDIRECT(mkdir, make_folder),
        SOLO_REDIRECT(mkdirat, make_folder_at),
        SOLO_REDIRECT(link, make_link),
        SOLO_REDIRECT(linkat, make_link_at),
        SOLO_REDIRECT(symlink, make_symbolic_link),
        SOLO_REDIRECT(symlinkat, make_symbolic_link_at),
        SOLO_REDIRECT(mkfifo, make_fifo),
        ALSO_64(mkstemp, make_temporary),
        ALSO_64(mkostemp, make_temporary_with_flags),
        ALSO_64(mkstemps, make_temporary_with_suffix),
        ALSO_64(mkostemps, make_temporary_with),
        SOLO_REDIRECT(mkdtemp, make_temporary_folder),
        SOLO_REDIRECT(opendir, list_folder),
        SOLO_REDIRECT(fdopendir, list_open_folder),
        ALSO_64(scandir, scan_folder),
        ALSO_64(glob, match_names),
    };
    return SOLO_STAND_INS(list);
}

struct solo_stand_ins solo_exposing_stand_ins(void)
{
#define EXPOSES(name) SOLO_REDIRECT(name, solo_need_real_files)
    static struct solo_redirection list[] = {
        EXPOSES(system), EXPOSES(popen),  EXPOSES(posix_spawn), EXPOSES(posix_spawnp),
        EXPOSES(execl),  EXPOSES(execlp), EXPOSES(execle),      EXPOSES(execv),
        EXPOSES(execvp), EXPOSES(execve), EXPOSES(execvpe),     EXPOSES(fexecve),
        EXPOSES(nftw),   EXPOSES(nftw64), EXPOSES(ftw),         EXPOSES(fts_open),
    };
    return SOLO_STAND_INS(list);
}
