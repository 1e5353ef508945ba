/* Notices a run in which no turn is taken and nobody computes. */
#pragma once

#include "job/scheduling.h"

/* All zeros at the start of a run. */
struct hang_watch {
    uint64_t progress, since;
};

/* Call now and then. Returns NULL, or what each thread is doing, for the caller to free. */
char *hang_look_for(struct hang_watch *watch, struct solo_scheduler *scheduler, uint64_t now);
