/* What each exported routine is, and the stretches of memory that a call names. */
#pragma once

#include "arithmetic/types.h"
#include "base/platform.h"

enum { SOLO_NAME_BYTES = 48 };

enum solo_family {
    SOLO_PUT,
    SOLO_GET,
    SOLO_ATOMIC,
    SOLO_WAIT,
    SOLO_FENCE,
    SOLO_QUIET,
    SOLO_LOCK,
    SOLO_LOCAL,
    SOLO_CREATE_CONTEXT,
    SOLO_DESTROY_CONTEXT,
    SOLO_BARRIER,
    SOLO_SYNC,
    SOLO_BROADCAST,
    SOLO_COLLECT,
    SOLO_FCOLLECT,
    SOLO_ALLTOALL,
    SOLO_REDUCE,
    SOLO_INSCAN,
    SOLO_EXSCAN,
    SOLO_EXACT_SUM,
    SOLO_ALLOCATE,
    SOLO_REALLOCATE,
    SOLO_FREE,
    SOLO_SPLIT,
    SOLO_SPLIT_2D,
    SOLO_DESTROY_TEAM,
    SOLO_INIT,
    SOLO_FINALIZE,
    SOLO_EXIT, /* shmem_global_exit, or the end of the process */
};

enum solo_trait {
    SOLO_NONBLOCKING = 1 << 0,
    SOLO_SIGNALS = 1 << 1,
    SOLO_STRIDED = 1 << 2,
    SOLO_FETCHING = 1 << 3,
    SOLO_BY_VALUE = 1 << 4, /* the local buffer is ours, not the user's */
    SOLO_VECTOR = 1 << 6,
    SOLO_TESTS = 1 << 7,
    SOLO_ACTIVE_SET = 1 << 8,
    SOLO_ORDERED = 1 << 9,
    SOLO_BY_KEY = 1 << 10,
    SOLO_ZEROES = 1 << 11,
    SOLO_ALIGNS = 1 << 12,
};

/* One constant per exported routine. It holds no pointer, so loading it relocates nothing. */
struct solo_routine {
    char name[SOLO_NAME_BYTES];
    uint8_t family, type, size, op;
    uint16_t traits;
};

SOLO_INLINE bool solo_only_synchronises(const struct solo_routine *routine)
{
    return routine->family == SOLO_BARRIER || routine->family == SOLO_SYNC;
}
SOLO_INLINE bool solo_is_scan(const struct solo_routine *routine)
{
    return routine->family == SOLO_INSCAN || routine->family == SOLO_EXSCAN;
}
/* Those whose buffers are private, and whose counts differ from PE to PE. */
SOLO_INLINE bool solo_takes_local_buffers(const struct solo_routine *routine)
{
    return routine->family == SOLO_EXACT_SUM || routine->traits & SOLO_BY_KEY;
}
SOLO_INLINE bool solo_writes_remote(const struct solo_routine *routine)
{
    return routine->family != SOLO_GET && routine->op != SOLO_READ;
}
SOLO_INLINE bool solo_is_signed(enum solo_type type)
{
    return type == SOLO_I8 || type == SOLO_I16 || type == SOLO_I32 || type == SOLO_I64;
}
SOLO_INLINE bool solo_is_complex(enum solo_type type)
{
    return type == SOLO_COMPLEX_FLOAT || type == SOLO_COMPLEX_DOUBLE;
}
SOLO_INLINE bool solo_is_floating(enum solo_type type)
{
    return type == SOLO_FLOAT || type == SOLO_DOUBLE || type == SOLO_LONG_DOUBLE ||
           solo_is_complex(type);
}

/* The standard's names for an access's arguments. */
SOLO_INLINE const char *solo_remote_argument(const struct solo_routine *routine)
{
    return routine->family == SOLO_ATOMIC && routine->traits & SOLO_SIGNALS ? "sig_addr"
           : solo_writes_remote(routine)                                    ? "dest"
                                                                            : "source";
}

SOLO_INLINE const char *solo_local_argument(const struct solo_routine *routine)
{
    return routine->family == SOLO_ATOMIC ? "fetch"
           : routine->family == SOLO_PUT  ? "source"
                                          : "dest";
}

struct solo_call {
    const struct solo_routine *routine;
    const void *caller; /* a return address in the user's code */
};

/* `pieces` stretches of `piece_bytes`, whose starts lie `step` bytes apart. */
struct solo_span {
    char *start;
    size_t piece_bytes, pieces, step;
};

SOLO_INLINE struct solo_span solo_contiguous(const void *start, size_t bytes)
{
    return (struct solo_span){(char *)start, bytes, 1, bytes};
}

SOLO_INLINE struct solo_span solo_strided(const void *start, size_t size, size_t block,
                                          size_t blocks, ptrdiff_t stride)
{
    if (blocks <= 1 || (size_t)stride == block)
        return solo_contiguous(start, solo_product(solo_product(block, blocks), size));
    return (struct solo_span){(char *)start, solo_product(block, size), blocks,
                              solo_product((size_t)stride, size)};
}

/* From the first byte to the last. Saturates. */
SOLO_INLINE size_t solo_extent(struct solo_span span)
{
    size_t bytes;
    if (!span.piece_bytes) return 0;
    return __builtin_add_overflow(solo_product(span.pieces - 1, span.step), span.piece_bytes,
                                  &bytes)
               ? SIZE_MAX
               : bytes;
}

SOLO_INLINE size_t solo_bytes_in(struct solo_span span) { return span.piece_bytes * span.pieces; }

/* Whether two spans share a byte. */
SOLO_INLINE bool solo_spans_overlap(struct solo_span a, struct solo_span b)
{
    uintptr_t at_a = (uintptr_t)a.start, at_b = (uintptr_t)b.start;
    if (!a.piece_bytes || !b.piece_bytes || at_a >= at_b + solo_extent(b) ||
        at_b >= at_a + solo_extent(a))
        return false;
    /* Strided spans may interleave, as two columns of a matrix do. */
    while (a.pieces && b.pieces) {
        if (at_a + a.piece_bytes <= at_b) at_a += a.step, a.pieces--;
        else if (at_b + b.piece_bytes <= at_a) at_b += b.step, b.pieces--;
        else return true;
    }
    return false;
}
