/* The file of --json. docs/formats.md has the format. */
#pragma once

#include "profile/advice.h"

json_t *figures_of_summary(const struct summary *summary, const struct advice *advice);
/* Takes over `parts`, an object, and writes it with the version and the status. */
void figures_write(int status, json_t *parts);
