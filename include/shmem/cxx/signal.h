/* C++ overloads of the signal routines. Written by tools/generate_headers.py. */
/* clang-format off */
#if SOLOSHMEM_LEVEL >= 15
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_float_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_float_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_double_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_double_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(long double *dest, const long double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_longdouble_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_longdouble_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_char_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_char_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_schar_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_schar_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_short_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_short_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_int_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_int_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_long_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_long_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
__extension__ void shmem_put_signal(long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_longlong_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
__extension__ void shmem_put_signal(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_longlong_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_uchar_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_uchar_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ushort_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_ushort_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_uint_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_uint_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ulong_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
void shmem_put_signal(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_ulong_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
__extension__ void shmem_put_signal(unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ulonglong_put_signal");
/** Puts nelems elements to symmetric dest on pe, and then updates symmetric sig_addr there with signal, by sig_op. */
__extension__ void shmem_put_signal(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_ulonglong_put_signal");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_float_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_float_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_double_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_double_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(long double *dest, const long double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_longdouble_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_longdouble_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_char_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_char_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_schar_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_schar_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_short_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_short_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_int_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_int_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_long_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_long_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
__extension__ void shmem_put_signal_nbi(long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_longlong_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
__extension__ void shmem_put_signal_nbi(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_longlong_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_uchar_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_uchar_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ushort_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_ushort_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_uint_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_uint_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ulong_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
void shmem_put_signal_nbi(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_ulong_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
__extension__ void shmem_put_signal_nbi(unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ulonglong_put_signal_nbi");
/** Starts a put of nelems elements to symmetric dest, followed by a signal. Leave source alone until a quiet. */
__extension__ void shmem_put_signal_nbi(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe) __asm__("shmem_ctx_ulonglong_put_signal_nbi");
#endif
