/* --explore. */
#pragma once

#include "run/placement.h"
#include "run/schedule.h"

/* Returns the command's status. */
int explore(char **arguments, struct options *options, const struct place *places);
/* Returns a schedule that fails as one from an earlier release did, or else that one itself. */
const struct schedule *explore_nearby(const struct options *options,
                                      const struct schedule *earlier);
