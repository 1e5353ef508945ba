/* A scratch copy of the file system, in which /a/b is ROOT/a/b. It starts with only the folders
 * that lead to the working one, and a file is copied when a run first needs it.
 *
 * The paths here are those of the originals: absolute, and with no symbolic link before their last
 * name. The root is "". */
#pragma once

#include "common.h"

#include <limits.h>

/* What one run may have copied. */
enum { SCRATCH_MOST_NAMES = 20000, SCRATCH_MOST_GIB = 1 };

struct path {
    char text[PATH_MAX];
};

enum copy_depth {
    COPY_NAME,     /* with its type, size, mode and times */
    COPY_CONTENTS, /* a file's bytes, or a folder's names */
    COPY_TREE,
};

struct scratch;

struct scratch *scratch_open(const char *working_folder);
/* Throws all copies away. */
void scratch_reset(struct scratch *scratch);
void scratch_close(struct scratch *scratch);
/* Closes it, but keeps the files that differ from their originals. Returns their folder for the
 * caller to free, or NULL if there are none. */
char *scratch_close_keeping_changes(struct scratch *scratch);

/* The folder that holds all of it. */
const char *scratch_folder(const struct scratch *scratch);
struct path scratch_path(const struct scratch *scratch, const char *path);
/* The reverse of that, or NULL if `place` does not lie in the copy. */
const char *scratch_original(const struct scratch *scratch, const char *place);

/* Whether the truth about the path is in the copy, even if that is that there is no such file. */
bool scratch_covers(const struct scratch *scratch, const char *path);
bool scratch_has_by_another_name(const struct scratch *scratch, const char *path);
/* Whether it is a file whose bytes have not been copied. */
bool scratch_lacks_bytes(const struct scratch *scratch, const char *path);
/* Whether the original would serve as well as the copy. */
bool scratch_is_unchanged(const struct scratch *scratch, const char *path);
/* Copies what is still missing. Returns 0 or an error number, which is EDQUOT past a limit. */
int scratch_copy(struct scratch *scratch, const char *path, enum copy_depth depth);
/* Call before a folder is moved here. What had this name has been copied as a tree. */
void scratch_forget_beneath(struct scratch *scratch, const char *path);

bool path_is_within(const char *path, const char *folder);
/* Devices and the kernel's own files, which are never copied. */
bool path_is_special(const char *path);
