/* C++ overloads of the shmemx_ routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Gives result the sum of all members' count local values, rounded once, whatever their order or split. Returns 0 on success. */
int shmemx_sum_exact(shmem_team_t team, float *result, const float *values, size_t count) __asm__("shmemx_float_sum_exact");
/** Gives result the sum of all members' count local values, rounded once, whatever their order or split. Returns 0 on success. */
int shmemx_sum_exact(shmem_team_t team, double *result, const double *values, size_t count) __asm__("shmemx_double_sum_exact");
/** As shmem_sum_reduce on symmetric arrays of nreduce elements, strictly in team order. */
int shmemx_sum_reduce_ordered(shmem_team_t team, float *dest, const float *source, size_t nreduce) __asm__("shmemx_float_sum_reduce_ordered");
/** As shmem_sum_reduce on symmetric arrays of nreduce elements, strictly in team order. */
int shmemx_sum_reduce_ordered(shmem_team_t team, double *dest, const double *source, size_t nreduce) __asm__("shmemx_double_sum_reduce_ordered");
/** As shmem_sum_reduce on symmetric arrays of nreduce elements, strictly in team order. */
int shmemx_sum_reduce_ordered(shmem_team_t team, long double *dest, const long double *source, size_t nreduce) __asm__("shmemx_longdouble_sum_reduce_ordered");
/** As shmem_sum_reduce on symmetric arrays of nreduce elements, strictly in team order. */
__extension__ int shmemx_sum_reduce_ordered(shmem_team_t team, float _Complex *dest, const float _Complex *source, size_t nreduce) __asm__("shmemx_complexf_sum_reduce_ordered");
/** As shmem_sum_reduce on symmetric arrays of nreduce elements, strictly in team order. */
__extension__ int shmemx_sum_reduce_ordered(shmem_team_t team, double _Complex *dest, const double _Complex *source, size_t nreduce) __asm__("shmemx_complexd_sum_reduce_ordered");
/** As shmem_prod_reduce on symmetric arrays of nreduce elements, strictly in team order. */
int shmemx_prod_reduce_ordered(shmem_team_t team, float *dest, const float *source, size_t nreduce) __asm__("shmemx_float_prod_reduce_ordered");
/** As shmem_prod_reduce on symmetric arrays of nreduce elements, strictly in team order. */
int shmemx_prod_reduce_ordered(shmem_team_t team, double *dest, const double *source, size_t nreduce) __asm__("shmemx_double_prod_reduce_ordered");
/** As shmem_prod_reduce on symmetric arrays of nreduce elements, strictly in team order. */
int shmemx_prod_reduce_ordered(shmem_team_t team, long double *dest, const long double *source, size_t nreduce) __asm__("shmemx_longdouble_prod_reduce_ordered");
/** As shmem_prod_reduce on symmetric arrays of nreduce elements, strictly in team order. */
__extension__ int shmemx_prod_reduce_ordered(shmem_team_t team, float _Complex *dest, const float _Complex *source, size_t nreduce) __asm__("shmemx_complexf_prod_reduce_ordered");
/** As shmem_prod_reduce on symmetric arrays of nreduce elements, strictly in team order. */
__extension__ int shmemx_prod_reduce_ordered(shmem_team_t team, double _Complex *dest, const double _Complex *source, size_t nreduce) __asm__("shmemx_complexd_prod_reduce_ordered");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, float *values_out, size_t *count_out, const int64_t *keys, const float *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_float_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, double *values_out, size_t *count_out, const int64_t *keys, const double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_double_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, long double *values_out, size_t *count_out, const int64_t *keys, const long double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longdouble_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, char *values_out, size_t *count_out, const int64_t *keys, const char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_char_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, signed char *values_out, size_t *count_out, const int64_t *keys, const signed char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_schar_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, short *values_out, size_t *count_out, const int64_t *keys, const short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_short_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, int *values_out, size_t *count_out, const int64_t *keys, const int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_int_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, long *values_out, size_t *count_out, const int64_t *keys, const long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_long_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
__extension__ int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, long long *values_out, size_t *count_out, const int64_t *keys, const long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longlong_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned char *values_out, size_t *count_out, const int64_t *keys, const unsigned char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uchar_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned short *values_out, size_t *count_out, const int64_t *keys, const unsigned short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ushort_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned int *values_out, size_t *count_out, const int64_t *keys, const unsigned int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uint_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned long *values_out, size_t *count_out, const int64_t *keys, const unsigned long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulong_sum_reduce_by_key");
/** Gives the key and the sum of each run of equal keys to the member where it starts. Returns 0 on success. */
__extension__ int shmemx_sum_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned long long *values_out, size_t *count_out, const int64_t *keys, const unsigned long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulonglong_sum_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, float *values_out, size_t *count_out, const int64_t *keys, const float *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_float_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, double *values_out, size_t *count_out, const int64_t *keys, const double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_double_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, long double *values_out, size_t *count_out, const int64_t *keys, const long double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longdouble_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, char *values_out, size_t *count_out, const int64_t *keys, const char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_char_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, signed char *values_out, size_t *count_out, const int64_t *keys, const signed char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_schar_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, short *values_out, size_t *count_out, const int64_t *keys, const short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_short_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, int *values_out, size_t *count_out, const int64_t *keys, const int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_int_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, long *values_out, size_t *count_out, const int64_t *keys, const long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_long_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
__extension__ int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, long long *values_out, size_t *count_out, const int64_t *keys, const long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longlong_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned char *values_out, size_t *count_out, const int64_t *keys, const unsigned char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uchar_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned short *values_out, size_t *count_out, const int64_t *keys, const unsigned short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ushort_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned int *values_out, size_t *count_out, const int64_t *keys, const unsigned int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uint_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned long *values_out, size_t *count_out, const int64_t *keys, const unsigned long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulong_prod_reduce_by_key");
/** Gives the key and the product of each run of equal keys to the member where it starts. Returns 0 on success. */
__extension__ int shmemx_prod_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned long long *values_out, size_t *count_out, const int64_t *keys, const unsigned long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulonglong_prod_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, float *values_out, size_t *count_out, const int64_t *keys, const float *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_float_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, double *values_out, size_t *count_out, const int64_t *keys, const double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_double_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, long double *values_out, size_t *count_out, const int64_t *keys, const long double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longdouble_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, char *values_out, size_t *count_out, const int64_t *keys, const char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_char_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, signed char *values_out, size_t *count_out, const int64_t *keys, const signed char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_schar_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, short *values_out, size_t *count_out, const int64_t *keys, const short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_short_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, int *values_out, size_t *count_out, const int64_t *keys, const int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_int_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, long *values_out, size_t *count_out, const int64_t *keys, const long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_long_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
__extension__ int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, long long *values_out, size_t *count_out, const int64_t *keys, const long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longlong_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned char *values_out, size_t *count_out, const int64_t *keys, const unsigned char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uchar_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned short *values_out, size_t *count_out, const int64_t *keys, const unsigned short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ushort_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned int *values_out, size_t *count_out, const int64_t *keys, const unsigned int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uint_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned long *values_out, size_t *count_out, const int64_t *keys, const unsigned long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulong_min_reduce_by_key");
/** Gives the key and the least of each run of equal keys to the member where it starts. Returns 0 on success. */
__extension__ int shmemx_min_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned long long *values_out, size_t *count_out, const int64_t *keys, const unsigned long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulonglong_min_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, float *values_out, size_t *count_out, const int64_t *keys, const float *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_float_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, double *values_out, size_t *count_out, const int64_t *keys, const double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_double_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, long double *values_out, size_t *count_out, const int64_t *keys, const long double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longdouble_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, char *values_out, size_t *count_out, const int64_t *keys, const char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_char_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, signed char *values_out, size_t *count_out, const int64_t *keys, const signed char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_schar_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, short *values_out, size_t *count_out, const int64_t *keys, const short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_short_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, int *values_out, size_t *count_out, const int64_t *keys, const int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_int_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, long *values_out, size_t *count_out, const int64_t *keys, const long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_long_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
__extension__ int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, long long *values_out, size_t *count_out, const int64_t *keys, const long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longlong_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned char *values_out, size_t *count_out, const int64_t *keys, const unsigned char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uchar_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned short *values_out, size_t *count_out, const int64_t *keys, const unsigned short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ushort_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned int *values_out, size_t *count_out, const int64_t *keys, const unsigned int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uint_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned long *values_out, size_t *count_out, const int64_t *keys, const unsigned long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulong_max_reduce_by_key");
/** Gives the key and the greatest of each run of equal keys to the member where it starts. Returns 0 on success. */
__extension__ int shmemx_max_reduce_by_key(shmem_team_t team, int64_t *keys_out, unsigned long long *values_out, size_t *count_out, const int64_t *keys, const unsigned long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulonglong_max_reduce_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, float *dest, const int64_t *keys, const float *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_float_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, double *dest, const int64_t *keys, const double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_double_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, long double *dest, const int64_t *keys, const long double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longdouble_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, char *dest, const int64_t *keys, const char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_char_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, signed char *dest, const int64_t *keys, const signed char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_schar_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, short *dest, const int64_t *keys, const short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_short_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, int *dest, const int64_t *keys, const int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_int_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, long *dest, const int64_t *keys, const long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_long_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
__extension__ int shmemx_sum_inscan_by_key(shmem_team_t team, long long *dest, const int64_t *keys, const long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longlong_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, unsigned char *dest, const int64_t *keys, const unsigned char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uchar_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, unsigned short *dest, const int64_t *keys, const unsigned short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ushort_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, unsigned int *dest, const int64_t *keys, const unsigned int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uint_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
int shmemx_sum_inscan_by_key(shmem_team_t team, unsigned long *dest, const int64_t *keys, const unsigned long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulong_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys up to and with itself. Returns 0 on success. */
__extension__ int shmemx_sum_inscan_by_key(shmem_team_t team, unsigned long long *dest, const int64_t *keys, const unsigned long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulonglong_sum_inscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, float *dest, const int64_t *keys, const float *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_float_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, double *dest, const int64_t *keys, const double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_double_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, long double *dest, const int64_t *keys, const long double *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longdouble_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, char *dest, const int64_t *keys, const char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_char_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, signed char *dest, const int64_t *keys, const signed char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_schar_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, short *dest, const int64_t *keys, const short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_short_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, int *dest, const int64_t *keys, const int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_int_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, long *dest, const int64_t *keys, const long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_long_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
__extension__ int shmemx_sum_exscan_by_key(shmem_team_t team, long long *dest, const int64_t *keys, const long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_longlong_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, unsigned char *dest, const int64_t *keys, const unsigned char *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uchar_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, unsigned short *dest, const int64_t *keys, const unsigned short *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ushort_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, unsigned int *dest, const int64_t *keys, const unsigned int *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_uint_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
int shmemx_sum_exscan_by_key(shmem_team_t team, unsigned long *dest, const int64_t *keys, const unsigned long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulong_sum_exscan_by_key");
/** Gives each of count local elements the sum of its run of equal keys before itself. Returns 0 on success. */
__extension__ int shmemx_sum_exscan_by_key(shmem_team_t team, unsigned long long *dest, const int64_t *keys, const unsigned long long *values, ptrdiff_t key_stride, ptrdiff_t value_stride, size_t count) __asm__("shmemx_ulonglong_sum_exscan_by_key");
