/* Turns return addresses into sites, which mean the same in every process. */
#pragma once

#include "job/finding.h"

/* The site of the call that returns to `caller`. */
solo_site solo_site_of(const void *caller);
/* The table that this process's sites refer to. */
struct solo_modules *solo_own_modules(void);
