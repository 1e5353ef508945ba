/* The C11 generic names. Written by tools/generate_headers.py. */
/* clang-format off */
#if SOLOSHMEM_LEVEL >= 99
#define shmem_fetch(...) \
    /* Arguments: source, pe */ \
    /* Reads a symmetric word on pe, atomically. Returns the old value. */ \
    SOLOSHMEM_GENERIC_FETCH(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_FETCH(...) SOLOSHMEM_WARN("shmem_fetch is deprecated: use shmem_atomic_fetch") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), float: shmem_float_fetch, double: shmem_double_fetch, int: shmem_int_fetch, long: shmem_long_fetch, long long: shmem_longlong_fetch, unsigned int: shmem_uint_fetch, unsigned long: shmem_ulong_fetch, unsigned long long: shmem_ulonglong_fetch)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 14
#define shmem_fetch(...) \
    /* Arguments: source, pe */ \
    /* Reads a symmetric word on pe, atomically. Returns the old value. */ \
    SOLOSHMEM_GENERIC_FETCH(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_FETCH(...) SOLOSHMEM_WARN("shmem_fetch is deprecated: use shmem_atomic_fetch") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), float: shmem_float_fetch, double: shmem_double_fetch, int: shmem_int_fetch, long: shmem_long_fetch, long long: shmem_longlong_fetch)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_set(...) \
    /* Arguments: dest, value, pe */ \
    /* Writes value to a symmetric word on pe, atomically. */ \
    SOLOSHMEM_GENERIC_SET(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_SET(...) SOLOSHMEM_WARN("shmem_set is deprecated: use shmem_atomic_set") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), float: shmem_float_set, double: shmem_double_set, int: shmem_int_set, long: shmem_long_set, long long: shmem_longlong_set, unsigned int: shmem_uint_set, unsigned long: shmem_ulong_set, unsigned long long: shmem_ulonglong_set)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 14
#define shmem_set(...) \
    /* Arguments: dest, value, pe */ \
    /* Writes value to a symmetric word on pe, atomically. */ \
    SOLOSHMEM_GENERIC_SET(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_SET(...) SOLOSHMEM_WARN("shmem_set is deprecated: use shmem_atomic_set") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), float: shmem_float_set, double: shmem_double_set, int: shmem_int_set, long: shmem_long_set, long long: shmem_longlong_set)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_swap(...) \
    /* Arguments: dest, value, pe */ \
    /* Writes value to a symmetric word on pe, atomically. Returns the old */ \
    /* value. */ \
    SOLOSHMEM_GENERIC_SWAP(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_SWAP(...) SOLOSHMEM_WARN("shmem_swap is deprecated: use shmem_atomic_swap") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), float: shmem_float_swap, double: shmem_double_swap, int: shmem_int_swap, long: shmem_long_swap, long long: shmem_longlong_swap, unsigned int: shmem_uint_swap, unsigned long: shmem_ulong_swap, unsigned long long: shmem_ulonglong_swap)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 14
#define shmem_swap(...) \
    /* Arguments: dest, value, pe */ \
    /* Writes value to a symmetric word on pe, atomically. Returns the old */ \
    /* value. */ \
    SOLOSHMEM_GENERIC_SWAP(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_SWAP(...) SOLOSHMEM_WARN("shmem_swap is deprecated: use shmem_atomic_swap") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), float: shmem_float_swap, double: shmem_double_swap, int: shmem_int_swap, long: shmem_long_swap, long long: shmem_longlong_swap)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_cswap(...) \
    /* Arguments: dest, cond, value, pe */ \
    /* Writes value, if it equals cond, to a symmetric word on pe, */ \
    /* atomically. Returns the old value. */ \
    SOLOSHMEM_GENERIC_CSWAP(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_CSWAP(...) SOLOSHMEM_WARN("shmem_cswap is deprecated: use shmem_atomic_compare_swap") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_cswap, long: shmem_long_cswap, long long: shmem_longlong_cswap, unsigned int: shmem_uint_cswap, unsigned long: shmem_ulong_cswap, unsigned long long: shmem_ulonglong_cswap)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 14
#define shmem_cswap(...) \
    /* Arguments: dest, cond, value, pe */ \
    /* Writes value, if it equals cond, to a symmetric word on pe, */ \
    /* atomically. Returns the old value. */ \
    SOLOSHMEM_GENERIC_CSWAP(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_CSWAP(...) SOLOSHMEM_WARN("shmem_cswap is deprecated: use shmem_atomic_compare_swap") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_cswap, long: shmem_long_cswap, long long: shmem_longlong_cswap)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_finc(...) \
    /* Arguments: dest, pe */ \
    /* Adds 1 to a symmetric word on pe, atomically. Returns the old value. */ \
    SOLOSHMEM_GENERIC_FINC(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_FINC(...) SOLOSHMEM_WARN("shmem_finc is deprecated: use shmem_atomic_fetch_inc") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_finc, long: shmem_long_finc, long long: shmem_longlong_finc, unsigned int: shmem_uint_finc, unsigned long: shmem_ulong_finc, unsigned long long: shmem_ulonglong_finc)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 14
#define shmem_finc(...) \
    /* Arguments: dest, pe */ \
    /* Adds 1 to a symmetric word on pe, atomically. Returns the old value. */ \
    SOLOSHMEM_GENERIC_FINC(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_FINC(...) SOLOSHMEM_WARN("shmem_finc is deprecated: use shmem_atomic_fetch_inc") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_finc, long: shmem_long_finc, long long: shmem_longlong_finc)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_inc(...) \
    /* Arguments: dest, pe */ \
    /* Adds 1 to a symmetric word on pe, atomically. */ \
    SOLOSHMEM_GENERIC_INC(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_INC(...) SOLOSHMEM_WARN("shmem_inc is deprecated: use shmem_atomic_inc") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_inc, long: shmem_long_inc, long long: shmem_longlong_inc, unsigned int: shmem_uint_inc, unsigned long: shmem_ulong_inc, unsigned long long: shmem_ulonglong_inc)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 14
#define shmem_inc(...) \
    /* Arguments: dest, pe */ \
    /* Adds 1 to a symmetric word on pe, atomically. */ \
    SOLOSHMEM_GENERIC_INC(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_INC(...) SOLOSHMEM_WARN("shmem_inc is deprecated: use shmem_atomic_inc") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_inc, long: shmem_long_inc, long long: shmem_longlong_inc)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_fadd(...) \
    /* Arguments: dest, value, pe */ \
    /* Adds value to a symmetric word on pe, atomically. Returns the old */ \
    /* value. */ \
    SOLOSHMEM_GENERIC_FADD(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_FADD(...) SOLOSHMEM_WARN("shmem_fadd is deprecated: use shmem_atomic_fetch_add") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_fadd, long: shmem_long_fadd, long long: shmem_longlong_fadd, unsigned int: shmem_uint_fadd, unsigned long: shmem_ulong_fadd, unsigned long long: shmem_ulonglong_fadd)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 14
#define shmem_fadd(...) \
    /* Arguments: dest, value, pe */ \
    /* Adds value to a symmetric word on pe, atomically. Returns the old */ \
    /* value. */ \
    SOLOSHMEM_GENERIC_FADD(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_FADD(...) SOLOSHMEM_WARN("shmem_fadd is deprecated: use shmem_atomic_fetch_add") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_fadd, long: shmem_long_fadd, long long: shmem_longlong_fadd)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_add(...) \
    /* Arguments: dest, value, pe */ \
    /* Adds value to a symmetric word on pe, atomically. */ \
    SOLOSHMEM_GENERIC_ADD(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ADD(...) SOLOSHMEM_WARN("shmem_add is deprecated: use shmem_atomic_add") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_add, long: shmem_long_add, long long: shmem_longlong_add, unsigned int: shmem_uint_add, unsigned long: shmem_ulong_add, unsigned long long: shmem_ulonglong_add)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 14
#define shmem_add(...) \
    /* Arguments: dest, value, pe */ \
    /* Adds value to a symmetric word on pe, atomically. */ \
    SOLOSHMEM_GENERIC_ADD(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ADD(...) SOLOSHMEM_WARN("shmem_add is deprecated: use shmem_atomic_add") _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_add, long: shmem_long_add, long long: shmem_longlong_add)(__VA_ARGS__)
#endif
#define shmem_p(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Writes value to symmetric dest on pe. It is not atomic, and has landed */ \
    /* after a quiet or barrier. */ \
    SOLOSHMEM_GENERIC_P(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_P(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_p, double: shmem_ctx_double_p, long double: shmem_ctx_longdouble_p, char: shmem_ctx_char_p, signed char: shmem_ctx_schar_p, short: shmem_ctx_short_p, int: shmem_ctx_int_p, long: shmem_ctx_long_p, long long: shmem_ctx_longlong_p, unsigned char: shmem_ctx_uchar_p, unsigned short: shmem_ctx_ushort_p, unsigned int: shmem_ctx_uint_p, unsigned long: shmem_ctx_ulong_p, unsigned long long: shmem_ctx_ulonglong_p), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_p, double: shmem_double_p, long double: shmem_longdouble_p, char: shmem_char_p, signed char: shmem_schar_p, short: shmem_short_p, int: shmem_int_p, long: shmem_long_p, long long: shmem_longlong_p, unsigned char: shmem_uchar_p, unsigned short: shmem_ushort_p, unsigned int: shmem_uint_p, unsigned long: shmem_ulong_p, unsigned long long: shmem_ulonglong_p))(__VA_ARGS__)
