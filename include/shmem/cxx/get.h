/* C++ overloads of the get routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Returns the value of symmetric source on pe. It is not atomic. */
float shmem_g(const float *source, int pe) __asm__("shmem_float_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
float shmem_g(shmem_ctx_t ctx, const float *source, int pe) __asm__("shmem_ctx_float_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
double shmem_g(const double *source, int pe) __asm__("shmem_double_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
double shmem_g(shmem_ctx_t ctx, const double *source, int pe) __asm__("shmem_ctx_double_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
long double shmem_g(const long double *source, int pe) __asm__("shmem_longdouble_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
long double shmem_g(shmem_ctx_t ctx, const long double *source, int pe) __asm__("shmem_ctx_longdouble_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
char shmem_g(const char *source, int pe) __asm__("shmem_char_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
char shmem_g(shmem_ctx_t ctx, const char *source, int pe) __asm__("shmem_ctx_char_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
signed char shmem_g(const signed char *source, int pe) __asm__("shmem_schar_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
signed char shmem_g(shmem_ctx_t ctx, const signed char *source, int pe) __asm__("shmem_ctx_schar_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
short shmem_g(const short *source, int pe) __asm__("shmem_short_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
short shmem_g(shmem_ctx_t ctx, const short *source, int pe) __asm__("shmem_ctx_short_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
int shmem_g(const int *source, int pe) __asm__("shmem_int_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
int shmem_g(shmem_ctx_t ctx, const int *source, int pe) __asm__("shmem_ctx_int_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
long shmem_g(const long *source, int pe) __asm__("shmem_long_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
long shmem_g(shmem_ctx_t ctx, const long *source, int pe) __asm__("shmem_ctx_long_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
__extension__ long long shmem_g(const long long *source, int pe) __asm__("shmem_longlong_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
__extension__ long long shmem_g(shmem_ctx_t ctx, const long long *source, int pe) __asm__("shmem_ctx_longlong_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned char shmem_g(const unsigned char *source, int pe) __asm__("shmem_uchar_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned char shmem_g(shmem_ctx_t ctx, const unsigned char *source, int pe) __asm__("shmem_ctx_uchar_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned short shmem_g(const unsigned short *source, int pe) __asm__("shmem_ushort_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned short shmem_g(shmem_ctx_t ctx, const unsigned short *source, int pe) __asm__("shmem_ctx_ushort_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned int shmem_g(const unsigned int *source, int pe) __asm__("shmem_uint_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned int shmem_g(shmem_ctx_t ctx, const unsigned int *source, int pe) __asm__("shmem_ctx_uint_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned long shmem_g(const unsigned long *source, int pe) __asm__("shmem_ulong_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned long shmem_g(shmem_ctx_t ctx, const unsigned long *source, int pe) __asm__("shmem_ctx_ulong_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
__extension__ unsigned long long shmem_g(const unsigned long long *source, int pe) __asm__("shmem_ulonglong_g");
/** Returns the value of symmetric source on pe. It is not atomic. */
__extension__ unsigned long long shmem_g(shmem_ctx_t ctx, const unsigned long long *source, int pe) __asm__("shmem_ctx_ulonglong_g");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(float *dest, const float *source, size_t nelems, int pe) __asm__("shmem_float_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe) __asm__("shmem_ctx_float_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(double *dest, const double *source, size_t nelems, int pe) __asm__("shmem_double_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe) __asm__("shmem_ctx_double_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(long double *dest, const long double *source, size_t nelems, int pe) __asm__("shmem_longdouble_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, int pe) __asm__("shmem_ctx_longdouble_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(char *dest, const char *source, size_t nelems, int pe) __asm__("shmem_char_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe) __asm__("shmem_ctx_char_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(signed char *dest, const signed char *source, size_t nelems, int pe) __asm__("shmem_schar_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe) __asm__("shmem_ctx_schar_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(short *dest, const short *source, size_t nelems, int pe) __asm__("shmem_short_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe) __asm__("shmem_ctx_short_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(int *dest, const int *source, size_t nelems, int pe) __asm__("shmem_int_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe) __asm__("shmem_ctx_int_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(long *dest, const long *source, size_t nelems, int pe) __asm__("shmem_long_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe) __asm__("shmem_ctx_long_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
__extension__ void shmem_get(long long *dest, const long long *source, size_t nelems, int pe) __asm__("shmem_longlong_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
__extension__ void shmem_get(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe) __asm__("shmem_ctx_longlong_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(unsigned char *dest, const unsigned char *source, size_t nelems, int pe) __asm__("shmem_uchar_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe) __asm__("shmem_ctx_uchar_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(unsigned short *dest, const unsigned short *source, size_t nelems, int pe) __asm__("shmem_ushort_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe) __asm__("shmem_ctx_ushort_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(unsigned int *dest, const unsigned int *source, size_t nelems, int pe) __asm__("shmem_uint_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe) __asm__("shmem_ctx_uint_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(unsigned long *dest, const unsigned long *source, size_t nelems, int pe) __asm__("shmem_ulong_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_get(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe) __asm__("shmem_ctx_ulong_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
__extension__ void shmem_get(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe) __asm__("shmem_ulonglong_get");
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
__extension__ void shmem_get(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe) __asm__("shmem_ctx_ulonglong_get");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(float *dest, const float *source, size_t nelems, int pe) __asm__("shmem_float_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe) __asm__("shmem_ctx_float_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(double *dest, const double *source, size_t nelems, int pe) __asm__("shmem_double_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe) __asm__("shmem_ctx_double_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(long double *dest, const long double *source, size_t nelems, int pe) __asm__("shmem_longdouble_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, int pe) __asm__("shmem_ctx_longdouble_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(char *dest, const char *source, size_t nelems, int pe) __asm__("shmem_char_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe) __asm__("shmem_ctx_char_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(signed char *dest, const signed char *source, size_t nelems, int pe) __asm__("shmem_schar_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe) __asm__("shmem_ctx_schar_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(short *dest, const short *source, size_t nelems, int pe) __asm__("shmem_short_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe) __asm__("shmem_ctx_short_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(int *dest, const int *source, size_t nelems, int pe) __asm__("shmem_int_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe) __asm__("shmem_ctx_int_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(long *dest, const long *source, size_t nelems, int pe) __asm__("shmem_long_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe) __asm__("shmem_ctx_long_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
__extension__ void shmem_get_nbi(long long *dest, const long long *source, size_t nelems, int pe) __asm__("shmem_longlong_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
__extension__ void shmem_get_nbi(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe) __asm__("shmem_ctx_longlong_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(unsigned char *dest, const unsigned char *source, size_t nelems, int pe) __asm__("shmem_uchar_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe) __asm__("shmem_ctx_uchar_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(unsigned short *dest, const unsigned short *source, size_t nelems, int pe) __asm__("shmem_ushort_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe) __asm__("shmem_ctx_ushort_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(unsigned int *dest, const unsigned int *source, size_t nelems, int pe) __asm__("shmem_uint_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe) __asm__("shmem_ctx_uint_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(unsigned long *dest, const unsigned long *source, size_t nelems, int pe) __asm__("shmem_ulong_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_get_nbi(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe) __asm__("shmem_ctx_ulong_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
__extension__ void shmem_get_nbi(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe) __asm__("shmem_ulonglong_get_nbi");
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
__extension__ void shmem_get_nbi(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe) __asm__("shmem_ctx_ulonglong_get_nbi");
