/* A scratch copy of the file system, which is filled on demand. */
#include "sandbox/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER_PREFIX "oshrun-"

enum copy_state {
    NOT_COPIED,
    ONLY_NAMED, /* a file of zeros, or a folder that may lack names */
    COPIED,     /* the original no longer matters */
};

struct scratch {
    char *folder, *root, *working_folder;
    char *links;    /* a name for each file that has several, by its original's inode */
    json_t *states; /* by path */
    size_t names, bytes;
};

bool path_is_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
}

bool path_is_special(const char *path)
{
    return path_is_within(path, "/proc") || path_is_within(path, "/sys") ||
           (path_is_within(path, "/dev") && !path_is_within(path, "/dev/shm"));
}

/* One that is too long comes out as "", which no call accepts. */
static struct path joined(const char *start, const char *separator, const char *end)
{
    struct path path;
    if (snprintf(path.text, sizeof path.text, "%s%s%s", start, separator, end) >= PATH_MAX)
        *path.text = '\0';
    return path;
}

static struct path parent_of(const char *path)
{
    struct path parent = joined(path, "", "");
    *strrchr(parent.text, '/') = '\0';
    return parent;
}

static const char *original_of(const char *path) { return *path ? path : "/"; }

static bool is_dot(const char *name) { return strcmp(name, ".") == 0 || strcmp(name, "..") == 0; }

const char *scratch_folder(const struct scratch *scratch) { return scratch->folder; }

struct path scratch_path(const struct scratch *scratch, const char *path)
{
    return joined(scratch->root, "", path);
}

const char *scratch_original(const struct scratch *scratch, const char *place)
{
    return path_is_within(place, scratch->root) ? place + strlen(scratch->root) : NULL;
}

static enum copy_state state_of(const struct scratch *scratch, const char *path)
{
    return (enum copy_state)json_integer_value(json_object_get(scratch->states, path));
}

static void set_state(struct scratch *scratch, const char *path, enum copy_state state)
{
    json_object_set_new_nocheck(scratch->states, path, json_integer(state));
}

bool scratch_covers(const struct scratch *scratch, const char *path)
{
    if (state_of(scratch, path) != NOT_COPIED) return true;
    struct path ancestor = parent_of(path);
    while (state_of(scratch, ancestor.text) == NOT_COPIED) *strrchr(ancestor.text, '/') = '\0';
    /* Beneath a folder that has all its names, whatever we have not copied is the run's own. */
    return state_of(scratch, ancestor.text) == COPIED;
}

bool scratch_lacks_bytes(const struct scratch *scratch, const char *path)
{
    struct stat copy;
    return state_of(scratch, path) == ONLY_NAMED &&
           lstat(scratch_path(scratch, path).text, &copy) == 0 && S_ISREG(copy.st_mode);
}

bool scratch_is_unchanged(const struct scratch *scratch, const char *path)
{
    struct stat original, copy;
    if (lstat(original_of(path), &original) || lstat(scratch_path(scratch, path).text, &copy) ||
        (original.st_mode & S_IFMT) != (copy.st_mode & S_IFMT))
        return false;
    return S_ISDIR(copy.st_mode) ||
           (original.st_size == copy.st_size && original.st_mtim.tv_sec == copy.st_mtim.tv_sec &&
            original.st_mtim.tv_nsec == copy.st_mtim.tv_nsec);
}

static void set_attributes(const char *place, const struct stat *status)
{
    if (!S_ISLNK(status->st_mode)) chmod(place, status->st_mode & ALLPERMS);
    utimensat(AT_FDCWD, place, (struct timespec[]){status->st_atim, status->st_mtim},
              AT_SYMLINK_NOFOLLOW);
}

/* We own every copy, so the owner gets the rights that we have to the original. */
static mode_t mode_for_copy(const char *path, const struct stat *original)
{
    if (original->st_uid == geteuid() || geteuid() == 0) return original->st_mode;
    return (original->st_mode & ~(mode_t)S_IRWXU) | (access(path, R_OK) ? 0 : S_IRUSR) |
           (access(path, W_OK) ? 0 : S_IWUSR) | (access(path, X_OK) ? 0 : S_IXUSR);
}

static int copy_bytes(struct scratch *scratch, const char *path, const char *place)
{
    struct stat copy;
    if (lstat(place, &copy)) return errno;
    scratch->bytes += (size_t)copy.st_size;
    if (scratch->bytes > SCRATCH_MOST_GIB * SOLO_GIB) return EDQUOT;
    int from = open(path, O_RDONLY | O_CLOEXEC);
    /* The run may not read the copy either. */
    if (from < 0) return errno == EACCES ? 0 : errno;
    chmod(place, S_IWUSR);
    int to = open(place, O_WRONLY | O_CLOEXEC);
    ssize_t count = to < 0 ? -1 : 1;
    while (count > 0) count = sendfile(to, from, NULL, SOLO_GIB);
    int error = count < 0 ? errno : 0;
    close(from);
    close(to);
    set_attributes(place, &copy);
    return error;
}

