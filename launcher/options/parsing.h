/* Reads oshrun's command line. */
#pragma once

#include "options/options.h"

/* These exit on a usage error, and after --help or --version. */
void options_parse(struct options *options, char **arguments);
/* Checks what depends on the number of PEs. */
void options_validate(const struct options *options);

/* The command line that repeats one run of a --repeat, quoted for a shell. */
char *options_command_for_seed(char **arguments, const struct options *options);
/* The same for the schedule that a search has written. */
char *options_command_for_replay(char **arguments, const struct options *options);