#define shmem_put(...) \
    /* Arguments: [ctx,] dest, source, nelems, pe */ \
    /* Copies nelems elements from local source to symmetric dest on pe. They */ \
    /* have landed after a quiet or barrier. */ \
    SOLOSHMEM_GENERIC_PUT(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_PUT(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_put, double: shmem_ctx_double_put, long double: shmem_ctx_longdouble_put, char: shmem_ctx_char_put, signed char: shmem_ctx_schar_put, short: shmem_ctx_short_put, int: shmem_ctx_int_put, long: shmem_ctx_long_put, long long: shmem_ctx_longlong_put, unsigned char: shmem_ctx_uchar_put, unsigned short: shmem_ctx_ushort_put, unsigned int: shmem_ctx_uint_put, unsigned long: shmem_ctx_ulong_put, unsigned long long: shmem_ctx_ulonglong_put), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_put, double: shmem_double_put, long double: shmem_longdouble_put, char: shmem_char_put, signed char: shmem_schar_put, short: shmem_short_put, int: shmem_int_put, long: shmem_long_put, long long: shmem_longlong_put, unsigned char: shmem_uchar_put, unsigned short: shmem_ushort_put, unsigned int: shmem_uint_put, unsigned long: shmem_ulong_put, unsigned long long: shmem_ulonglong_put))(__VA_ARGS__)
#define shmem_put_nbi(...) \
    /* Arguments: [ctx,] dest, source, nelems, pe */ \
    /* Starts a put of nelems elements to symmetric dest on pe. Leave source */ \
    /* alone until a quiet. */ \
    SOLOSHMEM_GENERIC_PUT_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_PUT_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_put_nbi, double: shmem_ctx_double_put_nbi, long double: shmem_ctx_longdouble_put_nbi, char: shmem_ctx_char_put_nbi, signed char: shmem_ctx_schar_put_nbi, short: shmem_ctx_short_put_nbi, int: shmem_ctx_int_put_nbi, long: shmem_ctx_long_put_nbi, long long: shmem_ctx_longlong_put_nbi, unsigned char: shmem_ctx_uchar_put_nbi, unsigned short: shmem_ctx_ushort_put_nbi, unsigned int: shmem_ctx_uint_put_nbi, unsigned long: shmem_ctx_ulong_put_nbi, unsigned long long: shmem_ctx_ulonglong_put_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_put_nbi, double: shmem_double_put_nbi, long double: shmem_longdouble_put_nbi, char: shmem_char_put_nbi, signed char: shmem_schar_put_nbi, short: shmem_short_put_nbi, int: shmem_int_put_nbi, long: shmem_long_put_nbi, long long: shmem_longlong_put_nbi, unsigned char: shmem_uchar_put_nbi, unsigned short: shmem_ushort_put_nbi, unsigned int: shmem_uint_put_nbi, unsigned long: shmem_ulong_put_nbi, unsigned long long: shmem_ulonglong_put_nbi))(__VA_ARGS__)
#define shmem_g(...) \
    /* Arguments: [ctx,] source, pe */ \
    /* Returns the value of symmetric source on pe. It is not atomic. */ \
    SOLOSHMEM_GENERIC_G(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_G(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_g, double: shmem_ctx_double_g, long double: shmem_ctx_longdouble_g, char: shmem_ctx_char_g, signed char: shmem_ctx_schar_g, short: shmem_ctx_short_g, int: shmem_ctx_int_g, long: shmem_ctx_long_g, long long: shmem_ctx_longlong_g, unsigned char: shmem_ctx_uchar_g, unsigned short: shmem_ctx_ushort_g, unsigned int: shmem_ctx_uint_g, unsigned long: shmem_ctx_ulong_g, unsigned long long: shmem_ctx_ulonglong_g), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_g, double: shmem_double_g, long double: shmem_longdouble_g, char: shmem_char_g, signed char: shmem_schar_g, short: shmem_short_g, int: shmem_int_g, long: shmem_long_g, long long: shmem_longlong_g, unsigned char: shmem_uchar_g, unsigned short: shmem_ushort_g, unsigned int: shmem_uint_g, unsigned long: shmem_ulong_g, unsigned long long: shmem_ulonglong_g))(__VA_ARGS__)
#define shmem_get(...) \
    /* Arguments: [ctx,] dest, source, nelems, pe */ \
    /* Copies nelems elements from symmetric source on pe to local dest, and */ \
    /* waits for them. */ \
    SOLOSHMEM_GENERIC_GET(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_GET(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_get, double: shmem_ctx_double_get, long double: shmem_ctx_longdouble_get, char: shmem_ctx_char_get, signed char: shmem_ctx_schar_get, short: shmem_ctx_short_get, int: shmem_ctx_int_get, long: shmem_ctx_long_get, long long: shmem_ctx_longlong_get, unsigned char: shmem_ctx_uchar_get, unsigned short: shmem_ctx_ushort_get, unsigned int: shmem_ctx_uint_get, unsigned long: shmem_ctx_ulong_get, unsigned long long: shmem_ctx_ulonglong_get), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_get, double: shmem_double_get, long double: shmem_longdouble_get, char: shmem_char_get, signed char: shmem_schar_get, short: shmem_short_get, int: shmem_int_get, long: shmem_long_get, long long: shmem_longlong_get, unsigned char: shmem_uchar_get, unsigned short: shmem_ushort_get, unsigned int: shmem_uint_get, unsigned long: shmem_ulong_get, unsigned long long: shmem_ulonglong_get))(__VA_ARGS__)
#define shmem_get_nbi(...) \
    /* Arguments: [ctx,] dest, source, nelems, pe */ \
    /* Starts a get of nelems elements from symmetric source on pe. They are */ \
    /* in dest after a quiet. */ \
    SOLOSHMEM_GENERIC_GET_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_GET_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_get_nbi, double: shmem_ctx_double_get_nbi, long double: shmem_ctx_longdouble_get_nbi, char: shmem_ctx_char_get_nbi, signed char: shmem_ctx_schar_get_nbi, short: shmem_ctx_short_get_nbi, int: shmem_ctx_int_get_nbi, long: shmem_ctx_long_get_nbi, long long: shmem_ctx_longlong_get_nbi, unsigned char: shmem_ctx_uchar_get_nbi, unsigned short: shmem_ctx_ushort_get_nbi, unsigned int: shmem_ctx_uint_get_nbi, unsigned long: shmem_ctx_ulong_get_nbi, unsigned long long: shmem_ctx_ulonglong_get_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_get_nbi, double: shmem_double_get_nbi, long double: shmem_longdouble_get_nbi, char: shmem_char_get_nbi, signed char: shmem_schar_get_nbi, short: shmem_short_get_nbi, int: shmem_int_get_nbi, long: shmem_long_get_nbi, long long: shmem_longlong_get_nbi, unsigned char: shmem_uchar_get_nbi, unsigned short: shmem_ushort_get_nbi, unsigned int: shmem_uint_get_nbi, unsigned long: shmem_ulong_get_nbi, unsigned long long: shmem_ulonglong_get_nbi))(__VA_ARGS__)
