/* Finds again the failure of a schedule from an earlier release, whose steps were not quite ours.
 */
#pragma once

#include "modes/explore/search.h"

/* A worker's job. If a run fails as `search->earlier` did, that becomes `search->failure`. */
void search_nearby(void);
