/* --repeat: runs the job under successive chaos seeds, each time from a child process. */
#pragma once

#include "spawn/placement.h"

int repeat(char **arguments, struct options *options, const struct place *places);