#if SOLOSHMEM_LEVEL >= 15
#define shmem_put_signal(...) \
    /* Arguments: [ctx,] dest, source, nelems, sig_addr, signal, sig_op, pe */ \
    /* Puts nelems elements to symmetric dest on pe, and then updates */ \
    /* symmetric sig_addr there with signal, by sig_op. */ \
    SOLOSHMEM_GENERIC_PUT_SIGNAL(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_PUT_SIGNAL(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_put_signal, double: shmem_ctx_double_put_signal, long double: shmem_ctx_longdouble_put_signal, char: shmem_ctx_char_put_signal, signed char: shmem_ctx_schar_put_signal, short: shmem_ctx_short_put_signal, int: shmem_ctx_int_put_signal, long: shmem_ctx_long_put_signal, long long: shmem_ctx_longlong_put_signal, unsigned char: shmem_ctx_uchar_put_signal, unsigned short: shmem_ctx_ushort_put_signal, unsigned int: shmem_ctx_uint_put_signal, unsigned long: shmem_ctx_ulong_put_signal, unsigned long long: shmem_ctx_ulonglong_put_signal), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_put_signal, double: shmem_double_put_signal, long double: shmem_longdouble_put_signal, char: shmem_char_put_signal, signed char: shmem_schar_put_signal, short: shmem_short_put_signal, int: shmem_int_put_signal, long: shmem_long_put_signal, long long: shmem_longlong_put_signal, unsigned char: shmem_uchar_put_signal, unsigned short: shmem_ushort_put_signal, unsigned int: shmem_uint_put_signal, unsigned long: shmem_ulong_put_signal, unsigned long long: shmem_ulonglong_put_signal))(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_put_signal_nbi(...) \
    /* Arguments: [ctx,] dest, source, nelems, sig_addr, signal, sig_op, pe */ \
    /* Starts a put of nelems elements to symmetric dest, followed by a */ \
    /* signal. Leave source alone until a quiet. */ \
    SOLOSHMEM_GENERIC_PUT_SIGNAL_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_PUT_SIGNAL_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_put_signal_nbi, double: shmem_ctx_double_put_signal_nbi, long double: shmem_ctx_longdouble_put_signal_nbi, char: shmem_ctx_char_put_signal_nbi, signed char: shmem_ctx_schar_put_signal_nbi, short: shmem_ctx_short_put_signal_nbi, int: shmem_ctx_int_put_signal_nbi, long: shmem_ctx_long_put_signal_nbi, long long: shmem_ctx_longlong_put_signal_nbi, unsigned char: shmem_ctx_uchar_put_signal_nbi, unsigned short: shmem_ctx_ushort_put_signal_nbi, unsigned int: shmem_ctx_uint_put_signal_nbi, unsigned long: shmem_ctx_ulong_put_signal_nbi, unsigned long long: shmem_ctx_ulonglong_put_signal_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_put_signal_nbi, double: shmem_double_put_signal_nbi, long double: shmem_longdouble_put_signal_nbi, char: shmem_char_put_signal_nbi, signed char: shmem_schar_put_signal_nbi, short: shmem_short_put_signal_nbi, int: shmem_int_put_signal_nbi, long: shmem_long_put_signal_nbi, long long: shmem_longlong_put_signal_nbi, unsigned char: shmem_uchar_put_signal_nbi, unsigned short: shmem_ushort_put_signal_nbi, unsigned int: shmem_uint_put_signal_nbi, unsigned long: shmem_ulong_put_signal_nbi, unsigned long long: shmem_ulonglong_put_signal_nbi))(__VA_ARGS__)
#endif
#define shmem_iput(...) \
    /* Arguments: [ctx,] dest, source, dst, sst, nelems, pe */ \
    /* Puts nelems elements, sst apart in source, to places dst apart in */ \
    /* symmetric dest on pe. Strides are in elements. */ \
    SOLOSHMEM_GENERIC_IPUT(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_IPUT(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_iput, double: shmem_ctx_double_iput, long double: shmem_ctx_longdouble_iput, char: shmem_ctx_char_iput, signed char: shmem_ctx_schar_iput, short: shmem_ctx_short_iput, int: shmem_ctx_int_iput, long: shmem_ctx_long_iput, long long: shmem_ctx_longlong_iput, unsigned char: shmem_ctx_uchar_iput, unsigned short: shmem_ctx_ushort_iput, unsigned int: shmem_ctx_uint_iput, unsigned long: shmem_ctx_ulong_iput, unsigned long long: shmem_ctx_ulonglong_iput), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_iput, double: shmem_double_iput, long double: shmem_longdouble_iput, char: shmem_char_iput, signed char: shmem_schar_iput, short: shmem_short_iput, int: shmem_int_iput, long: shmem_long_iput, long long: shmem_longlong_iput, unsigned char: shmem_uchar_iput, unsigned short: shmem_ushort_iput, unsigned int: shmem_uint_iput, unsigned long: shmem_ulong_iput, unsigned long long: shmem_ulonglong_iput))(__VA_ARGS__)
#if SOLOSHMEM_LEVEL >= 16
#define shmem_ibput(...) \
    /* Arguments: [ctx,] dest, source, dst, sst, bsize, nblocks, pe */ \
    /* Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and */ \
    /* sst are in elements, from start to start. */ \
    SOLOSHMEM_GENERIC_IBPUT(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_IBPUT(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_ibput, double: shmem_ctx_double_ibput, long double: shmem_ctx_longdouble_ibput, char: shmem_ctx_char_ibput, signed char: shmem_ctx_schar_ibput, short: shmem_ctx_short_ibput, int: shmem_ctx_int_ibput, long: shmem_ctx_long_ibput, long long: shmem_ctx_longlong_ibput, unsigned char: shmem_ctx_uchar_ibput, unsigned short: shmem_ctx_ushort_ibput, unsigned int: shmem_ctx_uint_ibput, unsigned long: shmem_ctx_ulong_ibput, unsigned long long: shmem_ctx_ulonglong_ibput), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_ibput, double: shmem_double_ibput, long double: shmem_longdouble_ibput, char: shmem_char_ibput, signed char: shmem_schar_ibput, short: shmem_short_ibput, int: shmem_int_ibput, long: shmem_long_ibput, long long: shmem_longlong_ibput, unsigned char: shmem_uchar_ibput, unsigned short: shmem_ushort_ibput, unsigned int: shmem_uint_ibput, unsigned long: shmem_ulong_ibput, unsigned long long: shmem_ulonglong_ibput))(__VA_ARGS__)
#endif
#define shmem_iget(...) \
    /* Arguments: [ctx,] dest, source, dst, sst, nelems, pe */ \
    /* Gets nelems elements, sst apart in symmetric source on pe, to places */ \
    /* dst apart in dest. Strides are in elements. */ \
    SOLOSHMEM_GENERIC_IGET(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_IGET(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_iget, double: shmem_ctx_double_iget, long double: shmem_ctx_longdouble_iget, char: shmem_ctx_char_iget, signed char: shmem_ctx_schar_iget, short: shmem_ctx_short_iget, int: shmem_ctx_int_iget, long: shmem_ctx_long_iget, long long: shmem_ctx_longlong_iget, unsigned char: shmem_ctx_uchar_iget, unsigned short: shmem_ctx_ushort_iget, unsigned int: shmem_ctx_uint_iget, unsigned long: shmem_ctx_ulong_iget, unsigned long long: shmem_ctx_ulonglong_iget), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_iget, double: shmem_double_iget, long double: shmem_longdouble_iget, char: shmem_char_iget, signed char: shmem_schar_iget, short: shmem_short_iget, int: shmem_int_iget, long: shmem_long_iget, long long: shmem_longlong_iget, unsigned char: shmem_uchar_iget, unsigned short: shmem_ushort_iget, unsigned int: shmem_uint_iget, unsigned long: shmem_ulong_iget, unsigned long long: shmem_ulonglong_iget))(__VA_ARGS__)
#if SOLOSHMEM_LEVEL >= 16
#define shmem_ibget(...) \
    /* Arguments: [ctx,] dest, source, dst, sst, bsize, nblocks, pe */ \
    /* Gets nblocks blocks of bsize elements from symmetric source on pe. dst */ \
    /* and sst are in elements, from start to start. */ \
    SOLOSHMEM_GENERIC_IBGET(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_IBGET(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_ibget, double: shmem_ctx_double_ibget, long double: shmem_ctx_longdouble_ibget, char: shmem_ctx_char_ibget, signed char: shmem_ctx_schar_ibget, short: shmem_ctx_short_ibget, int: shmem_ctx_int_ibget, long: shmem_ctx_long_ibget, long long: shmem_ctx_longlong_ibget, unsigned char: shmem_ctx_uchar_ibget, unsigned short: shmem_ctx_ushort_ibget, unsigned int: shmem_ctx_uint_ibget, unsigned long: shmem_ctx_ulong_ibget, unsigned long long: shmem_ctx_ulonglong_ibget), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_ibget, double: shmem_double_ibget, long double: shmem_longdouble_ibget, char: shmem_char_ibget, signed char: shmem_schar_ibget, short: shmem_short_ibget, int: shmem_int_ibget, long: shmem_long_ibget, long long: shmem_longlong_ibget, unsigned char: shmem_uchar_ibget, unsigned short: shmem_ushort_ibget, unsigned int: shmem_uint_ibget, unsigned long: shmem_ulong_ibget, unsigned long long: shmem_ulonglong_ibget))(__VA_ARGS__)
