/* C++ overloads of the put routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(float *dest, float value, int pe) __asm__("shmem_float_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, float *dest, float value, int pe) __asm__("shmem_ctx_float_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(double *dest, double value, int pe) __asm__("shmem_double_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, double *dest, double value, int pe) __asm__("shmem_ctx_double_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(long double *dest, long double value, int pe) __asm__("shmem_longdouble_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, long double *dest, long double value, int pe) __asm__("shmem_ctx_longdouble_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(char *dest, char value, int pe) __asm__("shmem_char_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, char *dest, char value, int pe) __asm__("shmem_ctx_char_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(signed char *dest, signed char value, int pe) __asm__("shmem_schar_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, signed char *dest, signed char value, int pe) __asm__("shmem_ctx_schar_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(short *dest, short value, int pe) __asm__("shmem_short_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, short *dest, short value, int pe) __asm__("shmem_ctx_short_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(int *dest, int value, int pe) __asm__("shmem_int_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, int *dest, int value, int pe) __asm__("shmem_ctx_int_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(long *dest, long value, int pe) __asm__("shmem_long_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, long *dest, long value, int pe) __asm__("shmem_ctx_long_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
__extension__ void shmem_p(long long *dest, long long value, int pe) __asm__("shmem_longlong_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
__extension__ void shmem_p(shmem_ctx_t ctx, long long *dest, long long value, int pe) __asm__("shmem_ctx_longlong_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(unsigned char *dest, unsigned char value, int pe) __asm__("shmem_uchar_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, unsigned char *dest, unsigned char value, int pe) __asm__("shmem_ctx_uchar_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(unsigned short *dest, unsigned short value, int pe) __asm__("shmem_ushort_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, unsigned short *dest, unsigned short value, int pe) __asm__("shmem_ctx_ushort_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
void shmem_p(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
__extension__ void shmem_p(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_p");
/** Writes value to symmetric dest on pe. It is not atomic, and has landed after a quiet or barrier. */
__extension__ void shmem_p(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_p");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(float *dest, const float *source, size_t nelems, int pe) __asm__("shmem_float_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe) __asm__("shmem_ctx_float_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(double *dest, const double *source, size_t nelems, int pe) __asm__("shmem_double_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe) __asm__("shmem_ctx_double_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(long double *dest, const long double *source, size_t nelems, int pe) __asm__("shmem_longdouble_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, int pe) __asm__("shmem_ctx_longdouble_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(char *dest, const char *source, size_t nelems, int pe) __asm__("shmem_char_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe) __asm__("shmem_ctx_char_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(signed char *dest, const signed char *source, size_t nelems, int pe) __asm__("shmem_schar_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe) __asm__("shmem_ctx_schar_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(short *dest, const short *source, size_t nelems, int pe) __asm__("shmem_short_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe) __asm__("shmem_ctx_short_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(int *dest, const int *source, size_t nelems, int pe) __asm__("shmem_int_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe) __asm__("shmem_ctx_int_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(long *dest, const long *source, size_t nelems, int pe) __asm__("shmem_long_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe) __asm__("shmem_ctx_long_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
__extension__ void shmem_put(long long *dest, const long long *source, size_t nelems, int pe) __asm__("shmem_longlong_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
__extension__ void shmem_put(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe) __asm__("shmem_ctx_longlong_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(unsigned char *dest, const unsigned char *source, size_t nelems, int pe) __asm__("shmem_uchar_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe) __asm__("shmem_ctx_uchar_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(unsigned short *dest, const unsigned short *source, size_t nelems, int pe) __asm__("shmem_ushort_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe) __asm__("shmem_ctx_ushort_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(unsigned int *dest, const unsigned int *source, size_t nelems, int pe) __asm__("shmem_uint_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe) __asm__("shmem_ctx_uint_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(unsigned long *dest, const unsigned long *source, size_t nelems, int pe) __asm__("shmem_ulong_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
void shmem_put(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe) __asm__("shmem_ctx_ulong_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
__extension__ void shmem_put(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe) __asm__("shmem_ulonglong_put");
/** Copies nelems elements from local source to symmetric dest on pe. They have landed after a quiet or barrier. */
__extension__ void shmem_put(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe) __asm__("shmem_ctx_ulonglong_put");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(float *dest, const float *source, size_t nelems, int pe) __asm__("shmem_float_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe) __asm__("shmem_ctx_float_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(double *dest, const double *source, size_t nelems, int pe) __asm__("shmem_double_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe) __asm__("shmem_ctx_double_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(long double *dest, const long double *source, size_t nelems, int pe) __asm__("shmem_longdouble_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, int pe) __asm__("shmem_ctx_longdouble_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(char *dest, const char *source, size_t nelems, int pe) __asm__("shmem_char_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe) __asm__("shmem_ctx_char_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(signed char *dest, const signed char *source, size_t nelems, int pe) __asm__("shmem_schar_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe) __asm__("shmem_ctx_schar_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(short *dest, const short *source, size_t nelems, int pe) __asm__("shmem_short_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe) __asm__("shmem_ctx_short_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(int *dest, const int *source, size_t nelems, int pe) __asm__("shmem_int_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe) __asm__("shmem_ctx_int_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(long *dest, const long *source, size_t nelems, int pe) __asm__("shmem_long_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe) __asm__("shmem_ctx_long_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
__extension__ void shmem_put_nbi(long long *dest, const long long *source, size_t nelems, int pe) __asm__("shmem_longlong_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
__extension__ void shmem_put_nbi(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe) __asm__("shmem_ctx_longlong_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(unsigned char *dest, const unsigned char *source, size_t nelems, int pe) __asm__("shmem_uchar_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe) __asm__("shmem_ctx_uchar_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(unsigned short *dest, const unsigned short *source, size_t nelems, int pe) __asm__("shmem_ushort_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe) __asm__("shmem_ctx_ushort_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(unsigned int *dest, const unsigned int *source, size_t nelems, int pe) __asm__("shmem_uint_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe) __asm__("shmem_ctx_uint_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(unsigned long *dest, const unsigned long *source, size_t nelems, int pe) __asm__("shmem_ulong_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
void shmem_put_nbi(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe) __asm__("shmem_ctx_ulong_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
__extension__ void shmem_put_nbi(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe) __asm__("shmem_ulonglong_put_nbi");
/** Starts a put of nelems elements to symmetric dest on pe. Leave source alone until a quiet. */
__extension__ void shmem_put_nbi(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe) __asm__("shmem_ctx_ulonglong_put_nbi");
