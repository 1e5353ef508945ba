/* The deprecated routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Starts the library, and finalizes it when the program exits. Deprecated: use shmem_init. */
void start_pes(int npes) SOLOSHMEM_DEPRECATED("shmem_init");
/** Returns this PE's number. Deprecated: use shmem_my_pe. */
int _my_pe(void) SOLOSHMEM_DEPRECATED("shmem_my_pe");
/** Returns the number of PEs. Deprecated: use shmem_n_pes. */
int _num_pes(void) SOLOSHMEM_DEPRECATED("shmem_n_pes");
/** Returns a symmetric block of size bytes. All PEs call it alike. Deprecated: use shmem_malloc. */
void *shmalloc(size_t size) SOLOSHMEM_DEPRECATED("shmem_malloc");
/** As shmalloc, at a multiple of alignment bytes. Deprecated: use shmem_align. */
void *shmemalign(size_t alignment, size_t size) SOLOSHMEM_DEPRECATED("shmem_align");
/** Resizes a symmetric block to size bytes, on all PEs. Deprecated: use shmem_realloc. */
void *shrealloc(void *ptr, size_t size) SOLOSHMEM_DEPRECATED("shmem_realloc");
/** Frees a symmetric block, on all PEs. Deprecated: use shmem_free. */
void shfree(void *ptr) SOLOSHMEM_DEPRECATED("shmem_free");
/** Completes this PE's transfers on the default context, and waits until the active set has done so. Deprecated: use shmem_quiet and shmem_team_sync. */
void shmem_barrier(int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_quiet and shmem_team_sync");
/** Waits for an active set, or with one argument for a team. It completes no put. Deprecated: use shmem_team_sync. */
void shmem_sync(int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_team_sync");
/** Waits until this PE's symmetric ivar differs from cmp_value. Deprecated: use shmem_long_wait_until with SHMEM_CMP_NE. */
void shmem_wait(long *ivar, long cmp_value) SOLOSHMEM_DEPRECATED("shmem_long_wait_until with SHMEM_CMP_NE");
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. Deprecated: use shmem_long_wait_until. */
void shmem_wait_until(long *ivar, int cmp, long cmp_value) SOLOSHMEM_DEPRECATED("shmem_long_wait_until");
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_float_atomic_fetch. */
float shmem_float_fetch(const float *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_double_atomic_fetch. */
double shmem_double_fetch(const double *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int_atomic_fetch. */
int shmem_int_fetch(const int *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_long_atomic_fetch. */
long shmem_long_fetch(const long *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_longlong_atomic_fetch. */
__extension__ long long shmem_longlong_fetch(const long long *source, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_float_atomic_set. */
void shmem_float_set(float *dest, float value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_double_atomic_set. */
void shmem_double_set(double *dest, double value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_int_atomic_set. */
void shmem_int_set(int *dest, int value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_long_atomic_set. */
void shmem_long_set(long *dest, long value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_longlong_atomic_set. */
__extension__ void shmem_longlong_set(long long *dest, long long value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_float_atomic_swap. */
float shmem_float_swap(float *dest, float value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_double_atomic_swap. */
double shmem_double_swap(double *dest, double value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int_atomic_swap. */
int shmem_int_swap(int *dest, int value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_long_atomic_swap. */
long shmem_long_swap(long *dest, long value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_longlong_atomic_swap. */
__extension__ long long shmem_longlong_swap(long long *dest, long long value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int_atomic_compare_swap. */
int shmem_int_cswap(int *dest, int cond, int value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_long_atomic_compare_swap. */
long shmem_long_cswap(long *dest, long cond, long value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_longlong_atomic_compare_swap. */
__extension__ long long shmem_longlong_cswap(long long *dest, long long cond, long long value, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int_atomic_fetch_inc. */
int shmem_int_finc(int *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_long_atomic_fetch_inc. */
long shmem_long_finc(long *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_longlong_atomic_fetch_inc. */
__extension__ long long shmem_longlong_finc(long long *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_int_atomic_inc. */
void shmem_int_inc(int *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_long_atomic_inc. */
void shmem_long_inc(long *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_longlong_atomic_inc. */
__extension__ void shmem_longlong_inc(long long *dest, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int_atomic_fetch_add. */
int shmem_int_fadd(int *dest, int value, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_long_atomic_fetch_add. */
long shmem_long_fadd(long *dest, long value, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_longlong_atomic_fetch_add. */
__extension__ long long shmem_longlong_fadd(long long *dest, long long value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_int_atomic_add. */
void shmem_int_add(int *dest, int value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_long_atomic_add. */
void shmem_long_add(long *dest, long value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_longlong_atomic_add. */
__extension__ void shmem_longlong_add(long long *dest, long long value, int pe);
/** Waits until this PE's symmetric ivar differs from cmp_value. Deprecated: use shmem_short_wait_until with SHMEM_CMP_NE. */
void shmem_short_wait(short *ivar, short cmp_value) SOLOSHMEM_DEPRECATED("shmem_short_wait_until with SHMEM_CMP_NE");
/** Waits until this PE's symmetric ivar differs from cmp_value. Deprecated: use shmem_int_wait_until with SHMEM_CMP_NE. */
void shmem_int_wait(int *ivar, int cmp_value) SOLOSHMEM_DEPRECATED("shmem_int_wait_until with SHMEM_CMP_NE");
/** Waits until this PE's symmetric ivar differs from cmp_value. Deprecated: use shmem_long_wait_until with SHMEM_CMP_NE. */
void shmem_long_wait(long *ivar, long cmp_value) SOLOSHMEM_DEPRECATED("shmem_long_wait_until with SHMEM_CMP_NE");
/** Waits until this PE's symmetric ivar differs from cmp_value. Deprecated: use shmem_longlong_wait_until with SHMEM_CMP_NE. */
__extension__ void shmem_longlong_wait(long long *ivar, long long cmp_value) SOLOSHMEM_DEPRECATED("shmem_longlong_wait_until with SHMEM_CMP_NE");
/** Sends block i of symmetric source, of nelems 32-bit words, to the set's PE i, whose symmetric dest has them in order. Deprecated: use shmem_int32_alltoall on a team. */
void shmem_alltoall32(void *dest, const void *source, size_t nelems, int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int32_alltoall on a team");
/** Sends block i of symmetric source, of nelems 64-bit words, to the set's PE i, whose symmetric dest has them in order. Deprecated: use shmem_int64_alltoall on a team. */
void shmem_alltoall64(void *dest, const void *source, size_t nelems, int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int64_alltoall on a team");
/** An all-to-all of nelems 32-bit words for each PE, sst apart in symmetric source and dst apart in symmetric dest. Deprecated: use shmem_int32_alltoalls on a team. */
void shmem_alltoalls32(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int32_alltoalls on a team");
/** An all-to-all of nelems 64-bit words for each PE, sst apart in symmetric source and dst apart in symmetric dest. Deprecated: use shmem_int64_alltoalls on a team. */
void shmem_alltoalls64(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int64_alltoalls on a team");
/** Copies nelems 32-bit words from the root's symmetric source to symmetric dest on the others. The root's dest is left alone. Deprecated: use shmem_int32_broadcast on a team. */
void shmem_broadcast32(void *dest, const void *source, size_t nelems, int PE_root, int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int32_broadcast on a team");
/** Copies nelems 64-bit words from the root's symmetric source to symmetric dest on the others. The root's dest is left alone. Deprecated: use shmem_int64_broadcast on a team. */
void shmem_broadcast64(void *dest, const void *source, size_t nelems, int PE_root, int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int64_broadcast on a team");
/** Joins the set's symmetric source arrays in symmetric dest. nelems 32-bit words may differ by PE. Deprecated: use shmem_int32_collect on a team. */
void shmem_collect32(void *dest, const void *source, size_t nelems, int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int32_collect on a team");
/** Joins the set's symmetric source arrays in symmetric dest. nelems 64-bit words may differ by PE. Deprecated: use shmem_int64_collect on a team. */
void shmem_collect64(void *dest, const void *source, size_t nelems, int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int64_collect on a team");
/** Joins nelems 32-bit words of each PE's symmetric source in symmetric dest. Deprecated: use shmem_int32_fcollect on a team. */
void shmem_fcollect32(void *dest, const void *source, size_t nelems, int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int32_fcollect on a team");
/** Joins nelems 64-bit words of each PE's symmetric source in symmetric dest. Deprecated: use shmem_int64_fcollect on a team. */
void shmem_fcollect64(void *dest, const void *source, size_t nelems, int PE_start, int logPE_stride, int PE_size, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int64_fcollect on a team");
/** Gives symmetric dest the bitwise AND of the active set's source, for each of nreduce elements. Deprecated: use shmem_ushort_and_reduce on a team. */
void shmem_short_and_to_all(short *dest, const short *source, int nreduce, int PE_start, int logPE_stride, int PE_size, short *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_ushort_and_reduce on a team");
/** Gives symmetric dest the bitwise AND of the active set's source, for each of nreduce elements. Deprecated: use shmem_uint_and_reduce on a team. */
void shmem_int_and_to_all(int *dest, const int *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_uint_and_reduce on a team");
/** Gives symmetric dest the bitwise AND of the active set's source, for each of nreduce elements. Deprecated: use shmem_ulong_and_reduce on a team. */
void shmem_long_and_to_all(long *dest, const long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_ulong_and_reduce on a team");
/** Gives symmetric dest the bitwise AND of the active set's source, for each of nreduce elements. Deprecated: use shmem_ulonglong_and_reduce on a team. */
__extension__ void shmem_longlong_and_to_all(long long *dest, const long long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_ulonglong_and_reduce on a team");
/** Gives symmetric dest the bitwise OR of the active set's source, for each of nreduce elements. Deprecated: use shmem_ushort_or_reduce on a team. */
void shmem_short_or_to_all(short *dest, const short *source, int nreduce, int PE_start, int logPE_stride, int PE_size, short *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_ushort_or_reduce on a team");
/** Gives symmetric dest the bitwise OR of the active set's source, for each of nreduce elements. Deprecated: use shmem_uint_or_reduce on a team. */
void shmem_int_or_to_all(int *dest, const int *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_uint_or_reduce on a team");
/** Gives symmetric dest the bitwise OR of the active set's source, for each of nreduce elements. Deprecated: use shmem_ulong_or_reduce on a team. */
void shmem_long_or_to_all(long *dest, const long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_ulong_or_reduce on a team");
/** Gives symmetric dest the bitwise OR of the active set's source, for each of nreduce elements. Deprecated: use shmem_ulonglong_or_reduce on a team. */
__extension__ void shmem_longlong_or_to_all(long long *dest, const long long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_ulonglong_or_reduce on a team");
/** Gives symmetric dest the bitwise XOR of the active set's source, for each of nreduce elements. Deprecated: use shmem_ushort_xor_reduce on a team. */
void shmem_short_xor_to_all(short *dest, const short *source, int nreduce, int PE_start, int logPE_stride, int PE_size, short *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_ushort_xor_reduce on a team");
/** Gives symmetric dest the bitwise XOR of the active set's source, for each of nreduce elements. Deprecated: use shmem_uint_xor_reduce on a team. */
void shmem_int_xor_to_all(int *dest, const int *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_uint_xor_reduce on a team");
/** Gives symmetric dest the bitwise XOR of the active set's source, for each of nreduce elements. Deprecated: use shmem_ulong_xor_reduce on a team. */
void shmem_long_xor_to_all(long *dest, const long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_ulong_xor_reduce on a team");
/** Gives symmetric dest the bitwise XOR of the active set's source, for each of nreduce elements. Deprecated: use shmem_ulonglong_xor_reduce on a team. */
__extension__ void shmem_longlong_xor_to_all(long long *dest, const long long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_ulonglong_xor_reduce on a team");
/** Gives symmetric dest the greatest of the active set's source, for each of nreduce elements. Deprecated: use shmem_short_max_reduce on a team. */
void shmem_short_max_to_all(short *dest, const short *source, int nreduce, int PE_start, int logPE_stride, int PE_size, short *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_short_max_reduce on a team");
/** Gives symmetric dest the greatest of the active set's source, for each of nreduce elements. Deprecated: use shmem_int_max_reduce on a team. */
void shmem_int_max_to_all(int *dest, const int *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int_max_reduce on a team");
/** Gives symmetric dest the greatest of the active set's source, for each of nreduce elements. Deprecated: use shmem_long_max_reduce on a team. */
void shmem_long_max_to_all(long *dest, const long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_long_max_reduce on a team");
/** Gives symmetric dest the greatest of the active set's source, for each of nreduce elements. Deprecated: use shmem_longlong_max_reduce on a team. */
__extension__ void shmem_longlong_max_to_all(long long *dest, const long long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_longlong_max_reduce on a team");
/** Gives symmetric dest the greatest of the active set's source, for each of nreduce elements. Deprecated: use shmem_float_max_reduce on a team. */
void shmem_float_max_to_all(float *dest, const float *source, int nreduce, int PE_start, int logPE_stride, int PE_size, float *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_float_max_reduce on a team");
/** Gives symmetric dest the greatest of the active set's source, for each of nreduce elements. Deprecated: use shmem_double_max_reduce on a team. */
void shmem_double_max_to_all(double *dest, const double *source, int nreduce, int PE_start, int logPE_stride, int PE_size, double *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_double_max_reduce on a team");
/** Gives symmetric dest the greatest of the active set's source, for each of nreduce elements. Deprecated: use shmem_longdouble_max_reduce on a team. */
void shmem_longdouble_max_to_all(long double *dest, const long double *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long double *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_longdouble_max_reduce on a team");
/** Gives symmetric dest the least of the active set's source, for each of nreduce elements. Deprecated: use shmem_short_min_reduce on a team. */
void shmem_short_min_to_all(short *dest, const short *source, int nreduce, int PE_start, int logPE_stride, int PE_size, short *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_short_min_reduce on a team");
/** Gives symmetric dest the least of the active set's source, for each of nreduce elements. Deprecated: use shmem_int_min_reduce on a team. */
void shmem_int_min_to_all(int *dest, const int *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int_min_reduce on a team");
/** Gives symmetric dest the least of the active set's source, for each of nreduce elements. Deprecated: use shmem_long_min_reduce on a team. */
void shmem_long_min_to_all(long *dest, const long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_long_min_reduce on a team");
/** Gives symmetric dest the least of the active set's source, for each of nreduce elements. Deprecated: use shmem_longlong_min_reduce on a team. */
__extension__ void shmem_longlong_min_to_all(long long *dest, const long long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_longlong_min_reduce on a team");
/** Gives symmetric dest the least of the active set's source, for each of nreduce elements. Deprecated: use shmem_float_min_reduce on a team. */
void shmem_float_min_to_all(float *dest, const float *source, int nreduce, int PE_start, int logPE_stride, int PE_size, float *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_float_min_reduce on a team");
/** Gives symmetric dest the least of the active set's source, for each of nreduce elements. Deprecated: use shmem_double_min_reduce on a team. */
void shmem_double_min_to_all(double *dest, const double *source, int nreduce, int PE_start, int logPE_stride, int PE_size, double *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_double_min_reduce on a team");
/** Gives symmetric dest the least of the active set's source, for each of nreduce elements. Deprecated: use shmem_longdouble_min_reduce on a team. */
void shmem_longdouble_min_to_all(long double *dest, const long double *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long double *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_longdouble_min_reduce on a team");
/** Gives symmetric dest the sum of the active set's source, for each of nreduce elements. Deprecated: use shmem_short_sum_reduce on a team. */
void shmem_short_sum_to_all(short *dest, const short *source, int nreduce, int PE_start, int logPE_stride, int PE_size, short *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_short_sum_reduce on a team");
/** Gives symmetric dest the sum of the active set's source, for each of nreduce elements. Deprecated: use shmem_int_sum_reduce on a team. */
void shmem_int_sum_to_all(int *dest, const int *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int_sum_reduce on a team");
/** Gives symmetric dest the sum of the active set's source, for each of nreduce elements. Deprecated: use shmem_long_sum_reduce on a team. */
void shmem_long_sum_to_all(long *dest, const long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_long_sum_reduce on a team");
/** Gives symmetric dest the sum of the active set's source, for each of nreduce elements. Deprecated: use shmem_longlong_sum_reduce on a team. */
__extension__ void shmem_longlong_sum_to_all(long long *dest, const long long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_longlong_sum_reduce on a team");
/** Gives symmetric dest the sum of the active set's source, for each of nreduce elements. Deprecated: use shmem_float_sum_reduce on a team. */
void shmem_float_sum_to_all(float *dest, const float *source, int nreduce, int PE_start, int logPE_stride, int PE_size, float *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_float_sum_reduce on a team");
/** Gives symmetric dest the sum of the active set's source, for each of nreduce elements. Deprecated: use shmem_double_sum_reduce on a team. */
void shmem_double_sum_to_all(double *dest, const double *source, int nreduce, int PE_start, int logPE_stride, int PE_size, double *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_double_sum_reduce on a team");
/** Gives symmetric dest the sum of the active set's source, for each of nreduce elements. Deprecated: use shmem_longdouble_sum_reduce on a team. */
void shmem_longdouble_sum_to_all(long double *dest, const long double *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long double *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_longdouble_sum_reduce on a team");
/** Gives symmetric dest the sum of the active set's source, for each of nreduce elements. Deprecated: use shmem_complexf_sum_reduce on a team. */
__extension__ void shmem_complexf_sum_to_all(float _Complex *dest, const float _Complex *source, int nreduce, int PE_start, int logPE_stride, int PE_size, float _Complex *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_complexf_sum_reduce on a team");
/** Gives symmetric dest the sum of the active set's source, for each of nreduce elements. Deprecated: use shmem_complexd_sum_reduce on a team. */
__extension__ void shmem_complexd_sum_to_all(double _Complex *dest, const double _Complex *source, int nreduce, int PE_start, int logPE_stride, int PE_size, double _Complex *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_complexd_sum_reduce on a team");
/** Gives symmetric dest the product of the active set's source, for each of nreduce elements. Deprecated: use shmem_short_prod_reduce on a team. */
void shmem_short_prod_to_all(short *dest, const short *source, int nreduce, int PE_start, int logPE_stride, int PE_size, short *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_short_prod_reduce on a team");
/** Gives symmetric dest the product of the active set's source, for each of nreduce elements. Deprecated: use shmem_int_prod_reduce on a team. */
void shmem_int_prod_to_all(int *dest, const int *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_int_prod_reduce on a team");
/** Gives symmetric dest the product of the active set's source, for each of nreduce elements. Deprecated: use shmem_long_prod_reduce on a team. */
void shmem_long_prod_to_all(long *dest, const long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_long_prod_reduce on a team");
/** Gives symmetric dest the product of the active set's source, for each of nreduce elements. Deprecated: use shmem_longlong_prod_reduce on a team. */
__extension__ void shmem_longlong_prod_to_all(long long *dest, const long long *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long long *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_longlong_prod_reduce on a team");
/** Gives symmetric dest the product of the active set's source, for each of nreduce elements. Deprecated: use shmem_float_prod_reduce on a team. */
void shmem_float_prod_to_all(float *dest, const float *source, int nreduce, int PE_start, int logPE_stride, int PE_size, float *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_float_prod_reduce on a team");
/** Gives symmetric dest the product of the active set's source, for each of nreduce elements. Deprecated: use shmem_double_prod_reduce on a team. */
void shmem_double_prod_to_all(double *dest, const double *source, int nreduce, int PE_start, int logPE_stride, int PE_size, double *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_double_prod_reduce on a team");
/** Gives symmetric dest the product of the active set's source, for each of nreduce elements. Deprecated: use shmem_longdouble_prod_reduce on a team. */
void shmem_longdouble_prod_to_all(long double *dest, const long double *source, int nreduce, int PE_start, int logPE_stride, int PE_size, long double *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_longdouble_prod_reduce on a team");
/** Gives symmetric dest the product of the active set's source, for each of nreduce elements. Deprecated: use shmem_complexf_prod_reduce on a team. */
__extension__ void shmem_complexf_prod_to_all(float _Complex *dest, const float _Complex *source, int nreduce, int PE_start, int logPE_stride, int PE_size, float _Complex *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_complexf_prod_reduce on a team");
/** Gives symmetric dest the product of the active set's source, for each of nreduce elements. Deprecated: use shmem_complexd_prod_reduce on a team. */
__extension__ void shmem_complexd_prod_to_all(double _Complex *dest, const double _Complex *source, int nreduce, int PE_start, int logPE_stride, int PE_size, double _Complex *pWrk, long *pSync) SOLOSHMEM_DEPRECATED("shmem_complexd_prod_reduce on a team");
#if SOLOSHMEM_LEVEL >= 99
/** Does nothing. Deprecated: use nothing: caches are coherent. */
void shmem_clear_cache_inv(void) SOLOSHMEM_DEPRECATED("nothing: caches are coherent");
/** Does nothing. Deprecated: use nothing: caches are coherent. */
void shmem_set_cache_inv(void) SOLOSHMEM_DEPRECATED("nothing: caches are coherent");
/** Does nothing. Deprecated: use nothing: caches are coherent. */
void shmem_clear_cache_line_inv(void *dest) SOLOSHMEM_DEPRECATED("nothing: caches are coherent");
/** Does nothing. Deprecated: use nothing: caches are coherent. */
void shmem_set_cache_line_inv(void *dest) SOLOSHMEM_DEPRECATED("nothing: caches are coherent");
/** Does nothing. Deprecated: use nothing: caches are coherent. */
void shmem_udcflush(void) SOLOSHMEM_DEPRECATED("nothing: caches are coherent");
/** Does nothing. Deprecated: use nothing: caches are coherent. */
void shmem_udcflush_line(void *dest) SOLOSHMEM_DEPRECATED("nothing: caches are coherent");
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint_atomic_fetch. */
unsigned int shmem_uint_fetch(const unsigned int *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulong_atomic_fetch. */
unsigned long shmem_ulong_fetch(const unsigned long *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulonglong_atomic_fetch. */
__extension__ unsigned long long shmem_ulonglong_fetch(const unsigned long long *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int32_atomic_fetch. */
int32_t shmem_int32_fetch(const int32_t *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int64_atomic_fetch. */
int64_t shmem_int64_fetch(const int64_t *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint32_atomic_fetch. */
uint32_t shmem_uint32_fetch(const uint32_t *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint64_atomic_fetch. */
uint64_t shmem_uint64_fetch(const uint64_t *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_size_atomic_fetch. */
size_t shmem_size_fetch(const size_t *source, int pe);
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ptrdiff_atomic_fetch. */
ptrdiff_t shmem_ptrdiff_fetch(const ptrdiff_t *source, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_uint_atomic_set. */
void shmem_uint_set(unsigned int *dest, unsigned int value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_ulong_atomic_set. */
void shmem_ulong_set(unsigned long *dest, unsigned long value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_ulonglong_atomic_set. */
__extension__ void shmem_ulonglong_set(unsigned long long *dest, unsigned long long value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_int32_atomic_set. */
void shmem_int32_set(int32_t *dest, int32_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_int64_atomic_set. */
void shmem_int64_set(int64_t *dest, int64_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_uint32_atomic_set. */
void shmem_uint32_set(uint32_t *dest, uint32_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_uint64_atomic_set. */
void shmem_uint64_set(uint64_t *dest, uint64_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_size_atomic_set. */
void shmem_size_set(size_t *dest, size_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_ptrdiff_atomic_set. */
void shmem_ptrdiff_set(ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint_atomic_swap. */
unsigned int shmem_uint_swap(unsigned int *dest, unsigned int value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulong_atomic_swap. */
unsigned long shmem_ulong_swap(unsigned long *dest, unsigned long value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulonglong_atomic_swap. */
__extension__ unsigned long long shmem_ulonglong_swap(unsigned long long *dest, unsigned long long value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int32_atomic_swap. */
int32_t shmem_int32_swap(int32_t *dest, int32_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int64_atomic_swap. */
int64_t shmem_int64_swap(int64_t *dest, int64_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint32_atomic_swap. */
uint32_t shmem_uint32_swap(uint32_t *dest, uint32_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint64_atomic_swap. */
uint64_t shmem_uint64_swap(uint64_t *dest, uint64_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_size_atomic_swap. */
size_t shmem_size_swap(size_t *dest, size_t value, int pe);
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ptrdiff_atomic_swap. */
ptrdiff_t shmem_ptrdiff_swap(ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint_atomic_compare_swap. */
unsigned int shmem_uint_cswap(unsigned int *dest, unsigned int cond, unsigned int value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulong_atomic_compare_swap. */
unsigned long shmem_ulong_cswap(unsigned long *dest, unsigned long cond, unsigned long value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulonglong_atomic_compare_swap. */
__extension__ unsigned long long shmem_ulonglong_cswap(unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int32_atomic_compare_swap. */
int32_t shmem_int32_cswap(int32_t *dest, int32_t cond, int32_t value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int64_atomic_compare_swap. */
int64_t shmem_int64_cswap(int64_t *dest, int64_t cond, int64_t value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint32_atomic_compare_swap. */
uint32_t shmem_uint32_cswap(uint32_t *dest, uint32_t cond, uint32_t value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint64_atomic_compare_swap. */
uint64_t shmem_uint64_cswap(uint64_t *dest, uint64_t cond, uint64_t value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_size_atomic_compare_swap. */
size_t shmem_size_cswap(size_t *dest, size_t cond, size_t value, int pe);
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ptrdiff_atomic_compare_swap. */
ptrdiff_t shmem_ptrdiff_cswap(ptrdiff_t *dest, ptrdiff_t cond, ptrdiff_t value, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint_atomic_fetch_inc. */
unsigned int shmem_uint_finc(unsigned int *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulong_atomic_fetch_inc. */
unsigned long shmem_ulong_finc(unsigned long *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulonglong_atomic_fetch_inc. */
__extension__ unsigned long long shmem_ulonglong_finc(unsigned long long *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int32_atomic_fetch_inc. */
int32_t shmem_int32_finc(int32_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int64_atomic_fetch_inc. */
int64_t shmem_int64_finc(int64_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint32_atomic_fetch_inc. */
uint32_t shmem_uint32_finc(uint32_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint64_atomic_fetch_inc. */
uint64_t shmem_uint64_finc(uint64_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_size_atomic_fetch_inc. */
size_t shmem_size_finc(size_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ptrdiff_atomic_fetch_inc. */
ptrdiff_t shmem_ptrdiff_finc(ptrdiff_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_uint_atomic_inc. */
void shmem_uint_inc(unsigned int *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_ulong_atomic_inc. */
void shmem_ulong_inc(unsigned long *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_ulonglong_atomic_inc. */
__extension__ void shmem_ulonglong_inc(unsigned long long *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_int32_atomic_inc. */
void shmem_int32_inc(int32_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_int64_atomic_inc. */
void shmem_int64_inc(int64_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_uint32_atomic_inc. */
void shmem_uint32_inc(uint32_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_uint64_atomic_inc. */
void shmem_uint64_inc(uint64_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_size_atomic_inc. */
void shmem_size_inc(size_t *dest, int pe);
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_ptrdiff_atomic_inc. */
void shmem_ptrdiff_inc(ptrdiff_t *dest, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint_atomic_fetch_add. */
unsigned int shmem_uint_fadd(unsigned int *dest, unsigned int value, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulong_atomic_fetch_add. */
unsigned long shmem_ulong_fadd(unsigned long *dest, unsigned long value, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulonglong_atomic_fetch_add. */
__extension__ unsigned long long shmem_ulonglong_fadd(unsigned long long *dest, unsigned long long value, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int32_atomic_fetch_add. */
int32_t shmem_int32_fadd(int32_t *dest, int32_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int64_atomic_fetch_add. */
int64_t shmem_int64_fadd(int64_t *dest, int64_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint32_atomic_fetch_add. */
uint32_t shmem_uint32_fadd(uint32_t *dest, uint32_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint64_atomic_fetch_add. */
uint64_t shmem_uint64_fadd(uint64_t *dest, uint64_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_size_atomic_fetch_add. */
size_t shmem_size_fadd(size_t *dest, size_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ptrdiff_atomic_fetch_add. */
ptrdiff_t shmem_ptrdiff_fadd(ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_uint_atomic_add. */
void shmem_uint_add(unsigned int *dest, unsigned int value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_ulong_atomic_add. */
void shmem_ulong_add(unsigned long *dest, unsigned long value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_ulonglong_atomic_add. */
__extension__ void shmem_ulonglong_add(unsigned long long *dest, unsigned long long value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_int32_atomic_add. */
void shmem_int32_add(int32_t *dest, int32_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_int64_atomic_add. */
void shmem_int64_add(int64_t *dest, int64_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_uint32_atomic_add. */
void shmem_uint32_add(uint32_t *dest, uint32_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_uint64_atomic_add. */
void shmem_uint64_add(uint64_t *dest, uint64_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_size_atomic_add. */
void shmem_size_add(size_t *dest, size_t value, int pe);
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_ptrdiff_atomic_add. */
void shmem_ptrdiff_add(ptrdiff_t *dest, ptrdiff_t value, int pe);
#endif
