/* Writes the report: one page that needs nothing else. */
#pragma once

#include "options/options.h"
#include "profile/advice.h"
#include "profile/ending.h"

void page_write(FILE *out, const struct summary *summary, const struct advice *advice,
                const struct job_ending *ending, const struct options *options);
/* For other pages that are to look the same. */
void page_put_style(FILE *out);
