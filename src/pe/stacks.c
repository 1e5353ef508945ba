/* Finds a call's stack in nanoseconds, by remembering where the unwinder found its frames.
 *
 * A call at one place and stack pointer keeps its return address in one slot. Given what that slot
 * holds, the next frame's slot is known too, and so on. So the stacks that have been seen make a
 * tree. Each node is found by the hash of all that was read on the way to it, and says which slot
 * to read next, or else which stack this is. */
#include "pe/sites.h"

#include "base/sanitizer.h"
#include "base/unwind.h"
#include "pe/bindings.h"
#include "pe/runtime.h"

/* Any thread writes a node. `check` is its key XOR its value, so that a torn one matches nothing.
 */
static struct node {
    _Atomic uint64_t check, value; /* a slot's address, or a kept caller */
} nodes[1 << 13];
/* A short run of a search pays for each page that it touches, so only some are in use at first. */
static _Atomic size_t node_count = 256, remembered;

SOLO_INLINE uint64_t extend(uint64_t key, uint64_t word)
{
    return ((key << 23 | key >> 41) ^ word) * 0x9e3779b97f4a7c15U;
}

/* A key may use this node or its twin. */
SOLO_INLINE size_t index_of(uint64_t key)
{
    return (key >> 40) & (atomic_load_explicit(&node_count, memory_order_relaxed) - 1);
}

SOLO_INLINE uint64_t value_at(size_t index, uint64_t key)
{
    uint64_t value = atomic_load_explicit(&nodes[index].value, memory_order_relaxed);
    return (atomic_load_explicit(&nodes[index].check, memory_order_relaxed) ^ value) == key ? value
                                                                                            : 0;
}

static void remember(uint64_t key, uint64_t value)
{
    if (++remembered == node_count) node_count = SOLO_COUNT(nodes);
    size_t index = index_of(key);
    if (!value_at(index, key) && nodes[index].value &&
        (value_at(index ^ 1, key) || !nodes[index ^ 1].value || solo_mix(solo_now()) % 2))
        index ^= 1;
    nodes[index].value = value;
    nodes[index].check = key ^ value;
}

static SOLO_NOINLINE solo_site unwind(const void *caller, uint64_t key)
{
    struct solo_frame frames[SOLO_MAX_FRAMES];
    solo_site places[SOLO_MAX_FRAMES];
    size_t count = solo_unwind(caller, frames, SOLO_MAX_FRAMES);
    /* memcheck would object to the reading of a slot that a frame of variable size has moved. */
    bool can_remember = !solo_under_valgrind();
    size_t skipped = 0;
    for (size_t i = 0; i < count; i++) {
        places[i] = solo_place_of_code(frames[i].address);
        skipped += skipped == i && i + 1 < count && solo_is_fortran_binding(frames[i].address);
        can_remember &= frames[i].slot != NULL;
        if (solo_site_starts_threads(places[i])) count = i + 1;
    }
    solo_site stack = solo_stack_add(solo_own_modules(), places + skipped, count - skipped);
    if (!stack && count && places[0]) solo_note_gap(SOLO_GAP_STACKS);
    if (!stack) stack = solo_place_of_code(caller);
    if (!can_remember || !solo.job) return stack;
    for (size_t i = 0; i < count; i++) {
        remember(key, (uintptr_t)frames[i].slot);
        key = extend(key, (uintptr_t)frames[i].address);
    }
    remember(key, SOLO_KEPT | stack);
    return stack;
}

SOLO_UNSANITIZED solo_site solo_stack_of(const void *caller)
{
    if (!caller || (uintptr_t)caller & SOLO_KEPT) return (uintptr_t)caller & ~SOLO_KEPT;
    solo_site of_script =
        SOLO_UNLIKELY(solo_has_bindings) ? solo_script_stack(solo_own_modules(), caller) : 0;
    if (of_script) return of_script;
    uint64_t root =
        extend(extend(extend(0, (uintptr_t)caller), (uintptr_t)__builtin_return_address(0)),
               (uintptr_t)__builtin_frame_address(0));
    for (uint64_t key = root;;) {
        uint64_t value = value_at(index_of(key), key);
        if (!value && !(value = value_at(index_of(key) ^ 1, key))) return unwind(caller, root);
        if (value & SOLO_KEPT) return value & ~SOLO_KEPT;
        key = extend(key, *(const uintptr_t *)value);
    }
}

void solo_forget_stacks(void)
{
    for (size_t i = 0; i < SOLO_COUNT(nodes); i++)
        atomic_store_explicit(&nodes[i].value, 0, memory_order_relaxed);
}
