/* Routes for the symmetric heap. */
#include "route/show.h"

#include "coll/group.h"
#include "memory/heap.h"

static void barrier(const struct solo_call *call)
{
    solo_step_complete(call);
    solo_step_meet(call, solo_world()->group);
}

static void begin(const struct solo_allocation *allocation)
{
    SOLO_BEFORE(allocation, allocation);
    solo_step_exchange(&allocation->call, solo_world()->group, NULL);
}

static void hand_out(const struct solo_allocation *allocation)
{
    if (solo.engine->hand_out) solo.engine->hand_out(allocation);
    SOLO_SHOW(solo_after.block, allocation);
}

static void warn_of_failure(const struct solo_call *call, size_t bytes, size_t alignment)
{
    static bool warned;
    if (solo.me != 0 || warned) return;
    warned = true;
    if (alignment > solo_heap_largest_alignment()) {
        solo_warn(call, SOLO_OUT_OF_MEMORY, "a larger SHMEM_SYMMETRIC_SIZE allows up to 1 GiB",
                  "with an alignment of %s, and got NULL on all PEs: the heap allows %s",
                  solo_size_text(alignment).text,
                  solo_size_text(solo_heap_largest_alignment()).text);
        return;
    }
    solo_warn(
        call, SOLO_OUT_OF_MEMORY,
        bytes > SIZE_MAX / 2
            ? "the size is negative, or has overflowed"
            : "free some blocks, or enlarge the heap with SHMEM_SYMMETRIC_SIZE or oshrun --heap",
        "for %s, and got NULL on all PEs: the heap is %s per PE, and its largest free stretch %s",
        solo_size_text(bytes).text, solo_size_text(solo.heap_bytes).text,
        solo_size_text(solo_heap_usage().largest_free).text);
}

void *solo_route_allocate(struct solo_call call, size_t count, size_t size, size_t alignment,
                          long hints)
{
    struct solo_allocation allocation = {call, NULL, count, size, alignment, hints};
    size_t bytes = solo_product(count, size);
    bool zeroes = call.routine->traits & SOLO_ZEROES, can_align = solo_is_power_of_two(alignment);
    solo_require_initialized(&call);
    if (!bytes) return NULL;
    solo_current_call = call;
    begin(&allocation);
    if (!can_align)
        solo_warn(&call, SOLO_INVALID_ARGUMENT, SOLO_ALIGNMENT_RULE, "with alignment = %zu",
                  alignment);
    /* Peers need not wait for bookkeeping that leaves the block's memory alone. */
    bool arrives_early = !solo.is_watched && !zeroes;
    if (arrives_early) solo_group_arrive(solo_world()->group);
    char *block = allocation.block =
        can_align ? solo_heap_allocate(bytes, alignment, call.caller) : NULL;
    if (block && zeroes) solo_heap_zero(block, bytes);
    allocation.fresh = solo_contiguous(block, zeroes ? 0 : bytes);
    if (block) hand_out(&allocation);
    if (arrives_early) solo_group_await_stragglers(solo_world()->group);
    if (!block && can_align) warn_of_failure(&call, bytes, alignment);
    /* After a failure, so that no PE can end the job before the warning is out. */
    if (!arrives_early || !block) barrier(&call);
    SOLO_AFTER(allocation, &allocation);
    return block;
}

void solo_route_free(struct solo_call call, void *block)
{
    struct solo_allocation allocation = {call, block};
    if (!block || solo.exiting) return;
    solo_require_initialized(&call);
    bool arrives_early =
        solo_heap_keeps_pages(solo_require_block(&call, block)) && !solo.is_watched;
    solo_current_call = call;
    begin(&allocation);
    if (arrives_early) solo_group_arrive(solo_world()->group);
    else barrier(&call);
    solo_heap_free(block, call.caller);
    if (arrives_early) solo_group_await_stragglers(solo_world()->group);
    SOLO_AFTER(allocation, &allocation);
}

void *solo_route_reallocate(struct solo_call call, void *block, size_t bytes)
{
    if (!block) return solo_route_allocate(call, 1, bytes, 1, 0);
    if (!bytes) {
        solo_route_free(call, block);
        return NULL;
    }
    struct solo_allocation allocation = {call, block, 1, bytes, 1};
    solo_require_initialized(&call);
    size_t kept = solo_min(solo_require_block(&call, block), bytes);
    solo_current_call = call;
    begin(&allocation);
    barrier(&call);
    allocation.block = solo_heap_reallocate(block, bytes, call.caller);
    if (allocation.block) {
        allocation.fresh = solo_contiguous(allocation.block + kept, bytes - kept);
        hand_out(&allocation);
    } else {
        warn_of_failure(&call, bytes, 1);
    }
    barrier(&call);
    SOLO_AFTER(allocation, &allocation);
    return allocation.block;
}
