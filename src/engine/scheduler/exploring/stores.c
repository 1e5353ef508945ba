/* Keeps a fence's promise about the program's own stores. */
#include "engine/scheduler/exploring/stores.h"

#include "base/state_hash.h"
#include "engine/scheduler/exploring/operations.h"
#include "memory/heap.h"
#include "pe/report.h"

#include <stdlib.h>
#include <string.h>

static struct copy {
    int pe;
    char *statics, *heap;
    size_t heap_bytes;
} copies[SOLO_PENDING_CAPACITY];
static size_t copy_count;

bool solo_stores_are_watched(void)
{
    return solo_own_pending.has_fences &&
           solo_pending_before_stores(&solo_own_pending) != SOLO_NONE;
}

bool solo_stores_can_be_watched(void)
{
    return solo.statics_bytes + solo_heap_extent() <= SOLO_MIB;
}

static char *heap_of(int pe) { return solo_peer(solo.heap, pe); }

static bool must_precede_stores(int position)
{
    const struct solo_pending_operation *operation = &solo_own_pending.operations[position];
    return operation->precedes_stores &&
           solo_pending_is_exposed(&solo_own_pending, operation->lane.target);
}

static char *duplicate(const char *start, size_t bytes)
{
    char *copy = solo_resize(NULL, bytes);
    solo_copy_unchecked(copy, start, bytes);
    return copy;
}

static const struct copy *copy_of(int pe)
{
    for (size_t i = 0; i < copy_count; i++)
        if (copies[i].pe == pe) return &copies[i];
    return NULL;
}

void solo_stores_watch(void)
{
    for (int i = 0; solo_own_pending.has_fences && i < solo_own_pending.count; i++) {
        int pe = solo_own_pending.operations[i].lane.target;
        if (!must_precede_stores(i) || copy_of(pe)) continue;
        copies[copy_count++] =
            (struct copy){pe, duplicate(solo.peer_statics[pe], solo.statics_bytes),
                          duplicate(heap_of(pe), solo_heap_extent()), solo_heap_extent()};
    }
}

static const char *image_of(const struct copy *copy, const char *statics, const char *heap,
                            const char *mapped)
{
    const char *own_statics = solo.peer_statics[copy->pe];
    if (solo_within(mapped, 1, own_statics, solo.statics_bytes))
        return statics + (mapped - own_statics);
    return solo_within(mapped, 1, heap_of(copy->pe), copy->heap_bytes)
               ? heap + (mapped - heap_of(copy->pe))
               : NULL;
}

/* An element that the program has stored in at all is wholly the program's. */
static void land_underneath(const struct copy *copy, const char *statics, const char *heap,
                            int position)
{
    struct solo_access access = solo_deferred_at(&solo_own_pending, position)->access;
    bool is_signal = access.signal && !access.remote_span.piece_bytes;
    char *mapped = is_signal ? access.mapped_signal : access.mapped;
    size_t size = is_signal ? sizeof(uint64_t) : access.call.routine->size;
    size_t bytes = is_signal ? size : solo_extent(access.remote_span);
    const char *before = image_of(copy, copy->statics, copy->heap, mapped);
    const char *now = image_of(copy, statics, heap, mapped);
    if (size == 1 && bytes % sizeof(int) == 0) size = sizeof(int);
    solo_operations_land_now(position);
    if (!before || !image_of(copy, statics, heap, mapped + bytes - 1)) return;
    for (size_t i = 0; i + size <= bytes; i += size)
        if (memcmp(before + i, now + i, size) != 0) memcpy(mapped + i, now + i, size);
}

static void land_all_to(const struct copy *copy)
{
    char *statics = duplicate(solo.peer_statics[copy->pe], solo.statics_bytes);
    char *heap = duplicate(heap_of(copy->pe), copy->heap_bytes);
    for (int i = 0; i < solo_own_pending.count;) {
        if (must_precede_stores(i) && solo_own_pending.operations[i].lane.target == copy->pe)
            land_underneath(copy, statics, heap, i);
        else i++;
    }
    free(statics);
    free(heap);
}

void solo_stores_notice(void)
{
    while (copy_count) {
        const struct copy *copy = &copies[--copy_count];
        if (!solo_equal_unchecked(copy->statics, solo.peer_statics[copy->pe], solo.statics_bytes) ||
            !solo_equal_unchecked(copy->heap, heap_of(copy->pe), copy->heap_bytes))
            land_all_to(copy);
        free(copy->statics);
        free(copy->heap);
    }
}
