/* Lists of PE counts, such as 2,4,...,256. */
#pragma once

#include "options/options.h"

/* Returns NULL, or what a valid list looks like. */
const char *counts_parse(struct scale_request *scale, const char *list);
