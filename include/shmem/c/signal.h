/* The signal routines. Written by tools/generate_headers.py. */
/* clang-format off */
#if SOLOSHMEM_LEVEL >= 15
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_float_put_signal(float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_float_put_signal(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_double_put_signal(double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_double_put_signal(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_longdouble_put_signal(long double *dest, const long double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_longdouble_put_signal(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_char_put_signal(char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_char_put_signal(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_schar_put_signal(signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_schar_put_signal(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_short_put_signal(short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_short_put_signal(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_int_put_signal(int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_int_put_signal(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_long_put_signal(long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_long_put_signal(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
__extension__ void shmem_longlong_put_signal(long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
__extension__ void shmem_ctx_longlong_put_signal(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_uchar_put_signal(unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_uchar_put_signal(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ushort_put_signal(unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_ushort_put_signal(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_uint_put_signal(unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_uint_put_signal(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ulong_put_signal(unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_ulong_put_signal(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
__extension__ void shmem_ulonglong_put_signal(unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
__extension__ void shmem_ctx_ulonglong_put_signal(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_int8_put_signal(int8_t *dest, const int8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_int8_put_signal(shmem_ctx_t ctx, int8_t *dest, const int8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_int16_put_signal(int16_t *dest, const int16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_int16_put_signal(shmem_ctx_t ctx, int16_t *dest, const int16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_int32_put_signal(int32_t *dest, const int32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_int32_put_signal(shmem_ctx_t ctx, int32_t *dest, const int32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_int64_put_signal(int64_t *dest, const int64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_int64_put_signal(shmem_ctx_t ctx, int64_t *dest, const int64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_uint8_put_signal(uint8_t *dest, const uint8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_uint8_put_signal(shmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_uint16_put_signal(uint16_t *dest, const uint16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_uint16_put_signal(shmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_uint32_put_signal(uint32_t *dest, const uint32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_uint32_put_signal(shmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_uint64_put_signal(uint64_t *dest, const uint64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_uint64_put_signal(shmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_size_put_signal(size_t *dest, const size_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_size_put_signal(shmem_ctx_t ctx, size_t *dest, const size_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ptrdiff_put_signal(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_ptrdiff_put_signal(shmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems 8-bit words to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put8_signal(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems 8-bit words to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_put8_signal(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems 16-bit words to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put16_signal(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems 16-bit words to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_put16_signal(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems 32-bit words to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put32_signal(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems 32-bit words to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_put32_signal(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems 64-bit words to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put64_signal(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems 64-bit words to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_put64_signal(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems 128-bit words to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put128_signal(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems 128-bit words to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_put128_signal(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems bytes to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_putmem_signal(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Puts nelems bytes to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_ctx_putmem_signal(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_float_put_signal_nbi(float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_float_put_signal_nbi(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_double_put_signal_nbi(double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_double_put_signal_nbi(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_longdouble_put_signal_nbi(long double *dest, const long double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_longdouble_put_signal_nbi(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_char_put_signal_nbi(char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_char_put_signal_nbi(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_schar_put_signal_nbi(signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_schar_put_signal_nbi(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_short_put_signal_nbi(short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_short_put_signal_nbi(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_int_put_signal_nbi(int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_int_put_signal_nbi(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_long_put_signal_nbi(long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_long_put_signal_nbi(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
__extension__ void shmem_longlong_put_signal_nbi(long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
__extension__ void shmem_ctx_longlong_put_signal_nbi(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_uchar_put_signal_nbi(unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_uchar_put_signal_nbi(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ushort_put_signal_nbi(unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_ushort_put_signal_nbi(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_uint_put_signal_nbi(unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_uint_put_signal_nbi(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ulong_put_signal_nbi(unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_ulong_put_signal_nbi(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
__extension__ void shmem_ulonglong_put_signal_nbi(unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
__extension__ void shmem_ctx_ulonglong_put_signal_nbi(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_int8_put_signal_nbi(int8_t *dest, const int8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_int8_put_signal_nbi(shmem_ctx_t ctx, int8_t *dest, const int8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_int16_put_signal_nbi(int16_t *dest, const int16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_int16_put_signal_nbi(shmem_ctx_t ctx, int16_t *dest, const int16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_int32_put_signal_nbi(int32_t *dest, const int32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_int32_put_signal_nbi(shmem_ctx_t ctx, int32_t *dest, const int32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_int64_put_signal_nbi(int64_t *dest, const int64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_int64_put_signal_nbi(shmem_ctx_t ctx, int64_t *dest, const int64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_uint8_put_signal_nbi(uint8_t *dest, const uint8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_uint8_put_signal_nbi(shmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_uint16_put_signal_nbi(uint16_t *dest, const uint16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_uint16_put_signal_nbi(shmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_uint32_put_signal_nbi(uint32_t *dest, const uint32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_uint32_put_signal_nbi(shmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_uint64_put_signal_nbi(uint64_t *dest, const uint64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_uint64_put_signal_nbi(shmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_size_put_signal_nbi(size_t *dest, const size_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_size_put_signal_nbi(shmem_ctx_t ctx, size_t *dest, const size_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ptrdiff_put_signal_nbi(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_ptrdiff_put_signal_nbi(shmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems 8-bit words to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put8_signal_nbi(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems 8-bit words to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_put8_signal_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems 16-bit words to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put16_signal_nbi(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems 16-bit words to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_put16_signal_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems 32-bit words to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put32_signal_nbi(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems 32-bit words to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_put32_signal_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems 64-bit words to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put64_signal_nbi(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems 64-bit words to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_put64_signal_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems 128-bit words to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put128_signal_nbi(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems 128-bit words to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_put128_signal_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems bytes to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_putmem_signal_nbi(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
/** Starts a put of nelems bytes to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_ctx_putmem_signal_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe);
#endif
