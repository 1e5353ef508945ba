/* Which file a searched run really gets when it names one. */
#include "intercept/paths.h"

#include "engine/scheduler/actors.h"
#include "pe/report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *folder(void) { return solo_scheduler->plan.folder; }
static bool is_private(void) { return solo_scheduler->plan.files == SOLO_FILES_PRIVATE; }
static bool exists(const char *path)
{
    return faccessat(AT_FDCWD, path, F_OK, AT_SYMLINK_NOFOLLOW) == 0;
}

void solo_need_real_files(void)
{
    solo_scheduler_end(solo_scheduler, SOLO_NEEDS_REAL_FILES, 0);
    _exit(0);
}

static void require_done(int error, const char *path)
{
    if (error)
        solo_fail_setup("cannot keep a copy of %s in %s, so that --explore leaves it unharmed: %s",
                        path, folder(), strerror(error));
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_special(const char *path)
{
    return (starts_with(path, "/dev/") && !starts_with(path, "/dev/shm/")) ||
           starts_with(path, "/proc/") || starts_with(path, "/sys/") || starts_with(path, folder());
}

/* Finds the one name of a file, which need not exist. Returns false if it needs no care, or if the
 * call will fail anyway. */
static bool resolve(int directory, const char *path, bool follows_link, struct solo_path *real)
{
    struct solo_path whole;
    if (!solo_scheduler || !path || !*path || is_special(path)) return false;
    int length = *path == '/'            ? snprintf(whole.text, sizeof whole.text, "%s", path)
                 : directory == AT_FDCWD ? snprintf(whole.text, sizeof whole.text, "./%s", path)
                                         : snprintf(whole.text, sizeof whole.text,
                                                    "/proc/self/fd/%d/%s", directory, path);
    if (length >= (int)sizeof whole.text) return false;
    if (follows_link && realpath(whole.text, real->text)) return !is_special(real->text);
    /* A link to a file that is yet to be made. */
    struct solo_path target = {""};
    if (follows_link && errno == ENOENT &&
        readlink(whole.text, target.text, sizeof target.text - 1) > 0) {
        if (*target.text != '/') {
            *(strrchr(whole.text, '/') + 1) = '\0';
            strncat(whole.text, target.text, sizeof whole.text - strlen(whole.text) - 1);
        }
        return resolve(AT_FDCWD, *target.text == '/' ? target.text : whole.text, true, real);
    }
    while (length > 1 && whole.text[length - 1] == '/') whole.text[--length] = '\0';
    char *name = strrchr(whole.text, '/');
    *name++ = '\0';
    if (!realpath(*whole.text ? whole.text : "/", real->text)) return false;
    size_t used = strcmp(real->text, "/") == 0 ? 0 : strlen(real->text);
    return snprintf(real->text + used, sizeof real->text - used, "/%s", name) <
               (int)(sizeof real->text - used) &&
           !is_special(real->text);
}

/* Whether the private copy, or the lack of one, is the truth about the file. */
static bool is_shadowed(const char *real)
{
    return exists(solo_copy_path(folder(), real, "").text) ||
           exists(solo_copy_path(folder(), real, ".gone").text);
}

static bool folder_can_change(const char *real)
{
    struct solo_path parent;
    snprintf(parent.text, sizeof parent.text, "%.*s/", (int)(strrchr(real, '/') - real), real);
    return access(parent.text, W_OK | X_OK) == 0;
}

const char *solo_path_to_read(int directory, const char *path, struct solo_path *room)
{
    int callers_errno = errno;
    if (solo_scheduler && is_private() && solo_scheduler->run.has_touched_files &&
        resolve(directory, path, true, room) && is_shadowed(room->text)) {
        *room = solo_copy_path(folder(), room->text, "");
        path = room->text;
    }
    errno = callers_errno;
    return path;
}

/* Returns false if the real call will do no harm, since it fails or the file is a device. */
static bool make_private(const char *real, bool keeps_contents)
{
    struct stat status;
    if (is_shadowed(real)) return true;
    if (stat(real, &status)) return errno == ENOENT && folder_can_change(real);
    if (S_ISFIFO(status.st_mode) || (S_ISREG(status.st_mode) && status.st_nlink > 1))
        solo_need_real_files();
    if (!S_ISREG(status.st_mode)) return false;
    require_done(solo_copy_file(real, solo_copy_path(folder(), real, "").text, keeps_contents),
                 real);
    return true;
}

const char *solo_path_to_open(int directory, const char *path, int flags, struct solo_path *room)
{
    bool writes = (flags & O_ACCMODE) != O_RDONLY || flags & (O_CREAT | O_TRUNC);
    if (!writes || (flags & O_TMPFILE) == O_TMPFILE)
        return solo_path_to_read(directory, path, room);
    if (!resolve(directory, path, true, room)) return path;
    solo_scheduler->run.has_touched_files = true;
    if (!is_private()) {
        require_done(solo_journal_save(folder(), room->text), room->text);
        return path;
    }
    bool is_refused = !is_shadowed(room->text) && access(room->text, W_OK) && errno != ENOENT;
    bool is_emptied = flags & O_TRUNC && !(flags & O_EXCL);
    if (is_refused || !make_private(room->text, !is_emptied)) return path;
    *room = solo_copy_path(folder(), room->text, "");
    return room->text;
}

void solo_before_changing_name(int directory, const char *path)
{
    struct solo_path real;
    if (!resolve(directory, path, false, &real)) return;
    if (is_private()) solo_need_real_files();
    solo_scheduler->run.has_touched_files = true;
    require_done(solo_journal_save(folder(), real.text), real.text);
}

void solo_after_making_name(const char *path)
{
    struct solo_path real;
    if (!resolve(AT_FDCWD, path, false, &real)) return;
    solo_scheduler->run.has_touched_files = true;
    solo_journal_note_new(folder(), real.text);
}

void solo_before_listing(void)
{
    if (solo_scheduler && is_private() && solo_scheduler->run.has_touched_files)
        solo_need_real_files();
}

/* Whether the name is a regular file's, or nothing's, and can be changed. */
static bool is_plain_name(int directory, const char *path, struct solo_path *real)
{
    struct stat status;
    return solo_scheduler && is_private() && resolve(directory, path, false, real) &&
           folder_can_change(real->text) &&
           (is_shadowed(real->text) || lstat(real->text, &status) || S_ISREG(status.st_mode));
}

static void mark_gone(const char *real)
{
    int fd =
        open(solo_copy_path(folder(), real, ".gone").text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    require_done(fd < 0 ? errno : 0, real);
    close(fd);
}

int solo_remove_path(int directory, const char *path, int flags)
{
    struct solo_path real;
    if (flags || !is_plain_name(directory, path, &real)) {
        solo_before_changing_name(directory, path);
        return unlinkat(directory, path, flags);
    }
    solo_scheduler->run.has_touched_files = true;
    make_private(real.text, false);
    mark_gone(real.text);
    return unlink(solo_copy_path(folder(), real.text, "").text);
}

static int rename_for_real(int from_directory, const char *from, int to_directory, const char *to,
                           unsigned flags)
{
    struct solo_path old, new;
    struct stat status;
    bool moves_folder = resolve(from_directory, from, false, &old) &&
                        resolve(to_directory, to, false, &new) && lstat(old.text, &status) == 0 &&
                        S_ISDIR(status.st_mode);
    if (!moves_folder) solo_before_changing_name(from_directory, from);
    solo_before_changing_name(to_directory, to);
    int result = renameat2(from_directory, from, to_directory, to, flags);
    if (moves_folder && result == 0) solo_journal_note_moved_folder(folder(), old.text, new.text);
    return result;
}

int solo_rename_path(int from_directory, const char *from, int to_directory, const char *to,
                     unsigned flags)
{
    struct solo_path old, new;
    if (flags || !is_plain_name(from_directory, from, &old) ||
        !is_plain_name(to_directory, to, &new))
        return rename_for_real(from_directory, from, to_directory, to, flags);
    solo_scheduler->run.has_touched_files = true;
    make_private(old.text, true);
    mark_gone(old.text);
    return rename(solo_copy_path(folder(), old.text, "").text,
                  solo_copy_path(folder(), new.text, "").text);
}
