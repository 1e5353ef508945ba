/* The route for barriers, exchanges, reductions and scans, on teams and active sets alike. */
#include "route/show.h"

#include "coll/active_sets.h"
#include "coll/perform.h"
#include "coll/teams.h"

static struct solo_group *group_of(const struct solo_collective *collective)
{
    const struct solo_call *call = &collective->call;
    if (!(call->routine->traits & SOLO_ACTIVE_SET))
        return solo_require_team(call, collective->team_handle)->group;
    solo_require_initialized(call);
    struct solo_triplet members = solo_require_active_set(call, &collective->active_set);
    solo_require_symmetric(call, "pSync", collective->active_set.psync, sizeof(long), true);
    struct solo_group *group = solo_active_set_enter(members, collective->active_set.psync);
    if (!group)
        solo_fail(call, SOLO_OUT_OF_MEMORY,
                  "destroy teams that are no longer needed, or raise `ulimit -v`",
                  "but the job has no room for another active set");
    return group;
}

/* By-key input may run backwards, or stand still. */
static struct solo_span values_span(const struct solo_collective *collective)
{
    ptrdiff_t size = collective->call.routine->size, stride = collective->source_stride;
    size_t count = stride ? collective->count : collective->count != 0;
    const char *lowest = stride < 0 && count ? (const char *)collective->source +
                                                   (ptrdiff_t)(count - 1) * stride * size
                                             : collective->source;
    return solo_strided(lowest, (size_t)size, 1, count, stride < 0 ? -stride : stride);
}

SOLO_INLINE void find_spans(struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    size_t size = routine->size, members = (size_t)collective->group->members.size,
           bytes = solo_product(collective->count, size);
    struct solo_span *dest = &collective->dest_span, *source = &collective->source_span;
    *dest = solo_contiguous(collective->dest, bytes);
    *source = solo_contiguous(collective->source, bytes);
    switch (routine->family) {
    case SOLO_COLLECT: *dest = solo_contiguous(collective->dest, 0); break;
    case SOLO_FCOLLECT:
        *dest = solo_contiguous(collective->dest, solo_product(bytes, members));
        break;
    case SOLO_EXACT_SUM: *dest = solo_contiguous(collective->dest, size); break;
    case SOLO_ALLTOALL:
        *dest = solo_strided(collective->dest, size, 1, solo_product(collective->count, members),
                             collective->dest_stride);
        *source = solo_strided(collective->source, size, 1,
                               solo_product(collective->count, members), collective->source_stride);
        break;
    default:
        if (routine->traits & SOLO_BY_KEY) *source = values_span(collective);
    }
}

static void require_local_buffers(const struct solo_collective *collective)
{
    struct solo_call call = collective->call;
    const struct solo_keys *keyed = collective->by_key;
    bool reduces = call.routine->family == SOLO_REDUCE;
    if (!keyed) solo_route_require_pointer(call, "result", collective->dest);
    if (reduces) solo_route_require_pointer(call, "count_out", keyed ? keyed->count_out : NULL);
    if (!collective->count) return;
    solo_route_require_pointer(call, "values", collective->source);
    if (!keyed) return;
    solo_route_require_pointer(call, "keys", keyed->keys);
    solo_route_require_pointer(call, reduces ? "values_out" : "dest", collective->dest);
    if (reduces) solo_route_require_pointer(call, "keys_out", keyed->keys_out);
}

SOLO_INLINE void require_arguments(struct solo_collective *collective)
{
    const struct solo_call *call = &collective->call;
    int size = collective->group->members.size;
    find_spans(collective);
    if (solo_takes_local_buffers(call->routine)) {
        require_local_buffers(collective);
        return;
    }
    if (collective->root < 0 || collective->root >= size)
        solo_fail(call, SOLO_INVALID_ARGUMENT,
                  "PE_root is an index among the members, not a number in the world",
                  "with PE_root = %d, but the members are numbered 0 to %d", collective->root,
                  size - 1);
    if (call->routine->traits & SOLO_STRIDED) {
        solo_require_stride(call, "dst", collective->dest_stride, 1,
                            solo_product(collective->count, (size_t)size));
        solo_require_stride(call, "sst", collective->source_stride, 1,
                            solo_product(collective->count, (size_t)size));
    }
    if ((ptrdiff_t)collective->count < 0)
        solo_fail(call, SOLO_INVALID_ARGUMENT, NULL, "with a count of %td",
                  (ptrdiff_t)collective->count);
    solo_require_symmetric(call, "dest", collective->dest, solo_extent(collective->dest_span),
                           true);
    solo_require_symmetric(call, "source", collective->source, solo_extent(collective->source_span),
                           false);
}

static void check_collected_buffers(struct solo_collective *collective)
{
    solo_require_symmetric(&collective->call, "dest", collective->dest, collective->collected_bytes,
                           true);
    collective->dest_span = solo_contiguous(collective->dest, collective->collected_bytes);
    SOLO_SHOW(solo_before.buffers, collective);
}

static SOLO_NOINLINE void perform_watched(struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    SOLO_SHOW(solo_before.call, &collective->call);
    if (routine->family == SOLO_BARRIER) solo_step_complete(&collective->call);
    SOLO_SHOW(solo_before.collective, collective);
    solo_step_exchange(&collective->call, collective->group, collective);
    if (!solo_only_synchronises(routine) && routine->family != SOLO_COLLECT)
        SOLO_SHOW(solo_before.buffers, collective);
    solo.engine->collective(collective);
    solo_show_action(&collective->call);
    SOLO_AFTER(collective, collective);
}

SOLO_HOT void solo_route_collective(struct solo_collective *collective)
{
    solo_current_call = collective->call;
    collective->group = group_of(collective);
    collective->check_buffers = check_collected_buffers;
    if (!solo_only_synchronises(collective->call.routine)) require_arguments(collective);
    if (SOLO_UNLIKELY(solo.is_watched)) perform_watched(collective);
    else solo_perform_collective(collective);
    if (collective->group->is_active_set) solo_active_set_exit(collective->group);
}
