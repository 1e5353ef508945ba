/* Networks as people describe them: the presets, and files. */
#pragma once

#include "common.h"

/* A preset's name, or else a file's. Quits with a usage error if it is neither, or is malformed. */
struct solo_network network_read(const char *name, char **free_costs);
void network_print_help(void);