#endif
#define shmem_atomic_fetch(...) \
    /* Arguments: [ctx,] source, pe */ \
    /* Atomically reads symmetric source on pe, and returns it. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_atomic_fetch, double: shmem_ctx_double_atomic_fetch, int: shmem_ctx_int_atomic_fetch, long: shmem_ctx_long_atomic_fetch, long long: shmem_ctx_longlong_atomic_fetch, unsigned int: shmem_ctx_uint_atomic_fetch, unsigned long: shmem_ctx_ulong_atomic_fetch, unsigned long long: shmem_ctx_ulonglong_atomic_fetch), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_atomic_fetch, double: shmem_double_atomic_fetch, int: shmem_int_atomic_fetch, long: shmem_long_atomic_fetch, long long: shmem_longlong_atomic_fetch, unsigned int: shmem_uint_atomic_fetch, unsigned long: shmem_ulong_atomic_fetch, unsigned long long: shmem_ulonglong_atomic_fetch))(__VA_ARGS__)
#define shmem_atomic_set(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Atomically writes value to symmetric dest on pe. It has landed after a */ \
    /* quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_SET(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_SET(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_atomic_set, double: shmem_ctx_double_atomic_set, int: shmem_ctx_int_atomic_set, long: shmem_ctx_long_atomic_set, long long: shmem_ctx_longlong_atomic_set, unsigned int: shmem_ctx_uint_atomic_set, unsigned long: shmem_ctx_ulong_atomic_set, unsigned long long: shmem_ctx_ulonglong_atomic_set), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_atomic_set, double: shmem_double_atomic_set, int: shmem_int_atomic_set, long: shmem_long_atomic_set, long long: shmem_longlong_atomic_set, unsigned int: shmem_uint_atomic_set, unsigned long: shmem_ulong_atomic_set, unsigned long long: shmem_ulonglong_atomic_set))(__VA_ARGS__)
#define shmem_atomic_swap(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Atomically writes value to symmetric dest on pe, and returns the old */ \
    /* value. */ \
    SOLOSHMEM_GENERIC_ATOMIC_SWAP(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_SWAP(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_atomic_swap, double: shmem_ctx_double_atomic_swap, int: shmem_ctx_int_atomic_swap, long: shmem_ctx_long_atomic_swap, long long: shmem_ctx_longlong_atomic_swap, unsigned int: shmem_ctx_uint_atomic_swap, unsigned long: shmem_ctx_ulong_atomic_swap, unsigned long long: shmem_ctx_ulonglong_atomic_swap), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_atomic_swap, double: shmem_double_atomic_swap, int: shmem_int_atomic_swap, long: shmem_long_atomic_swap, long long: shmem_longlong_atomic_swap, unsigned int: shmem_uint_atomic_swap, unsigned long: shmem_ulong_atomic_swap, unsigned long long: shmem_ulonglong_atomic_swap))(__VA_ARGS__)
#define shmem_atomic_compare_swap(...) \
    /* Arguments: [ctx,] dest, cond, value, pe */ \
    /* Atomically writes value to symmetric dest on pe if it equals cond. */ \
    /* Returns the old value. */ \
    SOLOSHMEM_GENERIC_ATOMIC_COMPARE_SWAP(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_COMPARE_SWAP(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_ctx_int_atomic_compare_swap, long: shmem_ctx_long_atomic_compare_swap, long long: shmem_ctx_longlong_atomic_compare_swap, unsigned int: shmem_ctx_uint_atomic_compare_swap, unsigned long: shmem_ctx_ulong_atomic_compare_swap, unsigned long long: shmem_ctx_ulonglong_atomic_compare_swap), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_int_atomic_compare_swap, long: shmem_long_atomic_compare_swap, long long: shmem_longlong_atomic_compare_swap, unsigned int: shmem_uint_atomic_compare_swap, unsigned long: shmem_ulong_atomic_compare_swap, unsigned long long: shmem_ulonglong_atomic_compare_swap))(__VA_ARGS__)
