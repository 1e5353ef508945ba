/* Contiguous puts and gets. */
#include "api/access.h"
#include "route/bypass.h"

#define CONTIGUOUS(tail, TYPE, code, size, family, perform)                                       \
    SOLO_ROUTINE_PAIR(void, tail, (TYPE * dest, const TYPE *source, size_t nelems, int pe),       \
                      (family, code, size, 0, 0), perform(call, ctx, dest, source, nelems, pe))   \
    SOLO_ROUTINE_PAIR(void, tail##_nbi, (TYPE * dest, const TYPE *source, size_t nelems, int pe), \
                      (family, code, size, 0, SOLO_NONBLOCKING),                                  \
                      perform(call, ctx, dest, source, nelems, pe))

/* Only the slow path takes the value's address, so on the fast one it stays in a register. */
#define SINGLE_ELEMENT(NAME, TYPE, ...)                                                         \
    SOLO_INLINE void store_##NAME(char *mapped, TYPE *dest, TYPE value, int target)             \
    {                                                                                           \
        *(volatile TYPE *)mapped = value;                                                       \
        solo_notify(target, dest, sizeof value);                                                \
    }                                                                                           \
    SOLO_INLINE TYPE load_##NAME(const char *mapped)                                            \
    {                                                                                           \
        solo_note_get(mapped, mapped);                                                          \
        TYPE value = *(const volatile TYPE *)mapped;                                            \
        solo_finish_get();                                                                      \
        return value;                                                                           \
    }                                                                                           \
    static SOLO_NOINLINE void slow_##NAME##_p(TYPE *dest, TYPE value, int pe, shmem_ctx_t ctx,  \
                                              const struct solo_routine *routine,               \
                                              const void *caller)                               \
    {                                                                                           \
        char *mapped;                                                                           \
        if (solo_bypasses_tools(routine, ctx, pe, dest, &mapped))                               \
            store_##NAME(mapped, dest, value, pe);                                              \
        else solo_route_transfer(dest, &value, 1, pe, ctx, routine, caller);                    \
    }                                                                                           \
    static SOLO_NOINLINE TYPE slow_##NAME##_g(const TYPE *source, int pe, shmem_ctx_t ctx,      \
                                              const struct solo_routine *routine,               \
                                              const void *caller)                               \
    {                                                                                           \
        char *mapped;                                                                           \
        TYPE value;                                                                             \
        if (solo_bypasses_tools(routine, ctx, pe, source, &mapped)) return load_##NAME(mapped); \
        solo_route_transfer((void *)source, &value, 1, pe, ctx, routine, caller);               \
        return value;                                                                           \
    }                                                                                           \
    SOLO_INLINE void put_##NAME(struct solo_call call, shmem_ctx_t ctx, TYPE *dest, TYPE value, \
                                int pe)                                                         \
    {                                                                                           \
        int target;                                                                             \
        char *mapped;                                                                           \
        if (SOLO_LIKELY(solo_reaches(ctx, pe, dest, sizeof value, &target, &mapped)))           \
            store_##NAME(mapped, dest, value, target);                                          \
        else slow_##NAME##_p(dest, value, pe, ctx, call.routine, call.caller);                  \
    }                                                                                           \
    SOLO_INLINE TYPE get_##NAME(struct solo_call call, shmem_ctx_t ctx, const TYPE *source,     \
                                int pe)                                                         \
    {                                                                                           \
        int target;                                                                             \
        char *mapped;                                                                           \
        if (SOLO_LIKELY(solo_reaches(ctx, pe, source, sizeof *source, &target, &mapped)))       \
            return load_##NAME(mapped);                                                         \
        return slow_##NAME##_g(source, pe, ctx, call.routine, call.caller);                     \
    }
SOLO_RMA_TYPES(SINGLE_ELEMENT, )

#define TYPED(NAME, TYPE, code, ...)                                     \
    CONTIGUOUS(NAME##_put, TYPE, code, sizeof(TYPE), SOLO_PUT, solo_put) \
    CONTIGUOUS(NAME##_get, TYPE, code, sizeof(TYPE), SOLO_GET, solo_get) \
    SOLO_ROUTINE_PAIR(void, NAME##_p, (TYPE * dest, TYPE value, int pe), \
                      (SOLO_PUT, code, sizeof(TYPE), 0, SOLO_BY_VALUE),  \
                      put_##NAME(call, ctx, dest, value, pe))            \
    SOLO_ROUTINE_PAIR(TYPE, NAME##_g, (const TYPE *source, int pe),      \
                      (SOLO_GET, code, sizeof(TYPE), 0, SOLO_BY_VALUE),  \
                      return get_##NAME(call, ctx, source, pe))
SOLO_RMA_TYPES(TYPED, )

#define SIZED(suffix, size)                                             \
    CONTIGUOUS(put##suffix, void, SOLO_BYTES, size, SOLO_PUT, solo_put) \
    CONTIGUOUS(get##suffix, void, SOLO_BYTES, size, SOLO_GET, solo_get)
SOLO_SIZES(SIZED)
SIZED(mem, 1)
