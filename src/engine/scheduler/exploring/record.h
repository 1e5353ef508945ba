/* What all parts of the exploring policy share: the record of the run, and what is pending. */
#pragma once

#include "engine/deferred.h"
#include "engine/scheduler/actors.h"

SOLO_INLINE struct solo_run_record *solo_record(void)
{
    return solo_scheduler_record(solo_scheduler);
}
SOLO_INLINE solo_premises solo_plan_premises(void) { return solo_scheduler->plan.premises; }

/* These bytes are written other than by a store of their own PE. */
SOLO_INLINE void solo_note_foreign_write(struct solo_footprint range)
{
    if (solo_plan_premises() & SOLO_LOOPS_LOAD_CONSTANTS)
        solo_constants_add(solo_record()->constants.written, range);
}

extern SOLO_HIDDEN struct solo_pending solo_own_pending;

SOLO_INLINE bool solo_is_only_signal(const struct solo_access *access)
{
    return access->signal && !access->remote_span.piece_bytes;
}

/* A put with a signal gets an exact one only once it has been split. */
SOLO_INLINE struct solo_footprint solo_access_footprint(const struct solo_access *access)
{
    if (solo_is_only_signal(access))
        return solo_footprint_of(access->signal, sizeof *access->signal, access->target,
                                 access->signal_op == SHMEM_SIGNAL_ADD ? SOLO_EFFECT_ADD_64
                                                                       : SOLO_EFFECT_WRITE);
    if (access->signal) return solo_all_memory_of(access->target, SOLO_EFFECT_WRITE);
    return solo_footprint_of(access->remote, solo_extent(access->remote_span), access->target,
                             solo_effect_of(access->call.routine));
}
