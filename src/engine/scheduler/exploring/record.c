/* What all parts of the exploring policy share. */
#include "engine/scheduler/exploring/record.h"

struct solo_pending solo_own_pending;

static enum solo_effect effect_of(const struct solo_routine *routine)
{
    if (!solo_writes_remote(routine)) return SOLO_EFFECT_READ;
    if (routine->family != SOLO_ATOMIC || routine->traits & SOLO_FETCHING) return SOLO_EFFECT_WRITE;
    switch (routine->op) {
    case SOLO_SUM: return routine->size == 4 ? SOLO_EFFECT_ADD_32 : SOLO_EFFECT_ADD_64;
    case SOLO_AND: return SOLO_EFFECT_AND;
    case SOLO_OR: return SOLO_EFFECT_OR;
    case SOLO_XOR: return SOLO_EFFECT_XOR;
    default: return SOLO_EFFECT_WRITE;
    }
}

struct solo_footprint solo_access_footprint(const struct solo_access *access)
{
    struct solo_footprint data = solo_footprint_of(access->remote, solo_extent(access->remote_span),
                                                   access->target, effect_of(access->call.routine));
    if (!access->signal) return data;
    struct solo_footprint signal = solo_footprint_of(
        access->signal, sizeof *access->signal, access->target,
        access->signal_op == SHMEM_SIGNAL_ADD ? SOLO_EFFECT_ADD_64 : SOLO_EFFECT_WRITE);
    if (solo_is_only_signal(access)) return signal;
    return (struct solo_footprint){solo_min(data.start, signal.start),
                                   solo_max(data.end, signal.end), data.pe, SOLO_EFFECT_WRITE};
}
