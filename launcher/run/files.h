/* The files that options name. Nothing is touched until all names have been accepted, and a regular
 * file is replaced only by a whole one. */
#pragma once

#include "options/options.h"

#include <jansson.h>

/* Quits with a usage error unless every file can be written. Then makes the logs' directory. */
void files_prepare(const struct options *options);

/* Where to write what the file is to hold. NULL if no option names it. */
FILE *files_draft(enum result_file which);
/* Takes over `parts`, an object. docs/formats.md has the format of --json. */
void files_add_to_json(int status, json_t *parts);
/* Puts each draft in its place. Returns false after printing why one could not be. */
bool files_commit(void);

/* A PE's log under --output-dir, which grows while the job runs. Returns a descriptor or -errno. */
int files_open_log(int pe);
char *files_log_path(int pe);