static int make_zeros(const char *place, off_t size)
{
    return mknod(place, S_IFREG | S_IWUSR, 0) || truncate(place, size) ? errno : 0;
}

static struct path first_link(const struct scratch *scratch, const struct stat *original)
{
    return joined(scratch->links, "/",
                  solo_phrase("%lx-%lx-", original->st_dev, original->st_ino).text);
}

bool scratch_has_by_another_name(const struct scratch *scratch, const char *path)
{
    struct stat original;
    return lstat(path, &original) == 0 && S_ISREG(original.st_mode) && original.st_nlink > 1 &&
           access(first_link(scratch, &original).text, F_OK) == 0;
}

/* The names of one file must stay names of one file. Those not needed yet wait in `links`, so that
 * the count is right too. */
static int make_hard_link(struct scratch *scratch, const char *path, const char *place,
                          const struct stat *original)
{
    enum { MOST_WAITING = 16 };
    struct path first = first_link(scratch, original);
    bool is_new = access(first.text, F_OK) != 0;
    int error = is_new ? make_zeros(first.text, original->st_size) : 0;
    if (is_new && !error) error = copy_bytes(scratch, path, first.text);
    if (error) return error;
    size_t others = solo_min((size_t)original->st_nlink - 1, MOST_WAITING);
    for (size_t i = 0; is_new && i < others; i++)
        if (link(first.text, joined(first.text, "", solo_phrase("%zu", i).text).text)) return errno;
    for (size_t i = 0; i < others; i++)
        if (rename(joined(first.text, "", solo_phrase("%zu", i).text).text, place) == 0) return 0;
    bool is_last = others < MOST_WAITING;
    return (is_last ? rename(first.text, place) : link(first.text, place)) ? errno : 0;
}

static int make_name(struct scratch *scratch, const char *path, struct stat original)
{
    struct path place = scratch_path(scratch, path), target = {""};
    bool has_other_names = S_ISREG(original.st_mode) && original.st_nlink > 1;
    int error = 0;
    if (S_ISDIR(original.st_mode)) {
        if (mkdir(place.text, S_IRWXU)) error = errno;
    } else if (S_ISLNK(original.st_mode)) {
        if (readlink(path, target.text, PATH_MAX - 1) < 0 || symlink(target.text, place.text))
            error = errno;
    } else if (S_ISREG(original.st_mode)) {
        error = has_other_names ? make_hard_link(scratch, path, place.text, &original)
                                : make_zeros(place.text, original.st_size);
    } else if (mknod(place.text, S_ISFIFO(original.st_mode) ? S_IFIFO : S_IFSOCK, 0)) {
        error = errno;
    }
    if (error) return error;
    struct stat copy;
    original.st_mode = mode_for_copy(path, &original);
    bool is_in_use =
        has_other_names && lstat(place.text, &copy) == 0 && (copy.st_mode & ALLPERMS) != S_IWUSR;
    if (!is_in_use) set_attributes(place.text, &original);
    bool has_more = S_ISDIR(original.st_mode) || (S_ISREG(original.st_mode) && !has_other_names);
    set_state(scratch, path, has_more ? ONLY_NAMED : COPIED);
    return 0;
}

static int copy_name(struct scratch *scratch, const char *path)
{
    if (scratch_covers(scratch, path)) return 0;
    struct path parent = parent_of(path), its_place = scratch_path(scratch, parent.text);
    struct stat original, folder;
    int error = copy_name(scratch, parent.text);
    if (error) return error;
    if (lstat(path, &original)) {
        set_state(scratch, path, COPIED);
        return 0;
    }
    if (++scratch->names > SCRATCH_MOST_NAMES) return EDQUOT;
    if (lstat(its_place.text, &folder)) return errno;
    /* To the run the name was there all along, even in a folder that it may not write to. */
    chmod(its_place.text, S_IRWXU);
    error = make_name(scratch, path, original);
    set_attributes(its_place.text, &folder);
    return error;
}

/* TMPDIR may lie in the working folder, and a copy of the copies would have no end. */
static bool is_scratch_folder(const struct scratch *scratch, const char *path)
{
    size_t length = (size_t)(basename(scratch->folder) - scratch->folder) + strlen(FOLDER_PREFIX);
    return strncmp(path, scratch->folder, length) == 0 && strlen(path) == strlen(scratch->folder);
}

/* Copies what the folder `listed` has, which is either the original or its copy. */
static int copy_entries(struct scratch *scratch, const char *path, const char *listed,
                        enum copy_depth depth)
{
    struct dirent **entries;
    int count = scandir(listed, &entries, NULL, NULL);
    if (count < 0) return errno == EACCES ? 0 : errno;
    int error = count > SCRATCH_MOST_NAMES ? EDQUOT : 0;
    for (int i = 0; i < count; i++) {
        struct path inner = joined(path, "/", entries[i]->d_name);
        if (!error && !is_dot(entries[i]->d_name) && !is_scratch_folder(scratch, inner.text))
            error = *inner.text ? scratch_copy(scratch, inner.text, depth) : ENAMETOOLONG;
        free(entries[i]);
    }
    free(entries);
    return error;
}

