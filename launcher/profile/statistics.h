/* The text of --stats. */
#pragma once

#include "profile/advice.h"

/* For the caller to free. */
char *statistics_text(const struct summary *summary, const struct advice *advice);
