/* C++ overloads of the wait routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_wait_until(int *ivar, int cmp, int cmp_value) __asm__("shmem_int_wait_until");
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
__extension__ void shmem_wait_until(long long *ivar, int cmp, long long cmp_value) __asm__("shmem_longlong_wait_until");
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_wait_until(unsigned int *ivar, int cmp, unsigned int cmp_value) __asm__("shmem_uint_wait_until");
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
void shmem_wait_until(unsigned long *ivar, int cmp, unsigned long cmp_value) __asm__("shmem_ulong_wait_until");
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. */
__extension__ void shmem_wait_until(unsigned long long *ivar, int cmp, unsigned long long cmp_value) __asm__("shmem_ulonglong_wait_until");
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. Deprecated: use shmem_int_wait_until on an int. */
void shmem_wait_until(short *ivar, int cmp, short cmp_value) __asm__("shmem_short_wait_until") SOLOSHMEM_DEPRECATED("shmem_int_wait_until on an int");
/** Waits until this PE's symmetric ivar compares with cmp_value by cmp, such as SHMEM_CMP_EQ. Deprecated: use shmem_int_wait_until on an int. */
void shmem_wait_until(unsigned short *ivar, int cmp, unsigned short cmp_value) __asm__("shmem_ushort_wait_until") SOLOSHMEM_DEPRECATED("shmem_int_wait_until on an int");
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_test(int *ivar, int cmp, int cmp_value) __asm__("shmem_int_test");
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_test(long *ivar, int cmp, long cmp_value) __asm__("shmem_long_test");
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
__extension__ int shmem_test(long long *ivar, int cmp, long long cmp_value) __asm__("shmem_longlong_test");
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_test(unsigned int *ivar, int cmp, unsigned int cmp_value) __asm__("shmem_uint_test");
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
int shmem_test(unsigned long *ivar, int cmp, unsigned long cmp_value) __asm__("shmem_ulong_test");
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. */
__extension__ int shmem_test(unsigned long long *ivar, int cmp, unsigned long long cmp_value) __asm__("shmem_ulonglong_test");
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. Deprecated: use shmem_int_test on an int. */
int shmem_test(short *ivar, int cmp, short cmp_value) __asm__("shmem_short_test") SOLOSHMEM_DEPRECATED("shmem_int_test on an int");
/** Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, else 0. It does not wait. Deprecated: use shmem_int_test on an int. */
int shmem_test(unsigned short *ivar, int cmp, unsigned short cmp_value) __asm__("shmem_ushort_test") SOLOSHMEM_DEPRECATED("shmem_int_test on an int");
#if SOLOSHMEM_LEVEL >= 15
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_wait_until_all(int *ivars, size_t nelems, const int *status, int cmp, int cmp_value) __asm__("shmem_int_wait_until_all");
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_wait_until_all(long *ivars, size_t nelems, const int *status, int cmp, long cmp_value) __asm__("shmem_long_wait_until_all");
/** Waits until each of the nelems symmetric ivars has met the comparison. */
__extension__ void shmem_wait_until_all(long long *ivars, size_t nelems, const int *status, int cmp, long long cmp_value) __asm__("shmem_longlong_wait_until_all");
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_wait_until_all(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int cmp_value) __asm__("shmem_uint_wait_until_all");
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_wait_until_all(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long cmp_value) __asm__("shmem_ulong_wait_until_all");
/** Waits until each of the nelems symmetric ivars has met the comparison. */
__extension__ void shmem_wait_until_all(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long cmp_value) __asm__("shmem_ulonglong_wait_until_all");
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_wait_until_all_vector(int *ivars, size_t nelems, const int *status, int cmp, const int *cmp_values) __asm__("shmem_int_wait_until_all_vector");
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_wait_until_all_vector(long *ivars, size_t nelems, const int *status, int cmp, const long *cmp_values) __asm__("shmem_long_wait_until_all_vector");
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
__extension__ void shmem_wait_until_all_vector(long long *ivars, size_t nelems, const int *status, int cmp, const long long *cmp_values) __asm__("shmem_longlong_wait_until_all_vector");
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_wait_until_all_vector(unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *cmp_values) __asm__("shmem_uint_wait_until_all_vector");
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_wait_until_all_vector(unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *cmp_values) __asm__("shmem_ulong_wait_until_all_vector");
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
__extension__ void shmem_wait_until_all_vector(unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *cmp_values) __asm__("shmem_ulonglong_wait_until_all_vector");
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_wait_until_any(int *ivars, size_t nelems, const int *status, int cmp, int cmp_value) __asm__("shmem_int_wait_until_any");
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_wait_until_any(long *ivars, size_t nelems, const int *status, int cmp, long cmp_value) __asm__("shmem_long_wait_until_any");
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
__extension__ size_t shmem_wait_until_any(long long *ivars, size_t nelems, const int *status, int cmp, long long cmp_value) __asm__("shmem_longlong_wait_until_any");
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_wait_until_any(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int cmp_value) __asm__("shmem_uint_wait_until_any");
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_wait_until_any(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long cmp_value) __asm__("shmem_ulong_wait_until_any");
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
__extension__ size_t shmem_wait_until_any(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long cmp_value) __asm__("shmem_ulonglong_wait_until_any");
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_wait_until_any_vector(int *ivars, size_t nelems, const int *status, int cmp, const int *cmp_values) __asm__("shmem_int_wait_until_any_vector");
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_wait_until_any_vector(long *ivars, size_t nelems, const int *status, int cmp, const long *cmp_values) __asm__("shmem_long_wait_until_any_vector");
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
__extension__ size_t shmem_wait_until_any_vector(long long *ivars, size_t nelems, const int *status, int cmp, const long long *cmp_values) __asm__("shmem_longlong_wait_until_any_vector");
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_wait_until_any_vector(unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *cmp_values) __asm__("shmem_uint_wait_until_any_vector");
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_wait_until_any_vector(unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *cmp_values) __asm__("shmem_ulong_wait_until_any_vector");
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
__extension__ size_t shmem_wait_until_any_vector(unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *cmp_values) __asm__("shmem_ulonglong_wait_until_any_vector");
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_wait_until_some(int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int cmp_value) __asm__("shmem_int_wait_until_some");
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_wait_until_some(long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, long cmp_value) __asm__("shmem_long_wait_until_some");
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
__extension__ size_t shmem_wait_until_some(long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, long long cmp_value) __asm__("shmem_longlong_wait_until_some");
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_wait_until_some(unsigned int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned int cmp_value) __asm__("shmem_uint_wait_until_some");
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_wait_until_some(unsigned long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned long cmp_value) __asm__("shmem_ulong_wait_until_some");
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
__extension__ size_t shmem_wait_until_some(unsigned long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned long long cmp_value) __asm__("shmem_ulonglong_wait_until_some");
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_wait_until_some_vector(int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int *cmp_values) __asm__("shmem_int_wait_until_some_vector");
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_wait_until_some_vector(long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const long *cmp_values) __asm__("shmem_long_wait_until_some_vector");
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
__extension__ size_t shmem_wait_until_some_vector(long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const long long *cmp_values) __asm__("shmem_longlong_wait_until_some_vector");
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_wait_until_some_vector(unsigned int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned int *cmp_values) __asm__("shmem_uint_wait_until_some_vector");
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_wait_until_some_vector(unsigned long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned long *cmp_values) __asm__("shmem_ulong_wait_until_some_vector");
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
__extension__ size_t shmem_wait_until_some_vector(unsigned long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned long long *cmp_values) __asm__("shmem_ulonglong_wait_until_some_vector");
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_test_all(int *ivars, size_t nelems, const int *status, int cmp, int cmp_value) __asm__("shmem_int_test_all");
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_test_all(long *ivars, size_t nelems, const int *status, int cmp, long cmp_value) __asm__("shmem_long_test_all");
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
__extension__ int shmem_test_all(long long *ivars, size_t nelems, const int *status, int cmp, long long cmp_value) __asm__("shmem_longlong_test_all");
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_test_all(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int cmp_value) __asm__("shmem_uint_test_all");
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_test_all(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long cmp_value) __asm__("shmem_ulong_test_all");
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
__extension__ int shmem_test_all(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long cmp_value) __asm__("shmem_ulonglong_test_all");
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_test_all_vector(int *ivars, size_t nelems, const int *status, int cmp, const int *cmp_values) __asm__("shmem_int_test_all_vector");
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_test_all_vector(long *ivars, size_t nelems, const int *status, int cmp, const long *cmp_values) __asm__("shmem_long_test_all_vector");
/** As shmem_test_all, with a value for each word in cmp_values. */
__extension__ int shmem_test_all_vector(long long *ivars, size_t nelems, const int *status, int cmp, const long long *cmp_values) __asm__("shmem_longlong_test_all_vector");
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_test_all_vector(unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *cmp_values) __asm__("shmem_uint_test_all_vector");
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_test_all_vector(unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *cmp_values) __asm__("shmem_ulong_test_all_vector");
/** As shmem_test_all, with a value for each word in cmp_values. */
__extension__ int shmem_test_all_vector(unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *cmp_values) __asm__("shmem_ulonglong_test_all_vector");
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_test_any(int *ivars, size_t nelems, const int *status, int cmp, int cmp_value) __asm__("shmem_int_test_any");
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_test_any(long *ivars, size_t nelems, const int *status, int cmp, long cmp_value) __asm__("shmem_long_test_any");
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
__extension__ size_t shmem_test_any(long long *ivars, size_t nelems, const int *status, int cmp, long long cmp_value) __asm__("shmem_longlong_test_any");
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_test_any(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int cmp_value) __asm__("shmem_uint_test_any");
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_test_any(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long cmp_value) __asm__("shmem_ulong_test_any");
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
__extension__ size_t shmem_test_any(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long cmp_value) __asm__("shmem_ulonglong_test_any");
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_test_any_vector(int *ivars, size_t nelems, const int *status, int cmp, const int *cmp_values) __asm__("shmem_int_test_any_vector");
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_test_any_vector(long *ivars, size_t nelems, const int *status, int cmp, const long *cmp_values) __asm__("shmem_long_test_any_vector");
/** As shmem_test_any, with a value for each word in cmp_values. */
__extension__ size_t shmem_test_any_vector(long long *ivars, size_t nelems, const int *status, int cmp, const long long *cmp_values) __asm__("shmem_longlong_test_any_vector");
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_test_any_vector(unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *cmp_values) __asm__("shmem_uint_test_any_vector");
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_test_any_vector(unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *cmp_values) __asm__("shmem_ulong_test_any_vector");
/** As shmem_test_any, with a value for each word in cmp_values. */
__extension__ size_t shmem_test_any_vector(unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *cmp_values) __asm__("shmem_ulonglong_test_any_vector");
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_test_some(int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int cmp_value) __asm__("shmem_int_test_some");
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_test_some(long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, long cmp_value) __asm__("shmem_long_test_some");
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
__extension__ size_t shmem_test_some(long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, long long cmp_value) __asm__("shmem_longlong_test_some");
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_test_some(unsigned int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned int cmp_value) __asm__("shmem_uint_test_some");
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_test_some(unsigned long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned long cmp_value) __asm__("shmem_ulong_test_some");
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
__extension__ size_t shmem_test_some(unsigned long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned long long cmp_value) __asm__("shmem_ulonglong_test_some");
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_test_some_vector(int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int *cmp_values) __asm__("shmem_int_test_some_vector");
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_test_some_vector(long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const long *cmp_values) __asm__("shmem_long_test_some_vector");
/** As shmem_test_some, with a value for each word in cmp_values. */
__extension__ size_t shmem_test_some_vector(long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const long long *cmp_values) __asm__("shmem_longlong_test_some_vector");
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_test_some_vector(unsigned int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned int *cmp_values) __asm__("shmem_uint_test_some_vector");
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_test_some_vector(unsigned long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned long *cmp_values) __asm__("shmem_ulong_test_some_vector");
/** As shmem_test_some, with a value for each word in cmp_values. */
__extension__ size_t shmem_test_some_vector(unsigned long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned long long *cmp_values) __asm__("shmem_ulonglong_test_some_vector");
#endif
#if SOLOSHMEM_LEVEL >= 99
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_wait_until_all(short *ivars, size_t nelems, const int *status, int cmp, short cmp_value) __asm__("shmem_short_wait_until_all");
/** Waits until each of the nelems symmetric ivars has met the comparison. */
void shmem_wait_until_all(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short cmp_value) __asm__("shmem_ushort_wait_until_all");
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_wait_until_all_vector(short *ivars, size_t nelems, const int *status, int cmp, const short *cmp_values) __asm__("shmem_short_wait_until_all_vector");
/** As shmem_wait_until_all, with a value for each word in cmp_values. */
void shmem_wait_until_all_vector(unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *cmp_values) __asm__("shmem_ushort_wait_until_all_vector");
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_wait_until_any(short *ivars, size_t nelems, const int *status, int cmp, short cmp_value) __asm__("shmem_short_wait_until_any");
/** Waits until one of the nelems symmetric ivars meets the comparison. Returns its index, or SIZE_MAX if status leaves out all. */
size_t shmem_wait_until_any(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short cmp_value) __asm__("shmem_ushort_wait_until_any");
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_wait_until_any_vector(short *ivars, size_t nelems, const int *status, int cmp, const short *cmp_values) __asm__("shmem_short_wait_until_any_vector");
/** As shmem_wait_until_any, with a value for each word in cmp_values. */
size_t shmem_wait_until_any_vector(unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *cmp_values) __asm__("shmem_ushort_wait_until_any_vector");
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_wait_until_some(short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, short cmp_value) __asm__("shmem_short_wait_until_some");
/** Waits until some of the nelems symmetric ivars meet the comparison. Stores their indices, and returns how many. */
size_t shmem_wait_until_some(unsigned short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned short cmp_value) __asm__("shmem_ushort_wait_until_some");
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_wait_until_some_vector(short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const short *cmp_values) __asm__("shmem_short_wait_until_some_vector");
/** As shmem_wait_until_some, with a value for each word in cmp_values. */
size_t shmem_wait_until_some_vector(unsigned short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned short *cmp_values) __asm__("shmem_ushort_wait_until_some_vector");
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_test_all(short *ivars, size_t nelems, const int *status, int cmp, short cmp_value) __asm__("shmem_short_test_all");
/** Returns 1 if all the nelems symmetric ivars meet the comparison, else 0. */
int shmem_test_all(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short cmp_value) __asm__("shmem_ushort_test_all");
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_test_all_vector(short *ivars, size_t nelems, const int *status, int cmp, const short *cmp_values) __asm__("shmem_short_test_all_vector");
/** As shmem_test_all, with a value for each word in cmp_values. */
int shmem_test_all_vector(unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *cmp_values) __asm__("shmem_ushort_test_all_vector");
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_test_any(short *ivars, size_t nelems, const int *status, int cmp, short cmp_value) __asm__("shmem_short_test_any");
/** Returns the index of one of the nelems symmetric ivars that meets the comparison, or SIZE_MAX. */
size_t shmem_test_any(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short cmp_value) __asm__("shmem_ushort_test_any");
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_test_any_vector(short *ivars, size_t nelems, const int *status, int cmp, const short *cmp_values) __asm__("shmem_short_test_any_vector");
/** As shmem_test_any, with a value for each word in cmp_values. */
size_t shmem_test_any_vector(unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *cmp_values) __asm__("shmem_ushort_test_any_vector");
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_test_some(short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, short cmp_value) __asm__("shmem_short_test_some");
/** Stores the indices of those of the nelems symmetric ivars that meet the comparison, and returns how many. */
size_t shmem_test_some(unsigned short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned short cmp_value) __asm__("shmem_ushort_test_some");
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_test_some_vector(short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const short *cmp_values) __asm__("shmem_short_test_some_vector");
/** As shmem_test_some, with a value for each word in cmp_values. */
size_t shmem_test_some_vector(unsigned short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned short *cmp_values) __asm__("shmem_ushort_test_some_vector");
#endif