int scratch_copy(struct scratch *scratch, const char *path, enum copy_depth depth)
{
    struct path place = scratch_path(scratch, path);
    struct stat copy;
    int error = *place.text ? copy_name(scratch, path) : ENAMETOOLONG;
    if (error) return error;
    bool lacks_contents = state_of(scratch, path) == ONLY_NAMED;
    if (lstat(place.text, &copy)) {
        /* The run has removed it. Whatever it makes there is its own. */
        if (lacks_contents && errno == ENOENT) set_state(scratch, path, COPIED);
        return 0;
    }
    if (depth == COPY_NAME || path_is_special(path)) return 0;
    if (lacks_contents) {
        error = S_ISDIR(copy.st_mode) ? copy_entries(scratch, path, original_of(path), COPY_NAME)
                                      : copy_bytes(scratch, path, place.text);
        if (error) return error;
        set_state(scratch, path, COPIED);
    }
    bool goes_deeper = depth == COPY_TREE && S_ISDIR(copy.st_mode);
    return goes_deeper ? copy_entries(scratch, path, place.text, COPY_TREE) : 0;
}

void scratch_forget_beneath(struct scratch *scratch, const char *path)
{
    const char *known;
    json_t *state;
    json_object_foreach(scratch->states, known, state) {
        if (path_is_within(known, path)) json_integer_set(state, COPIED);
    }
}

/* Removes what lies at `name`, but for the changes if there is a scratch to compare them with. It
 * goes by descriptors, since a run can nest folders deeper than a path can name. */
static void remove_tree(int parent, const char *name, const struct scratch *scratch,
                        const char *path)
{
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW)) return;
    bool stays = scratch && !scratch_is_unchanged(scratch, path);
    if (S_ISDIR(status.st_mode)) {
        fchmodat(parent, name, status.st_mode | S_IRWXU, 0);
        DIR *folder = fdopendir(openat(parent, name, O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
        for (const struct dirent *entry; folder && (entry = readdir(folder));) {
            char *inner = format_text("%s/%s", path, entry->d_name);
            if (!is_dot(entry->d_name)) remove_tree(dirfd(folder), entry->d_name, scratch, inner);
            free(inner);
        }
        if (folder) closedir(folder);
    }
    if (!stays) unlinkat(parent, name, S_ISDIR(status.st_mode) ? AT_REMOVEDIR : 0);
}

void scratch_reset(struct scratch *scratch)
{
    remove_tree(AT_FDCWD, scratch->root, NULL, "");
    remove_tree(AT_FDCWD, scratch->links, NULL, "");
    json_object_clear(scratch->states);
    scratch->names = scratch->bytes = 0;
    set_state(scratch, "", ONLY_NAMED);
    int error = mkdir(scratch->root, S_IRWXU) || mkdir(scratch->links, S_IRWXU)
                    ? errno
                    : scratch_copy(scratch, scratch->working_folder, COPY_NAME);
    if (error)
        quit(STATUS_FAILURE, "cannot make a scratch copy of %s in %s: %s", scratch->working_folder,
             scratch->folder, strerror(error));
}

struct scratch *scratch_open(const char *working_folder)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent || access(parent, W_OK))
        parent = access("/tmp", W_OK) ? "/dev/shm" : "/tmp";
    struct path pattern = joined(parent, "/", FOLDER_PREFIX "XXXXXX");
    struct scratch *scratch = allocate_zeroed(1, sizeof *scratch);
    if (!mkdtemp(pattern.text) || !(scratch->folder = realpath(pattern.text, NULL)))
        quit(STATUS_FAILURE, "cannot make a folder in %s for the files that runs write: %s", parent,
             strerror(errno));
    scratch->root = format_text("%s/files", scratch->folder);
    scratch->links = format_text("%s/links", scratch->folder);
    scratch->working_folder = format_text("%s", working_folder);
    scratch->states = json_object();
    scratch_reset(scratch);
    return scratch;
}

static void forget(struct scratch *scratch)
{
    json_decref(scratch->states);
    free(scratch->folder);
    free(scratch->root);
    free(scratch->links);
    free(scratch->working_folder);
    free(scratch);
}

void scratch_close(struct scratch *scratch)
{
    remove_tree(AT_FDCWD, scratch->folder, NULL, "");
    forget(scratch);
}

char *scratch_close_keeping_changes(struct scratch *scratch)
{
    remove_tree(AT_FDCWD, scratch->links, NULL, "");
    remove_tree(AT_FDCWD, scratch->root, scratch, "");
    struct path working = scratch_path(scratch, scratch->working_folder);
    const char *kept = access(working.text, F_OK) == 0 ? working.text : scratch->root;
    char *name = rmdir(scratch->folder) == 0 ? NULL : format_text("%s", kept);
    forget(scratch);
    return name;
}
