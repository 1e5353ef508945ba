/* What each reduction operator means for each type, for the kernels and the by-key loops. */
#pragma once

#include <float.h>
#include <stdint.h>
#include <string.h>

/* X(code, type, a type whose arithmetic wraps) */
#define SOLO_INTEGER_CODES(X)       \
    X(SOLO_I8, int8_t, unsigned)    \
    X(SOLO_I16, int16_t, unsigned)  \
    X(SOLO_I32, int32_t, uint32_t)  \
    X(SOLO_I64, int64_t, uint64_t)  \
    X(SOLO_U8, uint8_t, unsigned)   \
    X(SOLO_U16, uint16_t, unsigned) \
    X(SOLO_U32, uint32_t, uint32_t) \
    X(SOLO_U64, uint64_t, uint64_t)
#define SOLO_REAL_CODES(X)         \
    X(SOLO_FLOAT, float, float)    \
    X(SOLO_DOUBLE, double, double) \
    X(SOLO_LONG_DOUBLE, long double, long double)

/* Which NaN an instruction passes on depends on the order of its operands, and the compiler
 * chooses that. So every NaN that arithmetic makes becomes the same one. */
#define SOLO_ONE_NAN(TYPE, x) ((x) != (x) ? (TYPE)__builtin_nan("") : (x))

#define SOLO_INTEGER_ARITHMETIC(CODE, TYPE, WRAPPING)                                            \
    static inline TYPE sum_##CODE(TYPE a, TYPE b) { return (TYPE)((WRAPPING)a + (WRAPPING)b); }  \
    static inline TYPE prod_##CODE(TYPE a, TYPE b) { return (TYPE)((WRAPPING)a * (WRAPPING)b); } \
    static inline TYPE min_##CODE(TYPE a, TYPE b) { return b < a ? b : a; }                      \
    static inline TYPE max_##CODE(TYPE a, TYPE b) { return b > a ? b : a; }                      \
    static inline TYPE and_##CODE(TYPE a, TYPE b) { return a & b; }                              \
    static inline TYPE or_##CODE(TYPE a, TYPE b) { return a | b; }                               \
    static inline TYPE xor_##CODE(TYPE a, TYPE b) { return a ^ b; }

#define SOLO_REAL_ARITHMETIC(CODE, TYPE, SAME)                                             \
    static inline TYPE sum_##CODE(TYPE a, TYPE b) { return SOLO_ONE_NAN(TYPE, a + b); }    \
    static inline TYPE prod_##CODE(TYPE a, TYPE b) { return SOLO_ONE_NAN(TYPE, a * b); }   \
    static inline TYPE min_##CODE(TYPE a, TYPE b) { return ((b < a) | (a != a)) ? b : a; } \
    static inline TYPE max_##CODE(TYPE a, TYPE b) { return ((b > a) | (a != a)) ? b : a; }

/* NOLINTBEGIN(misc-redundant-expression): x != x finds a NaN, and vectorises. */
SOLO_INTEGER_CODES(SOLO_INTEGER_ARITHMETIC)
SOLO_REAL_CODES(SOLO_REAL_ARITHMETIC)
/* NOLINTEND(misc-redundant-expression) */

/* x87's long double is padded. Zeroing the padding makes equal results equal under memcmp. */
#define SOLO_STORE(place, value)                                                            \
    do {                                                                                    \
        __typeof__(place) stored = &(place)[0];                                             \
        *stored = (value);                                                                  \
        if (sizeof *stored == 16 && LDBL_MANT_DIG == 64) memset((char *)stored + 10, 0, 6); \
    } while (0)
