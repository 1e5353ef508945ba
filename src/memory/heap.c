/* This PE's symmetric heap: blocks, redzones, delayed reuse, and giving memory back. */
#include "memory/heap.h"

#include "base/sanitizer.h"
#include "memory/extents.h"
#include "pe/bindings.h"
#include "pe/report.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* A cache line each, so that no two blocks share one. */
enum { GRAIN = 64, QUARANTINE_BLOCKS = 1 << 17 };
#define WORTH_A_HOLE (4 * SOLO_MIB)
#define LARGE_TABLE (8 * SOLO_MIB)
#define QUARANTINE_BYTES (64 * SOLO_MIB)

_Atomic uint64_t solo_heap_version;

static solo_spinlock lock;
static struct solo_extents extents;
static struct solo_heap_usage usage;
static size_t redzone, dumped_bytes, high_water;
static size_t used_before; /* the most that any earlier block has reached, in any series of inits */
static size_t copying_credit;

/* Freed blocks that are not reused yet, oldest first, so that stale pointers are recognised. */
static struct {
    struct solo_extent *oldest, **last;
    size_t blocks, bytes; /* the bytes whose pages were kept */
} quarantine;

static char *start_of(const struct solo_extent *extent) { return solo.heap + extent->offset; }

static struct solo_extent *extent_at(const void *address)
{
    return solo_extents_find(&extents, (uintptr_t)address - (uintptr_t)solo.heap);
}

/* Gives whole pages back to the kernel. They then read as zeros. */
static bool punch(char *start, size_t bytes)
{
    char *first = (char *)solo_round_up((uintptr_t)start, solo_page_size());
    return madvise(first, solo_round_down((size_t)(start + bytes - first), solo_page_size()),
                   MADV_REMOVE) == 0;
}

static void note_value(const void *start)
{
    if (!redzone) return;
    solo_private_lock(&lock);
    extent_at(start)->had_value = true;
    solo_spin_unlock(&lock);
}

void solo_heap_zero(void *start, size_t bytes)
{
    note_value(start);
    size_t edge = solo_page_size();
    if (bytes >= WORTH_A_HOLE && punch(start, bytes)) {
        memset(start, 0, edge);
        memset((char *)start + bytes - edge, 0, edge);
    } else {
        memset(start, 0, bytes);
    }
}

void solo_heap_discard(void *start, size_t bytes)
{
    size_t page = solo_page_size();
    if ((size_t)((char *)start - solo.heap) < used_before &&
        solo_round_up((uintptr_t)start, page) + page <= (uintptr_t)start + bytes)
        punch(start, bytes);
}

bool solo_heap_page_exists(const void *address, int pe)
{
    int callers_errno = errno;
    off_t offset = (off_t)(solo.heaps_offset + (size_t)(solo_peer(address, pe) - solo.heaps));
    off_t data = lseek(solo.fd, offset, SEEK_DATA);
    bool exists = data == offset || (data < 0 && errno != ENXIO);
    errno = callers_errno;
    return exists;
}

void solo_heap_open(void)
{
    redzone = solo.job->wants_redzones ? GRAIN : 0;
    usage = (struct solo_heap_usage){0};
    copying_credit = QUARANTINE_BYTES;
    quarantine.bytes = 0;
    quarantine.last = &quarantine.oldest;
    solo_extents_init(&extents, 0, solo.heap_bytes, solo_resize);
    solo_sanitizer_hide(solo.heap, solo.heap_bytes);
}

static void release_oldest(void)
{
    struct solo_extent *extent = quarantine.oldest;
    quarantine.oldest = extent->next_freed;
    if (!quarantine.oldest) quarantine.last = &quarantine.oldest;
    quarantine.blocks--;
    solo_extents_release(&extents, extent);
}

static void reuse_oldest(void)
{
    if (solo.me == 0 && solo_config.tools & SOLO_TOOL_CHECK) solo_note_gap(SOLO_GAP_REUSED_BLOCKS);
    release_oldest();
}

