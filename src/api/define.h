/* The lists of types, and the macros that stamp out exported routines. */
#pragma once

#include "route/route.h"

#include <pshmem.h>
#include <shmemx.h>

_Static_assert(sizeof(long) == 8 && sizeof(int) == 4, "the type codes below assume LP64");

/* Each list calls X(name, type, code, ...). */
#define SOLO_REAL_TYPES(X, ...)                 \
    X(float, float, SOLO_FLOAT, __VA_ARGS__)    \
    X(double, double, SOLO_DOUBLE, __VA_ARGS__) \
    X(longdouble, long double, SOLO_LONG_DOUBLE, __VA_ARGS__)
#define SOLO_COMPLEX_TYPES(X, ...)                               \
    X(complexf, float _Complex, SOLO_COMPLEX_FLOAT, __VA_ARGS__) \
    X(complexd, double _Complex, SOLO_COMPLEX_DOUBLE, __VA_ARGS__)
#define SOLO_SIGNED_TYPES(X, ...)        \
    X(int, int, SOLO_I32, __VA_ARGS__)   \
    X(long, long, SOLO_I64, __VA_ARGS__) \
    X(longlong, long long, SOLO_I64, __VA_ARGS__)
#define SOLO_BITWISE_ATOMIC_TYPES(X, ...)                   \
    X(uint, unsigned, SOLO_U32, __VA_ARGS__)                \
    X(ulong, unsigned long, SOLO_U64, __VA_ARGS__)          \
    X(ulonglong, unsigned long long, SOLO_U64, __VA_ARGS__) \
    X(int32, int32_t, SOLO_I32, __VA_ARGS__)                \
    X(int64, int64_t, SOLO_I64, __VA_ARGS__)                \
    X(uint32, uint32_t, SOLO_U32, __VA_ARGS__)              \
    X(uint64, uint64_t, SOLO_U64, __VA_ARGS__)
#define SOLO_ATOMIC_TYPES(X, ...)                                                    \
    SOLO_SIGNED_TYPES(X, __VA_ARGS__)                                                \
    SOLO_BITWISE_ATOMIC_TYPES(X, __VA_ARGS__) X(size, size_t, SOLO_U64, __VA_ARGS__) \
    X(ptrdiff, ptrdiff_t, SOLO_I64, __VA_ARGS__)
#define SOLO_EXTENDED_ATOMIC_TYPES(X, ...)                                     \
    SOLO_ATOMIC_TYPES(X, __VA_ARGS__) X(float, float, SOLO_FLOAT, __VA_ARGS__) \
    X(double, double, SOLO_DOUBLE, __VA_ARGS__)
#define SOLO_WAIT_TYPES(X, ...)                                              \
    SOLO_ATOMIC_TYPES(X, __VA_ARGS__) X(short, short, SOLO_I16, __VA_ARGS__) \
    X(ushort, unsigned short, SOLO_U16, __VA_ARGS__)
#define SOLO_OLD_INTEGER_TYPES(X, ...) \
    SOLO_SIGNED_TYPES(X, __VA_ARGS__) X(short, short, SOLO_I16, __VA_ARGS__)
#define SOLO_NARROW_TYPES(X, ...)                 \
    X(uchar, unsigned char, SOLO_U8, __VA_ARGS__) \
    X(int8, int8_t, SOLO_I8, __VA_ARGS__)         \
    X(int16, int16_t, SOLO_I16, __VA_ARGS__)      \
    X(uint8, uint8_t, SOLO_U8, __VA_ARGS__)       \
    X(uint16, uint16_t, SOLO_U16, __VA_ARGS__)
#define SOLO_BITWISE_REDUCE_TYPES(X, ...)                                              \
    SOLO_BITWISE_ATOMIC_TYPES(X, __VA_ARGS__)                                          \
    SOLO_NARROW_TYPES(X, __VA_ARGS__) X(ushort, unsigned short, SOLO_U16, __VA_ARGS__) \
    X(size, size_t, SOLO_U64, __VA_ARGS__)
#define SOLO_RMA_TYPES(X, ...)                                              \
    SOLO_REAL_TYPES(X, __VA_ARGS__)                                         \
    SOLO_WAIT_TYPES(X, __VA_ARGS__)                                         \
    SOLO_NARROW_TYPES(X, __VA_ARGS__) X(char, char, SOLO_CHAR, __VA_ARGS__) \
    X(schar, signed char, SOLO_I8, __VA_ARGS__)

/* The untyped routines: X(suffix, bytes per element). */
#define SOLO_SIZES(X) \
    X(8, 1)           \
    X(16, 2)          \
    X(32, 4)          \
    X(64, 8)          \
    X(128, 16)

#define SOLO_UNWRAP(...) __VA_ARGS__

/* Declares `call`. `properties` are a solo_routine's: (family, type, size, op, traits). */
#define SOLO_CALL(name, properties)                                             \
    static const struct solo_routine routine = {#name, SOLO_UNWRAP properties}; \
    const struct solo_call call __attribute__((unused)) = {&routine, __builtin_return_address(0)}

/* The profiling twin is the definition, and the plain name a weak alias that a tool may replace. */
#define SOLO_ROUTINE(returns, name, parameters, properties, ...) \
    SOLO_EXPORT returns p##name parameters                       \
    {                                                            \
        SOLO_CALL(name, properties);                             \
        __VA_ARGS__;                                             \
    }                                                            \
    SOLO_EXPORT returns name parameters __attribute__((weak, alias("p" #name)));

/* shmem_<tail> and shmem_ctx_<tail>. The body may use `ctx`. */
#define SOLO_ROUTINE_PAIR(returns, tail, parameters, properties, ...)                              \
    SOLO_ROUTINE(returns, shmem_##tail, parameters, properties,                                    \
                 shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;                                              \
                 __VA_ARGS__)                                                                      \
    SOLO_ROUTINE(returns, shmem_ctx_##tail, (shmem_ctx_t ctx, SOLO_UNWRAP parameters), properties, \
                 __VA_ARGS__)

#define SOLO_IS(family) (family, SOLO_BYTES, 1, 0, 0)

/* The one test on the fast path. It fails for a bad PE or context, outside init and finalize, and
 * under any tool. Otherwise it gives the PE's number in the world. */
SOLO_INLINE bool solo_passes_gate(shmem_ctx_t ctx, int pe, int *target)
{
    *target = pe;
    if (__builtin_constant_p(ctx == SHMEM_CTX_DEFAULT) && ctx == SHMEM_CTX_DEFAULT)
        return SOLO_LIKELY((unsigned)pe < solo.gate);
    const struct solo_context *context = solo_context_slot(ctx);
    if (SOLO_UNLIKELY(context->entry.handle != (uintptr_t)ctx || (unsigned)pe >= context->gate))
        return false;
    *target = solo_triplet_pe(context->members, pe);
    return true;
}
