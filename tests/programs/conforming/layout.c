/* Presents a buffer in each of the places that programs keep theirs. */
#include "layout.h"

enum { GUARD = 0xa5, GUARD_BYTES = 64 };

static _Alignas(64) unsigned char globals[9 << 20];
static size_t globals_used;

struct buffer buffer_make(enum layout layout, size_t size, size_t count, ptrdiff_t stride)
{
    size_t front = layout == HEAP_BLOCK ? 0 : layout == GLOBAL ? GUARD_BYTES : 3 * size;
    size_t reach = count ? (count - 1) * (size_t)labs(stride) * size : 0;
    size_t bytes = solo_round_up(front + reach + size + GUARD_BYTES, GUARD_BYTES);
    unsigned char *start = layout == GLOBAL    ? globals + globals_used
                           : layout == PRIVATE ? malloc(bytes)
                                               : shmem_malloc(bytes);
    if (layout == GLOBAL) globals_used += bytes;
    CHECK(start);
    CHECK_THAT(globals_used, <=, sizeof globals);
    memset(start, GUARD, bytes);
    return (struct buffer){start + front + (stride < 0 ? reach : 0),
                           size,
                           count,
                           stride,
                           layout,
                           start,
                           start + bytes};
}

void *buffer_at(struct buffer buffer, size_t index)
{
    return (char *)buffer.data + (ptrdiff_t)index * buffer.stride * (ptrdiff_t)buffer.size;
}

bool buffer_is_untouched(struct buffer buffer)
{
    return *buffer.start == GUARD &&
           memcmp(buffer.start, buffer.start + 1, (size_t)(buffer.end - buffer.start) - 1) == 0;
}

void buffer_release(struct buffer buffer)
{
    shmem_barrier_all();
    if (buffer.stride == 1) memset(buffer.data, GUARD, buffer.count * buffer.size);
    else
        for (size_t i = 0; i < buffer.count; i++) memset(buffer_at(buffer, i), GUARD, buffer.size);
    CHECK(buffer_is_untouched(buffer));
    if (buffer.layout == GLOBAL) globals_used = (size_t)(buffer.start - globals);
    else if (buffer.layout == PRIVATE) free(buffer.start);
    else shmem_free(buffer.start);
}

struct pattern {
    uint64_t words[6];
};

static struct pattern pattern_of(int pe, size_t index)
{
    uint64_t word = solo_mix((uint64_t)pe << 40 | index);
    return (struct pattern){{word, ~word, word * 3, word * 5, word * 7, word * 9}};
}

void buffer_fill(struct buffer buffer)
{
    for (size_t i = 0; i < buffer.count; i++)
        memcpy(buffer_at(buffer, i), pattern_of(me, i).words, buffer.size);
}

bool buffer_holds(struct buffer buffer, size_t index, int source_pe, size_t source_index)
{
    return memcmp(buffer_at(buffer, index), pattern_of(source_pe, source_index).words,
                  buffer.size) == 0;
}

struct pair pair_make(int layout, size_t size, size_t dest_count, size_t source_count)
{
    struct buffer source = buffer_make((layout + 1) % SYMMETRIC_LAYOUTS, size, source_count, 1);
    return (struct pair){layout == IN_PLACE ? source : buffer_make(layout, size, dest_count, 1),
                         source};
}

void pair_release(struct pair pair)
{
    if (pair.dest.data != pair.source.data) buffer_release(pair.dest);
    buffer_release(pair.source);
}