void solo_heap_close(void)
{
    solo_private_lock(&lock);
    while (quarantine.oldest) release_oldest();
    for (struct solo_extent *extent = extent_at(solo.heap); extent && redzone;
         extent = extent_at(start_of(extent) + extent->bytes))
        if (!extent->is_free) solo_sanitizer_freed(start_of(extent), extent->requested);
    solo_extents_clear(&extents);
    solo_heap_version++;
    if (high_water >= WORTH_A_HOLE) punch(solo.heap, high_water);
    used_before = solo_max(used_before, high_water);
    high_water = solo.tables_bytes = 0;
    solo.tables = NULL;
    solo_spin_unlock(&lock);
}

static void *hand_out(struct solo_extent *extent, size_t bytes, const void *caller)
{
    extent->requested = bytes;
    extent->allocated_by = redzone || solo_has_bindings ? solo_keep_caller(caller) : caller;
    extent->freed_by = NULL;
    extent->had_value = false;
    usage.blocks++;
    usage.bytes += bytes;
    usage.peak_bytes = solo_max(usage.peak_bytes, usage.bytes);
    used_before = solo_max(used_before, high_water);
    high_water = solo_max(high_water, extent->offset + extent->bytes);
    if (bytes >= LARGE_TABLE && solo.npes > 1) {
        size_t end =
            solo_max(solo.tables ? (size_t)(solo.tables - solo.heap) + solo.tables_bytes : 0,
                     extent->offset + bytes);
        if (!solo.tables || start_of(extent) < solo.tables) solo.tables = start_of(extent);
        solo.tables_bytes = end - (size_t)(solo.tables - solo.heap);
    }
    if (high_water > dumped_bytes) {
        dumped_bytes = solo_min(solo_round_up(high_water, SOLO_MIB), solo.heap_bytes);
        madvise(solo.heap, dumped_bytes, MADV_DODUMP);
    }
    if (redzone) {
        solo_sanitizer_forbid(start_of(extent) + bytes, extent->bytes - bytes);
        solo_sanitizer_allocated(start_of(extent), bytes);
    }
    return start_of(extent);
}

/* A checked block has pages of its own while there is room to spare, so that the kernel can tell
 * whether it has ever been written. */
static struct solo_extent *take_whole_pages(size_t bytes, size_t alignment)
{

    size_t page = solo_page_size();
    if (!redzone || usage.blocks >= SOLO_BLOCKS_WITH_OWN_PAGES || solo_config.heap_bytes ||
        solo.heap_bytes < SOLO_GIB)
        return NULL;
    /* An overrun that starts well past the end must still miss the next block. */
    size_t padding = solo_min(bytes, SOLO_MIB);
    return solo_extents_take(&extents, solo_round_up(bytes + padding, page),
                             solo_max(alignment, page));
}

void *solo_heap_allocate(size_t bytes, size_t alignment, const void *caller)
{
    if (bytes > solo.heap_bytes || alignment > solo_heap_largest_alignment()) return NULL;
    size_t rounded = solo_round_up(bytes, GRAIN);
    if (alignment <= GRAIN) alignment = 1;
    solo_private_lock(&lock);
    struct solo_extent *extent = take_whole_pages(rounded + redzone, alignment);
    if (!extent) extent = solo_extents_take(&extents, rounded + redzone, alignment);
    /* A request that no heap could meet must not cost us the freed blocks. */
    while (!extent && redzone) {
        extent = solo_extents_take(&extents, rounded, alignment);
        if (extent || !quarantine.oldest || rounded > solo.heap_bytes - usage.bytes) break;
        reuse_oldest();
    }
    void *start = extent ? hand_out(extent, bytes, caller) : NULL;
    solo_spin_unlock(&lock);
    return start;
}

static void take_back(const struct solo_extent *extent)
{
    SOLO_ASSERT(usage.blocks && !extent->is_free);
    usage.blocks--;
    usage.bytes -= extent->requested;
    atomic_store_explicit(&solo_heap_version, solo_heap_version + 1, memory_order_relaxed);
    if (redzone) solo_sanitizer_freed(start_of(extent), extent->requested);
}

bool solo_heap_keeps_pages(size_t bytes) { return !redzone && bytes + GRAIN < WORTH_A_HOLE; }

