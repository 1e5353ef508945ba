/* Strided and interleaved-block puts and gets. */
#include "api/access.h"

struct shape {
    ptrdiff_t dest_stride, source_stride;
    size_t block, blocks;
};

static void transfer(struct solo_call call, shmem_ctx_t ctx, void *dest, const void *source,
                     struct shape shape, int pe)
{
    bool puts = call.routine->family == SOLO_PUT;
    struct solo_access access;
    solo_access_begin(&access, call, ctx, pe, puts ? dest : (void *)source,
                      puts ? (void *)source : dest, shape.block);
    access.blocks = shape.blocks;
    access.remote_stride = puts ? shape.dest_stride : shape.source_stride;
    access.local_stride = puts ? shape.source_stride : shape.dest_stride;
    solo_route_access(&access);
}

#define STRIDED(head, verb, suffix, TYPE, code, size, family)                                   \
    SOLO_ROUTINE_PAIR(                                                                          \
        void, head##i##verb##suffix,                                                            \
        (TYPE * dest, const TYPE *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe), \
        (family, code, size, 0, SOLO_STRIDED),                                                  \
        transfer(call, ctx, dest, source, (struct shape){dst, sst, 1, nelems}, pe))             \
    SOLO_ROUTINE_PAIR(                                                                          \
        void, head##ib##verb##suffix,                                                           \
        (TYPE * dest, const TYPE *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize,           \
         size_t nblocks, int pe),                                                               \
        (family, code, size, 0, SOLO_STRIDED),                                                  \
        transfer(call, ctx, dest, source, (struct shape){dst, sst, bsize, nblocks}, pe))

#define TYPED(NAME, TYPE, code, ...)                            \
    STRIDED(NAME##_, put, , TYPE, code, sizeof(TYPE), SOLO_PUT) \
    STRIDED(NAME##_, get, , TYPE, code, sizeof(TYPE), SOLO_GET)
#define SIZED(suffix, size)                                  \
    STRIDED(, put, suffix, void, SOLO_BYTES, size, SOLO_PUT) \
    STRIDED(, get, suffix, void, SOLO_BYTES, size, SOLO_GET)
SOLO_RMA_TYPES(TYPED, )
SOLO_SIZES(SIZED)
