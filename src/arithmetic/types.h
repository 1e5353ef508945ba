/* The types and operators that routines work with. */
#pragma once

#include "base/compiler.h"

#include <limits.h>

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

_Static_assert(SOLO_SUM == 0 && SOLO_PROD == 1 && SOLO_MIN == 2 && SOLO_MAX == 3 && SOLO_AND == 4 &&
                   SOLO_OR == 5 && SOLO_XOR == 6 && SOLO_REDUCE_OPERATORS == 7,
               "the tables of kernels list them in this order");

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
