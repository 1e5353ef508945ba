/* Keeps the runs of a search, and all that they start, off the user's files.
 *
 * Most programs only read. They run in the working folder itself, where any change fails and is
 * reported. The caller then starts again with a scratch copy, which takes every change.
 *
 * A process has one sandbox at a time. */
#pragma once

#include "sandbox/policy.h"

/* What this machine lets us do, for the user to know; NULL if it has all that we need. */
const char *sandbox_shortcoming(void);
/* Whether a run can do without a copy. */
bool sandbox_can_watch(void);

struct sandbox_plan {
    const char *directory; /* the working folder, or NULL for ours */
    bool has_copy;
    /* For a compiler, which may write here. It starts in the working folder itself, and not in
     * the copy, since it records that name. */
    const char *open_folder;
    const char *log; /* a file that is to list the paths that are used, as policy.h says */
};

void sandbox_open(struct sandbox_plan plan);
/* Has the counter raised before and after each call that it answers. */
void sandbox_show_activity(_Atomic uint32_t *counter);
/* Puts the calling process inside, if one is open. For use between vfork and exec. */
bool sandbox_enter(void);
/* Call between runs: gives the next the original files and an empty report. */
void sandbox_reset(void);
struct sandbox_report sandbox_report(void);
/* For each file that the run has changed, with its path and that of its copy. */
void sandbox_visit_changes(void (*visit)(void *context, const char *path, const char *copy),
                           void *context);
/* Returns the folder with the files that the last run wrote, if they are to be kept and there are
 * any. The caller frees it. */
char *sandbox_close(bool keeps_files);
