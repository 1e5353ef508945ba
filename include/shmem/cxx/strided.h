/* C++ overloads of the strided routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_float_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_float_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_double_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_double_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_longdouble_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_longdouble_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_char_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_char_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_schar_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_schar_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_short_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_short_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_int_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_int_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_long_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_long_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
__extension__ void shmem_iput(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_longlong_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
__extension__ void shmem_iput(shmem_ctx_t ctx, long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_longlong_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_uchar_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_uchar_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ushort_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_ushort_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_uint_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_uint_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ulong_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
void shmem_iput(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_ulong_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
__extension__ void shmem_iput(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ulonglong_iput");
/** Puts nelems elements, sst apart in source, to places dst apart in symmetric dest on pe. Strides are in elements. */
__extension__ void shmem_iput(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_ulonglong_iput");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_float_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_float_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_double_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_double_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_longdouble_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_longdouble_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_char_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_char_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_schar_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_schar_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_short_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_short_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_int_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_int_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_long_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_long_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
__extension__ void shmem_iget(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_longlong_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
__extension__ void shmem_iget(shmem_ctx_t ctx, long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_longlong_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_uchar_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_uchar_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ushort_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_ushort_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_uint_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_uint_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ulong_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
void shmem_iget(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_ulong_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
__extension__ void shmem_iget(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ulonglong_iget");
/** Gets nelems elements, sst apart in symmetric source on pe, to places dst apart in dest. Strides are in elements. */
__extension__ void shmem_iget(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) __asm__("shmem_ctx_ulonglong_iget");
#if SOLOSHMEM_LEVEL >= 16
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_float_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_float_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_double_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_double_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_longdouble_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_longdouble_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_char_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_char_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_schar_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_schar_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_short_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_short_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_int_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_int_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_long_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_long_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ibput(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_longlong_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ibput(shmem_ctx_t ctx, long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_longlong_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_uchar_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_uchar_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ushort_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_ushort_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_uint_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_uint_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ulong_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
void shmem_ibput(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_ulong_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ibput(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ulonglong_ibput");
/** Puts nblocks blocks of bsize elements to symmetric dest on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ibput(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_ulonglong_ibput");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_float_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_float_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_double_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_double_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_longdouble_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_longdouble_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_char_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_char_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_schar_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_schar_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_short_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_short_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_int_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_int_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_long_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_long_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ibget(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_longlong_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ibget(shmem_ctx_t ctx, long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_longlong_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_uchar_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_uchar_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ushort_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_ushort_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_uint_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_uint_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ulong_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
void shmem_ibget(shmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_ulong_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ibget(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ulonglong_ibget");
/** Gets nblocks blocks of bsize elements from symmetric source on pe. dst and sst are in elements, from start to start. */
__extension__ void shmem_ibget(shmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) __asm__("shmem_ctx_ulonglong_ibget");
#endif
