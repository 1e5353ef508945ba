/* Finds the program as a shell would, and then in the working directory. */
#pragma once

#include "options/options.h"

/* Quits if it cannot be run. */
char *program_find(const struct options *options);
/* If not, it is a script, an interpreter or some other wrapper. */
bool program_links_library(const char *path);
