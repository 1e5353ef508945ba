/* Finds the file that a path means to a process in the sandbox. */
#pragma once

#include "sandbox/scratch.h"

/* What to do with a symbolic link at the end of a path. */
enum last_link { FOLLOW_LINK, FOLLOW_IF_SLASH, KEEP_LINK };

struct lookup {
    struct path path; /* as scratch.h names files */
    int error;        /* that the call would get before it came to the last name */
    int copy_error;   /* from scratch_copy */
    bool ends_in_slash;
    bool is_nameless; /* a pipe or a deleted file, which `path` names by its link in /proc */
    /* Where the kernel would end up if it followed the path itself. */
    enum { KERNEL_GOES_ASTRAY, KERNEL_FINDS_ORIGINAL, KERNEL_FINDS_COPY } route;
};

/* `task` is the caller's number in /proc, and `folder` its descriptor or AT_FDCWD. An empty path
 * means that descriptor itself. The names on a path that leads through the copy get copied.
 * `scratch` may be NULL. */
struct lookup look_up(struct scratch *scratch, pid_t task, int folder, const char *path,
                      enum last_link last_link);
