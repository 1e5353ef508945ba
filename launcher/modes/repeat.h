/* --repeat: runs the job under successive chaos seeds, each time from a child process. */
#pragma once

#include "run/placement.h"

int repeat(char **arguments, struct options *options, const struct place *places);
/* One of several jobs, in a child. Each gets the same input, if that is a file. */
int repeat_once(const struct options *options, const struct place *places);
