/* --explore. */
#pragma once

#include "run/placement.h"

/* Returns the command's status. */
int explore(char **arguments, struct options *options, const struct place *places);
