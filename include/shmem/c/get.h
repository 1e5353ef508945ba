/* The get routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Returns the value of symmetric source on pe. It is not atomic. */
float shmem_float_g(const float *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
float shmem_ctx_float_g(shmem_ctx_t ctx, const float *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
double shmem_double_g(const double *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
double shmem_ctx_double_g(shmem_ctx_t ctx, const double *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
long double shmem_longdouble_g(const long double *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
long double shmem_ctx_longdouble_g(shmem_ctx_t ctx, const long double *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
char shmem_char_g(const char *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
char shmem_ctx_char_g(shmem_ctx_t ctx, const char *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
signed char shmem_schar_g(const signed char *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
signed char shmem_ctx_schar_g(shmem_ctx_t ctx, const signed char *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
short shmem_short_g(const short *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
short shmem_ctx_short_g(shmem_ctx_t ctx, const short *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
int shmem_int_g(const int *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
int shmem_ctx_int_g(shmem_ctx_t ctx, const int *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
long shmem_long_g(const long *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
long shmem_ctx_long_g(shmem_ctx_t ctx, const long *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
__extension__ long long shmem_longlong_g(const long long *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
__extension__ long long shmem_ctx_longlong_g(shmem_ctx_t ctx, const long long *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned char shmem_uchar_g(const unsigned char *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned char shmem_ctx_uchar_g(shmem_ctx_t ctx, const unsigned char *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned short shmem_ushort_g(const unsigned short *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned short shmem_ctx_ushort_g(shmem_ctx_t ctx, const unsigned short *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned int shmem_uint_g(const unsigned int *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned int shmem_ctx_uint_g(shmem_ctx_t ctx, const unsigned int *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned long shmem_ulong_g(const unsigned long *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
unsigned long shmem_ctx_ulong_g(shmem_ctx_t ctx, const unsigned long *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
__extension__ unsigned long long shmem_ulonglong_g(const unsigned long long *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
__extension__ unsigned long long shmem_ctx_ulonglong_g(shmem_ctx_t ctx, const unsigned long long *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
int8_t shmem_int8_g(const int8_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
int8_t shmem_ctx_int8_g(shmem_ctx_t ctx, const int8_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
int16_t shmem_int16_g(const int16_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
int16_t shmem_ctx_int16_g(shmem_ctx_t ctx, const int16_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
int32_t shmem_int32_g(const int32_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
int32_t shmem_ctx_int32_g(shmem_ctx_t ctx, const int32_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
int64_t shmem_int64_g(const int64_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
int64_t shmem_ctx_int64_g(shmem_ctx_t ctx, const int64_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
uint8_t shmem_uint8_g(const uint8_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
uint8_t shmem_ctx_uint8_g(shmem_ctx_t ctx, const uint8_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
uint16_t shmem_uint16_g(const uint16_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
uint16_t shmem_ctx_uint16_g(shmem_ctx_t ctx, const uint16_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
uint32_t shmem_uint32_g(const uint32_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
uint32_t shmem_ctx_uint32_g(shmem_ctx_t ctx, const uint32_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
uint64_t shmem_uint64_g(const uint64_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
uint64_t shmem_ctx_uint64_g(shmem_ctx_t ctx, const uint64_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
size_t shmem_size_g(const size_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
size_t shmem_ctx_size_g(shmem_ctx_t ctx, const size_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
ptrdiff_t shmem_ptrdiff_g(const ptrdiff_t *source, int pe);
/** Returns the value of symmetric source on pe. It is not atomic. */
ptrdiff_t shmem_ctx_ptrdiff_g(shmem_ctx_t ctx, const ptrdiff_t *source, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_float_get(float *dest, const float *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_float_get(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_double_get(double *dest, const double *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_double_get(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_longdouble_get(long double *dest, const long double *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_longdouble_get(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_char_get(char *dest, const char *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_char_get(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_schar_get(signed char *dest, const signed char *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_schar_get(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_short_get(short *dest, const short *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_short_get(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_int_get(int *dest, const int *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_int_get(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_long_get(long *dest, const long *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_long_get(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
__extension__ void shmem_longlong_get(long long *dest, const long long *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
__extension__ void shmem_ctx_longlong_get(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_uchar_get(unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_uchar_get(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ushort_get(unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_ushort_get(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_uint_get(unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_uint_get(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ulong_get(unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_ulong_get(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
__extension__ void shmem_ulonglong_get(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
__extension__ void shmem_ctx_ulonglong_get(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_int8_get(int8_t *dest, const int8_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_int8_get(shmem_ctx_t ctx, int8_t *dest, const int8_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_int16_get(int16_t *dest, const int16_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_int16_get(shmem_ctx_t ctx, int16_t *dest, const int16_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_int32_get(int32_t *dest, const int32_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_int32_get(shmem_ctx_t ctx, int32_t *dest, const int32_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_int64_get(int64_t *dest, const int64_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_int64_get(shmem_ctx_t ctx, int64_t *dest, const int64_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_uint8_get(uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_uint8_get(shmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_uint16_get(uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_uint16_get(shmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_uint32_get(uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_uint32_get(shmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_uint64_get(uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_uint64_get(shmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_size_get(size_t *dest, const size_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_size_get(shmem_ctx_t ctx, size_t *dest, const size_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ptrdiff_get(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
/** Copies nelems elements from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_ptrdiff_get(shmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
/** Copies nelems 8-bit words from symmetric source on pe to local dest, and waits for them. */
void shmem_get8(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 8-bit words from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_get8(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 16-bit words from symmetric source on pe to local dest, and waits for them. */
void shmem_get16(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 16-bit words from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_get16(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 32-bit words from symmetric source on pe to local dest, and waits for them. */
void shmem_get32(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 32-bit words from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_get32(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 64-bit words from symmetric source on pe to local dest, and waits for them. */
void shmem_get64(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 64-bit words from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_get64(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 128-bit words from symmetric source on pe to local dest, and waits for them. */
void shmem_get128(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems 128-bit words from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_get128(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems bytes from symmetric source on pe to local dest, and waits for them. */
void shmem_getmem(void *dest, const void *source, size_t nelems, int pe);
/** Copies nelems bytes from symmetric source on pe to local dest, and waits for them. */
void shmem_ctx_getmem(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_float_get_nbi(float *dest, const float *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_float_get_nbi(shmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_double_get_nbi(double *dest, const double *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_double_get_nbi(shmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_longdouble_get_nbi(long double *dest, const long double *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_longdouble_get_nbi(shmem_ctx_t ctx, long double *dest, const long double *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_char_get_nbi(char *dest, const char *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_char_get_nbi(shmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_schar_get_nbi(signed char *dest, const signed char *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_schar_get_nbi(shmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_short_get_nbi(short *dest, const short *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_short_get_nbi(shmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_int_get_nbi(int *dest, const int *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_int_get_nbi(shmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_long_get_nbi(long *dest, const long *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_long_get_nbi(shmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
__extension__ void shmem_longlong_get_nbi(long long *dest, const long long *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
__extension__ void shmem_ctx_longlong_get_nbi(shmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_uchar_get_nbi(unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_uchar_get_nbi(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ushort_get_nbi(unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_ushort_get_nbi(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_uint_get_nbi(unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_uint_get_nbi(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ulong_get_nbi(unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_ulong_get_nbi(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
__extension__ void shmem_ulonglong_get_nbi(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
__extension__ void shmem_ctx_ulonglong_get_nbi(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_int8_get_nbi(int8_t *dest, const int8_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_int8_get_nbi(shmem_ctx_t ctx, int8_t *dest, const int8_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_int16_get_nbi(int16_t *dest, const int16_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_int16_get_nbi(shmem_ctx_t ctx, int16_t *dest, const int16_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_int32_get_nbi(int32_t *dest, const int32_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_int32_get_nbi(shmem_ctx_t ctx, int32_t *dest, const int32_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_int64_get_nbi(int64_t *dest, const int64_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_int64_get_nbi(shmem_ctx_t ctx, int64_t *dest, const int64_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_uint8_get_nbi(uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_uint8_get_nbi(shmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_uint16_get_nbi(uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_uint16_get_nbi(shmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_uint32_get_nbi(uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_uint32_get_nbi(shmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_uint64_get_nbi(uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_uint64_get_nbi(shmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_size_get_nbi(size_t *dest, const size_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_size_get_nbi(shmem_ctx_t ctx, size_t *dest, const size_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ptrdiff_get_nbi(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
/** Starts a get of nelems elements from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_ptrdiff_get_nbi(shmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
/** Starts a get of nelems 8-bit words from symmetric source on pe. They are in dest after a quiet. */
void shmem_get8_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems 8-bit words from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_get8_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems 16-bit words from symmetric source on pe. They are in dest after a quiet. */
void shmem_get16_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems 16-bit words from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_get16_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems 32-bit words from symmetric source on pe. They are in dest after a quiet. */
void shmem_get32_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems 32-bit words from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_get32_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems 64-bit words from symmetric source on pe. They are in dest after a quiet. */
void shmem_get64_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems 64-bit words from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_get64_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems 128-bit words from symmetric source on pe. They are in dest after a quiet. */
void shmem_get128_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems 128-bit words from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_get128_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems bytes from symmetric source on pe. They are in dest after a quiet. */
void shmem_getmem_nbi(void *dest, const void *source, size_t nelems, int pe);
/** Starts a get of nelems bytes from symmetric source on pe. They are in dest after a quiet. */
void shmem_ctx_getmem_nbi(shmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