#define shmem_atomic_fetch_inc(...) \
    /* Arguments: [ctx,] dest, pe */ \
    /* Atomically adds 1 to symmetric dest on pe, and returns the old value. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_INC(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_INC(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_ctx_int_atomic_fetch_inc, long: shmem_ctx_long_atomic_fetch_inc, long long: shmem_ctx_longlong_atomic_fetch_inc, unsigned int: shmem_ctx_uint_atomic_fetch_inc, unsigned long: shmem_ctx_ulong_atomic_fetch_inc, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_inc), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_int_atomic_fetch_inc, long: shmem_long_atomic_fetch_inc, long long: shmem_longlong_atomic_fetch_inc, unsigned int: shmem_uint_atomic_fetch_inc, unsigned long: shmem_ulong_atomic_fetch_inc, unsigned long long: shmem_ulonglong_atomic_fetch_inc))(__VA_ARGS__)
#define shmem_atomic_inc(...) \
    /* Arguments: [ctx,] dest, pe */ \
    /* Atomically adds 1 to symmetric dest on pe. It has landed after a */ \
    /* quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_INC(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_INC(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_ctx_int_atomic_inc, long: shmem_ctx_long_atomic_inc, long long: shmem_ctx_longlong_atomic_inc, unsigned int: shmem_ctx_uint_atomic_inc, unsigned long: shmem_ctx_ulong_atomic_inc, unsigned long long: shmem_ctx_ulonglong_atomic_inc), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_int_atomic_inc, long: shmem_long_atomic_inc, long long: shmem_longlong_atomic_inc, unsigned int: shmem_uint_atomic_inc, unsigned long: shmem_ulong_atomic_inc, unsigned long long: shmem_ulonglong_atomic_inc))(__VA_ARGS__)
#define shmem_atomic_fetch_add(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Atomically adds value to symmetric dest on pe, and returns the old */ \
    /* value. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_ADD(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_ADD(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_ctx_int_atomic_fetch_add, long: shmem_ctx_long_atomic_fetch_add, long long: shmem_ctx_longlong_atomic_fetch_add, unsigned int: shmem_ctx_uint_atomic_fetch_add, unsigned long: shmem_ctx_ulong_atomic_fetch_add, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_add), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_int_atomic_fetch_add, long: shmem_long_atomic_fetch_add, long long: shmem_longlong_atomic_fetch_add, unsigned int: shmem_uint_atomic_fetch_add, unsigned long: shmem_ulong_atomic_fetch_add, unsigned long long: shmem_ulonglong_atomic_fetch_add))(__VA_ARGS__)
#define shmem_atomic_add(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Atomically adds value to symmetric dest on pe. It has landed after a */ \
    /* quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_ADD(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_ADD(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_ctx_int_atomic_add, long: shmem_ctx_long_atomic_add, long long: shmem_ctx_longlong_atomic_add, unsigned int: shmem_ctx_uint_atomic_add, unsigned long: shmem_ctx_ulong_atomic_add, unsigned long long: shmem_ctx_ulonglong_atomic_add), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_int_atomic_add, long: shmem_long_atomic_add, long long: shmem_longlong_atomic_add, unsigned int: shmem_uint_atomic_add, unsigned long: shmem_ulong_atomic_add, unsigned long long: shmem_ulonglong_atomic_add))(__VA_ARGS__)
#define shmem_atomic_fetch_and(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Atomically ANDs value into symmetric dest on pe, and returns the old */ \
    /* value. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_AND(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_AND(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_ctx_uint_atomic_fetch_and, unsigned long: shmem_ctx_ulong_atomic_fetch_and, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_and, int32_t: shmem_ctx_int32_atomic_fetch_and, int64_t: shmem_ctx_int64_atomic_fetch_and), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_uint_atomic_fetch_and, unsigned long: shmem_ulong_atomic_fetch_and, unsigned long long: shmem_ulonglong_atomic_fetch_and, int32_t: shmem_int32_atomic_fetch_and, int64_t: shmem_int64_atomic_fetch_and))(__VA_ARGS__)
#define shmem_atomic_and(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Atomically ANDs value into symmetric dest on pe. It has landed after a */ \
    /* quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_AND(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_AND(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_ctx_uint_atomic_and, unsigned long: shmem_ctx_ulong_atomic_and, unsigned long long: shmem_ctx_ulonglong_atomic_and, int32_t: shmem_ctx_int32_atomic_and, int64_t: shmem_ctx_int64_atomic_and), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_uint_atomic_and, unsigned long: shmem_ulong_atomic_and, unsigned long long: shmem_ulonglong_atomic_and, int32_t: shmem_int32_atomic_and, int64_t: shmem_int64_atomic_and))(__VA_ARGS__)
#define shmem_atomic_fetch_or(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Atomically ORs value into symmetric dest on pe, and returns the old */ \
    /* value. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_OR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_OR(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_ctx_uint_atomic_fetch_or, unsigned long: shmem_ctx_ulong_atomic_fetch_or, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_or, int32_t: shmem_ctx_int32_atomic_fetch_or, int64_t: shmem_ctx_int64_atomic_fetch_or), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_uint_atomic_fetch_or, unsigned long: shmem_ulong_atomic_fetch_or, unsigned long long: shmem_ulonglong_atomic_fetch_or, int32_t: shmem_int32_atomic_fetch_or, int64_t: shmem_int64_atomic_fetch_or))(__VA_ARGS__)
#define shmem_atomic_or(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Atomically ORs value into symmetric dest on pe. It has landed after a */ \
    /* quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_OR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_OR(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_ctx_uint_atomic_or, unsigned long: shmem_ctx_ulong_atomic_or, unsigned long long: shmem_ctx_ulonglong_atomic_or, int32_t: shmem_ctx_int32_atomic_or, int64_t: shmem_ctx_int64_atomic_or), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_uint_atomic_or, unsigned long: shmem_ulong_atomic_or, unsigned long long: shmem_ulonglong_atomic_or, int32_t: shmem_int32_atomic_or, int64_t: shmem_int64_atomic_or))(__VA_ARGS__)
#define shmem_atomic_fetch_xor(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Atomically XORs value into symmetric dest on pe, and returns the old */ \
    /* value. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_XOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_XOR(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_ctx_uint_atomic_fetch_xor, unsigned long: shmem_ctx_ulong_atomic_fetch_xor, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_xor, int32_t: shmem_ctx_int32_atomic_fetch_xor, int64_t: shmem_ctx_int64_atomic_fetch_xor), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_uint_atomic_fetch_xor, unsigned long: shmem_ulong_atomic_fetch_xor, unsigned long long: shmem_ulonglong_atomic_fetch_xor, int32_t: shmem_int32_atomic_fetch_xor, int64_t: shmem_int64_atomic_fetch_xor))(__VA_ARGS__)
#define shmem_atomic_xor(...) \
    /* Arguments: [ctx,] dest, value, pe */ \
    /* Atomically XORs value into symmetric dest on pe. It has landed after a */ \
    /* quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_XOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_XOR(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_ctx_uint_atomic_xor, unsigned long: shmem_ctx_ulong_atomic_xor, unsigned long long: shmem_ctx_ulonglong_atomic_xor, int32_t: shmem_ctx_int32_atomic_xor, int64_t: shmem_ctx_int64_atomic_xor), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_uint_atomic_xor, unsigned long: shmem_ulong_atomic_xor, unsigned long long: shmem_ulonglong_atomic_xor, int32_t: shmem_int32_atomic_xor, int64_t: shmem_int64_atomic_xor))(__VA_ARGS__)
#if SOLOSHMEM_LEVEL >= 15
#define shmem_atomic_fetch_nbi(...) \
    /* Arguments: [ctx,] fetch, source, pe */ \
    /* Starts an atomic that reads a symmetric word on pe. The old value is */ \
    /* in fetch after a quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_atomic_fetch_nbi, double: shmem_ctx_double_atomic_fetch_nbi, int: shmem_ctx_int_atomic_fetch_nbi, long: shmem_ctx_long_atomic_fetch_nbi, long long: shmem_ctx_longlong_atomic_fetch_nbi, unsigned int: shmem_ctx_uint_atomic_fetch_nbi, unsigned long: shmem_ctx_ulong_atomic_fetch_nbi, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_atomic_fetch_nbi, double: shmem_double_atomic_fetch_nbi, int: shmem_int_atomic_fetch_nbi, long: shmem_long_atomic_fetch_nbi, long long: shmem_longlong_atomic_fetch_nbi, unsigned int: shmem_uint_atomic_fetch_nbi, unsigned long: shmem_ulong_atomic_fetch_nbi, unsigned long long: shmem_ulonglong_atomic_fetch_nbi))(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_atomic_swap_nbi(...) \
    /* Arguments: [ctx,] fetch, dest, value, pe */ \
    /* Starts an atomic that replaces a symmetric word on pe. The old value */ \
    /* is in fetch after a quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_SWAP_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_SWAP_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_ctx_float_atomic_swap_nbi, double: shmem_ctx_double_atomic_swap_nbi, int: shmem_ctx_int_atomic_swap_nbi, long: shmem_ctx_long_atomic_swap_nbi, long long: shmem_ctx_longlong_atomic_swap_nbi, unsigned int: shmem_ctx_uint_atomic_swap_nbi, unsigned long: shmem_ctx_ulong_atomic_swap_nbi, unsigned long long: shmem_ctx_ulonglong_atomic_swap_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), float: shmem_float_atomic_swap_nbi, double: shmem_double_atomic_swap_nbi, int: shmem_int_atomic_swap_nbi, long: shmem_long_atomic_swap_nbi, long long: shmem_longlong_atomic_swap_nbi, unsigned int: shmem_uint_atomic_swap_nbi, unsigned long: shmem_ulong_atomic_swap_nbi, unsigned long long: shmem_ulonglong_atomic_swap_nbi))(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_atomic_compare_swap_nbi(...) \
    /* Arguments: [ctx,] fetch, dest, cond, value, pe */ \
    /* Starts an atomic that replaces, if it equals cond, a symmetric word on */ \
    /* pe. The old value is in fetch after a quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_COMPARE_SWAP_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_COMPARE_SWAP_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_ctx_int_atomic_compare_swap_nbi, long: shmem_ctx_long_atomic_compare_swap_nbi, long long: shmem_ctx_longlong_atomic_compare_swap_nbi, unsigned int: shmem_ctx_uint_atomic_compare_swap_nbi, unsigned long: shmem_ctx_ulong_atomic_compare_swap_nbi, unsigned long long: shmem_ctx_ulonglong_atomic_compare_swap_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_int_atomic_compare_swap_nbi, long: shmem_long_atomic_compare_swap_nbi, long long: shmem_longlong_atomic_compare_swap_nbi, unsigned int: shmem_uint_atomic_compare_swap_nbi, unsigned long: shmem_ulong_atomic_compare_swap_nbi, unsigned long long: shmem_ulonglong_atomic_compare_swap_nbi))(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_atomic_fetch_inc_nbi(...) \
    /* Arguments: [ctx,] fetch, dest, pe */ \
    /* Starts an atomic that adds 1 to a symmetric word on pe. The old value */ \
    /* is in fetch after a quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_INC_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_INC_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_ctx_int_atomic_fetch_inc_nbi, long: shmem_ctx_long_atomic_fetch_inc_nbi, long long: shmem_ctx_longlong_atomic_fetch_inc_nbi, unsigned int: shmem_ctx_uint_atomic_fetch_inc_nbi, unsigned long: shmem_ctx_ulong_atomic_fetch_inc_nbi, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_inc_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_int_atomic_fetch_inc_nbi, long: shmem_long_atomic_fetch_inc_nbi, long long: shmem_longlong_atomic_fetch_inc_nbi, unsigned int: shmem_uint_atomic_fetch_inc_nbi, unsigned long: shmem_ulong_atomic_fetch_inc_nbi, unsigned long long: shmem_ulonglong_atomic_fetch_inc_nbi))(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_atomic_fetch_add_nbi(...) \
    /* Arguments: [ctx,] fetch, dest, value, pe */ \
    /* Starts an atomic that adds value to a symmetric word on pe. The old */ \
    /* value is in fetch after a quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_ADD_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_ADD_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_ctx_int_atomic_fetch_add_nbi, long: shmem_ctx_long_atomic_fetch_add_nbi, long long: shmem_ctx_longlong_atomic_fetch_add_nbi, unsigned int: shmem_ctx_uint_atomic_fetch_add_nbi, unsigned long: shmem_ctx_ulong_atomic_fetch_add_nbi, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_add_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), int: shmem_int_atomic_fetch_add_nbi, long: shmem_long_atomic_fetch_add_nbi, long long: shmem_longlong_atomic_fetch_add_nbi, unsigned int: shmem_uint_atomic_fetch_add_nbi, unsigned long: shmem_ulong_atomic_fetch_add_nbi, unsigned long long: shmem_ulonglong_atomic_fetch_add_nbi))(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_atomic_fetch_and_nbi(...) \
    /* Arguments: [ctx,] fetch, dest, value, pe */ \
    /* Starts an atomic that ANDs value into a symmetric word on pe. The old */ \
    /* value is in fetch after a quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_AND_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_AND_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_ctx_uint_atomic_fetch_and_nbi, unsigned long: shmem_ctx_ulong_atomic_fetch_and_nbi, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_and_nbi, int32_t: shmem_ctx_int32_atomic_fetch_and_nbi, int64_t: shmem_ctx_int64_atomic_fetch_and_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_uint_atomic_fetch_and_nbi, unsigned long: shmem_ulong_atomic_fetch_and_nbi, unsigned long long: shmem_ulonglong_atomic_fetch_and_nbi, int32_t: shmem_int32_atomic_fetch_and_nbi, int64_t: shmem_int64_atomic_fetch_and_nbi))(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_atomic_fetch_or_nbi(...) \
    /* Arguments: [ctx,] fetch, dest, value, pe */ \
    /* Starts an atomic that ORs value into a symmetric word on pe. The old */ \
    /* value is in fetch after a quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_OR_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_OR_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_ctx_uint_atomic_fetch_or_nbi, unsigned long: shmem_ctx_ulong_atomic_fetch_or_nbi, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_or_nbi, int32_t: shmem_ctx_int32_atomic_fetch_or_nbi, int64_t: shmem_ctx_int64_atomic_fetch_or_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_uint_atomic_fetch_or_nbi, unsigned long: shmem_ulong_atomic_fetch_or_nbi, unsigned long long: shmem_ulonglong_atomic_fetch_or_nbi, int32_t: shmem_int32_atomic_fetch_or_nbi, int64_t: shmem_int64_atomic_fetch_or_nbi))(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_atomic_fetch_xor_nbi(...) \
    /* Arguments: [ctx,] fetch, dest, value, pe */ \
    /* Starts an atomic that XORs value into a symmetric word on pe. The old */ \
    /* value is in fetch after a quiet. */ \
    SOLOSHMEM_GENERIC_ATOMIC_FETCH_XOR_NBI(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ATOMIC_FETCH_XOR_NBI(...) _Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_ctx_uint_atomic_fetch_xor_nbi, unsigned long: shmem_ctx_ulong_atomic_fetch_xor_nbi, unsigned long long: shmem_ctx_ulonglong_atomic_fetch_xor_nbi, int32_t: shmem_ctx_int32_atomic_fetch_xor_nbi, int64_t: shmem_ctx_int64_atomic_fetch_xor_nbi), default: _Generic(*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0), unsigned int: shmem_uint_atomic_fetch_xor_nbi, unsigned long: shmem_ulong_atomic_fetch_xor_nbi, unsigned long long: shmem_ulonglong_atomic_fetch_xor_nbi, int32_t: shmem_int32_atomic_fetch_xor_nbi, int64_t: shmem_int64_atomic_fetch_xor_nbi))(__VA_ARGS__)
