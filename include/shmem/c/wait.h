/* The wait routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_int_wait_until(int *ivar, int cmp, int cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_long_wait_until(long *ivar, int cmp, long cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
__extension__ void shmem_longlong_wait_until(long long *ivar, int cmp, long long cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_uint_wait_until(unsigned int *ivar, int cmp, unsigned int cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_ulong_wait_until(unsigned long *ivar, int cmp, unsigned long cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
__extension__ void shmem_ulonglong_wait_until(unsigned long long *ivar, int cmp, unsigned long long cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_int32_wait_until(int32_t *ivar, int cmp, int32_t cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_int64_wait_until(int64_t *ivar, int cmp, int64_t cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_uint32_wait_until(uint32_t *ivar, int cmp, uint32_t cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_uint64_wait_until(uint64_t *ivar, int cmp, uint64_t cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_size_wait_until(size_t *ivar, int cmp, size_t cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_ptrdiff_wait_until(ptrdiff_t *ivar, int cmp, ptrdiff_t cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. Deprecated: use shmem_int_wait_until on an int. */
void shmem_short_wait_until(short *ivar, int cmp, short cmp_value);
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. Deprecated: use shmem_int_wait_until on an int. */
void shmem_ushort_wait_until(unsigned short *ivar, int cmp, unsigned short cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_int_test(int *ivar, int cmp, int cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_long_test(long *ivar, int cmp, long cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
__extension__ int shmem_longlong_test(long long *ivar, int cmp, long long cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_uint_test(unsigned int *ivar, int cmp, unsigned int cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_ulong_test(unsigned long *ivar, int cmp, unsigned long cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
__extension__ int shmem_ulonglong_test(unsigned long long *ivar, int cmp, unsigned long long cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_int32_test(int32_t *ivar, int cmp, int32_t cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_int64_test(int64_t *ivar, int cmp, int64_t cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_uint32_test(uint32_t *ivar, int cmp, uint32_t cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_uint64_test(uint64_t *ivar, int cmp, uint64_t cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_size_test(size_t *ivar, int cmp, size_t cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_ptrdiff_test(ptrdiff_t *ivar, int cmp, ptrdiff_t cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. Deprecated: use shmem_int_test on an int. */
int shmem_short_test(short *ivar, int cmp, short cmp_value);
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. Deprecated: use shmem_int_test on an int. */
int shmem_ushort_test(unsigned short *ivar, int cmp, unsigned short cmp_value);
#if SOLOSHMEM_LEVEL >= 15
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_int_wait_until_all(int *ivars, size_t nelems, const int *status, int cmp, int cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_long_wait_until_all(long *ivars, size_t nelems, const int *status, int cmp, long cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
__extension__ void shmem_longlong_wait_until_all(long long *ivars, size_t nelems, const int *status, int cmp, long long cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_uint_wait_until_all(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_ulong_wait_until_all(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
__extension__ void shmem_ulonglong_wait_until_all(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_int32_wait_until_all(int32_t *ivars, size_t nelems, const int *status, int cmp, int32_t cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_int64_wait_until_all(int64_t *ivars, size_t nelems, const int *status, int cmp, int64_t cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_uint32_wait_until_all(uint32_t *ivars, size_t nelems, const int *status, int cmp, uint32_t cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_uint64_wait_until_all(uint64_t *ivars, size_t nelems, const int *status, int cmp, uint64_t cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_size_wait_until_all(size_t *ivars, size_t nelems, const int *status, int cmp, size_t cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_ptrdiff_wait_until_all(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, ptrdiff_t cmp_value);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_int_wait_until_all_vector(int *ivars, size_t nelems, const int *status, int cmp, const int *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_long_wait_until_all_vector(long *ivars, size_t nelems, const int *status, int cmp, const long *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
__extension__ void shmem_longlong_wait_until_all_vector(long long *ivars, size_t nelems, const int *status, int cmp, const long long *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_uint_wait_until_all_vector(unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_ulong_wait_until_all_vector(unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
__extension__ void shmem_ulonglong_wait_until_all_vector(unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_int32_wait_until_all_vector(int32_t *ivars, size_t nelems, const int *status, int cmp, const int32_t *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_int64_wait_until_all_vector(int64_t *ivars, size_t nelems, const int *status, int cmp, const int64_t *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_uint32_wait_until_all_vector(uint32_t *ivars, size_t nelems, const int *status, int cmp, const uint32_t *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_uint64_wait_until_all_vector(uint64_t *ivars, size_t nelems, const int *status, int cmp, const uint64_t *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_size_wait_until_all_vector(size_t *ivars, size_t nelems, const int *status, int cmp, const size_t *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_ptrdiff_wait_until_all_vector(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, const ptrdiff_t *cmp_values);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_int_wait_until_any(int *ivars, size_t nelems, const int *status, int cmp, int cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_long_wait_until_any(long *ivars, size_t nelems, const int *status, int cmp, long cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
__extension__ size_t shmem_longlong_wait_until_any(long long *ivars, size_t nelems, const int *status, int cmp, long long cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_uint_wait_until_any(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_ulong_wait_until_any(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
__extension__ size_t shmem_ulonglong_wait_until_any(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_int32_wait_until_any(int32_t *ivars, size_t nelems, const int *status, int cmp, int32_t cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_int64_wait_until_any(int64_t *ivars, size_t nelems, const int *status, int cmp, int64_t cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_uint32_wait_until_any(uint32_t *ivars, size_t nelems, const int *status, int cmp, uint32_t cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_uint64_wait_until_any(uint64_t *ivars, size_t nelems, const int *status, int cmp, uint64_t cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_size_wait_until_any(size_t *ivars, size_t nelems, const int *status, int cmp, size_t cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_ptrdiff_wait_until_any(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, ptrdiff_t cmp_value);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_int_wait_until_any_vector(int *ivars, size_t nelems, const int *status, int cmp, const int *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_long_wait_until_any_vector(long *ivars, size_t nelems, const int *status, int cmp, const long *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
__extension__ size_t shmem_longlong_wait_until_any_vector(long long *ivars, size_t nelems, const int *status, int cmp, const long long *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_uint_wait_until_any_vector(unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_ulong_wait_until_any_vector(unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
__extension__ size_t shmem_ulonglong_wait_until_any_vector(unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_int32_wait_until_any_vector(int32_t *ivars, size_t nelems, const int *status, int cmp, const int32_t *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_int64_wait_until_any_vector(int64_t *ivars, size_t nelems, const int *status, int cmp, const int64_t *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_uint32_wait_until_any_vector(uint32_t *ivars, size_t nelems, const int *status, int cmp, const uint32_t *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_uint64_wait_until_any_vector(uint64_t *ivars, size_t nelems, const int *status, int cmp, const uint64_t *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_size_wait_until_any_vector(size_t *ivars, size_t nelems, const int *status, int cmp, const size_t *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_ptrdiff_wait_until_any_vector(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, const ptrdiff_t *cmp_values);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_int_wait_until_some(int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_long_wait_until_some(long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, long cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
__extension__ size_t shmem_longlong_wait_until_some(long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, long long cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_uint_wait_until_some(unsigned int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned int cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_ulong_wait_until_some(unsigned long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned long cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
__extension__ size_t shmem_ulonglong_wait_until_some(unsigned long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned long long cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_int32_wait_until_some(int32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int32_t cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_int64_wait_until_some(int64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int64_t cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_uint32_wait_until_some(uint32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, uint32_t cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_uint64_wait_until_some(uint64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, uint64_t cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_size_wait_until_some(size_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, size_t cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_ptrdiff_wait_until_some(ptrdiff_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, ptrdiff_t cmp_value);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_int_wait_until_some_vector(int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_long_wait_until_some_vector(long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const long *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
__extension__ size_t shmem_longlong_wait_until_some_vector(long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const long long *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_uint_wait_until_some_vector(unsigned int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned int *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_ulong_wait_until_some_vector(unsigned long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned long *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
__extension__ size_t shmem_ulonglong_wait_until_some_vector(unsigned long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned long long *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_int32_wait_until_some_vector(int32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int32_t *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_int64_wait_until_some_vector(int64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int64_t *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_uint32_wait_until_some_vector(uint32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const uint32_t *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_uint64_wait_until_some_vector(uint64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const uint64_t *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_size_wait_until_some_vector(size_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const size_t *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_ptrdiff_wait_until_some_vector(ptrdiff_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const ptrdiff_t *cmp_values);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_int_test_all(int *ivars, size_t nelems, const int *status, int cmp, int cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_long_test_all(long *ivars, size_t nelems, const int *status, int cmp, long cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
__extension__ int shmem_longlong_test_all(long long *ivars, size_t nelems, const int *status, int cmp, long long cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_uint_test_all(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_ulong_test_all(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
__extension__ int shmem_ulonglong_test_all(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_int32_test_all(int32_t *ivars, size_t nelems, const int *status, int cmp, int32_t cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_int64_test_all(int64_t *ivars, size_t nelems, const int *status, int cmp, int64_t cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_uint32_test_all(uint32_t *ivars, size_t nelems, const int *status, int cmp, uint32_t cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_uint64_test_all(uint64_t *ivars, size_t nelems, const int *status, int cmp, uint64_t cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_size_test_all(size_t *ivars, size_t nelems, const int *status, int cmp, size_t cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_ptrdiff_test_all(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, ptrdiff_t cmp_value);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_int_test_all_vector(int *ivars, size_t nelems, const int *status, int cmp, const int *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_long_test_all_vector(long *ivars, size_t nelems, const int *status, int cmp, const long *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
__extension__ int shmem_longlong_test_all_vector(long long *ivars, size_t nelems, const int *status, int cmp, const long long *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_uint_test_all_vector(unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_ulong_test_all_vector(unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
__extension__ int shmem_ulonglong_test_all_vector(unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_int32_test_all_vector(int32_t *ivars, size_t nelems, const int *status, int cmp, const int32_t *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_int64_test_all_vector(int64_t *ivars, size_t nelems, const int *status, int cmp, const int64_t *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_uint32_test_all_vector(uint32_t *ivars, size_t nelems, const int *status, int cmp, const uint32_t *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_uint64_test_all_vector(uint64_t *ivars, size_t nelems, const int *status, int cmp, const uint64_t *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_size_test_all_vector(size_t *ivars, size_t nelems, const int *status, int cmp, const size_t *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_ptrdiff_test_all_vector(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, const ptrdiff_t *cmp_values);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_int_test_any(int *ivars, size_t nelems, const int *status, int cmp, int cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_long_test_any(long *ivars, size_t nelems, const int *status, int cmp, long cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
__extension__ size_t shmem_longlong_test_any(long long *ivars, size_t nelems, const int *status, int cmp, long long cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_uint_test_any(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_ulong_test_any(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
__extension__ size_t shmem_ulonglong_test_any(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_int32_test_any(int32_t *ivars, size_t nelems, const int *status, int cmp, int32_t cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_int64_test_any(int64_t *ivars, size_t nelems, const int *status, int cmp, int64_t cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_uint32_test_any(uint32_t *ivars, size_t nelems, const int *status, int cmp, uint32_t cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_uint64_test_any(uint64_t *ivars, size_t nelems, const int *status, int cmp, uint64_t cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_size_test_any(size_t *ivars, size_t nelems, const int *status, int cmp, size_t cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_ptrdiff_test_any(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, ptrdiff_t cmp_value);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_int_test_any_vector(int *ivars, size_t nelems, const int *status, int cmp, const int *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_long_test_any_vector(long *ivars, size_t nelems, const int *status, int cmp, const long *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
__extension__ size_t shmem_longlong_test_any_vector(long long *ivars, size_t nelems, const int *status, int cmp, const long long *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_uint_test_any_vector(unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_ulong_test_any_vector(unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
__extension__ size_t shmem_ulonglong_test_any_vector(unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_int32_test_any_vector(int32_t *ivars, size_t nelems, const int *status, int cmp, const int32_t *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_int64_test_any_vector(int64_t *ivars, size_t nelems, const int *status, int cmp, const int64_t *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_uint32_test_any_vector(uint32_t *ivars, size_t nelems, const int *status, int cmp, const uint32_t *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_uint64_test_any_vector(uint64_t *ivars, size_t nelems, const int *status, int cmp, const uint64_t *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_size_test_any_vector(size_t *ivars, size_t nelems, const int *status, int cmp, const size_t *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_ptrdiff_test_any_vector(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, const ptrdiff_t *cmp_values);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_int_test_some(int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_long_test_some(long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, long cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
__extension__ size_t shmem_longlong_test_some(long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, long long cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_uint_test_some(unsigned int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned int cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_ulong_test_some(unsigned long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned long cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
__extension__ size_t shmem_ulonglong_test_some(unsigned long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned long long cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_int32_test_some(int32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int32_t cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_int64_test_some(int64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int64_t cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_uint32_test_some(uint32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, uint32_t cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_uint64_test_some(uint64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, uint64_t cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_size_test_some(size_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, size_t cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_ptrdiff_test_some(ptrdiff_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, ptrdiff_t cmp_value);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_int_test_some_vector(int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_long_test_some_vector(long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const long *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
__extension__ size_t shmem_longlong_test_some_vector(long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const long long *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_uint_test_some_vector(unsigned int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned int *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_ulong_test_some_vector(unsigned long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned long *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
__extension__ size_t shmem_ulonglong_test_some_vector(unsigned long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned long long *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_int32_test_some_vector(int32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int32_t *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_int64_test_some_vector(int64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int64_t *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_uint32_test_some_vector(uint32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const uint32_t *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_uint64_test_some_vector(uint64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const uint64_t *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_size_test_some_vector(size_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const size_t *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_ptrdiff_test_some_vector(ptrdiff_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const ptrdiff_t *cmp_values);
#endif
#if SOLOSHMEM_LEVEL >= 99
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_short_wait_until_all(short *ivars, size_t nelems, const int *status, int cmp, short cmp_value);
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_ushort_wait_until_all(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short cmp_value);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_short_wait_until_all_vector(short *ivars, size_t nelems, const int *status, int cmp, const short *cmp_values);
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_ushort_wait_until_all_vector(unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *cmp_values);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_short_wait_until_any(short *ivars, size_t nelems, const int *status, int cmp, short cmp_value);
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_ushort_wait_until_any(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short cmp_value);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_short_wait_until_any_vector(short *ivars, size_t nelems, const int *status, int cmp, const short *cmp_values);
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_ushort_wait_until_any_vector(unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *cmp_values);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_short_wait_until_some(short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, short cmp_value);
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_ushort_wait_until_some(unsigned short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned short cmp_value);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_short_wait_until_some_vector(short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const short *cmp_values);
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_ushort_wait_until_some_vector(unsigned short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned short *cmp_values);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_short_test_all(short *ivars, size_t nelems, const int *status, int cmp, short cmp_value);
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_ushort_test_all(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short cmp_value);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_short_test_all_vector(short *ivars, size_t nelems, const int *status, int cmp, const short *cmp_values);
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_ushort_test_all_vector(unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *cmp_values);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_short_test_any(short *ivars, size_t nelems, const int *status, int cmp, short cmp_value);
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_ushort_test_any(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short cmp_value);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_short_test_any_vector(short *ivars, size_t nelems, const int *status, int cmp, const short *cmp_values);
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_ushort_test_any_vector(unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *cmp_values);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_short_test_some(short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, short cmp_value);
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_ushort_test_some(unsigned short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned short cmp_value);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_short_test_some_vector(short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const short *cmp_values);
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_ushort_test_some_vector(unsigned short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned short *cmp_values);
#endif
