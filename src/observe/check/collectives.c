/* The checker's rules for the arguments of collectives and allocations. */
#include "observe/check/check.h"

#include "observe/check/unwritten.h"
#include "observe/check/work_arrays.h"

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

static void check_overlap(const struct solo_collective *collective)
{
    const struct solo_call *call = &collective->call;
    enum solo_family family = call->routine->family;
    if (family == SOLO_EXACT_SUM ||
        !solo_spans_overlap(collective->dest_span, collective->source_span))
        return;
    bool same = collective->dest_span.start == collective->source_span.start;
    bool at_own_position =
        family == SOLO_FCOLLECT &&
        collective->source_span.start ==
            collective->dest_span.start +
                (size_t)collective->group->index * collective->source_span.piece_bytes;
    if (same && (family == SOLO_REDUCE || solo_is_scan(call->routine))) return;
    if ((same && family == SOLO_BROADCAST) || at_own_position)
        solo_warn(call, SOLO_OVERLAP, "most libraries allow this, but the standard does not",
                  "in place, with source inside dest");
    else solo_check_apart(call, "dest", collective->dest_span, "source", collective->source_span);
}

void solo_check_collective_buffers(const struct solo_collective *collective)
{
    const struct solo_call *call = &collective->call;
    solo_check_buffer(
        call, collective->by_key && call->routine->family == SOLO_REDUCE ? "values_out" : "dest",
        collective->dest_span);
    solo_check_buffer(
        call, collective->by_key || call->routine->family == SOLO_EXACT_SUM ? "values" : "source",
        collective->source_span);
    if (collective->by_key) check_keys(collective);
    if (!solo_is_checking()) return;
    check_overlap(collective);
    if (call->routine->family != SOLO_BROADCAST || collective->group->index == collective->root)
        solo_check_written(call, "source", collective->source_span, solo.me);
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

void solo_check_collective(struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    enum solo_family family = routine->family;
    bool counts_differ = family == SOLO_COLLECT, has_buffers = collective->count && !counts_differ;
    bool gathers = family == SOLO_COLLECT || family == SOLO_FCOLLECT;
    const void *work = solo_work_array_of(collective);
    struct solo_term terms[] = {
        {"nelems", counts_differ ? 0 : (int64_t)collective->count},
        {"PE_root", collective->root},
        {"dst", collective->dest_stride},
        {"sst", collective->source_stride},
        {"dest", has_buffers ? (int64_t)solo_place(collective->dest) : -1, true},
        /* A gather in place has each member's source at its own position in dest. */
        {"source", has_buffers && !gathers ? (int64_t)solo_place(collective->source) : -1, true},
        {"pWrk", work ? (int64_t)solo_place(work) : -1, true, true},
    };
    if (family == SOLO_REDUCE) memcpy(terms[0].name, "nreduce", sizeof "nreduce");
    if (collective->group->is_active_set) solo_check_psync(collective);
    solo_check_entry(&collective->call, collective->group, terms,
                     solo_takes_local_buffers(routine) ? 0 : SOLO_COUNT(terms));
}

void solo_check_allocation(const struct solo_allocation *allocation)
{
    const struct solo_call *call = &allocation->call;
    size_t alignment = allocation->alignment;
    if (call->routine->traits & SOLO_ALIGNS &&
        (!solo_is_power_of_two(alignment) || alignment < sizeof(void *)))
        (solo_is_power_of_two(alignment) ? solo_warn : solo_fail)(
            call, SOLO_INVALID_ARGUMENT, SOLO_ALIGNMENT_RULE, "with alignment = %zu", alignment);
    struct solo_term terms[] = {
        {"ptr", allocation->old ? (int64_t)solo_place(allocation->old) : -1, true},
        {"size", (int64_t)solo_product(allocation->count, allocation->size)},
        {"alignment", (int64_t)alignment},
        {"count", (int64_t)allocation->count, false, true},
        {"hints", allocation->hints, false, true},
    };
    solo_check_entry(call, solo_world()->group, terms, SOLO_COUNT(terms));
}
