/* The statistics as JSON. docs/formats.md has the format. */
#pragma once

#include "profile/advice.h"

json_t *figures_of_summary(const struct summary *summary, const struct advice *advice);
