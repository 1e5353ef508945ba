/* A whole tool. The build adds the one line that it needs to a copy of src/route/observers.c. */
#include "pe/seam.h"
#include "probes.h"

#include <stdlib.h>

long shmemx_calls_before, shmemx_calls_after;

static bool is_on(void) { return getenv("COUNT_CALLS"); }
static void before(const struct solo_call *call) { (void)call, shmemx_calls_before++; }
static void after(const struct solo_call *call) { (void)call, shmemx_calls_after++; }

const struct solo_observer solo_counting_observer = {is_on, .before = {.call = before},
                                                     .after = {.call = after}};
