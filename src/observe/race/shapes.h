/* Sets of bytes in a page, in the shapes that loops and transfers give them. */
#pragma once

#include "base/platform.h"

enum { SOLO_CELL_BYTES = 64, SOLO_HISTORY_PAGE = 4096 };

/* The bytes from `first` to `end` that a pattern picks out. */
struct solo_shape {
    union {
        uint64_t pattern; /* unless it is strided, a bit for each byte of every cell */
        struct {
            /* The byte at x belongs if (x + phase) % step < piece. */
            uint16_t step, piece, phase;
        };
    };
    uint32_t first, end;
    bool is_strided;
};

SOLO_INLINE uint64_t solo_byte_mask(size_t first, size_t count)
{
    return (count >= SOLO_CELL_BYTES ? UINT64_MAX : ((uint64_t)1 << count) - 1) << first;
}

/* The offset of its first byte at or after `from`. It is `end` or more if there is none. */
SOLO_INLINE uint32_t solo_shape_next(const struct solo_shape *shape, uint32_t from)
{
    if (from < shape->first) from = shape->first;
    if (shape->is_strided) {
        uint32_t within = (from + shape->phase) % shape->step;
        return within < shape->piece ? from : from + shape->step - within;
    }
    uint32_t shift = from % SOLO_CELL_BYTES;
    uint64_t rotated = shape->pattern >> shift | shape->pattern << (-shift % SOLO_CELL_BYTES);
    return rotated ? from + (uint32_t)__builtin_ctzl(rotated) : SOLO_HISTORY_PAGE;
}

SOLO_INLINE bool solo_shape_is_empty(const struct solo_shape *shape)
{
    return solo_shape_next(shape, 0) >= shape->end;
}

SOLO_INLINE bool solo_patterns_are_equal(const struct solo_shape *a, const struct solo_shape *b)
{
    return a->pattern == b->pattern && a->is_strided == b->is_strided;
}

/* The offset of the first byte that is in both, or SOLO_HISTORY_PAGE. */
SOLO_INLINE uint32_t solo_shapes_meet(const struct solo_shape *a, const struct solo_shape *b)
{
    uint32_t at = (uint32_t)solo_max(a->first, b->first), end = (uint32_t)solo_min(a->end, b->end);
    if (!a->is_strided && !b->is_strided) {
        at = solo_shape_next(&(struct solo_shape){{a->pattern & b->pattern}}, at);
        return at < end ? at : SOLO_HISTORY_PAGE;
    }
    if (a->is_strided && b->is_strided && a->step == b->step) {
        /* Each piece of `b` starts this far after one of `a`, and may lie in the gap there. */
        int lag = a->phase - b->phase + (a->phase < b->phase ? a->step : 0);
        if (lag >= a->piece && lag + b->piece <= a->step) return SOLO_HISTORY_PAGE;
    }
    while (at < end) {
        uint32_t in_a = solo_shape_next(a, at);
        if ((at = solo_shape_next(b, in_a)) == in_a) break;
    }
    return at < end ? at : SOLO_HISTORY_PAGE;
}

/* A bit for each of its bytes in the cell that starts at this offset. */
SOLO_INLINE uint64_t solo_shape_in_cell(const struct solo_shape *shape, uint32_t cell)
{
    size_t from = solo_max(shape->first, cell), to = solo_min(shape->end, cell + SOLO_CELL_BYTES);
    if (from >= to) return 0;
    uint64_t bytes = shape->is_strided ? 0 : shape->pattern;
    if (shape->is_strided) {
        for (int at = -(int)((cell + shape->phase) % shape->step); at < SOLO_CELL_BYTES;
             at += shape->step) {
            int start = at < 0 ? 0 : at, length = at + shape->piece - start;
            if (length > 0) bytes |= solo_byte_mask((size_t)start, (size_t)length);
        }
    }
    return bytes & solo_byte_mask(from - cell, to - from);
}

/* Takes those bytes away where what is left is a shape. Otherwise it takes none. */
SOLO_INLINE void solo_shape_subtract(struct solo_shape *shape, const struct solo_shape *taken)
{
    bool are_masks = !shape->is_strided && !taken->is_strided;
    bool covers_pattern = are_masks ? !(shape->pattern & ~taken->pattern)
                                    : solo_patterns_are_equal(shape, taken) ||
                                          (!taken->is_strided && taken->pattern == UINT64_MAX);
    bool covers_first = taken->first <= shape->first, covers_end = taken->end >= shape->end;
    if (are_masks && covers_first && covers_end) shape->pattern &= ~taken->pattern;
    else if (covers_pattern && covers_first)
        shape->first = (uint32_t)solo_max(shape->first, taken->end);
    else if (covers_pattern && covers_end)
        shape->end = (uint32_t)solo_min(shape->end, taken->first);
}