#endif
#define shmem_wait_until(...) \
    /* Arguments: ivar, cmp, cmp_value */ \
    /* Waits until this PE's symmetric ivar compares with cmp_value by cmp, */ \
    /* such as SHMEM_CMP_EQ. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until, long: shmem_long_wait_until, long long: shmem_longlong_wait_until, unsigned int: shmem_uint_wait_until, unsigned long: shmem_ulong_wait_until, unsigned long long: shmem_ulonglong_wait_until, short: shmem_short_wait_until, unsigned short: shmem_ushort_wait_until)(__VA_ARGS__)
#if SOLOSHMEM_LEVEL >= 99
#define shmem_wait_until_all(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_value */ \
    /* Waits until each of the nelems symmetric ivars has met the comparison. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_ALL(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_ALL(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_all, long: shmem_long_wait_until_all, long long: shmem_longlong_wait_until_all, unsigned int: shmem_uint_wait_until_all, unsigned long: shmem_ulong_wait_until_all, unsigned long long: shmem_ulonglong_wait_until_all, short: shmem_short_wait_until_all, unsigned short: shmem_ushort_wait_until_all)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_wait_until_all(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_value */ \
    /* Waits until each of the nelems symmetric ivars has met the comparison. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_ALL(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_ALL(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_all, long: shmem_long_wait_until_all, long long: shmem_longlong_wait_until_all, unsigned int: shmem_uint_wait_until_all, unsigned long: shmem_ulong_wait_until_all, unsigned long long: shmem_ulonglong_wait_until_all)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_wait_until_all_vector(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_values */ \
    /* As shmem_wait_until_all, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_ALL_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_ALL_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_all_vector, long: shmem_long_wait_until_all_vector, long long: shmem_longlong_wait_until_all_vector, unsigned int: shmem_uint_wait_until_all_vector, unsigned long: shmem_ulong_wait_until_all_vector, unsigned long long: shmem_ulonglong_wait_until_all_vector, short: shmem_short_wait_until_all_vector, unsigned short: shmem_ushort_wait_until_all_vector)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_wait_until_all_vector(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_values */ \
    /* As shmem_wait_until_all, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_ALL_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_ALL_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_all_vector, long: shmem_long_wait_until_all_vector, long long: shmem_longlong_wait_until_all_vector, unsigned int: shmem_uint_wait_until_all_vector, unsigned long: shmem_ulong_wait_until_all_vector, unsigned long long: shmem_ulonglong_wait_until_all_vector)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_wait_until_any(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_value */ \
    /* Waits until one of the nelems symmetric ivars meets the comparison. */ \
    /* Returns its index, or SIZE_MAX if status leaves out all. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_ANY(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_ANY(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_any, long: shmem_long_wait_until_any, long long: shmem_longlong_wait_until_any, unsigned int: shmem_uint_wait_until_any, unsigned long: shmem_ulong_wait_until_any, unsigned long long: shmem_ulonglong_wait_until_any, short: shmem_short_wait_until_any, unsigned short: shmem_ushort_wait_until_any)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_wait_until_any(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_value */ \
    /* Waits until one of the nelems symmetric ivars meets the comparison. */ \
    /* Returns its index, or SIZE_MAX if status leaves out all. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_ANY(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_ANY(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_any, long: shmem_long_wait_until_any, long long: shmem_longlong_wait_until_any, unsigned int: shmem_uint_wait_until_any, unsigned long: shmem_ulong_wait_until_any, unsigned long long: shmem_ulonglong_wait_until_any)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_wait_until_any_vector(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_values */ \
    /* As shmem_wait_until_any, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_ANY_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_ANY_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_any_vector, long: shmem_long_wait_until_any_vector, long long: shmem_longlong_wait_until_any_vector, unsigned int: shmem_uint_wait_until_any_vector, unsigned long: shmem_ulong_wait_until_any_vector, unsigned long long: shmem_ulonglong_wait_until_any_vector, short: shmem_short_wait_until_any_vector, unsigned short: shmem_ushort_wait_until_any_vector)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_wait_until_any_vector(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_values */ \
    /* As shmem_wait_until_any, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_ANY_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_ANY_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_any_vector, long: shmem_long_wait_until_any_vector, long long: shmem_longlong_wait_until_any_vector, unsigned int: shmem_uint_wait_until_any_vector, unsigned long: shmem_ulong_wait_until_any_vector, unsigned long long: shmem_ulonglong_wait_until_any_vector)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_wait_until_some(...) \
    /* Arguments: ivars, nelems, indices, status, cmp, cmp_value */ \
    /* Waits until some of the nelems symmetric ivars meet the comparison. */ \
    /* Stores their indices, and returns how many. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_SOME(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_SOME(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_some, long: shmem_long_wait_until_some, long long: shmem_longlong_wait_until_some, unsigned int: shmem_uint_wait_until_some, unsigned long: shmem_ulong_wait_until_some, unsigned long long: shmem_ulonglong_wait_until_some, short: shmem_short_wait_until_some, unsigned short: shmem_ushort_wait_until_some)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_wait_until_some(...) \
    /* Arguments: ivars, nelems, indices, status, cmp, cmp_value */ \
    /* Waits until some of the nelems symmetric ivars meet the comparison. */ \
    /* Stores their indices, and returns how many. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_SOME(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_SOME(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_some, long: shmem_long_wait_until_some, long long: shmem_longlong_wait_until_some, unsigned int: shmem_uint_wait_until_some, unsigned long: shmem_ulong_wait_until_some, unsigned long long: shmem_ulonglong_wait_until_some)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_wait_until_some_vector(...) \
    /* Arguments: ivars, nelems, indices, status, cmp, cmp_values */ \
    /* As shmem_wait_until_some, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_SOME_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_SOME_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_some_vector, long: shmem_long_wait_until_some_vector, long long: shmem_longlong_wait_until_some_vector, unsigned int: shmem_uint_wait_until_some_vector, unsigned long: shmem_ulong_wait_until_some_vector, unsigned long long: shmem_ulonglong_wait_until_some_vector, short: shmem_short_wait_until_some_vector, unsigned short: shmem_ushort_wait_until_some_vector)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_wait_until_some_vector(...) \
    /* Arguments: ivars, nelems, indices, status, cmp, cmp_values */ \
    /* As shmem_wait_until_some, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_WAIT_UNTIL_SOME_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_WAIT_UNTIL_SOME_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_wait_until_some_vector, long: shmem_long_wait_until_some_vector, long long: shmem_longlong_wait_until_some_vector, unsigned int: shmem_uint_wait_until_some_vector, unsigned long: shmem_ulong_wait_until_some_vector, unsigned long long: shmem_ulonglong_wait_until_some_vector)(__VA_ARGS__)
#endif
#define shmem_test(...) \
    /* Arguments: ivar, cmp, cmp_value */ \
    /* Returns 1 if this PE's symmetric ivar compares with cmp_value by cmp, */ \
    /* else 0. It does not wait. */ \
    SOLOSHMEM_GENERIC_TEST(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test, long: shmem_long_test, long long: shmem_longlong_test, unsigned int: shmem_uint_test, unsigned long: shmem_ulong_test, unsigned long long: shmem_ulonglong_test, short: shmem_short_test, unsigned short: shmem_ushort_test)(__VA_ARGS__)
