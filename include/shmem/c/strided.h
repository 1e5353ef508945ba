/* The strided routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_float_iput(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_float_iput(shmem_ctx_t ctx, float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_double_iput(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_double_iput(shmem_ctx_t ctx, double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_longdouble_iput(long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_longdouble_iput(shmem_ctx_t ctx, long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_char_iput(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_char_iput(shmem_ctx_t ctx, char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_schar_iput(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_schar_iput(shmem_ctx_t ctx, signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_short_iput(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_short_iput(shmem_ctx_t ctx, short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_int_iput(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_int_iput(shmem_ctx_t ctx, int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_long_iput(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_long_iput(shmem_ctx_t ctx, long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
__extension__ void shmem_longlong_iput(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
__extension__ void shmem_ctx_longlong_iput(shmem_ctx_t ctx, long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_uchar_iput(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_uchar_iput(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ushort_iput(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_ushort_iput(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_uint_iput(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_uint_iput(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ulong_iput(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_ulong_iput(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
__extension__ void shmem_ulonglong_iput(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
__extension__ void shmem_ctx_ulonglong_iput(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_int8_iput(int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_int8_iput(shmem_ctx_t ctx, int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_int16_iput(int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_int16_iput(shmem_ctx_t ctx, int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_int32_iput(int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_int32_iput(shmem_ctx_t ctx, int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_int64_iput(int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_int64_iput(shmem_ctx_t ctx, int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_uint8_iput(uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_uint8_iput(shmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_uint16_iput(uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_uint16_iput(shmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_uint32_iput(uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_uint32_iput(shmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_uint64_iput(uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_uint64_iput(shmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_size_iput(size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_size_iput(shmem_ctx_t ctx, size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ptrdiff_iput(ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_ctx_ptrdiff_iput(shmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems 8-bit words, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in 8-bit words. */
void shmem_iput8(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems 8-bit words, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in 8-bit words. */
void shmem_ctx_iput8(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems 16-bit words, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in 16-bit words. */
void shmem_iput16(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems 16-bit words, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in 16-bit words. */
void shmem_ctx_iput16(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems 32-bit words, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in 32-bit words. */
void shmem_iput32(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems 32-bit words, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in 32-bit words. */
void shmem_ctx_iput32(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems 64-bit words, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in 64-bit words. */
void shmem_iput64(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems 64-bit words, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in 64-bit words. */
void shmem_ctx_iput64(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems 128-bit words, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in 128-bit words. */
void shmem_iput128(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Puts nelems 128-bit words, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in 128-bit words. */
void shmem_ctx_iput128(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_float_iget(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_float_iget(shmem_ctx_t ctx, float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_double_iget(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_double_iget(shmem_ctx_t ctx, double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_longdouble_iget(long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_longdouble_iget(shmem_ctx_t ctx, long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_char_iget(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_char_iget(shmem_ctx_t ctx, char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_schar_iget(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_schar_iget(shmem_ctx_t ctx, signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_short_iget(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_short_iget(shmem_ctx_t ctx, short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_int_iget(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_int_iget(shmem_ctx_t ctx, int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_long_iget(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_long_iget(shmem_ctx_t ctx, long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
__extension__ void shmem_longlong_iget(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
__extension__ void shmem_ctx_longlong_iget(shmem_ctx_t ctx, long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_uchar_iget(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_uchar_iget(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ushort_iget(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_ushort_iget(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_uint_iget(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_uint_iget(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ulong_iget(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_ulong_iget(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
__extension__ void shmem_ulonglong_iget(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
__extension__ void shmem_ctx_ulonglong_iget(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_int8_iget(int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_int8_iget(shmem_ctx_t ctx, int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_int16_iget(int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_int16_iget(shmem_ctx_t ctx, int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_int32_iget(int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_int32_iget(shmem_ctx_t ctx, int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_int64_iget(int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_int64_iget(shmem_ctx_t ctx, int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_uint8_iget(uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_uint8_iget(shmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_uint16_iget(uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_uint16_iget(shmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_uint32_iget(uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_uint32_iget(shmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_uint64_iget(uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_uint64_iget(shmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_size_iget(size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_size_iget(shmem_ctx_t ctx, size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ptrdiff_iget(ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_ctx_ptrdiff_iget(shmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems 8-bit words, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in 8-bit words. */
void shmem_iget8(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems 8-bit words, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in 8-bit words. */
void shmem_ctx_iget8(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems 16-bit words, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in 16-bit words. */
void shmem_iget16(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems 16-bit words, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in 16-bit words. */
void shmem_ctx_iget16(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems 32-bit words, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in 32-bit words. */
void shmem_iget32(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems 32-bit words, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in 32-bit words. */
void shmem_ctx_iget32(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems 64-bit words, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in 64-bit words. */
void shmem_iget64(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems 64-bit words, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in 64-bit words. */
void shmem_ctx_iget64(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems 128-bit words, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in 128-bit words. */
void shmem_iget128(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
/** Gets nelems 128-bit words, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in 128-bit words. */
void shmem_ctx_iget128(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe);
#if SOLOSHMEM_LEVEL >= 16
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_float_ibput(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_float_ibput(shmem_ctx_t ctx, float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_double_ibput(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_double_ibput(shmem_ctx_t ctx, double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_longdouble_ibput(long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_longdouble_ibput(shmem_ctx_t ctx, long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_char_ibput(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_char_ibput(shmem_ctx_t ctx, char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_schar_ibput(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_schar_ibput(shmem_ctx_t ctx, signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_short_ibput(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_short_ibput(shmem_ctx_t ctx, short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_int_ibput(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_int_ibput(shmem_ctx_t ctx, int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_long_ibput(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_long_ibput(shmem_ctx_t ctx, long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_longlong_ibput(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ctx_longlong_ibput(shmem_ctx_t ctx, long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_uchar_ibput(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uchar_ibput(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ushort_ibput(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_ushort_ibput(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_uint_ibput(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uint_ibput(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ulong_ibput(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_ulong_ibput(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ulonglong_ibput(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ctx_ulonglong_ibput(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_int8_ibput(int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_int8_ibput(shmem_ctx_t ctx, int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_int16_ibput(int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_int16_ibput(shmem_ctx_t ctx, int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_int32_ibput(int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_int32_ibput(shmem_ctx_t ctx, int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_int64_ibput(int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_int64_ibput(shmem_ctx_t ctx, int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_uint8_ibput(uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uint8_ibput(shmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_uint16_ibput(uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uint16_ibput(shmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_uint32_ibput(uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uint32_ibput(shmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_uint64_ibput(uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uint64_ibput(shmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_size_ibput(size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_size_ibput(shmem_ctx_t ctx, size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ptrdiff_ibput(ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_ptrdiff_ibput(shmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize 8-bit words to symmetric dest on pe. dst and sst are in 8-bit words, from start to start. */
void shmem_ibput8(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize 8-bit words to symmetric dest on pe. dst and sst are in 8-bit words, from start to start. */
void shmem_ctx_ibput8(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize 16-bit words to symmetric dest on pe. dst and sst are in 16-bit words, from start to start. */
void shmem_ibput16(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize 16-bit words to symmetric dest on pe. dst and sst are in 16-bit words, from start to start. */
void shmem_ctx_ibput16(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize 32-bit words to symmetric dest on pe. dst and sst are in 32-bit words, from start to start. */
void shmem_ibput32(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize 32-bit words to symmetric dest on pe. dst and sst are in 32-bit words, from start to start. */
void shmem_ctx_ibput32(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize 64-bit words to symmetric dest on pe. dst and sst are in 64-bit words, from start to start. */
void shmem_ibput64(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize 64-bit words to symmetric dest on pe. dst and sst are in 64-bit words, from start to start. */
void shmem_ctx_ibput64(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize 128-bit words to symmetric dest on pe. dst and sst are in 128-bit words, from start to start. */
void shmem_ibput128(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Puts nblocks blocks of bsize 128-bit words to symmetric dest on pe. dst and sst are in 128-bit words, from start to start. */
void shmem_ctx_ibput128(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_float_ibget(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_float_ibget(shmem_ctx_t ctx, float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_double_ibget(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_double_ibget(shmem_ctx_t ctx, double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_longdouble_ibget(long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_longdouble_ibget(shmem_ctx_t ctx, long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_char_ibget(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_char_ibget(shmem_ctx_t ctx, char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_schar_ibget(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_schar_ibget(shmem_ctx_t ctx, signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_short_ibget(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_short_ibget(shmem_ctx_t ctx, short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_int_ibget(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_int_ibget(shmem_ctx_t ctx, int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_long_ibget(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_long_ibget(shmem_ctx_t ctx, long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_longlong_ibget(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ctx_longlong_ibget(shmem_ctx_t ctx, long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_uchar_ibget(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uchar_ibget(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ushort_ibget(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_ushort_ibget(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_uint_ibget(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uint_ibget(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ulong_ibget(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_ulong_ibget(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ulonglong_ibget(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ctx_ulonglong_ibget(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_int8_ibget(int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_int8_ibget(shmem_ctx_t ctx, int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_int16_ibget(int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_int16_ibget(shmem_ctx_t ctx, int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_int32_ibget(int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_int32_ibget(shmem_ctx_t ctx, int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_int64_ibget(int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_int64_ibget(shmem_ctx_t ctx, int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_uint8_ibget(uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uint8_ibget(shmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_uint16_ibget(uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uint16_ibget(shmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_uint32_ibget(uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uint32_ibget(shmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_uint64_ibget(uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_uint64_ibget(shmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_size_ibget(size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_size_ibget(shmem_ctx_t ctx, size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ptrdiff_ibget(ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ctx_ptrdiff_ibget(shmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize 8-bit words from symmetric source on pe. dst and sst are in 8-bit words, from start to start. */
void shmem_ibget8(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize 8-bit words from symmetric source on pe. dst and sst are in 8-bit words, from start to start. */
void shmem_ctx_ibget8(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize 16-bit words from symmetric source on pe. dst and sst are in 16-bit words, from start to start. */
void shmem_ibget16(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize 16-bit words from symmetric source on pe. dst and sst are in 16-bit words, from start to start. */
void shmem_ctx_ibget16(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize 32-bit words from symmetric source on pe. dst and sst are in 32-bit words, from start to start. */
void shmem_ibget32(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize 32-bit words from symmetric source on pe. dst and sst are in 32-bit words, from start to start. */
void shmem_ctx_ibget32(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize 64-bit words from symmetric source on pe. dst and sst are in 64-bit words, from start to start. */
void shmem_ibget64(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize 64-bit words from symmetric source on pe. dst and sst are in 64-bit words, from start to start. */
void shmem_ctx_ibget64(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize 128-bit words from symmetric source on pe. dst and sst are in 128-bit words, from start to start. */
void shmem_ibget128(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
/** Gets nblocks blocks of bsize 128-bit words from symmetric source on pe. dst and sst are in 128-bit words, from start to start. */
void shmem_ctx_ibget128(shmem_ctx_t ctx, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe);
#endif
