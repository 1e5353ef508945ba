/* Generic names of the shmemx_ routines. Written by tools/generate_headers.py. */
/* clang-format off */
#define shmemx_sum_exact(...) \
    /* Arguments: team, result, values, count */ \
    /* Gives result the sum of all members' count local values, rounded once, */ \
    /* whatever their order or split. Returns 0 on success. */ \
    SOLOSHMEM_GENERICX_SUM_EXACT(__VA_ARGS__)
#define SOLOSHMEM_GENERICX_SUM_EXACT(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmemx_float_sum_exact, double: shmemx_double_sum_exact)(__VA_ARGS__)
#define shmemx_sum_reduce_ordered(...) \
    /* Arguments: team, dest, source, nreduce */ \
    /* As shmem_sum_reduce on symmetric arrays of nreduce elements, strictly */ \
    /* in team order. */ \
    SOLOSHMEM_GENERICX_SUM_REDUCE_ORDERED(__VA_ARGS__)
#define SOLOSHMEM_GENERICX_SUM_REDUCE_ORDERED(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmemx_float_sum_reduce_ordered, double: shmemx_double_sum_reduce_ordered, long double: shmemx_longdouble_sum_reduce_ordered, float _Complex: shmemx_complexf_sum_reduce_ordered, double _Complex: shmemx_complexd_sum_reduce_ordered)(__VA_ARGS__)
#define shmemx_prod_reduce_ordered(...) \
    /* Arguments: team, dest, source, nreduce */ \
    /* As shmem_prod_reduce on symmetric arrays of nreduce elements, strictly */ \
    /* in team order. */ \
    SOLOSHMEM_GENERICX_PROD_REDUCE_ORDERED(__VA_ARGS__)
#define SOLOSHMEM_GENERICX_PROD_REDUCE_ORDERED(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmemx_float_prod_reduce_ordered, double: shmemx_double_prod_reduce_ordered, long double: shmemx_longdouble_prod_reduce_ordered, float _Complex: shmemx_complexf_prod_reduce_ordered, double _Complex: shmemx_complexd_prod_reduce_ordered)(__VA_ARGS__)
#define shmemx_sum_reduce_by_key(...) \
    /* Arguments: team, keys_out, values_out, count_out, keys, values, */ \
    /* key_stride, value_stride, count */ \
    /* Gives the key and the sum of each run of equal keys to the member */ \
    /* where it starts. Returns 0 on success. */ \
    SOLOSHMEM_GENERICX_SUM_REDUCE_BY_KEY(__VA_ARGS__)
#define SOLOSHMEM_GENERICX_SUM_REDUCE_BY_KEY(...) _Generic(*SOLOSHMEM_THIRD(__VA_ARGS__, 0), float: shmemx_float_sum_reduce_by_key, double: shmemx_double_sum_reduce_by_key, long double: shmemx_longdouble_sum_reduce_by_key, char: shmemx_char_sum_reduce_by_key, signed char: shmemx_schar_sum_reduce_by_key, short: shmemx_short_sum_reduce_by_key, int: shmemx_int_sum_reduce_by_key, long: shmemx_long_sum_reduce_by_key, long long: shmemx_longlong_sum_reduce_by_key, unsigned char: shmemx_uchar_sum_reduce_by_key, unsigned short: shmemx_ushort_sum_reduce_by_key, unsigned int: shmemx_uint_sum_reduce_by_key, unsigned long: shmemx_ulong_sum_reduce_by_key, unsigned long long: shmemx_ulonglong_sum_reduce_by_key)(__VA_ARGS__)
#define shmemx_prod_reduce_by_key(...) \
    /* Arguments: team, keys_out, values_out, count_out, keys, values, */ \
    /* key_stride, value_stride, count */ \
    /* Gives the key and the product of each run of equal keys to the member */ \
    /* where it starts. Returns 0 on success. */ \
    SOLOSHMEM_GENERICX_PROD_REDUCE_BY_KEY(__VA_ARGS__)
#define SOLOSHMEM_GENERICX_PROD_REDUCE_BY_KEY(...) _Generic(*SOLOSHMEM_THIRD(__VA_ARGS__, 0), float: shmemx_float_prod_reduce_by_key, double: shmemx_double_prod_reduce_by_key, long double: shmemx_longdouble_prod_reduce_by_key, char: shmemx_char_prod_reduce_by_key, signed char: shmemx_schar_prod_reduce_by_key, short: shmemx_short_prod_reduce_by_key, int: shmemx_int_prod_reduce_by_key, long: shmemx_long_prod_reduce_by_key, long long: shmemx_longlong_prod_reduce_by_key, unsigned char: shmemx_uchar_prod_reduce_by_key, unsigned short: shmemx_ushort_prod_reduce_by_key, unsigned int: shmemx_uint_prod_reduce_by_key, unsigned long: shmemx_ulong_prod_reduce_by_key, unsigned long long: shmemx_ulonglong_prod_reduce_by_key)(__VA_ARGS__)
#define shmemx_min_reduce_by_key(...) \
    /* Arguments: team, keys_out, values_out, count_out, keys, values, */ \
    /* key_stride, value_stride, count */ \
    /* Gives the key and the least of each run of equal keys to the member */ \
    /* where it starts. Returns 0 on success. */ \
    SOLOSHMEM_GENERICX_MIN_REDUCE_BY_KEY(__VA_ARGS__)
