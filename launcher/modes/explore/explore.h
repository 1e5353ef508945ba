/* --explore and --replay. */
#pragma once

#include "run/placement.h"

/* Reads the schedule, and takes from it the settings that the options leave open. */
void explore_load_replay(struct options *options);
/* Returns oshrun's status. */
int explore(char **arguments, struct options *options, const struct place *places);
