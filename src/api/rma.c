/* Contiguous puts and gets. */
#include "api/access.h"

#define CONTIGUOUS(tail, TYPE, code, size, family, perform) \
    SOLO_ROUTINE_PAIR(void, tail, (TYPE *dest, const TYPE *source, size_t nelems, int pe), (family, code, size, 0, 0), perform(call, ctx, dest, source, nelems, pe)) \
    SOLO_ROUTINE_PAIR(void, tail##_nbi, (TYPE *dest, const TYPE *source, size_t nelems, int pe), (family, code, size, 0, SOLO_NONBLOCKING), perform(call, ctx, dest, source, nelems, pe))

/* Programs poll with a get too, which matters only where PEs share CPUs. */
SOLO_INLINE void note_poll(const char *mapped)
{
    if (SOLO_UNLIKELY(solo.crowded)) solo_polled(mapped, (uint8_t)*mapped);
}

/* The value has its address taken only on the slow path, so on the fast one it stays in a register. */
#define TYPED(NAME, TYPE, code, ...) \
    CONTIGUOUS(NAME##_put, TYPE, code, sizeof(TYPE), SOLO_PUT, solo_put) \
    CONTIGUOUS(NAME##_get, TYPE, code, sizeof(TYPE), SOLO_GET, solo_get) \
    static SOLO_NOINLINE void slow_##NAME##_p(TYPE *dest, TYPE value, int pe, shmem_ctx_t ctx, const struct solo_routine *routine, const void *caller) \
    { \
        solo_slow_transfer(dest, &value, 1, pe, ctx, routine, caller); \
    } \
    static SOLO_NOINLINE TYPE slow_##NAME##_g(const TYPE *source, int pe, shmem_ctx_t ctx, const struct solo_routine *routine, const void *caller) \
    { \
        TYPE value; \
        solo_slow_transfer((void *)source, &value, 1, pe, ctx, routine, caller); \
        return value; \
    } \
    SOLO_ROUTINE_PAIR(void, NAME##_p, (TYPE *dest, TYPE value, int pe), (SOLO_PUT, code, sizeof(TYPE), 0, SOLO_BY_VALUE), \
        int target; char *mapped; \
        if (SOLO_UNLIKELY(!solo_reaches(ctx, pe, dest, sizeof value, &target, &mapped))) { \
            slow_##NAME##_p(dest, value, pe, ctx, &routine, __builtin_return_address(0)); \
            return; \
        } \
        *(volatile TYPE *)mapped = value; \
        solo_notify(target, dest, sizeof value)) \
    SOLO_ROUTINE_PAIR(TYPE, NAME##_g, (const TYPE *source, int pe), (SOLO_GET, code, sizeof(TYPE), 0, SOLO_BY_VALUE), \
        int target; char *mapped; \
        if (SOLO_UNLIKELY(!solo_reaches(ctx, pe, source, sizeof *source, &target, &mapped))) \
            return slow_##NAME##_g(source, pe, ctx, &routine, __builtin_return_address(0)); \
        note_poll(mapped); \
        return *(const volatile TYPE *)mapped)
SOLO_RMA_TYPES(TYPED, )

#define SIZED(suffix, size) \
    CONTIGUOUS(put##suffix, void, SOLO_BYTES, size, SOLO_PUT, solo_put) \
    CONTIGUOUS(get##suffix, void, SOLO_BYTES, size, SOLO_GET, solo_get)
SOLO_SIZES(SIZED)
SIZED(mem, 1)
