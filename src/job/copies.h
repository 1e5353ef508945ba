/* The folder that keeps the runs of a search from harming the user's files.
 *
 * As a rule a run writes to private copies there, each named by a hash of the real path. That
 * cannot work for a run that starts other programs or changes folders. Such a run gets the real
 * files, and the folder keeps a journal of how to put them back. */
#pragma once

#include "base/platform.h"

#include <limits.h>

struct solo_path {
    char text[PATH_MAX];
};

/* For a real path with no symbolic link in it. The suffix names something about the file. */
struct solo_path solo_copy_path(const char *folder, const char *path, const char *suffix);
/* Makes `to`, unless it exists, with the mode and times of `from`. Returns 0 or an error number. */
int solo_copy_file(const char *from, const char *to, bool with_contents);

/* Call before the path is changed. Returns 0 or an error number. */
int solo_journal_save(const char *folder, const char *path);
/* Call after a file has been made under a name that nobody knew before. */
void solo_journal_note_new(const char *folder, const char *path);
void solo_journal_note_moved_folder(const char *folder, const char *from, const char *to);

/* Undoes all that the journal holds, and empties the folder. Returns false if something could not
 * be put back, and then leaves the folder as it is. */
bool solo_copies_clear(const char *folder);
