/* The standard's reductions and scans. */
#include "api/collective.h"

#define REDUCE(NAME, TYPE, code, verb, op)                          \
    SOLO_ON_TEAM(shmem_##NAME##_##verb##_reduce,                    \
                 (TYPE * dest, const TYPE *source, size_t nreduce), \
                 (SOLO_REDUCE, code, sizeof(TYPE), op, 0), SOLO_BUFFERS(nreduce))
#define TO_ALL(NAME, TYPE, code, verb, op)                                                       \
    SOLO_ROUTINE(void, shmem_##NAME##_##verb##_to_all,                                           \
                 (TYPE * dest, const TYPE *source, int nreduce, SOLO_SET_PARAMETERS, TYPE *pWrk, \
                  long *pSync),                                                                  \
                 (SOLO_REDUCE, code, sizeof(TYPE), op, SOLO_ACTIVE_SET),                         \
                 SOLO_PERFORM(SOLO_SET_FIELDS(pWrk), SOLO_BUFFERS(nreduce)))
#define SCAN(NAME, TYPE, code, verb, family)                                                  \
    SOLO_ON_TEAM(shmem_##NAME##_sum_##verb, (TYPE * dest, const TYPE *source, size_t nelems), \
                 (family, code, sizeof(TYPE), SOLO_SUM, 0), SOLO_BUFFERS(nelems))

#define BITWISE(TYPES, FORM) \
    TYPES(FORM, and, SOLO_AND) TYPES(FORM, or, SOLO_OR) TYPES(FORM, xor, SOLO_XOR)
#define ARITHMETIC(TYPES, FORM) TYPES(FORM, sum, SOLO_SUM) TYPES(FORM, prod, SOLO_PROD)
#define EXTREMES(TYPES, FORM) TYPES(FORM, min, SOLO_MIN) TYPES(FORM, max, SOLO_MAX)
#define SCANS(TYPES) TYPES(SCAN, inscan, SOLO_INSCAN) TYPES(SCAN, exscan, SOLO_EXSCAN)

BITWISE(SOLO_BITWISE_REDUCE_TYPES, REDUCE)
EXTREMES(SOLO_RMA_TYPES, REDUCE)
ARITHMETIC(SOLO_RMA_TYPES, REDUCE)
ARITHMETIC(SOLO_COMPLEX_TYPES, REDUCE)
SCANS(SOLO_RMA_TYPES)
SCANS(SOLO_COMPLEX_TYPES)

BITWISE(SOLO_OLD_INTEGER_TYPES, TO_ALL)
EXTREMES(SOLO_OLD_INTEGER_TYPES, TO_ALL)
EXTREMES(SOLO_REAL_TYPES, TO_ALL)
ARITHMETIC(SOLO_OLD_INTEGER_TYPES, TO_ALL)
ARITHMETIC(SOLO_REAL_TYPES, TO_ALL)
ARITHMETIC(SOLO_COMPLEX_TYPES, TO_ALL)
