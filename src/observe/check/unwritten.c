/* Finds reads of symmetric heap memory that nothing has written. */
#include "observe/check/unwritten.h"

#include "observe/check/check.h"

#include <string.h>

static const unsigned char pattern[] = {0xb3, 0xf7, 0xd1, 0x5a};

/* For each PE. Any PE adds to `places`, and the owner empties it. */
static struct early_writes {
    _Alignas(SOLO_LINE) _Atomic unsigned count;
    _Atomic uint64_t places[15];
} * early_writes;

_Atomic uint8_t *solo_page_states;
size_t solo_page_state_count;

size_t solo_unwritten_bytes(size_t budget)
{
    size_t heap = solo_round_up(solo_max(solo_config.heap_bytes, solo_physical_memory()), SOLO_GIB);
    return (size_t)solo.npes * sizeof *early_writes +
           solo_min(solo_product(heap, (size_t)solo.npes), 4 * budget) / SOLO_STATE_PAGE;
}

void solo_unwritten_open(char *memory, size_t bytes)
{
    early_writes = (void *)memory;
    solo_page_states = (void *)(early_writes + solo.npes);
    solo_page_state_count = solo_min(bytes - (size_t)solo.npes * sizeof *early_writes,
                                     (size_t)solo.npes * solo.heap_stride / SOLO_STATE_PAGE);
}

static void mark(const char *start, size_t bytes, enum solo_page_state state)
{
    size_t offset = (size_t)(start - solo.heaps),
           end = solo_min((offset + bytes - 1) / SOLO_STATE_PAGE + 1, solo_page_state_count);
    for (size_t page = offset / SOLO_STATE_PAGE; bytes && page < end; page++)
        atomic_store_explicit(&solo_page_states[page], state, memory_order_relaxed);
}

static void fill(char *start, size_t bytes)
{
    for (char *byte = start; byte < start + bytes; byte++)
        *byte = (char)pattern[(uintptr_t)byte % sizeof pattern];
    mark(start, bytes, SOLO_PAGE_HAS_PATTERN);
}

void solo_note_fresh_block(const struct solo_allocation *allocation)
{
    char *start = allocation->fresh.start;
    size_t bytes = allocation->fresh.piece_bytes;
    if (allocation->call.routine->traits & SOLO_ZEROES) {
        /* Whole pages only: a neighbour may share the others, and calloc has written those. */
        size_t all = allocation->count * allocation->size;
        if (all > 2 * (size_t)SOLO_STATE_PAGE)
            mark(start + SOLO_STATE_PAGE, all - 2 * (size_t)SOLO_STATE_PAGE, SOLO_PAGE_WRITTEN);
        return;
    }
    if (!bytes) return;
    mark(start, bytes, SOLO_PAGE_MAY_BE_HOLE);
    if (solo_config.tools & (SOLO_TOOL_STRICT | SOLO_TOOL_CHAOS) ||
        (solo_config.scheduling && solo_config.chaos_seed) ||
        solo_heap_usage().blocks > SOLO_BLOCKS_WITH_OWN_PAGES) {
        size_t each_end = solo_min(bytes, SOLO_JUNK_BYTES);
        fill(start, each_end);
        if (bytes > each_end) fill(start + bytes - each_end, each_end);
    } else {
        solo_heap_discard(start,
                          solo_heap_reach(allocation->block) - (size_t)(start - allocation->block));
    }
}

static bool is_pattern(const unsigned char *start, size_t bytes)
{
    for (const unsigned char *byte = start; byte < start + bytes; byte++)
        if (__atomic_load_n(byte, __ATOMIC_RELAXED) != pattern[(uintptr_t)byte % sizeof pattern])
            return false;
    return true;
}

/* A buffer that is only partly filled is usual and harmless, so both its ends must be unwritten. */
static bool is_unwritten(const char *address, size_t bytes, int pe)
{
    size_t sample = solo_min(bytes, 64);
    const char *ends[] = {address, address + bytes - sample};
    for (size_t i = 0; i < SOLO_COUNT(ends) && bytes; i++) {
        const char *mapped = solo_peer(ends[i], pe);
        switch (solo_may_be_unwritten(mapped)) {
        case SOLO_PAGE_HAS_PATTERN:
            if (sample < sizeof pattern || !is_pattern((const void *)mapped, sample)) return false;
            break;
        case SOLO_PAGE_MAY_BE_HOLE:
            if (!solo_heap_page_exists(ends[i], pe)) break;
            mark(mapped, 1, SOLO_PAGE_WRITTEN);
            return false;
        default: return false;
        }
    }
    return bytes;
}

void solo_report_unwritten(const struct solo_call *call, const char *argument, const void *address,
                           int pe)
{
    struct solo_finding finding;
    struct solo_block block;
    solo_finding_begin(&finding, call, SOLO_UNINITIALIZED, SOLO_WARNING,
                       "with %s at %s, which was never given a value on PE %d", argument,
                       solo_name_object(address).text, pe);
    if (solo_heap_find(address, &block)) solo_note_block(&finding, &block);
    solo_finding_add(&finding, 0,
                     "fresh memory may hold anything: use shmem_calloc, or set it on every PE and "
                     "then synchronise");
    solo_report(&finding);
}

void solo_check_written(const struct solo_call *call, const char *argument, struct solo_span span,
                        int pe)
{
    if (is_unwritten(span.start, span.piece_bytes, pe))
        solo_report_unwritten(call, argument, span.start, pe);
}

void solo_note_remote_write(const void *address, size_t bytes, int pe)
{
    struct early_writes *writes = &early_writes[pe];
    if (pe == solo.me || writes->count >= SOLO_COUNT(writes->places) ||
        !is_unwritten(address, bytes, pe))
        return;
    writes->places[writes->count++ % SOLO_COUNT(writes->places)] = solo_place(address);
}

void solo_note_synchronised(void)
{
    struct early_writes *writes = &early_writes[solo.me];
    if (!writes->count) return;
    for (size_t i = 0; i < SOLO_COUNT(writes->places); i++) writes->places[i] = 0;
    writes->count = 0;
}

void solo_check_awaited(const struct solo_call *call, const char *argument, const void *variable,
                        size_t bytes)
{
    const struct early_writes *writes = &early_writes[solo.me];
    /* In this order, because a writer adds to the list before it writes. */
    bool lacks_value = is_unwritten(variable, bytes, solo.me);
    for (size_t i = 0; writes->count && i < SOLO_COUNT(writes->places); i++)
        lacks_value |= writes->places[i] == solo_place(variable);
    if (lacks_value) solo_report_unwritten(call, argument, variable, solo.me);
}
