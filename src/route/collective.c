/* The route for barriers, exchanges, reductions and scans, on teams and active sets alike. */
#include "route/steps.h"

#include "coll/exchange.h"
#include "coll/reduce.h"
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

static bool takes_local_buffers(const struct solo_routine *routine)
{
    return routine->family == SOLO_EXACT_SUM || routine->traits & SOLO_BY_KEY;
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

SOLO_INLINE struct solo_buffers buffers_of(const struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    const struct solo_group *group = collective->group;
    size_t size = routine->size, members = (size_t)group->members.size,
           bytes = solo_product(collective->count, size);
    struct solo_buffers buffers = {solo_contiguous(collective->dest, bytes),
                                   solo_contiguous(collective->source, bytes)};
    switch (routine->family) {
    case SOLO_COLLECT:
        buffers.dest = solo_contiguous(collective->dest, collective->collected_bytes);
        break;
    case SOLO_FCOLLECT:
        buffers.dest = solo_contiguous(collective->dest, solo_product(bytes, members));
        break;
    case SOLO_EXACT_SUM: buffers.dest = solo_contiguous(collective->dest, size); break;
    case SOLO_ALLTOALL:
        buffers.dest =
            solo_strided(collective->dest, size, 1, solo_product(collective->count, members),
                         collective->dest_stride);
        buffers.source =
            solo_strided(collective->source, size, 1, solo_product(collective->count, members),
                         collective->source_stride);
        break;
    default:
        if (routine->traits & SOLO_BY_KEY) buffers.source = values_span(collective);
    }
    return buffers;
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

SOLO_INLINE void require_arguments(const struct solo_collective *collective)
{
    const struct solo_call *call = &collective->call;
    int size = collective->group->members.size;
    if (takes_local_buffers(call->routine)) {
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
    struct solo_buffers buffers = buffers_of(collective);
    solo_require_symmetric(call, "dest", collective->dest, solo_extent(buffers.dest), true);
    solo_require_symmetric(call, "source", collective->source, solo_extent(buffers.source), false);
}

static void show_buffers(const struct solo_collective *collective, bool with_source)
{
    struct solo_buffers buffers = buffers_of(collective);
    const struct solo_group *group = collective->group;
    bool is_root =
        collective->call.routine->family == SOLO_BROADCAST && group->index == collective->root;
    if (solo_is_checking_bounds()) solo_check_collective_buffers(collective, buffers);
    if (!solo_is_finding_races()) return;
    if (with_source) solo_race_buffer(&collective->call, buffers.source, false);
    if (!(is_root && (group->is_active_set || collective->dest == collective->source)))
        solo_race_buffer(&collective->call, buffers.dest, true);
}

static void collect(struct solo_collective *collective)
{
    size_t offset = solo_collect_measure(collective);
    solo_require_symmetric(&collective->call, "dest", collective->dest, collective->collected_bytes,
                           true);
    if (solo.tools) show_buffers(collective, true);
    solo_collect(collective, offset);
}

SOLO_INLINE void perform(struct solo_collective *collective)
{
    switch (collective->call.routine->family) {
    case SOLO_BROADCAST: solo_broadcast(collective); break;
    case SOLO_COLLECT: collect(collective); break;
    case SOLO_FCOLLECT: solo_fcollect(collective); break;
    case SOLO_ALLTOALL: solo_alltoall(collective); break;
    case SOLO_REDUCE: (collective->by_key ? solo_reduce_by_key : solo_reduce)(collective); break;
    case SOLO_INSCAN:
    case SOLO_EXSCAN: (collective->by_key ? solo_scan_by_key : solo_scan)(collective); break;
    case SOLO_EXACT_SUM: solo_sum_exact(collective); break;
    default: solo_group_sync(collective->group);
    }
}

/* A PE cannot leave before those whose data it needs have entered. In a broadcast that is the root
 * alone, and with no data it is nobody. */
static void show_synchronisation(const struct solo_collective *collective)
{
    struct solo_group *group = collective->group;
    enum solo_family family = collective->call.routine->family;
    uint64_t key = solo_race_round_key(group->state->registered.serial, group->round);
    bool counts_differ = family == SOLO_COLLECT || takes_local_buffers(collective->call.routine);
    if (family > SOLO_SYNC && !counts_differ && !collective->count) return;
    if (family != SOLO_BROADCAST || group->index == collective->root) solo_race_release(key);
    solo_group_sync(group);
    solo_race_acquire(key);
}

static SOLO_NOINLINE void perform_with_tools(struct solo_collective *collective)
{
    const struct solo_call *call = &collective->call;
    const struct solo_routine *routine = call->routine;
    struct solo_group *group = collective->group;
    uint64_t started = solo_trace_begin();
    if (solo_is_finding_races()) solo_race_flush();
    if (routine->family == SOLO_BARRIER) solo_step_complete();
    if (solo_is_checking()) {
        if (group->is_active_set) solo_check_psync(collective);
        else solo_check_synchronised(group->members);
        solo_check_collective_entry(collective);
    }
    if (solo_is_finding_races()) show_synchronisation(collective);
    if (routine->family > SOLO_SYNC && routine->family != SOLO_COLLECT)
        show_buffers(collective,
                     routine->family != SOLO_BROADCAST || group->index == collective->root);
    if (solo_is_chaotic() && routine->family == SOLO_REDUCE && routine->type >= SOLO_FLOAT &&
        routine->op <= SOLO_PROD && !(routine->traits & SOLO_ORDERED))
        collective->shuffle = solo_chaos_shuffle(group->round);
    perform(collective);
    solo_step_exit(call, group);
    solo_trace_end(call, started, (struct solo_traffic){-1, collective->count * routine->size, 0});
}

void solo_route_collective(struct solo_collective *collective)
{
    solo_current_call = collective->call;
    collective->group = group_of(collective);
    if (collective->call.routine->family > SOLO_SYNC) require_arguments(collective);
    if (SOLO_UNLIKELY(solo.tools)) perform_with_tools(collective);
    else perform(collective);
    if (collective->group->is_active_set) solo_active_set_exit(collective->group);
}
