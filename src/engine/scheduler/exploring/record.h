/* What all parts of the exploring policy share: the record of the run, and what is pending. */
#pragma once

#include "engine/deferred.h"
#include "engine/scheduler/actors.h"

/* No thread is thought to stand still for longer than this. So a shorter time-out may expire while
 * others could still run, but a watchdog of ten seconds does not. */
#define SOLO_LONGEST_STALL (2.0 * SOLO_SECOND)

SOLO_INLINE struct solo_run_record *solo_record(void)
{
    return solo_scheduler_record(solo_scheduler);
}
SOLO_INLINE bool solo_has_version_1_steps(void) { return solo_scheduler->plan.has_version_1_steps; }

extern SOLO_HIDDEN struct solo_pending solo_own_pending;

SOLO_INLINE bool solo_is_only_signal(const struct solo_access *access)
{
    return access->signal && !access->remote_span.piece_bytes;
}
struct solo_footprint solo_access_footprint(const struct solo_access *access);
