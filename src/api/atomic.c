/* Atomic memory operations, under their current and their deprecated names. */
#include "api/access.h"

/* Values travel as bits, so that floating-point types share the integers' code. */
#define CONVERSIONS(NAME, TYPE, ...)                         \
    SOLO_INLINE uint64_t bits_of_##NAME(TYPE value)          \
    {                                                        \
        union {                                              \
            TYPE value;                                      \
            uint32_t narrow;                                 \
            uint64_t wide;                                   \
        } both = {value};                                    \
        return sizeof value == 4 ? both.narrow : both.wide;  \
    }                                                        \
    SOLO_INLINE TYPE NAME##_from(uint64_t bits)              \
    {                                                        \
        union {                                              \
            uint64_t wide;                                   \
            uint32_t narrow;                                 \
            TYPE value;                                      \
        } both = {bits};                                     \
        if (sizeof(TYPE) == 4) both.narrow = (uint32_t)bits; \
        return both.value;                                   \
    }
SOLO_EXTENDED_ATOMIC_TYPES(CONVERSIONS, )

/* Each shape has its parameters, and the word, value and condition that they stand for. */
#define READ_PARAMETERS(TYPE) const TYPE *source, int pe
#define READ_OPERANDS(NAME) source, 0, 0
#define STEP_PARAMETERS(TYPE) TYPE *dest, int pe
#define STEP_OPERANDS(NAME) dest, 1, 0
#define VALUE_PARAMETERS(TYPE) TYPE *dest, TYPE value, int pe
#define VALUE_OPERANDS(NAME) dest, bits_of_##NAME(value), 0
#define COMPARE_PARAMETERS(TYPE) TYPE *dest, TYPE cond, TYPE value, int pe
#define COMPARE_OPERANDS(NAME) dest, bits_of_##NAME(value), bits_of_##NAME(cond)

