/* Which file a searched run really gets when it names one. job/copies.h has the idea. */
#pragma once

#include "job/copies.h"

/* These return the path to use in place of `path`, relative to the same directory. It is `path`
 * itself, or lies in `room`. */
const char *solo_path_to_read(int directory, const char *path, struct solo_path *room);
const char *solo_path_to_open(int directory, const char *path, int flags, struct solo_path *room);

/* These do as unlinkat and renameat2 do. */
int solo_remove_path(int directory, const char *path, int flags);
int solo_rename_path(int from_directory, const char *from, int to_directory, const char *to,
                     unsigned flags);

/* For a change to the name itself, such as making a folder or a link. */
void solo_before_changing_name(int directory, const char *path);
void solo_after_making_name(const char *path);
/* For a call that would not see the private copies. */
void solo_before_listing(void);
/* Ends the run, so that the search starts again with real files. */
_Noreturn void solo_need_real_files(void);
