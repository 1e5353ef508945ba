/* What the options imply together, and which of them exclude each other. */
#pragma once

#include "options/options.h"

/* The options that choose a mode, as they were typed. */
struct wishes {
    int repeats;
    bool explores, names_seed;
    struct search_request search;
    const char *replay;
    struct scale_request scale;
};

void modes_settle(struct options *options, const struct wishes *wishes);
