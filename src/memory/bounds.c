/* Whether a range stays inside the heap block or global that it starts in. */
#include "memory/bounds.h"

#include "memory/symbols.h"

SOLO_THREAD_LOCAL struct solo_live_objects solo_live_objects;

static bool remember_if_within(const void *address, size_t bytes, const char *start, size_t length)
{
    if (!solo_within(address, bytes, start, length)) return false;
    struct solo_live_objects *recent = &solo_live_objects;
    if (recent->heap_version != solo_heap_version)
        *recent = (struct solo_live_objects){.heap_version = solo_heap_version};
    recent->objects[recent->next++ % SOLO_COUNT(recent->objects)] =
        (struct solo_object){start, length};
    return true;
}

void solo_note_block(struct solo_finding *finding, const struct solo_block *block)
{
    solo_finding_add(finding, solo_site_of(block->allocated_by), "the block was allocated here");
    if (block->freed_by) solo_finding_add(finding, solo_site_of(block->freed_by), "and freed here");
}

static _Noreturn void fail_overrun(const struct solo_call *call, const char *argument, size_t bytes,
                                   size_t offset, size_t length, const char *object,
                                   const struct solo_block *block)
{
    struct solo_finding finding;
    size_t size = solo_max(call->routine->size, 1);
    solo_finding_begin(
        &finding, call, SOLO_OUT_OF_BOUNDS, SOLO_FATAL, "with %s bytes at offset %zu of %s (%s)",
        bytes == SIZE_MAX ? "over 2^64" : solo_phrase("%zu", bytes).text, offset, object, argument);
    if (block) solo_note_block(&finding, block);
    /* In a heap with no room for wide padding, an overrun may start in the next block. */
    struct solo_block before;
    if (block && offset && block->start > solo.heap && solo_heap_find(block->start - 1, &before) &&
        !before.freed_by) {
        size_t distance = (size_t)(block->start + offset - (before.start + before.bytes));
        if (distance <= solo_max(before.bytes, 256))
            solo_finding_add(
                &finding, solo_site_of(before.allocated_by),
                "or else it starts %zu bytes past the end of the block that was allocated here",
                distance);
    }
    if (bytes > SIZE_MAX / 2) solo_finding_add(&finding, 0, "a negative count becomes a huge one");
    else if (size > 1 && bytes > size && offset + bytes / size == length)
        solo_finding_add(&finding, 0, "nelems counts elements, not bytes");
    else if (call->routine->traits & SOLO_STRIDED)
        solo_finding_add(&finding, 0,
                         "a strided transfer spans the gaps too, and its strides count elements");
    solo_report_fatal(&finding);
}

static void check_heap_bounds(const struct solo_call *call, const char *argument,
                              const char *address, size_t bytes)
{
    struct solo_block block;
    if (!solo_heap_find(address, &block))
        solo_fail(call, SOLO_OUT_OF_BOUNDS,
                  "it lies far past the end of a block, or in one that was freed long ago",
                  "with %s in the symmetric heap, but in no block", argument);
    size_t offset = (size_t)(address - block.start);
    if (block.freed_by) {
        struct solo_finding finding;
        solo_finding_begin(&finding, call, SOLO_USE_AFTER_FREE, SOLO_FATAL,
                           "with %s at offset %zu of a freed %zu-byte block", argument, offset,
                           block.bytes);
        solo_note_block(&finding, &block);
        solo_report_fatal(&finding);
    }
    if (!remember_if_within(address, bytes, block.start, block.bytes))
        fail_overrun(call, argument, bytes, offset, block.bytes,
                     solo_phrase("a %zu-byte block", block.bytes).text, &block);
}

/* An address in the padding after a global belongs to it. Further out lie things with no symbol,
 * such as string literals. */
static const struct solo_symbol *global_at(const char *address)
{
    enum { MOST_PADDING = 32 };
    const struct solo_symbol *symbol = solo_symbol_before(address);
    if (!symbol) return NULL;
    return address <
                   symbol->start + symbol->bytes + (solo_is_writable(address, 1) ? MOST_PADDING : 0)
               ? symbol
               : NULL;
}

void solo_require_bounds(const struct solo_call *call, const char *argument, const void *address,
                         size_t bytes, bool with_globals)
{
    if (!bytes) return;
    bool in_heap = solo_within(address, 1, solo.heap, solo.heap_bytes);
    if ((!in_heap && !solo_is_in_image(address, 1)) || solo_known_live_object(address, bytes))
        return;
    if (in_heap) {
        check_heap_bounds(call, argument, address, bytes);
        return;
    }
    const struct solo_symbol *symbol =
        with_globals || !solo_is_in_image(address, bytes) ? global_at(address) : NULL;
    static _Atomic bool has_missed_symbols;
    if (with_globals && !symbol && solo_is_stripped() &&
        !atomic_exchange(&has_missed_symbols, true))
        solo_note_gap(SOLO_GAP_STRIPPED);
    if (!symbol || remember_if_within(address, bytes, symbol->start, symbol->bytes)) return;
    size_t offset = (size_t)((const char *)address - symbol->start);
    fail_overrun(
        call, argument, bytes, offset, symbol->bytes,
        solo_phrase("the %zu-byte global %s", symbol->bytes, solo_symbol_name(symbol).text).text,
        NULL);
}

size_t solo_room_at(const void *address)
{
    struct solo_block block;
    const char *byte = address, *end;
    const struct solo_symbol *symbol;
    if (solo_heap_find(address, &block)) end = block.start + block.bytes;
    else if (solo_is_in_image(address, 1) && (symbol = global_at(address)))
        end = symbol->start + symbol->bytes;
    else return SIZE_MAX;
    return end > byte ? (size_t)(end - byte) : 0;
}
