/* Element-wise loops for reductions, built once for each width of vector. */
#pragma once

#include "arithmetic/types.h"

/* out[i] = left[i] op right[i]. `out` may be either input, but may not overlap one otherwise. */
typedef void solo_kernel(void *out, const void *left, const void *right, size_t count);
typedef solo_kernel *const solo_kernel_table[SOLO_TYPES][SOLO_REDUCE_OPERATORS];

extern SOLO_HIDDEN solo_kernel_table solo_kernels_base, solo_kernels_avx2, solo_kernels_avx512;