#define UPDATING(NAME, TYPE, code, verb, SHAPE, op)                           \
    SOLO_ROUTINE_PAIR(void, NAME##_atomic_##verb, (SHAPE##_PARAMETERS(TYPE)), \
                      (SOLO_ATOMIC, code, sizeof(TYPE), op, 0),               \
                      solo_update(call, ctx, NULL, SHAPE##_OPERANDS(NAME), pe))
#define FETCHING(NAME, TYPE, code, verb, SHAPE, op)                                               \
    SOLO_ROUTINE_PAIR(                                                                            \
        TYPE, NAME##_atomic_##verb, (SHAPE##_PARAMETERS(TYPE)),                                   \
        (SOLO_ATOMIC, code, sizeof(TYPE), op, SOLO_FETCHING),                                     \
        return NAME##_from(solo_update(call, ctx, NULL, SHAPE##_OPERANDS(NAME), pe)))             \
    SOLO_ROUTINE_PAIR(void, NAME##_atomic_##verb##_nbi, (TYPE * fetch, SHAPE##_PARAMETERS(TYPE)), \
                      (SOLO_ATOMIC, code, sizeof(TYPE), op, SOLO_FETCHING | SOLO_NONBLOCKING),    \
                      solo_update(call, ctx, fetch, SHAPE##_OPERANDS(NAME), pe))
#define OLD_UPDATING(NAME, TYPE, code, verb, SHAPE, op)                   \
    SOLO_ROUTINE(void, shmem_##NAME##_##verb, (SHAPE##_PARAMETERS(TYPE)), \
                 (SOLO_ATOMIC, code, sizeof(TYPE), op, 0),                \
                 solo_update(call, SHMEM_CTX_DEFAULT, NULL, SHAPE##_OPERANDS(NAME), pe))
#define OLD_FETCHING(NAME, TYPE, code, verb, SHAPE, op)                   \
    SOLO_ROUTINE(TYPE, shmem_##NAME##_##verb, (SHAPE##_PARAMETERS(TYPE)), \
                 (SOLO_ATOMIC, code, sizeof(TYPE), op, SOLO_FETCHING),    \
                 return NAME##_from(                                      \
                     solo_update(call, SHMEM_CTX_DEFAULT, NULL, SHAPE##_OPERANDS(NAME), pe)))

SOLO_EXTENDED_ATOMIC_TYPES(FETCHING, fetch, READ, SOLO_READ)
SOLO_EXTENDED_ATOMIC_TYPES(UPDATING, set, VALUE, SOLO_WRITE)
SOLO_EXTENDED_ATOMIC_TYPES(FETCHING, swap, VALUE, SOLO_WRITE)
SOLO_ATOMIC_TYPES(FETCHING, compare_swap, COMPARE, SOLO_COMPARE_SWAP)
SOLO_ATOMIC_TYPES(FETCHING, fetch_inc, STEP, SOLO_SUM)
SOLO_ATOMIC_TYPES(UPDATING, inc, STEP, SOLO_SUM)
SOLO_ATOMIC_TYPES(FETCHING, fetch_add, VALUE, SOLO_SUM)
SOLO_ATOMIC_TYPES(UPDATING, add, VALUE, SOLO_SUM)
SOLO_BITWISE_ATOMIC_TYPES(FETCHING, fetch_and, VALUE, SOLO_AND)
SOLO_BITWISE_ATOMIC_TYPES(UPDATING, and, VALUE, SOLO_AND)
SOLO_BITWISE_ATOMIC_TYPES(FETCHING, fetch_or, VALUE, SOLO_OR)
SOLO_BITWISE_ATOMIC_TYPES(UPDATING, or, VALUE, SOLO_OR)
SOLO_BITWISE_ATOMIC_TYPES(FETCHING, fetch_xor, VALUE, SOLO_XOR)
SOLO_BITWISE_ATOMIC_TYPES(UPDATING, xor, VALUE, SOLO_XOR)

SOLO_EXTENDED_ATOMIC_TYPES(OLD_FETCHING, fetch, READ, SOLO_READ)
SOLO_EXTENDED_ATOMIC_TYPES(OLD_UPDATING, set, VALUE, SOLO_WRITE)
SOLO_EXTENDED_ATOMIC_TYPES(OLD_FETCHING, swap, VALUE, SOLO_WRITE)
SOLO_ATOMIC_TYPES(OLD_FETCHING, cswap, COMPARE, SOLO_COMPARE_SWAP)
SOLO_ATOMIC_TYPES(OLD_FETCHING, finc, STEP, SOLO_SUM)
SOLO_ATOMIC_TYPES(OLD_UPDATING, inc, STEP, SOLO_SUM)
SOLO_ATOMIC_TYPES(OLD_FETCHING, fadd, VALUE, SOLO_SUM)
SOLO_ATOMIC_TYPES(OLD_UPDATING, add, VALUE, SOLO_SUM)

/* Other libraries have these, and programs use them. */
#define SIGNED_BITWISE(NAME, TYPE, code, verb, op)                                \
    UPDATING(NAME, TYPE, code, verb, VALUE, op)                                   \
    SOLO_ROUTINE_PAIR(TYPE, NAME##_atomic_fetch_##verb, (VALUE_PARAMETERS(TYPE)), \
                      (SOLO_ATOMIC, code, sizeof(TYPE), op, SOLO_FETCHING),       \
                      return NAME##_from(solo_update(call, ctx, NULL, VALUE_OPERANDS(NAME), pe)))
SOLO_SIGNED_TYPES(SIGNED_BITWISE, and, SOLO_AND)
SOLO_SIGNED_TYPES(SIGNED_BITWISE, or, SOLO_OR)
SOLO_SIGNED_TYPES(SIGNED_BITWISE, xor, SOLO_XOR)
SOLO_ROUTINE(long, shmem_swap, (VALUE_PARAMETERS(long)),
             (SOLO_ATOMIC, SOLO_I64, sizeof(long), SOLO_WRITE, SOLO_FETCHING),
             return long_from(solo_update(call, SHMEM_CTX_DEFAULT, NULL, VALUE_OPERANDS(long), pe)))
