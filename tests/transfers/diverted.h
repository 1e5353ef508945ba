/* Comes before each of the library's files, to show the model what instrumentation does not. */
#undef _FORTIFY_SOURCE
#define memcpy modelled_copy
#define memmove modelled_copy
#define __builtin_prefetch modelled_prefetch /* NOLINT(bugprone-reserved-identifier) */
#define solo_kernels_avx2 solo_kernels_base
#define solo_kernels_avx512 solo_kernels_base

void modelled_prefetch(const void *address);
