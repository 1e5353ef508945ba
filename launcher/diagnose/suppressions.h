/* The file of --suppress: findings that the user knows of, and wants to hear no more about. */
#pragma once

#include "diagnose/sources.h"

/* Quits with a usage error if it cannot be read. Forked children share the counts. */
void suppressions_read(const char *path);
/* Whether an entry covers the finding, which is then counted. */
bool suppressions_cover(const struct solo_finding *finding);
/* Whether an entry would, if the job could go on after the finding. */
bool suppressions_name(const struct solo_finding *finding);
/* An entry for a finding at this site, for the caller to free. */
char *suppression_for(enum solo_kind kind, solo_site site);

/* These give NULL if there is no file. The lines are for the caller to free. */
char *suppressions_summary(void);
json_t *suppressions_as_json(void);
