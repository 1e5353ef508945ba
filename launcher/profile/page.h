/* Writes the report: one page that holds its data, style and script. */
#pragma once

#include "profile/summary.h"

void page_write(FILE *out, const struct summary *summary, const struct timeline *timelines,
                char *const *command, int status);
