/* Follows a path name by name, as the kernel would if the copy lay over the originals. */
#include "sandbox/lookup.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct walk {
    struct scratch *scratch;
    pid_t task;
    struct lookup found;
    char rest[2 * PATH_MAX];
    int links_followed;
};

static void set_route(struct walk *walk, bool is_in_copy)
{
    if (walk->found.route == KERNEL_GOES_ASTRAY) return;
    walk->found.route = is_in_copy ? KERNEL_FINDS_COPY : KERNEL_FINDS_ORIGINAL;
}

/* Goes on along `path`, and then along what was left. */
static void turn_to(struct walk *walk, const char *path)
{
    if (*path == '/') {
        const char *original = walk->scratch ? scratch_original(walk->scratch, path) : NULL;
        *walk->found.path.text = '\0';
        set_route(walk, original != NULL);
        if (original) path = original;
    }
    size_t length = strlen(path), left = strlen(walk->rest) + 1;
    if (length + left > sizeof walk->rest) {
        walk->found.error = ENAMETOOLONG;
        return;
    }
    memmove(walk->rest + length, walk->rest, left);
    memcpy(walk->rest, path, length);
}

static void go_up(struct walk *walk)
{
    char *slash = strrchr(walk->found.path.text, '/');
    if (slash) *slash = '\0';
    else if (walk->found.route == KERNEL_FINDS_COPY) walk->found.route = KERNEL_GOES_ASTRAY;
}

/* A descriptor's link in /proc may lead to something that has no name. */
static bool leads_to_nameless(const char *link, const char *target)
{
    struct stat status;
    return path_is_special(link) && stat(link, &status) == 0 &&
           (status.st_nlink == 0 || (*target != '/' && strchr(target, ':')));
}

static void follow_link(struct walk *walk, const char *place)
{
    enum { MOST_LINKS = 40 };
    const char *path = walk->found.path.text;
    struct path target = {""};
    if (strcmp(path, "/proc/self") == 0 || strcmp(path, "/proc/thread-self") == 0)
        snprintf(target.text, sizeof target.text, "%d", walk->task);
    else if (readlink(place, target.text, sizeof target.text - 1) < 0) walk->found.error = errno;
    if (++walk->links_followed > MOST_LINKS) walk->found.error = ELOOP;
    walk->found.is_nameless = leads_to_nameless(path, target.text);
    if (walk->found.error || walk->found.is_nameless) return;
    *strrchr(path, '/') = '\0';
    turn_to(walk, target.text);
}

/* Where the truth about the path so far lies. */
static struct path place_of(struct walk *walk, bool *is_copy)
{
    struct lookup *found = &walk->found;
    const char *path = found->path.text;
    if (found->route == KERNEL_FINDS_COPY) {
        if (path_is_special(path)) found->route = KERNEL_GOES_ASTRAY;
        else found->copy_error = scratch_copy(walk->scratch, path, COPY_NAME);
    }
    *is_copy = walk->scratch && !path_is_special(path) && scratch_covers(walk->scratch, path);
    return *is_copy ? scratch_path(walk->scratch, path) : found->path;
}

static void enter(struct walk *walk, const char *name, bool is_last, bool follows_link)
{
    struct lookup *found = &walk->found;
    char *path = found->path.text;
    size_t used = strlen(path);
    if (snprintf(path + used, PATH_MAX - used, "/%s", name) >= (int)(PATH_MAX - used)) {
        found->error = ENAMETOOLONG;
        return;
    }
    bool is_copy;
    struct path place = place_of(walk, &is_copy);
    struct stat status;
    int error = lstat(place.text, &status) ? errno : 0;
    bool is_followed = !error && S_ISLNK(status.st_mode) && follows_link;
    if (is_copy && found->route == KERNEL_FINDS_ORIGINAL && (is_followed || !is_last) &&
        !scratch_is_unchanged(walk->scratch, path))
        found->route = KERNEL_GOES_ASTRAY;
    if (is_followed) follow_link(walk, place.text);
    else if (!is_last) found->error = error ? error : S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
}

struct lookup look_up(struct scratch *scratch, pid_t task, int folder, const char *path,
                      enum last_link last_link)
{
    struct walk walk = {scratch, task, {.route = KERNEL_FINDS_ORIGINAL}};
    struct lookup *found = &walk.found;
    turn_to(&walk, path);
    if (*path != '/') {
        turn_to(&walk, *path ? "/" : "");
        turn_to(&walk, folder == AT_FDCWD ? solo_phrase("/proc/%d/cwd", task).text
                                          : solo_phrase("/proc/%d/fd/%d", task, folder).text);
    }
    while (!found->error && !found->copy_error && !found->is_nameless) {
        size_t start = strspn(walk.rest, "/"), length = strcspn(walk.rest + start, "/");
        char name[NAME_MAX + 2];
        if (!length) break;
        snprintf(name, sizeof name, "%.*s", (int)length, walk.rest + start);
        memmove(walk.rest, walk.rest + start + length, strlen(walk.rest + start + length) + 1);
        bool is_last = !walk.rest[strspn(walk.rest, "/")];
        bool follows = last_link == FOLLOW_LINK || (last_link == FOLLOW_IF_SLASH && *walk.rest);
        /* A descriptor's link in /proc is followed, and what that leads to is the file itself. */
        if (!*path) follows = path_is_special(found->path.text);
        if (strcmp(name, "..") == 0) go_up(&walk);
        else if (strcmp(name, ".") != 0) enter(&walk, name, is_last, follows || !is_last);
    }
    found->ends_in_slash = *walk.rest;
    /* A deleted folder holds nothing, but its parent may still be reached. */
    if (found->is_nameless && *walk.rest) found->error = ENOENT;
    return *found;
}