void solo_heap_free(void *start, const void *caller)
{
    solo_private_lock(&lock);
    struct solo_extent *extent = extent_at(start);
    take_back(extent);
    bool keeps_pages = extent->bytes < WORTH_A_HOLE && quarantine.bytes < QUARANTINE_BYTES;
    if (!keeps_pages) punch(start, extent->bytes);
    if (redzone) {
        extent->freed_by = solo_keep_caller(caller);
        extent->next_freed = NULL;
        *quarantine.last = extent;
        quarantine.last = &extent->next_freed;
        quarantine.blocks++;
        quarantine.bytes += keeps_pages ? extent->bytes : 0;
        if (quarantine.blocks > QUARANTINE_BLOCKS) reuse_oldest();
    } else {
        solo_extents_release(&extents, extent);
    }
    solo_spin_unlock(&lock);
}

static void *resize_in_place(void *start, size_t bytes, size_t padding, const void *caller)
{
    solo_private_lock(&lock);
    struct solo_extent *extent = extent_at(start);
    size_t before = extent->bytes;
    bool fits = solo_extents_resize(&extents, extent, solo_round_up(bytes, GRAIN) + padding);
    if (fits) {
        take_back(extent);
        hand_out(extent, bytes, caller);
        extent->had_value = true;
        if (before >= extent->bytes + WORTH_A_HOLE)
            punch((char *)start + extent->bytes, before - extent->bytes);
    }
    solo_spin_unlock(&lock);
    return fits ? start : NULL;
}

void *solo_heap_reallocate(void *start, size_t bytes, const void *caller)
{
    struct solo_block old;
    if (bytes > solo.heap_bytes || !solo_heap_find(start, &old)) return NULL;
    /* A checked block moves, so that pointers to the old one are caught. But the copying is
     * rationed, or growing a block bit by bit would take quadratic time. */
    enum { CREDIT_PER_CALL = 4096 };
    copying_credit = solo_min(copying_credit + CREDIT_PER_CALL, QUARANTINE_BYTES);
    bool moves = redzone && (old.bytes <= copying_credit || copying_credit == QUARANTINE_BYTES);
    if (!moves && resize_in_place(start, bytes, redzone, caller)) return start;
    copying_credit -= solo_min(old.bytes, copying_credit);
    void *moved = solo_heap_allocate(bytes, 1, caller);
    if (!moved) return resize_in_place(start, bytes, 0, caller);
    note_value(moved);
    memcpy(moved, old.start, solo_min(bytes, old.bytes));
    solo_heap_free(start, caller);
    return moved;
}

static bool describe(const struct solo_extent *extent, struct solo_block *block)
{
    if (!extent || extent->is_free) return false;
    *block = (struct solo_block){start_of(extent), extent->requested, extent->allocated_by,
                                 extent->freed_by, extent->had_value};
    return true;
}

bool solo_heap_find(const void *address, struct solo_block *block)
{
    solo_private_lock(&lock);
    bool found = describe(extent_at(address), block);
    solo_spin_unlock(&lock);
    return found;
}

size_t solo_heap_reach(const void *start)
{
    solo_private_lock(&lock);
    size_t bytes = extent_at(start)->bytes;
    solo_spin_unlock(&lock);
    return bytes;
}

bool solo_heap_first_block(struct solo_block *block)
{
    solo_private_lock(&lock);
    const struct solo_extent *extent = extent_at(solo.heap);
    while (extent && (extent->is_free || extent->freed_by))
        extent = extent_at(start_of(extent) + extent->bytes);
    bool found = describe(extent, block);
    solo_spin_unlock(&lock);
    return found;
}

struct solo_heap_usage solo_heap_usage(void)
{
    solo_private_lock(&lock);
    struct solo_heap_usage now = usage;
    now.largest_free = extents.root ? extents.root->largest_free : 0;
    solo_spin_unlock(&lock);
    return now;
}

size_t solo_heap_largest_alignment(void)
{
    return solo_min(solo.heap_stride & -solo.heap_stride, SOLO_GIB);
}

size_t solo_heap_extent(void) { return high_water; }
