/* C++ overloads of the atomic_nbi routines. Written by tools/generate_headers.py. */
/* clang-format off */
#if SOLOSHMEM_LEVEL >= 15
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(float *fetch, const float *source, int pe) __asm__("shmem_float_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(shmem_ctx_t ctx, float *fetch, const float *source, int pe) __asm__("shmem_ctx_float_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(double *fetch, const double *source, int pe) __asm__("shmem_double_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(shmem_ctx_t ctx, double *fetch, const double *source, int pe) __asm__("shmem_ctx_double_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(int *fetch, const int *source, int pe) __asm__("shmem_int_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(shmem_ctx_t ctx, int *fetch, const int *source, int pe) __asm__("shmem_ctx_int_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(long *fetch, const long *source, int pe) __asm__("shmem_long_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(shmem_ctx_t ctx, long *fetch, const long *source, int pe) __asm__("shmem_ctx_long_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_nbi(long long *fetch, const long long *source, int pe) __asm__("shmem_longlong_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_nbi(shmem_ctx_t ctx, long long *fetch, const long long *source, int pe) __asm__("shmem_ctx_longlong_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(unsigned int *fetch, const unsigned int *source, int pe) __asm__("shmem_uint_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(shmem_ctx_t ctx, unsigned int *fetch, const unsigned int *source, int pe) __asm__("shmem_ctx_uint_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(unsigned long *fetch, const unsigned long *source, int pe) __asm__("shmem_ulong_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_nbi(shmem_ctx_t ctx, unsigned long *fetch, const unsigned long *source, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_nbi(unsigned long long *fetch, const unsigned long long *source, int pe) __asm__("shmem_ulonglong_atomic_fetch_nbi");
/** Starts an atomic that reads a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_nbi(shmem_ctx_t ctx, unsigned long long *fetch, const unsigned long long *source, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(float *fetch, float *dest, float value, int pe) __asm__("shmem_float_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(shmem_ctx_t ctx, float *fetch, float *dest, float value, int pe) __asm__("shmem_ctx_float_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(double *fetch, double *dest, double value, int pe) __asm__("shmem_double_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(shmem_ctx_t ctx, double *fetch, double *dest, double value, int pe) __asm__("shmem_ctx_double_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(int *fetch, int *dest, int value, int pe) __asm__("shmem_int_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(shmem_ctx_t ctx, int *fetch, int *dest, int value, int pe) __asm__("shmem_ctx_int_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(long *fetch, long *dest, long value, int pe) __asm__("shmem_long_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(shmem_ctx_t ctx, long *fetch, long *dest, long value, int pe) __asm__("shmem_ctx_long_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_swap_nbi(long long *fetch, long long *dest, long long value, int pe) __asm__("shmem_longlong_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_swap_nbi(shmem_ctx_t ctx, long long *fetch, long long *dest, long long value, int pe) __asm__("shmem_ctx_longlong_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_swap_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_swap_nbi(unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_swap_nbi");
/** Starts an atomic that replaces a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_swap_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_compare_swap_nbi(int *fetch, int *dest, int cond, int value, int pe) __asm__("shmem_int_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_compare_swap_nbi(shmem_ctx_t ctx, int *fetch, int *dest, int cond, int value, int pe) __asm__("shmem_ctx_int_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_compare_swap_nbi(long *fetch, long *dest, long cond, long value, int pe) __asm__("shmem_long_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_compare_swap_nbi(shmem_ctx_t ctx, long *fetch, long *dest, long cond, long value, int pe) __asm__("shmem_ctx_long_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_compare_swap_nbi(long long *fetch, long long *dest, long long cond, long long value, int pe) __asm__("shmem_longlong_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_compare_swap_nbi(shmem_ctx_t ctx, long long *fetch, long long *dest, long long cond, long long value, int pe) __asm__("shmem_ctx_longlong_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_compare_swap_nbi(unsigned int *fetch, unsigned int *dest, unsigned int cond, unsigned int value, int pe) __asm__("shmem_uint_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_compare_swap_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, unsigned int cond, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_compare_swap_nbi(unsigned long *fetch, unsigned long *dest, unsigned long cond, unsigned long value, int pe) __asm__("shmem_ulong_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_compare_swap_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, unsigned long cond, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_compare_swap_nbi(unsigned long long *fetch, unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_compare_swap_nbi");
/** Starts an atomic that replaces, if it equals cond, a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_compare_swap_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_compare_swap_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_inc_nbi(int *fetch, int *dest, int pe) __asm__("shmem_int_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_inc_nbi(shmem_ctx_t ctx, int *fetch, int *dest, int pe) __asm__("shmem_ctx_int_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_inc_nbi(long *fetch, long *dest, int pe) __asm__("shmem_long_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_inc_nbi(shmem_ctx_t ctx, long *fetch, long *dest, int pe) __asm__("shmem_ctx_long_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_inc_nbi(long long *fetch, long long *dest, int pe) __asm__("shmem_longlong_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_inc_nbi(shmem_ctx_t ctx, long long *fetch, long long *dest, int pe) __asm__("shmem_ctx_longlong_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_inc_nbi(unsigned int *fetch, unsigned int *dest, int pe) __asm__("shmem_uint_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_inc_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, int pe) __asm__("shmem_ctx_uint_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_inc_nbi(unsigned long *fetch, unsigned long *dest, int pe) __asm__("shmem_ulong_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_inc_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_inc_nbi(unsigned long long *fetch, unsigned long long *dest, int pe) __asm__("shmem_ulonglong_atomic_fetch_inc_nbi");
/** Starts an atomic that adds 1 to a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_inc_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_inc_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_add_nbi(int *fetch, int *dest, int value, int pe) __asm__("shmem_int_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_add_nbi(shmem_ctx_t ctx, int *fetch, int *dest, int value, int pe) __asm__("shmem_ctx_int_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_add_nbi(long *fetch, long *dest, long value, int pe) __asm__("shmem_long_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_add_nbi(shmem_ctx_t ctx, long *fetch, long *dest, long value, int pe) __asm__("shmem_ctx_long_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_add_nbi(long long *fetch, long long *dest, long long value, int pe) __asm__("shmem_longlong_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_add_nbi(shmem_ctx_t ctx, long long *fetch, long long *dest, long long value, int pe) __asm__("shmem_ctx_longlong_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_add_nbi(unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_add_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_add_nbi(unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_add_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_add_nbi(unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_fetch_add_nbi");
/** Starts an atomic that adds value to a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_add_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_add_nbi");
/** Starts an atomic that ANDs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_and_nbi(unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_fetch_and_nbi");
/** Starts an atomic that ANDs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_and_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_fetch_and_nbi");
/** Starts an atomic that ANDs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_and_nbi(unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_fetch_and_nbi");
/** Starts an atomic that ANDs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_and_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_and_nbi");
/** Starts an atomic that ANDs value into a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_and_nbi(unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_fetch_and_nbi");
/** Starts an atomic that ANDs value into a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_and_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_and_nbi");
/** Starts an atomic that ANDs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_and_nbi(int32_t *fetch, int32_t *dest, int32_t value, int pe) __asm__("shmem_int32_atomic_fetch_and_nbi");
/** Starts an atomic that ANDs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_and_nbi(shmem_ctx_t ctx, int32_t *fetch, int32_t *dest, int32_t value, int pe) __asm__("shmem_ctx_int32_atomic_fetch_and_nbi");
/** Starts an atomic that ANDs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_and_nbi(int64_t *fetch, int64_t *dest, int64_t value, int pe) __asm__("shmem_int64_atomic_fetch_and_nbi");
/** Starts an atomic that ANDs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_and_nbi(shmem_ctx_t ctx, int64_t *fetch, int64_t *dest, int64_t value, int pe) __asm__("shmem_ctx_int64_atomic_fetch_and_nbi");
/** Starts an atomic that ORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_or_nbi(unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_fetch_or_nbi");
/** Starts an atomic that ORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_or_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_fetch_or_nbi");
/** Starts an atomic that ORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_or_nbi(unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_fetch_or_nbi");
/** Starts an atomic that ORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_or_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_or_nbi");
/** Starts an atomic that ORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_or_nbi(unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_fetch_or_nbi");
/** Starts an atomic that ORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_or_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_or_nbi");
/** Starts an atomic that ORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_or_nbi(int32_t *fetch, int32_t *dest, int32_t value, int pe) __asm__("shmem_int32_atomic_fetch_or_nbi");
/** Starts an atomic that ORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_or_nbi(shmem_ctx_t ctx, int32_t *fetch, int32_t *dest, int32_t value, int pe) __asm__("shmem_ctx_int32_atomic_fetch_or_nbi");
/** Starts an atomic that ORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_or_nbi(int64_t *fetch, int64_t *dest, int64_t value, int pe) __asm__("shmem_int64_atomic_fetch_or_nbi");
/** Starts an atomic that ORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_or_nbi(shmem_ctx_t ctx, int64_t *fetch, int64_t *dest, int64_t value, int pe) __asm__("shmem_ctx_int64_atomic_fetch_or_nbi");
/** Starts an atomic that XORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_xor_nbi(unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_fetch_xor_nbi");
/** Starts an atomic that XORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_xor_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_fetch_xor_nbi");
/** Starts an atomic that XORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_xor_nbi(unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_fetch_xor_nbi");
/** Starts an atomic that XORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_xor_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_xor_nbi");
/** Starts an atomic that XORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_xor_nbi(unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_fetch_xor_nbi");
/** Starts an atomic that XORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
__extension__ void shmem_atomic_fetch_xor_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_xor_nbi");
/** Starts an atomic that XORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_xor_nbi(int32_t *fetch, int32_t *dest, int32_t value, int pe) __asm__("shmem_int32_atomic_fetch_xor_nbi");
/** Starts an atomic that XORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_xor_nbi(shmem_ctx_t ctx, int32_t *fetch, int32_t *dest, int32_t value, int pe) __asm__("shmem_ctx_int32_atomic_fetch_xor_nbi");
/** Starts an atomic that XORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_xor_nbi(int64_t *fetch, int64_t *dest, int64_t value, int pe) __asm__("shmem_int64_atomic_fetch_xor_nbi");
/** Starts an atomic that XORs value into a symmetric word on pe. The old value is in fetch after a quiet. */
void shmem_atomic_fetch_xor_nbi(shmem_ctx_t ctx, int64_t *fetch, int64_t *dest, int64_t value, int pe) __asm__("shmem_ctx_int64_atomic_fetch_xor_nbi");
#endif
