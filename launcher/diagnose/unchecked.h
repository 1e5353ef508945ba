/* What the run has dropped or not watched, which qualifies a clean verdict. */
#pragma once

#include "diagnose/sources.h"

/* For the findings' JSON. */
json_t *unchecked_list(struct solo_job *job);
/* One line, or NULL if all was checked. The caller frees it. */
char *unchecked_text(const json_t *list);