#if SOLOSHMEM_LEVEL >= 99
#define shmem_test_all(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_value */ \
    /* Returns 1 if all the nelems symmetric ivars meet the comparison, else */ \
    /* 0. */ \
    SOLOSHMEM_GENERIC_TEST_ALL(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_ALL(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_all, long: shmem_long_test_all, long long: shmem_longlong_test_all, unsigned int: shmem_uint_test_all, unsigned long: shmem_ulong_test_all, unsigned long long: shmem_ulonglong_test_all, short: shmem_short_test_all, unsigned short: shmem_ushort_test_all)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_test_all(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_value */ \
    /* Returns 1 if all the nelems symmetric ivars meet the comparison, else */ \
    /* 0. */ \
    SOLOSHMEM_GENERIC_TEST_ALL(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_ALL(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_all, long: shmem_long_test_all, long long: shmem_longlong_test_all, unsigned int: shmem_uint_test_all, unsigned long: shmem_ulong_test_all, unsigned long long: shmem_ulonglong_test_all)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_test_all_vector(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_values */ \
    /* As shmem_test_all, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_TEST_ALL_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_ALL_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_all_vector, long: shmem_long_test_all_vector, long long: shmem_longlong_test_all_vector, unsigned int: shmem_uint_test_all_vector, unsigned long: shmem_ulong_test_all_vector, unsigned long long: shmem_ulonglong_test_all_vector, short: shmem_short_test_all_vector, unsigned short: shmem_ushort_test_all_vector)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_test_all_vector(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_values */ \
    /* As shmem_test_all, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_TEST_ALL_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_ALL_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_all_vector, long: shmem_long_test_all_vector, long long: shmem_longlong_test_all_vector, unsigned int: shmem_uint_test_all_vector, unsigned long: shmem_ulong_test_all_vector, unsigned long long: shmem_ulonglong_test_all_vector)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_test_any(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_value */ \
    /* Returns the index of one of the nelems symmetric ivars that meets the */ \
    /* comparison, or SIZE_MAX. */ \
    SOLOSHMEM_GENERIC_TEST_ANY(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_ANY(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_any, long: shmem_long_test_any, long long: shmem_longlong_test_any, unsigned int: shmem_uint_test_any, unsigned long: shmem_ulong_test_any, unsigned long long: shmem_ulonglong_test_any, short: shmem_short_test_any, unsigned short: shmem_ushort_test_any)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_test_any(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_value */ \
    /* Returns the index of one of the nelems symmetric ivars that meets the */ \
    /* comparison, or SIZE_MAX. */ \
    SOLOSHMEM_GENERIC_TEST_ANY(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_ANY(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_any, long: shmem_long_test_any, long long: shmem_longlong_test_any, unsigned int: shmem_uint_test_any, unsigned long: shmem_ulong_test_any, unsigned long long: shmem_ulonglong_test_any)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_test_any_vector(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_values */ \
    /* As shmem_test_any, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_TEST_ANY_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_ANY_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_any_vector, long: shmem_long_test_any_vector, long long: shmem_longlong_test_any_vector, unsigned int: shmem_uint_test_any_vector, unsigned long: shmem_ulong_test_any_vector, unsigned long long: shmem_ulonglong_test_any_vector, short: shmem_short_test_any_vector, unsigned short: shmem_ushort_test_any_vector)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_test_any_vector(...) \
    /* Arguments: ivars, nelems, status, cmp, cmp_values */ \
    /* As shmem_test_any, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_TEST_ANY_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_ANY_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_any_vector, long: shmem_long_test_any_vector, long long: shmem_longlong_test_any_vector, unsigned int: shmem_uint_test_any_vector, unsigned long: shmem_ulong_test_any_vector, unsigned long long: shmem_ulonglong_test_any_vector)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_test_some(...) \
    /* Arguments: ivars, nelems, indices, status, cmp, cmp_value */ \
    /* Stores the indices of those of the nelems symmetric ivars that meet */ \
    /* the comparison, and returns how many. */ \
    SOLOSHMEM_GENERIC_TEST_SOME(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_SOME(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_some, long: shmem_long_test_some, long long: shmem_longlong_test_some, unsigned int: shmem_uint_test_some, unsigned long: shmem_ulong_test_some, unsigned long long: shmem_ulonglong_test_some, short: shmem_short_test_some, unsigned short: shmem_ushort_test_some)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_test_some(...) \
    /* Arguments: ivars, nelems, indices, status, cmp, cmp_value */ \
    /* Stores the indices of those of the nelems symmetric ivars that meet */ \
    /* the comparison, and returns how many. */ \
    SOLOSHMEM_GENERIC_TEST_SOME(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_SOME(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_some, long: shmem_long_test_some, long long: shmem_longlong_test_some, unsigned int: shmem_uint_test_some, unsigned long: shmem_ulong_test_some, unsigned long long: shmem_ulonglong_test_some)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 99
#define shmem_test_some_vector(...) \
    /* Arguments: ivars, nelems, indices, status, cmp, cmp_values */ \
    /* As shmem_test_some, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_TEST_SOME_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_SOME_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_some_vector, long: shmem_long_test_some_vector, long long: shmem_longlong_test_some_vector, unsigned int: shmem_uint_test_some_vector, unsigned long: shmem_ulong_test_some_vector, unsigned long long: shmem_ulonglong_test_some_vector, short: shmem_short_test_some_vector, unsigned short: shmem_ushort_test_some_vector)(__VA_ARGS__)
#elif SOLOSHMEM_LEVEL >= 15
#define shmem_test_some_vector(...) \
    /* Arguments: ivars, nelems, indices, status, cmp, cmp_values */ \
    /* As shmem_test_some, with a value for each word in cmp_values. */ \
    SOLOSHMEM_GENERIC_TEST_SOME_VECTOR(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_TEST_SOME_VECTOR(...) _Generic(*SOLOSHMEM_FIRST(__VA_ARGS__, 0), int: shmem_int_test_some_vector, long: shmem_long_test_some_vector, long long: shmem_longlong_test_some_vector, unsigned int: shmem_uint_test_some_vector, unsigned long: shmem_ulong_test_some_vector, unsigned long long: shmem_ulonglong_test_some_vector)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_alltoall(...) \
    /* Arguments: team, dest, source, nelems */ \
    /* Sends block i of symmetric source, of nelems elements, to member i, */ \
    /* whose symmetric dest has them in team order. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_ALLTOALL(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ALLTOALL(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_alltoall, double: shmem_double_alltoall, long double: shmem_longdouble_alltoall, char: shmem_char_alltoall, signed char: shmem_schar_alltoall, short: shmem_short_alltoall, int: shmem_int_alltoall, long: shmem_long_alltoall, long long: shmem_longlong_alltoall, unsigned char: shmem_uchar_alltoall, unsigned short: shmem_ushort_alltoall, unsigned int: shmem_uint_alltoall, unsigned long: shmem_ulong_alltoall, unsigned long long: shmem_ulonglong_alltoall)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_alltoalls(...) \
    /* Arguments: team, dest, source, dst, sst, nelems */ \
    /* As shmem_alltoall, with the elements sst apart in source and dst apart */ \
    /* in dest. */ \
    SOLOSHMEM_GENERIC_ALLTOALLS(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_ALLTOALLS(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_alltoalls, double: shmem_double_alltoalls, long double: shmem_longdouble_alltoalls, char: shmem_char_alltoalls, signed char: shmem_schar_alltoalls, short: shmem_short_alltoalls, int: shmem_int_alltoalls, long: shmem_long_alltoalls, long long: shmem_longlong_alltoalls, unsigned char: shmem_uchar_alltoalls, unsigned short: shmem_ushort_alltoalls, unsigned int: shmem_uint_alltoalls, unsigned long: shmem_ulong_alltoalls, unsigned long long: shmem_ulonglong_alltoalls)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_broadcast(...) \
    /* Arguments: team, dest, source, nelems, PE_root */ \
    /* Copies nelems elements from the root's symmetric source to symmetric */ \
    /* dest on all members, the root too. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_BROADCAST(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_BROADCAST(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_broadcast, double: shmem_double_broadcast, long double: shmem_longdouble_broadcast, char: shmem_char_broadcast, signed char: shmem_schar_broadcast, short: shmem_short_broadcast, int: shmem_int_broadcast, long: shmem_long_broadcast, long long: shmem_longlong_broadcast, unsigned char: shmem_uchar_broadcast, unsigned short: shmem_ushort_broadcast, unsigned int: shmem_uint_broadcast, unsigned long: shmem_ulong_broadcast, unsigned long long: shmem_ulonglong_broadcast)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_collect(...) \
    /* Arguments: team, dest, source, nelems */ \
    /* Joins the members' symmetric source arrays in symmetric dest, in team */ \
    /* order. nelems elements may differ by member. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_COLLECT(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_COLLECT(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_collect, double: shmem_double_collect, long double: shmem_longdouble_collect, char: shmem_char_collect, signed char: shmem_schar_collect, short: shmem_short_collect, int: shmem_int_collect, long: shmem_long_collect, long long: shmem_longlong_collect, unsigned char: shmem_uchar_collect, unsigned short: shmem_ushort_collect, unsigned int: shmem_uint_collect, unsigned long: shmem_ulong_collect, unsigned long long: shmem_ulonglong_collect)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_fcollect(...) \
    /* Arguments: team, dest, source, nelems */ \
    /* Joins nelems elements of each member's symmetric source in symmetric */ \
    /* dest, in team order. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_FCOLLECT(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_FCOLLECT(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_fcollect, double: shmem_double_fcollect, long double: shmem_longdouble_fcollect, char: shmem_char_fcollect, signed char: shmem_schar_fcollect, short: shmem_short_fcollect, int: shmem_int_fcollect, long: shmem_long_fcollect, long long: shmem_longlong_fcollect, unsigned char: shmem_uchar_fcollect, unsigned short: shmem_ushort_fcollect, unsigned int: shmem_uint_fcollect, unsigned long: shmem_ulong_fcollect, unsigned long long: shmem_ulonglong_fcollect)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_and_reduce(...) \
    /* Arguments: team, dest, source, nreduce */ \
    /* Gives each member's symmetric dest the bitwise AND of the members' */ \
    /* source, for each of nreduce elements. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_AND_REDUCE(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_AND_REDUCE(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), unsigned char: shmem_uchar_and_reduce, unsigned short: shmem_ushort_and_reduce, unsigned int: shmem_uint_and_reduce, unsigned long: shmem_ulong_and_reduce, unsigned long long: shmem_ulonglong_and_reduce, int8_t: shmem_int8_and_reduce, int16_t: shmem_int16_and_reduce, int32_t: shmem_int32_and_reduce, int64_t: shmem_int64_and_reduce)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_or_reduce(...) \
    /* Arguments: team, dest, source, nreduce */ \
    /* Gives each member's symmetric dest the bitwise OR of the members' */ \
    /* source, for each of nreduce elements. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_OR_REDUCE(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_OR_REDUCE(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), unsigned char: shmem_uchar_or_reduce, unsigned short: shmem_ushort_or_reduce, unsigned int: shmem_uint_or_reduce, unsigned long: shmem_ulong_or_reduce, unsigned long long: shmem_ulonglong_or_reduce, int8_t: shmem_int8_or_reduce, int16_t: shmem_int16_or_reduce, int32_t: shmem_int32_or_reduce, int64_t: shmem_int64_or_reduce)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_xor_reduce(...) \
    /* Arguments: team, dest, source, nreduce */ \
    /* Gives each member's symmetric dest the bitwise XOR of the members' */ \
    /* source, for each of nreduce elements. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_XOR_REDUCE(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_XOR_REDUCE(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), unsigned char: shmem_uchar_xor_reduce, unsigned short: shmem_ushort_xor_reduce, unsigned int: shmem_uint_xor_reduce, unsigned long: shmem_ulong_xor_reduce, unsigned long long: shmem_ulonglong_xor_reduce, int8_t: shmem_int8_xor_reduce, int16_t: shmem_int16_xor_reduce, int32_t: shmem_int32_xor_reduce, int64_t: shmem_int64_xor_reduce)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_max_reduce(...) \
    /* Arguments: team, dest, source, nreduce */ \
    /* Gives each member's symmetric dest the greatest of the members' */ \
    /* source, for each of nreduce elements. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_MAX_REDUCE(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_MAX_REDUCE(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_max_reduce, double: shmem_double_max_reduce, long double: shmem_longdouble_max_reduce, char: shmem_char_max_reduce, signed char: shmem_schar_max_reduce, short: shmem_short_max_reduce, int: shmem_int_max_reduce, long: shmem_long_max_reduce, long long: shmem_longlong_max_reduce, unsigned char: shmem_uchar_max_reduce, unsigned short: shmem_ushort_max_reduce, unsigned int: shmem_uint_max_reduce, unsigned long: shmem_ulong_max_reduce, unsigned long long: shmem_ulonglong_max_reduce)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_min_reduce(...) \
    /* Arguments: team, dest, source, nreduce */ \
    /* Gives each member's symmetric dest the least of the members' source, */ \
    /* for each of nreduce elements. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_MIN_REDUCE(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_MIN_REDUCE(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_min_reduce, double: shmem_double_min_reduce, long double: shmem_longdouble_min_reduce, char: shmem_char_min_reduce, signed char: shmem_schar_min_reduce, short: shmem_short_min_reduce, int: shmem_int_min_reduce, long: shmem_long_min_reduce, long long: shmem_longlong_min_reduce, unsigned char: shmem_uchar_min_reduce, unsigned short: shmem_ushort_min_reduce, unsigned int: shmem_uint_min_reduce, unsigned long: shmem_ulong_min_reduce, unsigned long long: shmem_ulonglong_min_reduce)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_sum_reduce(...) \
    /* Arguments: team, dest, source, nreduce */ \
    /* Gives each member's symmetric dest the sum of the members' source, for */ \
    /* each of nreduce elements. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_SUM_REDUCE(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_SUM_REDUCE(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_sum_reduce, double: shmem_double_sum_reduce, long double: shmem_longdouble_sum_reduce, char: shmem_char_sum_reduce, signed char: shmem_schar_sum_reduce, short: shmem_short_sum_reduce, int: shmem_int_sum_reduce, long: shmem_long_sum_reduce, long long: shmem_longlong_sum_reduce, unsigned char: shmem_uchar_sum_reduce, unsigned short: shmem_ushort_sum_reduce, unsigned int: shmem_uint_sum_reduce, unsigned long: shmem_ulong_sum_reduce, unsigned long long: shmem_ulonglong_sum_reduce, float _Complex: shmem_complexf_sum_reduce, double _Complex: shmem_complexd_sum_reduce)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_prod_reduce(...) \
    /* Arguments: team, dest, source, nreduce */ \
    /* Gives each member's symmetric dest the product of the members' source, */ \
    /* for each of nreduce elements. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_PROD_REDUCE(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_PROD_REDUCE(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_prod_reduce, double: shmem_double_prod_reduce, long double: shmem_longdouble_prod_reduce, char: shmem_char_prod_reduce, signed char: shmem_schar_prod_reduce, short: shmem_short_prod_reduce, int: shmem_int_prod_reduce, long: shmem_long_prod_reduce, long long: shmem_longlong_prod_reduce, unsigned char: shmem_uchar_prod_reduce, unsigned short: shmem_ushort_prod_reduce, unsigned int: shmem_uint_prod_reduce, unsigned long: shmem_ulong_prod_reduce, unsigned long long: shmem_ulonglong_prod_reduce, float _Complex: shmem_complexf_prod_reduce, double _Complex: shmem_complexd_prod_reduce)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 16
#define shmem_sum_inscan(...) \
    /* Arguments: team, dest, source, nelems */ \
    /* Gives symmetric dest the sum of source over the members up to and with */ \
    /* this one, for each of nelems elements. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_SUM_INSCAN(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_SUM_INSCAN(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_sum_inscan, double: shmem_double_sum_inscan, long double: shmem_longdouble_sum_inscan, char: shmem_char_sum_inscan, signed char: shmem_schar_sum_inscan, short: shmem_short_sum_inscan, int: shmem_int_sum_inscan, long: shmem_long_sum_inscan, long long: shmem_longlong_sum_inscan, unsigned char: shmem_uchar_sum_inscan, unsigned short: shmem_ushort_sum_inscan, unsigned int: shmem_uint_sum_inscan, unsigned long: shmem_ulong_sum_inscan, unsigned long long: shmem_ulonglong_sum_inscan, float _Complex: shmem_complexf_sum_inscan, double _Complex: shmem_complexd_sum_inscan)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 16
#define shmem_sum_exscan(...) \
    /* Arguments: team, dest, source, nelems */ \
    /* Gives symmetric dest the sum of source over the members before this */ \
    /* one, for each of nelems elements. Returns 0 on success. */ \
    SOLOSHMEM_GENERIC_SUM_EXSCAN(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_SUM_EXSCAN(...) _Generic(*SOLOSHMEM_SECOND(__VA_ARGS__, 0), float: shmem_float_sum_exscan, double: shmem_double_sum_exscan, long double: shmem_longdouble_sum_exscan, char: shmem_char_sum_exscan, signed char: shmem_schar_sum_exscan, short: shmem_short_sum_exscan, int: shmem_int_sum_exscan, long: shmem_long_sum_exscan, long long: shmem_longlong_sum_exscan, unsigned char: shmem_uchar_sum_exscan, unsigned short: shmem_ushort_sum_exscan, unsigned int: shmem_uint_sum_exscan, unsigned long: shmem_ulong_sum_exscan, unsigned long long: shmem_ulonglong_sum_exscan, float _Complex: shmem_complexf_sum_exscan, double _Complex: shmem_complexd_sum_exscan)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 15
#define shmem_sync(...) \
    /* Arguments: PE_start, logPE_stride, PE_size, pSync */ \
    /* Waits for an active set, or with one argument for a team. It completes */ \
    /* no put. */ \
    SOLOSHMEM_GENERIC_SYNC(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_SYNC(...) SOLOSHMEM_FIFTH(__VA_ARGS__, shmem_sync, shmem_sync, shmem_sync, shmem_team_sync, 0)(__VA_ARGS__)
#endif
#if SOLOSHMEM_LEVEL >= 16
#define shmem_signal_add(...) \
    /* Arguments: [ctx,] sig_addr, signal, pe */ \
    /* Adds signal to symmetric sig_addr on pe. */ \
    SOLOSHMEM_GENERIC_SIGNAL_ADD(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_SIGNAL_ADD(...) SOLOSHMEM_FIFTH(__VA_ARGS__, shmem_ctx_signal_add, shmem_signal_add, 0)(__VA_ARGS__)
#define shmem_signal_set(...) \
    /* Arguments: [ctx,] sig_addr, signal, pe */ \
    /* Sets symmetric sig_addr on pe to signal. */ \
    SOLOSHMEM_GENERIC_SIGNAL_SET(__VA_ARGS__)
#define SOLOSHMEM_GENERIC_SIGNAL_SET(...) SOLOSHMEM_FIFTH(__VA_ARGS__, shmem_ctx_signal_set, shmem_signal_set, 0)(__VA_ARGS__)
#endif
