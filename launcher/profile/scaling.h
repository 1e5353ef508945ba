/* What --scale has found, as a table and as a page. */
#pragma once

#include "profile/prediction.h"

#include <stdio.h>

struct scale_run {
    int pes;
    struct prediction prediction;
    json_t *account; /* as job_plan has it, or NULL */
};

struct scale_series {
    const struct options *options;
    struct scale_run runs[SOLO_COUNT(((struct options *)0)->mode.scale.counts)];
    size_t count; /* of those that ended well */
    int status;   /* unless 0, the run after them failed */
};

void scaling_print_table(FILE *out, const struct scale_series *series);
void scaling_write_page(FILE *out, const struct scale_series *series, const char *caveat);
