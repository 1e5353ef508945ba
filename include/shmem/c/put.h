/* The put routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_float_p(float *dest, float value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_float_p(shmem_ctx_t ctx, float *dest, float value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_double_p(double *dest, double value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_double_p(shmem_ctx_t ctx, double *dest, double value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_longdouble_p(long double *dest, long double value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_longdouble_p(shmem_ctx_t ctx, long double *dest, long double value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_char_p(char *dest, char value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_char_p(shmem_ctx_t ctx, char *dest, char value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_schar_p(signed char *dest, signed char value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_schar_p(shmem_ctx_t ctx, signed char *dest, signed char value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_short_p(short *dest, short value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_short_p(shmem_ctx_t ctx, short *dest, short value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_int_p(int *dest, int value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_int_p(shmem_ctx_t ctx, int *dest, int value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_long_p(long *dest, long value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_long_p(shmem_ctx_t ctx, long *dest, long value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
__extension__ void shmem_longlong_p(long long *dest, long long value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
__extension__ void shmem_ctx_longlong_p(shmem_ctx_t ctx, long long *dest, long long value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_uchar_p(unsigned char *dest, unsigned char value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_uchar_p(shmem_ctx_t ctx, unsigned char *dest, unsigned char value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ushort_p(unsigned short *dest, unsigned short value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_ushort_p(shmem_ctx_t ctx, unsigned short *dest, unsigned short value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_uint_p(unsigned int *dest, unsigned int value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_uint_p(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ulong_p(unsigned long *dest, unsigned long value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_ulong_p(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
__extension__ void shmem_ulonglong_p(unsigned long long *dest, unsigned long long value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
__extension__ void shmem_ctx_ulonglong_p(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_int8_p(int8_t *dest, int8_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_int8_p(shmem_ctx_t ctx, int8_t *dest, int8_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_int16_p(int16_t *dest, int16_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_int16_p(shmem_ctx_t ctx, int16_t *dest, int16_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_int32_p(int32_t *dest, int32_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_int32_p(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_int64_p(int64_t *dest, int64_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_int64_p(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_uint8_p(uint8_t *dest, uint8_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_uint8_p(shmem_ctx_t ctx, uint8_t *dest, uint8_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_uint16_p(uint16_t *dest, uint16_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_uint16_p(shmem_ctx_t ctx, uint16_t *dest, uint16_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_uint32_p(uint32_t *dest, uint32_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_uint32_p(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_uint64_p(uint64_t *dest, uint64_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_uint64_p(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_size_p(size_t *dest, size_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_size_p(shmem_ctx_t ctx, size_t *dest, size_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ptrdiff_p(ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_ctx_ptrdiff_p(shmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_float_put(float *dest, const float *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_float_put(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_double_put(double *dest, const double *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_double_put(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_longdouble_put(long double *dest, const long double *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_longdouble_put(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_char_put(char *dest, const char *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_char_put(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_schar_put(signed char *dest, const signed char *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_schar_put(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_short_put(short *dest, const short *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_short_put(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_int_put(int *dest, const int *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_int_put(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_long_put(long *dest, const long *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_long_put(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
__extension__ void shmem_longlong_put(long long *dest, const long long *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
__extension__ void shmem_ctx_longlong_put(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_uchar_put(unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_uchar_put(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ushort_put(unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_ushort_put(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_uint_put(unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_uint_put(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ulong_put(unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_ulong_put(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
__extension__ void shmem_ulonglong_put(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
__extension__ void shmem_ctx_ulonglong_put(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_int8_put(int8_t *dest, const int8_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_int8_put(shmem_ctx_t ctx, int8_t *dest, const int8_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_int16_put(int16_t *dest, const int16_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_int16_put(shmem_ctx_t ctx, int16_t *dest, const int16_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_int32_put(int32_t *dest, const int32_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_int32_put(shmem_ctx_t ctx, int32_t *dest, const int32_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_int64_put(int64_t *dest, const int64_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_int64_put(shmem_ctx_t ctx, int64_t *dest, const int64_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_uint8_put(uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_uint8_put(shmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_uint16_put(uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_uint16_put(shmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_uint32_put(uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_uint32_put(shmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_uint64_put(uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_uint64_put(shmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_size_put(size_t *dest, const size_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_size_put(shmem_ctx_t ctx, size_t *dest, const size_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ptrdiff_put(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_ptrdiff_put(shmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
/** Copies nelems 8-bit words from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put8(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 8-bit words from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_put8(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 16-bit words from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put16(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 16-bit words from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_put16(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 32-bit words from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put32(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 32-bit words from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_put32(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 64-bit words from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put64(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 64-bit words from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_put64(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 128-bit words from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put128(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 128-bit words from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_put128(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems bytes from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_putmem(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems bytes from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_ctx_putmem(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_float_put_nbi(float *dest, const float *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_float_put_nbi(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_double_put_nbi(double *dest, const double *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_double_put_nbi(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_longdouble_put_nbi(long double *dest, const long double *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_longdouble_put_nbi(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_char_put_nbi(char *dest, const char *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_char_put_nbi(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_schar_put_nbi(signed char *dest, const signed char *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_schar_put_nbi(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_short_put_nbi(short *dest, const short *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_short_put_nbi(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_int_put_nbi(int *dest, const int *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_int_put_nbi(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_long_put_nbi(long *dest, const long *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_long_put_nbi(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
__extension__ void shmem_longlong_put_nbi(long long *dest, const long long *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
__extension__ void shmem_ctx_longlong_put_nbi(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_uchar_put_nbi(unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_uchar_put_nbi(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ushort_put_nbi(unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_ushort_put_nbi(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_uint_put_nbi(unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_uint_put_nbi(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ulong_put_nbi(unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_ulong_put_nbi(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
__extension__ void shmem_ulonglong_put_nbi(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
__extension__ void shmem_ctx_ulonglong_put_nbi(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_int8_put_nbi(int8_t *dest, const int8_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_int8_put_nbi(shmem_ctx_t ctx, int8_t *dest, const int8_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_int16_put_nbi(int16_t *dest, const int16_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_int16_put_nbi(shmem_ctx_t ctx, int16_t *dest, const int16_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_int32_put_nbi(int32_t *dest, const int32_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_int32_put_nbi(shmem_ctx_t ctx, int32_t *dest, const int32_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_int64_put_nbi(int64_t *dest, const int64_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_int64_put_nbi(shmem_ctx_t ctx, int64_t *dest, const int64_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_uint8_put_nbi(uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_uint8_put_nbi(shmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_uint16_put_nbi(uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_uint16_put_nbi(shmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_uint32_put_nbi(uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_uint32_put_nbi(shmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_uint64_put_nbi(uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_uint64_put_nbi(shmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_size_put_nbi(size_t *dest, const size_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_size_put_nbi(shmem_ctx_t ctx, size_t *dest, const size_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ptrdiff_put_nbi(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_ptrdiff_put_nbi(shmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
/** Starts a put of nelems 8-bit words to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put8_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems 8-bit words to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_put8_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems 16-bit words to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put16_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems 16-bit words to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_put16_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems 32-bit words to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put32_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems 32-bit words to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_put32_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems 64-bit words to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put64_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems 64-bit words to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_put64_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems 128-bit words to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put128_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems 128-bit words to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_put128_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems bytes to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_putmem_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a put of nelems bytes to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_ctx_putmem_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
