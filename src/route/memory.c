/* Routes for the symmetric heap. */
#include "route/steps.h"

#include "memory/heap.h"

static struct solo_term pointer_term(const void *block)
{
    return (struct solo_term){"ptr", true, (int64_t)solo_place(block)};
}

static void barrier(void)
{
    solo_step_complete();
    solo_step_meet(solo_world()->group);
}

/* Before a block goes, so that nothing held lands in its successor. */
static void barrier_before_freeing(void)
{
    if (solo_is_chaotic()) solo_chaos_quiet(NULL, -1);
    barrier();
}

static void leave(const struct solo_call *call, uint64_t started)
{
    if (!solo.tools) return;
    solo_step_exit(call, solo_world()->group);
    if (solo.tools & SOLO_TOOL_TRACE) solo_trace_heap(solo_heap_usage().peak_bytes);
    solo_trace_end(call, started, SOLO_NO_TRAFFIC);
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

/* Returns false if no block can have this alignment. */
static bool check_alignment(const struct solo_call *call, size_t alignment)
{
    const char *rule = "an alignment is a power of two, and a multiple of sizeof(void *)";
    bool is_power = alignment && !(alignment & (alignment - 1));
    if (!is_power)
        (solo_is_checking() ? solo_fail : solo_warn)(call, SOLO_INVALID_ARGUMENT, rule,
                                                     "with alignment = %zu", alignment);
    else if (alignment < sizeof(void *) && solo_is_checking())
        solo_warn(call, SOLO_INVALID_ARGUMENT, rule, "with alignment = %zu", alignment);
    return is_power;
}

void *solo_route_allocate(struct solo_call call, size_t count, size_t size, size_t alignment)
{
    uint64_t started = solo_trace_begin();
    size_t bytes = solo_product(count, size);
    solo_require_initialized(&call);
    if (!bytes) return NULL;
    bool can_align = !(call.routine->traits & SOLO_ALIGNS) || check_alignment(&call, alignment);
    solo_step_enter(&call, solo_world()->group,
                    (struct solo_term[]){{"size", false, (int64_t)bytes},
                                         {"alignment", false, (int64_t)alignment}},
                    2);
    /* Peers need not wait for bookkeeping that leaves the block's memory alone. */
    bool arrives_early = !solo.tools && !(call.routine->traits & SOLO_ZEROES);
    if (arrives_early) solo_group_arrive(solo_world()->group);
    void *block = can_align ? solo_heap_allocate(bytes, alignment, call.caller) : NULL;
    if (block && call.routine->traits & SOLO_ZEROES) solo_heap_zero(block, bytes);
    else if (block && solo_is_chaotic()) solo_chaos_scribble(block, bytes);
    if (arrives_early) solo_group_await_stragglers(solo_world()->group);
    if (!block && can_align) warn_of_failure(&call, bytes, alignment);
    /* After a failure, so that no PE can end the job before the warning is out. */
    if (!arrives_early || !block) barrier();
    leave(&call, started);
    return block;
}

void solo_route_free(struct solo_call call, void *block)
{
    uint64_t started = solo_trace_begin();
    if (!block || solo.exiting) return;
    solo_require_initialized(&call);
    bool arrives_early = solo_heap_keeps_pages(solo_require_block(&call, block)) && !solo.tools;
    solo_step_enter(&call, solo_world()->group,
                    (struct solo_term[]){pointer_term(block), {"size", false, 0}}, 2);
    if (arrives_early) solo_group_arrive(solo_world()->group);
    else barrier_before_freeing();
    solo_heap_free(block, call.caller);
    if (arrives_early) solo_group_await_stragglers(solo_world()->group);
    leave(&call, started);
}

void *solo_route_reallocate(struct solo_call call, void *block, size_t bytes)
{
    if (!block) return solo_route_allocate(call, 1, bytes, 1);
    if (!bytes) {
        solo_route_free(call, block);
        return NULL;
    }
    uint64_t started = solo_trace_begin();
    struct solo_block old;
    solo_require_initialized(&call);
    solo_require_block(&call, block);
    solo_heap_find(block, &old);
    solo_step_enter(&call, solo_world()->group,
                    (struct solo_term[]){pointer_term(block), {"size", false, (int64_t)bytes}}, 2);
    barrier_before_freeing();
    char *resized = solo_heap_reallocate(block, bytes, call.caller);
    if (!resized) warn_of_failure(&call, bytes, 1);
    else if (bytes > old.bytes && solo_is_chaotic())
        solo_chaos_scribble(resized + old.bytes, bytes - old.bytes);
    barrier();
    leave(&call, started);
    return resized;
}
