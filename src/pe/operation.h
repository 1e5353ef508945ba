/* Descriptions of the user's calls: what the checker, race detector, chaos and tracer see. */
#pragma once

#include "job/trace.h"

#include <limits.h>

enum solo_family {
    SOLO_PUT,
    SOLO_GET,
    SOLO_ATOMIC,
    SOLO_WAIT,
    SOLO_FENCE,
    SOLO_QUIET,
    SOLO_LOCK,
    SOLO_LOCAL,
    /* The rest are collective. */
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
    SOLO_LIFE_CYCLE,
};

enum solo_type {
    SOLO_BYTES,
    SOLO_I8,
    SOLO_I16,
    SOLO_I32,
    SOLO_I64,
    SOLO_U8,
    SOLO_U16,
    SOLO_U32,
    SOLO_U64,
    SOLO_FLOAT,
    SOLO_DOUBLE,
    SOLO_LONG_DOUBLE,
    SOLO_COMPLEX_FLOAT,
    SOLO_COMPLEX_DOUBLE,
    SOLO_TYPES,
    SOLO_CHAR = CHAR_MIN < 0 ? SOLO_I8 : SOLO_U8,
};

enum solo_operator {
    SOLO_SUM,
    SOLO_PROD,
    SOLO_MIN,
    SOLO_MAX,
    SOLO_AND,
    SOLO_OR,
    SOLO_XOR,
    SOLO_REDUCE_OPERATORS,
    SOLO_READ,
    SOLO_WRITE,
    SOLO_COMPARE_SWAP,
    SOLO_ONE,
    SOLO_ALL,
    SOLO_ANY,
    SOLO_SOME,
    SOLO_SET_LOCK,
    SOLO_TEST_LOCK,
    SOLO_CLEAR_LOCK,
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

/* A put, get, atomic or signal. */
struct solo_access {
    struct solo_call call;
    const void *context_handle;
    int pe;
    void *remote, *local; /* a nonblocking atomic's local buffer is its `fetch` */
    size_t block, blocks;
    ptrdiff_t remote_stride, local_stride;
    uint64_t value, condition; /* a put's value is its signal */
    uint64_t *signal;
    int signal_op;

    /* What checking the above yields. */
    struct solo_context *context;
    int target;
    struct solo_span remote_span, local_span;
    char *mapped, *mapped_signal;
};

/* Field by field, because zeroing the whole would cost a checked put a third of its time. */
SOLO_INLINE void solo_access_begin(struct solo_access *access, struct solo_call call,
                                   const void *context, int pe, void *remote, void *local,
                                   size_t count)
{
    access->call = call;
    access->context_handle = context;
    access->pe = pe;
    access->remote = remote;
    access->local = local;
    access->block = count;
    access->blocks = 1;
    access->remote_stride = access->local_stride = 1;
    access->signal = NULL;
}

/* A wait or test on the caller's own memory. */
struct solo_watch {
    struct solo_call call;
    const void *ivars;
    size_t count;
    size_t *indices;
    const int *status;
    int cmp;
    uint64_t value;
    const void *values;
    uint64_t seen; /* the last value read */
};

struct solo_collective {
    struct solo_call call;
    const void *team_handle;
    struct solo_active_set {
        int start, log_stride, size;
        long *psync;
        void *work;
    } active_set;
    void *dest;
    const void *source;
    size_t count;
    ptrdiff_t dest_stride, source_stride;
    int root;
    const struct solo_keys {
        const int64_t *keys;
        ptrdiff_t stride;
        int64_t *keys_out;
        size_t *count_out;
    } * by_key;

    struct solo_group *group;
    uint64_t shuffle;       /* if not 0, picks an order for a reduction other than team order */
    size_t collected_bytes; /* set by a collect */
};
