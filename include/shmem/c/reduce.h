/* The reduce routines. Written by tools/generate_headers.py. */
/* clang-format off */
#if SOLOSHMEM_LEVEL >= 15
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uchar_and_reduce(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ushort_and_reduce(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint_and_reduce(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ulong_and_reduce(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_ulonglong_and_reduce(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int8_and_reduce(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int16_and_reduce(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int32_and_reduce(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int64_and_reduce(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint8_and_reduce(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint16_and_reduce(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint32_and_reduce(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint64_and_reduce(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise AND of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_size_and_reduce(shmem_team_t team, size_t *dest, const size_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uchar_or_reduce(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ushort_or_reduce(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint_or_reduce(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ulong_or_reduce(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_ulonglong_or_reduce(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int8_or_reduce(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int16_or_reduce(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int32_or_reduce(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int64_or_reduce(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint8_or_reduce(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint16_or_reduce(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint32_or_reduce(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint64_or_reduce(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise OR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_size_or_reduce(shmem_team_t team, size_t *dest, const size_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uchar_xor_reduce(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ushort_xor_reduce(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint_xor_reduce(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ulong_xor_reduce(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_ulonglong_xor_reduce(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int8_xor_reduce(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int16_xor_reduce(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int32_xor_reduce(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int64_xor_reduce(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint8_xor_reduce(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint16_xor_reduce(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint32_xor_reduce(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint64_xor_reduce(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the bitwise XOR of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_size_xor_reduce(shmem_team_t team, size_t *dest, const size_t *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_float_max_reduce(shmem_team_t team, float *dest, const float *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_double_max_reduce(shmem_team_t team, double *dest, const double *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_longdouble_max_reduce(shmem_team_t team, long double *dest, const long double *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_char_max_reduce(shmem_team_t team, char *dest, const char *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_schar_max_reduce(shmem_team_t team, signed char *dest, const signed char *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_short_max_reduce(shmem_team_t team, short *dest, const short *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int_max_reduce(shmem_team_t team, int *dest, const int *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_long_max_reduce(shmem_team_t team, long *dest, const long *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_longlong_max_reduce(shmem_team_t team, long long *dest, const long long *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uchar_max_reduce(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ushort_max_reduce(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint_max_reduce(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ulong_max_reduce(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_ulonglong_max_reduce(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int8_max_reduce(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int16_max_reduce(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int32_max_reduce(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int64_max_reduce(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint8_max_reduce(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint16_max_reduce(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint32_max_reduce(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint64_max_reduce(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_size_max_reduce(shmem_team_t team, size_t *dest, const size_t *source, size_t nreduce);
/** Gives each member's symmetric dest the greatest of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ptrdiff_max_reduce(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_float_min_reduce(shmem_team_t team, float *dest, const float *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_double_min_reduce(shmem_team_t team, double *dest, const double *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_longdouble_min_reduce(shmem_team_t team, long double *dest, const long double *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_char_min_reduce(shmem_team_t team, char *dest, const char *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_schar_min_reduce(shmem_team_t team, signed char *dest, const signed char *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_short_min_reduce(shmem_team_t team, short *dest, const short *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int_min_reduce(shmem_team_t team, int *dest, const int *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_long_min_reduce(shmem_team_t team, long *dest, const long *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_longlong_min_reduce(shmem_team_t team, long long *dest, const long long *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uchar_min_reduce(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ushort_min_reduce(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint_min_reduce(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ulong_min_reduce(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_ulonglong_min_reduce(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int8_min_reduce(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int16_min_reduce(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int32_min_reduce(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int64_min_reduce(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint8_min_reduce(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint16_min_reduce(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint32_min_reduce(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint64_min_reduce(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_size_min_reduce(shmem_team_t team, size_t *dest, const size_t *source, size_t nreduce);
/** Gives each member's symmetric dest the least of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ptrdiff_min_reduce(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_float_sum_reduce(shmem_team_t team, float *dest, const float *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_double_sum_reduce(shmem_team_t team, double *dest, const double *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_longdouble_sum_reduce(shmem_team_t team, long double *dest, const long double *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_char_sum_reduce(shmem_team_t team, char *dest, const char *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_schar_sum_reduce(shmem_team_t team, signed char *dest, const signed char *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_short_sum_reduce(shmem_team_t team, short *dest, const short *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int_sum_reduce(shmem_team_t team, int *dest, const int *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_long_sum_reduce(shmem_team_t team, long *dest, const long *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_longlong_sum_reduce(shmem_team_t team, long long *dest, const long long *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uchar_sum_reduce(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ushort_sum_reduce(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint_sum_reduce(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ulong_sum_reduce(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_ulonglong_sum_reduce(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int8_sum_reduce(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int16_sum_reduce(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int32_sum_reduce(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int64_sum_reduce(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint8_sum_reduce(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint16_sum_reduce(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint32_sum_reduce(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint64_sum_reduce(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_size_sum_reduce(shmem_team_t team, size_t *dest, const size_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ptrdiff_sum_reduce(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_complexf_sum_reduce(shmem_team_t team, float _Complex *dest, const float _Complex *source, size_t nreduce);
/** Gives each member's symmetric dest the sum of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_complexd_sum_reduce(shmem_team_t team, double _Complex *dest, const double _Complex *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_float_prod_reduce(shmem_team_t team, float *dest, const float *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_double_prod_reduce(shmem_team_t team, double *dest, const double *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_longdouble_prod_reduce(shmem_team_t team, long double *dest, const long double *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_char_prod_reduce(shmem_team_t team, char *dest, const char *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_schar_prod_reduce(shmem_team_t team, signed char *dest, const signed char *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_short_prod_reduce(shmem_team_t team, short *dest, const short *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int_prod_reduce(shmem_team_t team, int *dest, const int *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_long_prod_reduce(shmem_team_t team, long *dest, const long *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_longlong_prod_reduce(shmem_team_t team, long long *dest, const long long *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uchar_prod_reduce(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ushort_prod_reduce(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint_prod_reduce(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ulong_prod_reduce(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_ulonglong_prod_reduce(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int8_prod_reduce(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int16_prod_reduce(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int32_prod_reduce(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_int64_prod_reduce(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint8_prod_reduce(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint16_prod_reduce(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint32_prod_reduce(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_uint64_prod_reduce(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_size_prod_reduce(shmem_team_t team, size_t *dest, const size_t *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
int shmem_ptrdiff_prod_reduce(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_complexf_prod_reduce(shmem_team_t team, float _Complex *dest, const float _Complex *source, size_t nreduce);
/** Gives each member's symmetric dest the product of the members' source, for each of nreduce elements. Returns 0 on success. */
__extension__ int shmem_complexd_prod_reduce(shmem_team_t team, double _Complex *dest, const double _Complex *source, size_t nreduce);
#endif
#if SOLOSHMEM_LEVEL >= 16
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_float_sum_inscan(shmem_team_t team, float *dest, const float *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_double_sum_inscan(shmem_team_t team, double *dest, const double *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_longdouble_sum_inscan(shmem_team_t team, long double *dest, const long double *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_char_sum_inscan(shmem_team_t team, char *dest, const char *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_schar_sum_inscan(shmem_team_t team, signed char *dest, const signed char *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_short_sum_inscan(shmem_team_t team, short *dest, const short *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_int_sum_inscan(shmem_team_t team, int *dest, const int *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_long_sum_inscan(shmem_team_t team, long *dest, const long *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
__extension__ int shmem_longlong_sum_inscan(shmem_team_t team, long long *dest, const long long *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_uchar_sum_inscan(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_ushort_sum_inscan(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_uint_sum_inscan(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_ulong_sum_inscan(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
__extension__ int shmem_ulonglong_sum_inscan(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_int8_sum_inscan(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_int16_sum_inscan(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_int32_sum_inscan(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_int64_sum_inscan(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_uint8_sum_inscan(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_uint16_sum_inscan(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_uint32_sum_inscan(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_uint64_sum_inscan(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_size_sum_inscan(shmem_team_t team, size_t *dest, const size_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
int shmem_ptrdiff_sum_inscan(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
__extension__ int shmem_complexf_sum_inscan(shmem_team_t team, float _Complex *dest, const float _Complex *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members up to and with this one, for each of nelems elements. Returns 0 on success. */
__extension__ int shmem_complexd_sum_inscan(shmem_team_t team, double _Complex *dest, const double _Complex *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_float_sum_exscan(shmem_team_t team, float *dest, const float *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_double_sum_exscan(shmem_team_t team, double *dest, const double *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_longdouble_sum_exscan(shmem_team_t team, long double *dest, const long double *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_char_sum_exscan(shmem_team_t team, char *dest, const char *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_schar_sum_exscan(shmem_team_t team, signed char *dest, const signed char *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_short_sum_exscan(shmem_team_t team, short *dest, const short *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_int_sum_exscan(shmem_team_t team, int *dest, const int *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_long_sum_exscan(shmem_team_t team, long *dest, const long *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
__extension__ int shmem_longlong_sum_exscan(shmem_team_t team, long long *dest, const long long *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_uchar_sum_exscan(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_ushort_sum_exscan(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_uint_sum_exscan(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_ulong_sum_exscan(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
__extension__ int shmem_ulonglong_sum_exscan(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_int8_sum_exscan(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_int16_sum_exscan(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_int32_sum_exscan(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_int64_sum_exscan(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_uint8_sum_exscan(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_uint16_sum_exscan(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_uint32_sum_exscan(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_uint64_sum_exscan(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_size_sum_exscan(shmem_team_t team, size_t *dest, const size_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
int shmem_ptrdiff_sum_exscan(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
__extension__ int shmem_complexf_sum_exscan(shmem_team_t team, float _Complex *dest, const float _Complex *source, size_t nelems);
/** Gives symmetric dest the sum of source over the members before this one, for each of nelems elements. Returns 0 on success. */
__extension__ int shmem_complexd_sum_exscan(shmem_team_t team, double _Complex *dest, const double _Complex *source, size_t nelems);
#endif
