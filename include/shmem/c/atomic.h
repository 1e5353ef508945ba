/* The atomic routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Atomically reads symmetric source on pe, and returns it. */
float shmem_float_atomic_fetch(const float *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
float shmem_ctx_float_atomic_fetch(shmem_ctx_t ctx, const float *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
double shmem_double_atomic_fetch(const double *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
double shmem_ctx_double_atomic_fetch(shmem_ctx_t ctx, const double *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
int shmem_int_atomic_fetch(const int *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
int shmem_ctx_int_atomic_fetch(shmem_ctx_t ctx, const int *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
long shmem_long_atomic_fetch(const long *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
long shmem_ctx_long_atomic_fetch(shmem_ctx_t ctx, const long *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
__extension__ long long shmem_longlong_atomic_fetch(const long long *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
__extension__ long long shmem_ctx_longlong_atomic_fetch(shmem_ctx_t ctx, const long long *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
unsigned int shmem_uint_atomic_fetch(const unsigned int *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
unsigned int shmem_ctx_uint_atomic_fetch(shmem_ctx_t ctx, const unsigned int *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
unsigned long shmem_ulong_atomic_fetch(const unsigned long *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
unsigned long shmem_ctx_ulong_atomic_fetch(shmem_ctx_t ctx, const unsigned long *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
__extension__ unsigned long long shmem_ulonglong_atomic_fetch(const unsigned long long *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
__extension__ unsigned long long shmem_ctx_ulonglong_atomic_fetch(shmem_ctx_t ctx, const unsigned long long *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
int32_t shmem_int32_atomic_fetch(const int32_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
int32_t shmem_ctx_int32_atomic_fetch(shmem_ctx_t ctx, const int32_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
int64_t shmem_int64_atomic_fetch(const int64_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
int64_t shmem_ctx_int64_atomic_fetch(shmem_ctx_t ctx, const int64_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
uint32_t shmem_uint32_atomic_fetch(const uint32_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
uint32_t shmem_ctx_uint32_atomic_fetch(shmem_ctx_t ctx, const uint32_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
uint64_t shmem_uint64_atomic_fetch(const uint64_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
uint64_t shmem_ctx_uint64_atomic_fetch(shmem_ctx_t ctx, const uint64_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
size_t shmem_size_atomic_fetch(const size_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
size_t shmem_ctx_size_atomic_fetch(shmem_ctx_t ctx, const size_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
ptrdiff_t shmem_ptrdiff_atomic_fetch(const ptrdiff_t *source, int pe);
/** Atomically reads symmetric source on pe, and returns it. */
ptrdiff_t shmem_ctx_ptrdiff_atomic_fetch(shmem_ctx_t ctx, const ptrdiff_t *source, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_float_atomic_set(float *dest, float value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_float_atomic_set(shmem_ctx_t ctx, float *dest, float value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_double_atomic_set(double *dest, double value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_double_atomic_set(shmem_ctx_t ctx, double *dest, double value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_int_atomic_set(int *dest, int value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int_atomic_set(shmem_ctx_t ctx, int *dest, int value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_long_atomic_set(long *dest, long value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_long_atomic_set(shmem_ctx_t ctx, long *dest, long value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_longlong_atomic_set(long long *dest, long long value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ctx_longlong_atomic_set(shmem_ctx_t ctx, long long *dest, long long value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_uint_atomic_set(unsigned int *dest, unsigned int value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint_atomic_set(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ulong_atomic_set(unsigned long *dest, unsigned long value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_ulong_atomic_set(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ulonglong_atomic_set(unsigned long long *dest, unsigned long long value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ctx_ulonglong_atomic_set(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_int32_atomic_set(int32_t *dest, int32_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int32_atomic_set(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_int64_atomic_set(int64_t *dest, int64_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int64_atomic_set(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_uint32_atomic_set(uint32_t *dest, uint32_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint32_atomic_set(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_uint64_atomic_set(uint64_t *dest, uint64_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint64_atomic_set(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_size_atomic_set(size_t *dest, size_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_size_atomic_set(shmem_ctx_t ctx, size_t *dest, size_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ptrdiff_atomic_set(ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_ptrdiff_atomic_set(shmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
float shmem_float_atomic_swap(float *dest, float value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
float shmem_ctx_float_atomic_swap(shmem_ctx_t ctx, float *dest, float value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
double shmem_double_atomic_swap(double *dest, double value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
double shmem_ctx_double_atomic_swap(shmem_ctx_t ctx, double *dest, double value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
int shmem_int_atomic_swap(int *dest, int value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
int shmem_ctx_int_atomic_swap(shmem_ctx_t ctx, int *dest, int value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
long shmem_long_atomic_swap(long *dest, long value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
long shmem_ctx_long_atomic_swap(shmem_ctx_t ctx, long *dest, long value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_longlong_atomic_swap(long long *dest, long long value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_ctx_longlong_atomic_swap(shmem_ctx_t ctx, long long *dest, long long value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
unsigned int shmem_uint_atomic_swap(unsigned int *dest, unsigned int value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
unsigned int shmem_ctx_uint_atomic_swap(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
unsigned long shmem_ulong_atomic_swap(unsigned long *dest, unsigned long value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
unsigned long shmem_ctx_ulong_atomic_swap(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ulonglong_atomic_swap(unsigned long long *dest, unsigned long long value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ctx_ulonglong_atomic_swap(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
int32_t shmem_int32_atomic_swap(int32_t *dest, int32_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
int32_t shmem_ctx_int32_atomic_swap(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
int64_t shmem_int64_atomic_swap(int64_t *dest, int64_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
int64_t shmem_ctx_int64_atomic_swap(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
uint32_t shmem_uint32_atomic_swap(uint32_t *dest, uint32_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
uint32_t shmem_ctx_uint32_atomic_swap(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
uint64_t shmem_uint64_atomic_swap(uint64_t *dest, uint64_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
uint64_t shmem_ctx_uint64_atomic_swap(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
size_t shmem_size_atomic_swap(size_t *dest, size_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
size_t shmem_ctx_size_atomic_swap(shmem_ctx_t ctx, size_t *dest, size_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
ptrdiff_t shmem_ptrdiff_atomic_swap(ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
ptrdiff_t shmem_ctx_ptrdiff_atomic_swap(shmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
int shmem_int_atomic_compare_swap(int *dest, int cond, int value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
int shmem_ctx_int_atomic_compare_swap(shmem_ctx_t ctx, int *dest, int cond, int value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
long shmem_long_atomic_compare_swap(long *dest, long cond, long value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
long shmem_ctx_long_atomic_compare_swap(shmem_ctx_t ctx, long *dest, long cond, long value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
__extension__ long long shmem_longlong_atomic_compare_swap(long long *dest, long long cond, long long value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
__extension__ long long shmem_ctx_longlong_atomic_compare_swap(shmem_ctx_t ctx, long long *dest, long long cond, long long value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
unsigned int shmem_uint_atomic_compare_swap(unsigned int *dest, unsigned int cond, unsigned int value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
unsigned int shmem_ctx_uint_atomic_compare_swap(shmem_ctx_t ctx, unsigned int *dest, unsigned int cond, unsigned int value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
unsigned long shmem_ulong_atomic_compare_swap(unsigned long *dest, unsigned long cond, unsigned long value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
unsigned long shmem_ctx_ulong_atomic_compare_swap(shmem_ctx_t ctx, unsigned long *dest, unsigned long cond, unsigned long value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
__extension__ unsigned long long shmem_ulonglong_atomic_compare_swap(unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
__extension__ unsigned long long shmem_ctx_ulonglong_atomic_compare_swap(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
int32_t shmem_int32_atomic_compare_swap(int32_t *dest, int32_t cond, int32_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
int32_t shmem_ctx_int32_atomic_compare_swap(shmem_ctx_t ctx, int32_t *dest, int32_t cond, int32_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
int64_t shmem_int64_atomic_compare_swap(int64_t *dest, int64_t cond, int64_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
int64_t shmem_ctx_int64_atomic_compare_swap(shmem_ctx_t ctx, int64_t *dest, int64_t cond, int64_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
uint32_t shmem_uint32_atomic_compare_swap(uint32_t *dest, uint32_t cond, uint32_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
uint32_t shmem_ctx_uint32_atomic_compare_swap(shmem_ctx_t ctx, uint32_t *dest, uint32_t cond, uint32_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
uint64_t shmem_uint64_atomic_compare_swap(uint64_t *dest, uint64_t cond, uint64_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
uint64_t shmem_ctx_uint64_atomic_compare_swap(shmem_ctx_t ctx, uint64_t *dest, uint64_t cond, uint64_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
size_t shmem_size_atomic_compare_swap(size_t *dest, size_t cond, size_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
size_t shmem_ctx_size_atomic_compare_swap(shmem_ctx_t ctx, size_t *dest, size_t cond, size_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
ptrdiff_t shmem_ptrdiff_atomic_compare_swap(ptrdiff_t *dest, ptrdiff_t cond, ptrdiff_t value, int pe);
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
ptrdiff_t shmem_ctx_ptrdiff_atomic_compare_swap(shmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t cond, ptrdiff_t value, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
int shmem_int_atomic_fetch_inc(int *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
int shmem_ctx_int_atomic_fetch_inc(shmem_ctx_t ctx, int *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
long shmem_long_atomic_fetch_inc(long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
long shmem_ctx_long_atomic_fetch_inc(shmem_ctx_t ctx, long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_longlong_atomic_fetch_inc(long long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_ctx_longlong_atomic_fetch_inc(shmem_ctx_t ctx, long long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
unsigned int shmem_uint_atomic_fetch_inc(unsigned int *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
unsigned int shmem_ctx_uint_atomic_fetch_inc(shmem_ctx_t ctx, unsigned int *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
unsigned long shmem_ulong_atomic_fetch_inc(unsigned long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
unsigned long shmem_ctx_ulong_atomic_fetch_inc(shmem_ctx_t ctx, unsigned long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ulonglong_atomic_fetch_inc(unsigned long long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ctx_ulonglong_atomic_fetch_inc(shmem_ctx_t ctx, unsigned long long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
int32_t shmem_int32_atomic_fetch_inc(int32_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
int32_t shmem_ctx_int32_atomic_fetch_inc(shmem_ctx_t ctx, int32_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
int64_t shmem_int64_atomic_fetch_inc(int64_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
int64_t shmem_ctx_int64_atomic_fetch_inc(shmem_ctx_t ctx, int64_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
uint32_t shmem_uint32_atomic_fetch_inc(uint32_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
uint32_t shmem_ctx_uint32_atomic_fetch_inc(shmem_ctx_t ctx, uint32_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
uint64_t shmem_uint64_atomic_fetch_inc(uint64_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
uint64_t shmem_ctx_uint64_atomic_fetch_inc(shmem_ctx_t ctx, uint64_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
size_t shmem_size_atomic_fetch_inc(size_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
size_t shmem_ctx_size_atomic_fetch_inc(shmem_ctx_t ctx, size_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
ptrdiff_t shmem_ptrdiff_atomic_fetch_inc(ptrdiff_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
ptrdiff_t shmem_ctx_ptrdiff_atomic_fetch_inc(shmem_ctx_t ctx, ptrdiff_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_int_atomic_inc(int *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int_atomic_inc(shmem_ctx_t ctx, int *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_long_atomic_inc(long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_long_atomic_inc(shmem_ctx_t ctx, long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_longlong_atomic_inc(long long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ctx_longlong_atomic_inc(shmem_ctx_t ctx, long long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_uint_atomic_inc(unsigned int *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint_atomic_inc(shmem_ctx_t ctx, unsigned int *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ulong_atomic_inc(unsigned long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_ulong_atomic_inc(shmem_ctx_t ctx, unsigned long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ulonglong_atomic_inc(unsigned long long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ctx_ulonglong_atomic_inc(shmem_ctx_t ctx, unsigned long long *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_int32_atomic_inc(int32_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int32_atomic_inc(shmem_ctx_t ctx, int32_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_int64_atomic_inc(int64_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int64_atomic_inc(shmem_ctx_t ctx, int64_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_uint32_atomic_inc(uint32_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint32_atomic_inc(shmem_ctx_t ctx, uint32_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_uint64_atomic_inc(uint64_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint64_atomic_inc(shmem_ctx_t ctx, uint64_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_size_atomic_inc(size_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_size_atomic_inc(shmem_ctx_t ctx, size_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ptrdiff_atomic_inc(ptrdiff_t *dest, int pe);
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_ptrdiff_atomic_inc(shmem_ctx_t ctx, ptrdiff_t *dest, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
int shmem_int_atomic_fetch_add(int *dest, int value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
int shmem_ctx_int_atomic_fetch_add(shmem_ctx_t ctx, int *dest, int value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
long shmem_long_atomic_fetch_add(long *dest, long value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
long shmem_ctx_long_atomic_fetch_add(shmem_ctx_t ctx, long *dest, long value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_longlong_atomic_fetch_add(long long *dest, long long value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_ctx_longlong_atomic_fetch_add(shmem_ctx_t ctx, long long *dest, long long value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
unsigned int shmem_uint_atomic_fetch_add(unsigned int *dest, unsigned int value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
unsigned int shmem_ctx_uint_atomic_fetch_add(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
unsigned long shmem_ulong_atomic_fetch_add(unsigned long *dest, unsigned long value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
unsigned long shmem_ctx_ulong_atomic_fetch_add(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ulonglong_atomic_fetch_add(unsigned long long *dest, unsigned long long value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ctx_ulonglong_atomic_fetch_add(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
int32_t shmem_int32_atomic_fetch_add(int32_t *dest, int32_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
int32_t shmem_ctx_int32_atomic_fetch_add(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
int64_t shmem_int64_atomic_fetch_add(int64_t *dest, int64_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
int64_t shmem_ctx_int64_atomic_fetch_add(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
uint32_t shmem_uint32_atomic_fetch_add(uint32_t *dest, uint32_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
uint32_t shmem_ctx_uint32_atomic_fetch_add(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
uint64_t shmem_uint64_atomic_fetch_add(uint64_t *dest, uint64_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
uint64_t shmem_ctx_uint64_atomic_fetch_add(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
size_t shmem_size_atomic_fetch_add(size_t *dest, size_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
size_t shmem_ctx_size_atomic_fetch_add(shmem_ctx_t ctx, size_t *dest, size_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
ptrdiff_t shmem_ptrdiff_atomic_fetch_add(ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
ptrdiff_t shmem_ctx_ptrdiff_atomic_fetch_add(shmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_int_atomic_add(int *dest, int value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int_atomic_add(shmem_ctx_t ctx, int *dest, int value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_long_atomic_add(long *dest, long value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_long_atomic_add(shmem_ctx_t ctx, long *dest, long value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_longlong_atomic_add(long long *dest, long long value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ctx_longlong_atomic_add(shmem_ctx_t ctx, long long *dest, long long value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_uint_atomic_add(unsigned int *dest, unsigned int value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint_atomic_add(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ulong_atomic_add(unsigned long *dest, unsigned long value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_ulong_atomic_add(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ulonglong_atomic_add(unsigned long long *dest, unsigned long long value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ctx_ulonglong_atomic_add(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_int32_atomic_add(int32_t *dest, int32_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int32_atomic_add(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_int64_atomic_add(int64_t *dest, int64_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int64_atomic_add(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_uint32_atomic_add(uint32_t *dest, uint32_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint32_atomic_add(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_uint64_atomic_add(uint64_t *dest, uint64_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint64_atomic_add(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_size_atomic_add(size_t *dest, size_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_size_atomic_add(shmem_ctx_t ctx, size_t *dest, size_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ptrdiff_atomic_add(ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_ptrdiff_atomic_add(shmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_uint_atomic_fetch_and(unsigned int *dest, unsigned int value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_ctx_uint_atomic_fetch_and(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_ulong_atomic_fetch_and(unsigned long *dest, unsigned long value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_ctx_ulong_atomic_fetch_and(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ulonglong_atomic_fetch_and(unsigned long long *dest, unsigned long long value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ctx_ulonglong_atomic_fetch_and(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_int32_atomic_fetch_and(int32_t *dest, int32_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_ctx_int32_atomic_fetch_and(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_int64_atomic_fetch_and(int64_t *dest, int64_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_ctx_int64_atomic_fetch_and(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
uint32_t shmem_uint32_atomic_fetch_and(uint32_t *dest, uint32_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
uint32_t shmem_ctx_uint32_atomic_fetch_and(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
uint64_t shmem_uint64_atomic_fetch_and(uint64_t *dest, uint64_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
uint64_t shmem_ctx_uint64_atomic_fetch_and(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_uint_atomic_and(unsigned int *dest, unsigned int value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint_atomic_and(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ulong_atomic_and(unsigned long *dest, unsigned long value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_ulong_atomic_and(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ulonglong_atomic_and(unsigned long long *dest, unsigned long long value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ctx_ulonglong_atomic_and(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_int32_atomic_and(int32_t *dest, int32_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int32_atomic_and(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_int64_atomic_and(int64_t *dest, int64_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int64_atomic_and(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_uint32_atomic_and(uint32_t *dest, uint32_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint32_atomic_and(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_uint64_atomic_and(uint64_t *dest, uint64_t value, int pe);
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint64_atomic_and(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_uint_atomic_fetch_or(unsigned int *dest, unsigned int value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_ctx_uint_atomic_fetch_or(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_ulong_atomic_fetch_or(unsigned long *dest, unsigned long value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_ctx_ulong_atomic_fetch_or(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ulonglong_atomic_fetch_or(unsigned long long *dest, unsigned long long value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ctx_ulonglong_atomic_fetch_or(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_int32_atomic_fetch_or(int32_t *dest, int32_t value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_ctx_int32_atomic_fetch_or(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_int64_atomic_fetch_or(int64_t *dest, int64_t value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_ctx_int64_atomic_fetch_or(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
uint32_t shmem_uint32_atomic_fetch_or(uint32_t *dest, uint32_t value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
uint32_t shmem_ctx_uint32_atomic_fetch_or(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
uint64_t shmem_uint64_atomic_fetch_or(uint64_t *dest, uint64_t value, int pe);
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
uint64_t shmem_ctx_uint64_atomic_fetch_or(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_uint_atomic_or(unsigned int *dest, unsigned int value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint_atomic_or(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ulong_atomic_or(unsigned long *dest, unsigned long value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_ulong_atomic_or(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ulonglong_atomic_or(unsigned long long *dest, unsigned long long value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ctx_ulonglong_atomic_or(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_int32_atomic_or(int32_t *dest, int32_t value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int32_atomic_or(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_int64_atomic_or(int64_t *dest, int64_t value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int64_atomic_or(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_uint32_atomic_or(uint32_t *dest, uint32_t value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint32_atomic_or(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_uint64_atomic_or(uint64_t *dest, uint64_t value, int pe);
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint64_atomic_or(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_uint_atomic_fetch_xor(unsigned int *dest, unsigned int value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_ctx_uint_atomic_fetch_xor(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_ulong_atomic_fetch_xor(unsigned long *dest, unsigned long value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_ctx_ulong_atomic_fetch_xor(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ulonglong_atomic_fetch_xor(unsigned long long *dest, unsigned long long value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_ctx_ulonglong_atomic_fetch_xor(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_int32_atomic_fetch_xor(int32_t *dest, int32_t value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_ctx_int32_atomic_fetch_xor(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_int64_atomic_fetch_xor(int64_t *dest, int64_t value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_ctx_int64_atomic_fetch_xor(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
uint32_t shmem_uint32_atomic_fetch_xor(uint32_t *dest, uint32_t value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
uint32_t shmem_ctx_uint32_atomic_fetch_xor(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
uint64_t shmem_uint64_atomic_fetch_xor(uint64_t *dest, uint64_t value, int pe);
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
uint64_t shmem_ctx_uint64_atomic_fetch_xor(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_uint_atomic_xor(unsigned int *dest, unsigned int value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint_atomic_xor(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ulong_atomic_xor(unsigned long *dest, unsigned long value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_ulong_atomic_xor(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ulonglong_atomic_xor(unsigned long long *dest, unsigned long long value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_ctx_ulonglong_atomic_xor(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_int32_atomic_xor(int32_t *dest, int32_t value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int32_atomic_xor(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_int64_atomic_xor(int64_t *dest, int64_t value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_int64_atomic_xor(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_uint32_atomic_xor(uint32_t *dest, uint32_t value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint32_atomic_xor(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_uint64_atomic_xor(uint64_t *dest, uint64_t value, int pe);
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_ctx_uint64_atomic_xor(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
