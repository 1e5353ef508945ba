/* --repeat: one chaos seed after another. */
#pragma once

#include "run/placement.h"

/* Returns the command's status. */
int repeat(char **arguments, struct options *options, const struct place *places);
