/* Element-wise loops for reductions. SOLO_KERNEL_TABLE names the table that this build fills. */
#include "arithmetic/kernels.h"

#include "arithmetic/operators.h"

#ifndef SOLO_VECTOR_LOOP
#define SOLO_VECTOR_LOOP _Pragma("omp simd")
#endif

#define KERNEL(OP, CODE, TYPE)                                                                \
    static void OP##_all_##CODE(void *out, const void *left, const void *right, size_t count) \
    {                                                                                         \
        SOLO_VECTOR_LOOP for (size_t i = 0; i < count; i++) SOLO_STORE(                       \
            (TYPE *)out + i, OP##_##CODE(((const TYPE *)left)[i], ((const TYPE *)right)[i])); \
    }
#define REAL_KERNELS(CODE, TYPE, UNUSED) \
    KERNEL(sum, CODE, TYPE)              \
    KERNEL(prod, CODE, TYPE)             \
    KERNEL(min, CODE, TYPE)              \
    KERNEL(max, CODE, TYPE)
#define BITWISE_KERNELS(CODE, TYPE, UNUSED) \
    KERNEL(and, CODE, TYPE)                 \
    KERNEL(or, CODE, TYPE)                  \
    KERNEL(xor, CODE, TYPE)

/* A product is C's own, which takes care over infinities. It runs only from the base table, because
 * a compiler that has fused multiply-add uses it here whatever it is told. */
#define COMPLEX_KERNELS(CODE, PART_CODE, PART)                                                \
    static void sum_all_##CODE(void *out, const void *left, const void *right, size_t count)  \
    {                                                                                         \
        sum_all_##PART_CODE(out, left, right, 2 * count);                                     \
    }                                                                                         \
    static void prod_all_##CODE(void *out, const void *left, const void *right, size_t count) \
    {                                                                                         \
        for (size_t i = 0; i < count; i++) {                                                  \
            PART _Complex product =                                                           \
                ((const PART _Complex *)left)[i] * ((const PART _Complex *)right)[i];         \
            ((PART *)out)[2 * i] = SOLO_ONE_NAN(PART, __real__ product);                      \
            ((PART *)out)[2 * i + 1] = SOLO_ONE_NAN(PART, __imag__ product);                  \
        }                                                                                     \
    }

SOLO_INTEGER_CODES(REAL_KERNELS)
SOLO_INTEGER_CODES(BITWISE_KERNELS)
SOLO_REAL_CODES(REAL_KERNELS)
COMPLEX_KERNELS(SOLO_COMPLEX_FLOAT, SOLO_FLOAT, float)
COMPLEX_KERNELS(SOLO_COMPLEX_DOUBLE, SOLO_DOUBLE, double)

#define REAL_ROW(CODE, ...) \
    [CODE] = {sum_all_##CODE, prod_all_##CODE, min_all_##CODE, max_all_##CODE},
#define INTEGER_ROW(CODE, ...)                                                 \
    [CODE] = {sum_all_##CODE, prod_all_##CODE, min_all_##CODE, max_all_##CODE, \
              and_all_##CODE, or_all_##CODE,   xor_all_##CODE},
#define COMPLEX_ROW(CODE) [CODE] = {sum_all_##CODE, prod_all_##CODE},

solo_kernel_table SOLO_KERNEL_TABLE = {SOLO_INTEGER_CODES(INTEGER_ROW) SOLO_REAL_CODES(
    REAL_ROW) COMPLEX_ROW(SOLO_COMPLEX_FLOAT) COMPLEX_ROW(SOLO_COMPLEX_DOUBLE)};
