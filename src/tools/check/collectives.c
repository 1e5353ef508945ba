/* The checker's rules for a collective's buffers, pWrk and pSync. */
#include "memory/symbols.h"
#include "tools/check/buffers.h"
#include "tools/check/check.h"

#include <string.h>

static void check_keys(const struct solo_collective *collective)
{
    const struct solo_call *call = &collective->call;
    const struct solo_keys *keyed = collective->by_key;
    if (keyed->stride > 0)
        solo_check_bounds(call, "keys", keyed->keys,
                          solo_extent(solo_strided(keyed->keys, sizeof(int64_t), 1,
                                                   collective->count, keyed->stride)));
    if (keyed->keys_out)
        solo_check_bounds(call, "keys_out", keyed->keys_out,
                          solo_product(collective->count, sizeof(int64_t)));
}

static void check_overlap(const struct solo_collective *collective, struct solo_buffers buffers)
{
    const struct solo_call *call = &collective->call;
    enum solo_family family = call->routine->family;
    if (family == SOLO_EXACT_SUM || !solo_spans_overlap(buffers.dest, buffers.source)) return;
    bool same = buffers.dest.start == buffers.source.start;
    bool at_own_position =
        family == SOLO_FCOLLECT &&
        buffers.source.start ==
            buffers.dest.start + (size_t)collective->group->index * buffers.source.piece_bytes;
    if (same && family >= SOLO_REDUCE) return;
    if ((same && family == SOLO_BROADCAST) || at_own_position)
        solo_warn(call, SOLO_OVERLAP, "most libraries allow this, but the standard does not",
                  "in place, with source inside dest");
    else solo_check_apart(call, "dest", buffers.dest, "source", buffers.source);
}

void solo_check_collective_buffers(const struct solo_collective *collective,
                                   struct solo_buffers buffers)
{
    const struct solo_call *call = &collective->call;
    solo_check_buffer(
        call, collective->by_key && call->routine->family == SOLO_REDUCE ? "values_out" : "dest",
        buffers.dest);
    solo_check_buffer(
        call, collective->by_key || call->routine->family == SOLO_EXACT_SUM ? "values" : "source",
        buffers.source);
    if (collective->by_key) check_keys(collective);
    if (!solo_is_checking()) return;
    check_overlap(collective, buffers);
    if (call->routine->family != SOLO_REDUCE || !(call->routine->traits & SOLO_ACTIVE_SET) ||
        !collective->count)
        return;
    const void *work = collective->active_set.work;
    size_t needed = solo_max(collective->count / 2 + 1, SHMEM_REDUCE_MIN_WRKDATA_SIZE);
    if (!solo_is_writable(work, 1))
        solo_warn(call, SOLO_NOT_SYMMETRIC, "it is not used here, but other libraries write to it",
                  "with a pWrk that is not symmetric");
    else if (solo_room_at(work) / call->routine->size < needed)
        solo_warn(call, SOLO_OUT_OF_BOUNDS,
                  "pWrk needs max(nreduce / 2 + 1, SHMEM_REDUCE_MIN_WRKDATA_SIZE) elements",
                  "with a pWrk of %zu elements, where %zu are needed",
                  solo_room_at(work) / call->routine->size, needed);
}

/* This thread's last active-set call, until its members are known to have left it. */
static SOLO_THREAD_LOCAL struct {
    const long *psync;
    struct solo_triplet members;
    struct solo_call call;
} last;

static bool shares_a_peer(struct solo_triplet a, struct solo_triplet b)
{
    for (int i = 0; i < a.size; i++)
        if (solo_triplet_pe(a, i) != solo.me && solo_triplet_index(b, solo_triplet_pe(a, i)) >= 0)
            return true;
    return false;
}

void solo_check_synchronised(struct solo_triplet members)
{
    if (last.psync && shares_a_peer(last.members, members)) last.psync = NULL;
}

static bool only_synchronises(const struct solo_routine *routine)
{
    return routine->family == SOLO_BARRIER || routine->family == SOLO_SYNC;
}

void solo_check_psync(const struct solo_collective *collective)
{
    const struct solo_call *call = &collective->call;
    const long *psync = collective->active_set.psync;
    struct solo_triplet members = collective->group->members;
    size_t room = solo_room_at(psync) / sizeof *psync;
    if (room < SHMEM_SYNC_SIZE)
        solo_fail(call, SOLO_PSYNC,
                  "size it with SHMEM_SYNC_SIZE, or the constant for this collective",
                  "with a pSync of %zu longs, where %d are needed", room, SHMEM_SYNC_SIZE);
    solo_check_bounds(call, "pSync", psync, SHMEM_SYNC_SIZE * sizeof *psync);
    solo_check_alignment(call, "pSync", psync, sizeof *psync);
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++)
        if (psync[i] != SHMEM_SYNC_VALUE)
            solo_fail(call, SOLO_PSYNC,
                      "set every element to SHMEM_SYNC_VALUE on every PE, and then synchronise",
                      "with pSync[%d] = %ld, in %s", i, psync[i], solo_name_object(psync).text);
    if (last.psync == psync && shares_a_peer(last.members, members) &&
        !(only_synchronises(call->routine) && only_synchronises(last.call.routine) &&
          memcmp(&members, &last.members, sizeof members) == 0)) {
        struct solo_finding finding;
        solo_finding_begin(&finding, call, SOLO_PSYNC, SOLO_FATAL,
                           "with %s as pSync, while another PE may still be using it",
                           solo_name_object(psync).text);
        solo_finding_add(&finding, solo_site_of(last.call.caller), "in this call to %s",
                         last.call.routine->name);
        solo_finding_add(&finding, 0,
                         "alternate between two pSync arrays, or put a barrier between the calls");
        solo_report_fatal(&finding);
    }
    last.psync = psync;
    last.members = members;
    last.call = *call;
}
