/* --scale: the prediction at each of several PE counts. */
#pragma once

#include "options/options.h"

/* Fills in the counts, from a list such as "2,4,8,...,256". Returns NULL, or what a valid one is.
 */
const char *scaling_parse(struct options *options, const char *list);
/* Returns oshrun's status. */
int scaling_run(struct options *options);
