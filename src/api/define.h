/* The macros that stamp out exported routines. */
#pragma once

#include "route/route.h"

#include <pshmem.h>
#include <shmemx.h>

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
