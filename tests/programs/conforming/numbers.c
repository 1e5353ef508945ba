/* Serial arithmetic on every reduction type. */
#include "numbers.h"

#include <complex.h>

static uint64_t on_bits(enum solo_operator op, uint64_t a, uint64_t b, bool b_is_less)
{
    switch (op) {
    case SOLO_SUM: return a + b;
    case SOLO_PROD: return a * b;
    case SOLO_MIN: return b_is_less ? b : a;
    case SOLO_MAX: return b_is_less ? a : b;
    case SOLO_AND: return a & b;
    case SOLO_OR: return a | b;
    default: return a ^ b;
    }
}

static long double real(uint64_t seed, bool exact)
{
    static const long double powers_of_two[] = {1, -1, 2, -2, 0.5};
    return exact ? powers_of_two[seed % 5] : ((long double)(seed % 2001) - 1000.5L) / 700;
}

#define DEFINE(CODE, TYPE, made, applied)                                           \
    static void make_##CODE(void *value, uint64_t seed, bool exact)                 \
    {                                                                               \
        (void)exact;                                                                \
        seed = solo_mix(seed);                                                      \
        *(TYPE *)value = (TYPE)(made);                                              \
    }                                                                               \
    static void apply_##CODE(enum solo_operator op, void *total, const void *value) \
    {                                                                               \
        TYPE a = *(TYPE *)total, b = *(const TYPE *)value;                          \
        *(TYPE *)total = (TYPE)(applied);                                           \
    }                                                                               \
    static bool equal_##CODE(const void *a, const void *b)                          \
    {                                                                               \
        return *(const TYPE *)a == *(const TYPE *)b;                                \
    }
#define INTEGER(CODE, TYPE)                                  \
    DEFINE(CODE, TYPE, seed | (seed >> 63 != 0 || seed % 3), \
           on_bits(op, (uint64_t)a, (uint64_t)b, b < a))
#define FLOATING(CODE, TYPE)                     \
    DEFINE(CODE, TYPE, real(seed, exact),        \
           op == SOLO_SUM                ? a + b \
           : op == SOLO_PROD             ? a * b \
           : (b < a) == (op == SOLO_MIN) ? b     \
                                         : a)
#define COMPLEX(CODE, TYPE)                                                          \
    DEFINE(CODE, TYPE,                                                               \
           real(seed, exact) *                                                       \
               (1 + I * real(seed / 5, exact) / (exact ? real(seed / 5, true) : 1)), \
           op == SOLO_SUM ? a + b : a * b)

#define ALL(INTEGER, FLOATING, COMPLEX)    \
    INTEGER(I8, int8_t)                    \
    INTEGER(I16, int16_t)                  \
    INTEGER(I32, int32_t)                  \
    INTEGER(I64, int64_t)                  \
    INTEGER(U8, uint8_t)                   \
    INTEGER(U16, uint16_t)                 \
    INTEGER(U32, uint32_t)                 \
    INTEGER(U64, uint64_t)                 \
    FLOATING(FLOAT, float)                 \
    FLOATING(DOUBLE, double)               \
    FLOATING(LONG_DOUBLE, long double)     \
    COMPLEX(COMPLEX_FLOAT, float _Complex) \
    COMPLEX(COMPLEX_DOUBLE, double _Complex)
ALL(INTEGER, FLOATING, COMPLEX)

#define ROW(CODE, TYPE) [SOLO_##CODE] = {sizeof(TYPE), make_##CODE, apply_##CODE, equal_##CODE},
const struct arithmetic arithmetic[SOLO_TYPES] = {ALL(ROW, ROW, ROW)};