#define SOLOSHMEM_GENERICX_MIN_REDUCE_BY_KEY(...) _Generic(*SOLOSHMEM_THIRD(__VA_ARGS__, 0), float: shmemx_float_min_reduce_by_key, double: shmemx_double_min_reduce_by_key, long double: shmemx_longdouble_min_reduce_by_key, char: shmemx_char_min_reduce_by_key, signed char: shmemx_schar_min_reduce_by_key, short: shmemx_short_min_reduce_by_key, int: shmemx_int_min_reduce_by_key, long: shmemx_long_min_reduce_by_key, long long: shmemx_longlong_min_reduce_by_key, unsigned char: shmemx_uchar_min_reduce_by_key, unsigned short: shmemx_ushort_min_reduce_by_key, unsigned int: shmemx_uint_min_reduce_by_key, unsigned long: shmemx_ulong_min_reduce_by_key, unsigned long long: shmemx_ulonglong_min_reduce_by_key)(__VA_ARGS__)
#define shmemx_max_reduce_by_key(...) \
    /* Arguments: team, keys_out, values_out, count_out, keys, values, */ \
    /* key_stride, value_stride, count */ \
    /* Gives the key and the greatest of each run of equal keys to the member */ \
    /* where it starts. Returns 0 on success. */ \
    SOLOSHMEM_GENERICX_MAX_REDUCE_BY_KEY(__VA_ARGS__)
#define SOLOSHMEM_GENERICX_MAX_REDUCE_BY_KEY(...) _Generic(*SOLOSHMEM_THIRD(__VA_ARGS__, 0), float: shmemx_float_max_reduce_by_key, double: shmemx_double_max_reduce_by_key, long double: shmemx_longdouble_max_reduce_by_key, char: shmemx_char_max_reduce_by_key, signed char: shmemx_schar_max_reduce_by_key, short: shmemx_short_max_reduce_by_key, int: shmemx_int_max_reduce_by_key, long: shmemx_long_max_reduce_by_key, long long: shmemx_longlong_max_reduce_by_key, unsigned char: shmemx_uchar_max_reduce_by_key, unsigned short: shmemx_ushort_max_reduce_by_key, unsigned int: shmemx_uint_max_reduce_by_key, unsigned long: shmemx_ulong_max_reduce_by_key, unsigned long long: shmemx_ulonglong_max_reduce_by_key)(__VA_ARGS__)
#define shmemx_sum_inscan_by_key(...) \
    /* Arguments: team, dest, keys, values, key_stride, value_stride, count */ \
    /* Gives each of count local elements the sum of its run of equal keys up */ \
    /* to and with itself. Returns 0 on success. */ \
    SOLOSHMEM_GENERICX_SUM_INSCAN_BY_KEY(__VA_ARGS__)
#define SOLOSHMEM_GENERICX_SUM_INSCAN_BY_KEY(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmemx_float_sum_inscan_by_key, double: shmemx_double_sum_inscan_by_key, long double: shmemx_longdouble_sum_inscan_by_key, char: shmemx_char_sum_inscan_by_key, signed char: shmemx_schar_sum_inscan_by_key, short: shmemx_short_sum_inscan_by_key, int: shmemx_int_sum_inscan_by_key, long: shmemx_long_sum_inscan_by_key, long long: shmemx_longlong_sum_inscan_by_key, unsigned char: shmemx_uchar_sum_inscan_by_key, unsigned short: shmemx_ushort_sum_inscan_by_key, unsigned int: shmemx_uint_sum_inscan_by_key, unsigned long: shmemx_ulong_sum_inscan_by_key, unsigned long long: shmemx_ulonglong_sum_inscan_by_key)(__VA_ARGS__)
#define shmemx_sum_exscan_by_key(...) \
    /* Arguments: team, dest, keys, values, key_stride, value_stride, count */ \
    /* Gives each of count local elements the sum of its run of equal keys */ \
    /* before itself. Returns 0 on success. */ \
    SOLOSHMEM_GENERICX_SUM_EXSCAN_BY_KEY(__VA_ARGS__)
#define SOLOSHMEM_GENERICX_SUM_EXSCAN_BY_KEY(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmemx_float_sum_exscan_by_key, double: shmemx_double_sum_exscan_by_key, long double: shmemx_longdouble_sum_exscan_by_key, char: shmemx_char_sum_exscan_by_key, signed char: shmemx_schar_sum_exscan_by_key, short: shmemx_short_sum_exscan_by_key, int: shmemx_int_sum_exscan_by_key, long: shmemx_long_sum_exscan_by_key, long long: shmemx_longlong_sum_exscan_by_key, unsigned char: shmemx_uchar_sum_exscan_by_key, unsigned short: shmemx_ushort_sum_exscan_by_key, unsigned int: shmemx_uint_sum_exscan_by_key, unsigned long: shmemx_ulong_sum_exscan_by_key, unsigned long long: shmemx_ulonglong_sum_exscan_by_key)(__VA_ARGS__)
