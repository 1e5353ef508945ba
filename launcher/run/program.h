/* Finds the program as a shell would, and then in the working directory. */
#pragma once

#include "options/options.h"

/* Quits if it cannot be run. */
char *program_find(const struct options *options);
