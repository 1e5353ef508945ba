/* What stands out in a traced job, in plain words. */
#pragma once

#include "profile/summary.h"

struct advice {
    struct remark {
        const char *kind; /* as --json names it */
        char *text;
        uint64_t stake; /* by how much, at most, it lengthens the run */
    } remarks[8];       /* by stake, greatest first */
    size_t count;
};

struct advice advice_make(const struct summary *summary);
void advice_free(struct advice *advice);
