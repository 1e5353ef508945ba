/* Carries out any collective whose arguments have been checked. */
#pragma once

#include "coll/exchange.h"
#include "coll/group.h"
#include "coll/reduce.h"
#include "sync/remote.h"

SOLO_INLINE void solo_perform_collective(struct solo_collective *collective)
{
    switch (collective->call.routine->family) {
    case SOLO_BROADCAST: solo_broadcast(collective); break;
    case SOLO_COLLECT: {
        size_t offset = solo_collect_measure(collective);
        collective->check_buffers(collective);
        solo_collect(collective, offset);
        break;
    }
    case SOLO_FCOLLECT: solo_fcollect(collective); break;
    case SOLO_ALLTOALL: solo_alltoall(collective); break;
    case SOLO_REDUCE: (collective->by_key ? solo_reduce_by_key : solo_reduce)(collective); break;
    case SOLO_INSCAN:
    case SOLO_EXSCAN: (collective->by_key ? solo_scan_by_key : solo_scan)(collective); break;
    case SOLO_EXACT_SUM: solo_sum_exact(collective); break;
    /* A round completes puts only in its members' eyes, and others may be looking. */
    case SOLO_BARRIER: SOLO_FENCE_OF(SOLO_ORDER_BARRIER_QUIET); __attribute__((fallthrough));
    default: solo_group_sync(collective->group);
    }
}
