/* The folder that keeps the runs of a search from harming the user's files. */
#include "job/copies.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

struct solo_path solo_copy_path(const char *folder, const char *path, const char *suffix)
{
    struct solo_path copy;
    snprintf(copy.text, sizeof copy.text, "%s/%016lx%s", folder, solo_hash_text(0, path), suffix);
    return copy;
}

static int copy_contents(int from, int to)
{
    ssize_t count;
    while ((count = sendfile(to, from, NULL, SOLO_GIB)) > 0 || (count < 0 && errno == EINTR)) {}
    return count < 0 ? errno : 0;
}

static void copy_attributes(const struct stat *status, int to)
{
    fchmod(to, status->st_mode & ALLPERMS);
    futimens(to, (struct timespec[]){status->st_atim, status->st_mtim});
}

/* By way of another name, because PEs run side by side until shmem_init. */
int solo_copy_file(const char *from, const char *to, bool with_contents)
{
    struct solo_path draft;
    struct stat status;
    snprintf(draft.text, sizeof draft.text, "%.4000s.%d", to, gettid());
    if (stat(from, &status)) return errno;
    int source = with_contents ? open(from, O_RDONLY | O_CLOEXEC) : -1;
    if (with_contents && source < 0) return errno;
    int dest = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    int error = dest < 0 ? errno : with_contents ? copy_contents(source, dest) : 0;
    if (!error) copy_attributes(&status, dest);
    if (!error && link(draft.text, to) && errno != EEXIST) error = errno;
    unlink(draft.text);
    if (source >= 0) close(source);
    if (dest >= 0) close(dest);
    return error;
}

enum former_state { WAS_ABSENT, WAS_FILE, WAS_FOLDER, WAS_LINK, WAS_ELSEWHERE };

struct entry {
    enum former_state state;
    mode_t mode;
    struct solo_path path, other; /* a link's target, or where a folder was */
};

static struct solo_path journal_of(const char *folder)
{
    return solo_copy_path(folder, "", ".journal");
}

static int append(const char *folder, const struct entry *entry)
{
    int fd = open(journal_of(folder).text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (fd < 0) return errno;
    int error = write(fd, entry, sizeof *entry) == sizeof *entry ? 0 : ENOSPC;
    close(fd);
    return error;
}

static struct entry entry_for(enum former_state state, const char *path, const char *other)
{
    struct entry entry = {state};
    snprintf(entry.path.text, sizeof entry.path.text, "%s", path);
    snprintf(entry.other.text, sizeof entry.other.text, "%s", other);
    return entry;
}

static int save(const char *folder, const char *path)
{
    struct entry entry = entry_for(WAS_ABSENT, path, "");
    struct stat status;
    if (lstat(path, &status)) return append(folder, &entry);
    entry.mode = status.st_mode & ALLPERMS;
    if (S_ISDIR(status.st_mode)) {
        entry.state = WAS_FOLDER;
    } else if (S_ISLNK(status.st_mode)) {
        entry.state = WAS_LINK;
        if (readlink(path, entry.other.text, sizeof entry.other.text - 1) < 0) return errno;
    } else if (S_ISREG(status.st_mode)) {
        entry.state = WAS_FILE;
        int error = solo_copy_file(path, solo_copy_path(folder, path, "").text, true);
        if (error) return error;
    } else {
        return 0;
    }
    return append(folder, &entry);
}

int solo_journal_save(const char *folder, const char *path)
{
    /* The lock keeps a second PE from changing the file while the first still copies it. */
    int mark =
        open(solo_copy_path(folder, path, ".saved").text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (mark < 0) return errno;
    TEMP_FAILURE_RETRY(lockf(mark, F_LOCK, 0));
    int error = lseek(mark, 0, SEEK_END) > 0 ? 0 : save(folder, path);
    if (!error && ftruncate(mark, 1)) error = errno;
    close(mark);
    return error;
}

void solo_journal_note_new(const char *folder, const char *path)
{
    struct entry entry = entry_for(WAS_ABSENT, path, "");
    append(folder, &entry);
}

void solo_journal_note_moved_folder(const char *folder, const char *from, const char *to)
{
    struct entry entry = entry_for(WAS_ELSEWHERE, to, from);
    append(folder, &entry);
}

/* In place, so that its owner and its other names stay. */
static bool restore_file(const char *folder, const struct entry *entry)
{
    struct stat status;
    if (lstat(entry->path.text, &status) == 0 && !S_ISREG(status.st_mode)) remove(entry->path.text);
    int source = open(solo_copy_path(folder, entry->path.text, "").text, O_RDONLY | O_CLOEXEC);
    if (source < 0) return false;
    chmod(entry->path.text, entry->mode | S_IWUSR);
    int dest = open(entry->path.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    bool is_restored = dest >= 0 && !copy_contents(source, dest) && fstat(source, &status) == 0;
    if (is_restored) copy_attributes(&status, dest);
    close(source);
    if (dest >= 0) close(dest);
    return is_restored;
}

/* A new folder stays if another program has left something in it. */
static bool undo(const char *folder, const struct entry *entry)
{
    const char *path = entry->path.text;
    switch (entry->state) {
    case WAS_FILE: return restore_file(folder, entry);
    case WAS_FOLDER: return mkdir(path, entry->mode) == 0 || errno == EEXIST;
    case WAS_LINK: return unlink(path), symlink(entry->other.text, path) == 0;
    case WAS_ELSEWHERE: return rename(path, entry->other.text) == 0;
    default: return remove(path), true;
    }
}

bool solo_copies_clear(const char *folder)
{
    static struct entry entry;
    bool is_whole = true;
    int journal = open(journal_of(folder).text, O_RDONLY | O_CLOEXEC);
    for (off_t count = journal < 0 ? 0 : lseek(journal, 0, SEEK_END) / (off_t)sizeof entry;
         count--;)
        is_whole &=
            pread(journal, &entry, sizeof entry, count * (off_t)sizeof entry) == sizeof entry &&
            undo(folder, &entry);
    if (journal >= 0) close(journal);
    DIR *listing = is_whole ? opendir(folder) : NULL;
    for (const struct dirent *file; listing && (file = readdir(listing));)
        unlinkat(dirfd(listing), file->d_name, 0);
    if (listing) closedir(listing);
    return is_whole;
}
