/* C++ overloads of the atomic routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Atomically reads symmetric source on pe, and returns it. */
float shmem_atomic_fetch(const float *source, int pe) __asm__("shmem_float_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
float shmem_atomic_fetch(shmem_ctx_t ctx, const float *source, int pe) __asm__("shmem_ctx_float_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
double shmem_atomic_fetch(const double *source, int pe) __asm__("shmem_double_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
double shmem_atomic_fetch(shmem_ctx_t ctx, const double *source, int pe) __asm__("shmem_ctx_double_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
int shmem_atomic_fetch(const int *source, int pe) __asm__("shmem_int_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
int shmem_atomic_fetch(shmem_ctx_t ctx, const int *source, int pe) __asm__("shmem_ctx_int_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
long shmem_atomic_fetch(const long *source, int pe) __asm__("shmem_long_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
long shmem_atomic_fetch(shmem_ctx_t ctx, const long *source, int pe) __asm__("shmem_ctx_long_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
__extension__ long long shmem_atomic_fetch(const long long *source, int pe) __asm__("shmem_longlong_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
__extension__ long long shmem_atomic_fetch(shmem_ctx_t ctx, const long long *source, int pe) __asm__("shmem_ctx_longlong_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
unsigned int shmem_atomic_fetch(const unsigned int *source, int pe) __asm__("shmem_uint_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
unsigned int shmem_atomic_fetch(shmem_ctx_t ctx, const unsigned int *source, int pe) __asm__("shmem_ctx_uint_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
unsigned long shmem_atomic_fetch(const unsigned long *source, int pe) __asm__("shmem_ulong_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
unsigned long shmem_atomic_fetch(shmem_ctx_t ctx, const unsigned long *source, int pe) __asm__("shmem_ctx_ulong_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
__extension__ unsigned long long shmem_atomic_fetch(const unsigned long long *source, int pe) __asm__("shmem_ulonglong_atomic_fetch");
/** Atomically reads symmetric source on pe, and returns it. */
__extension__ unsigned long long shmem_atomic_fetch(shmem_ctx_t ctx, const unsigned long long *source, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(float *dest, float value, int pe) __asm__("shmem_float_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(shmem_ctx_t ctx, float *dest, float value, int pe) __asm__("shmem_ctx_float_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(double *dest, double value, int pe) __asm__("shmem_double_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(shmem_ctx_t ctx, double *dest, double value, int pe) __asm__("shmem_ctx_double_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(int *dest, int value, int pe) __asm__("shmem_int_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(shmem_ctx_t ctx, int *dest, int value, int pe) __asm__("shmem_ctx_int_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(long *dest, long value, int pe) __asm__("shmem_long_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(shmem_ctx_t ctx, long *dest, long value, int pe) __asm__("shmem_ctx_long_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_set(long long *dest, long long value, int pe) __asm__("shmem_longlong_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_set(shmem_ctx_t ctx, long long *dest, long long value, int pe) __asm__("shmem_ctx_longlong_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_set(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_set(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_set");
/** Atomically writes value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_set(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_set");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
float shmem_atomic_swap(float *dest, float value, int pe) __asm__("shmem_float_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
float shmem_atomic_swap(shmem_ctx_t ctx, float *dest, float value, int pe) __asm__("shmem_ctx_float_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
double shmem_atomic_swap(double *dest, double value, int pe) __asm__("shmem_double_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
double shmem_atomic_swap(shmem_ctx_t ctx, double *dest, double value, int pe) __asm__("shmem_ctx_double_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
int shmem_atomic_swap(int *dest, int value, int pe) __asm__("shmem_int_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
int shmem_atomic_swap(shmem_ctx_t ctx, int *dest, int value, int pe) __asm__("shmem_ctx_int_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
long shmem_atomic_swap(long *dest, long value, int pe) __asm__("shmem_long_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
long shmem_atomic_swap(shmem_ctx_t ctx, long *dest, long value, int pe) __asm__("shmem_ctx_long_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_atomic_swap(long long *dest, long long value, int pe) __asm__("shmem_longlong_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_atomic_swap(shmem_ctx_t ctx, long long *dest, long long value, int pe) __asm__("shmem_ctx_longlong_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_swap(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_swap(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_swap(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_swap(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_swap(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_swap");
/** Atomically writes value to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_swap(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
int shmem_atomic_compare_swap(int *dest, int cond, int value, int pe) __asm__("shmem_int_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
int shmem_atomic_compare_swap(shmem_ctx_t ctx, int *dest, int cond, int value, int pe) __asm__("shmem_ctx_int_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
long shmem_atomic_compare_swap(long *dest, long cond, long value, int pe) __asm__("shmem_long_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
long shmem_atomic_compare_swap(shmem_ctx_t ctx, long *dest, long cond, long value, int pe) __asm__("shmem_ctx_long_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
__extension__ long long shmem_atomic_compare_swap(long long *dest, long long cond, long long value, int pe) __asm__("shmem_longlong_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
__extension__ long long shmem_atomic_compare_swap(shmem_ctx_t ctx, long long *dest, long long cond, long long value, int pe) __asm__("shmem_ctx_longlong_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
unsigned int shmem_atomic_compare_swap(unsigned int *dest, unsigned int cond, unsigned int value, int pe) __asm__("shmem_uint_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
unsigned int shmem_atomic_compare_swap(shmem_ctx_t ctx, unsigned int *dest, unsigned int cond, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
unsigned long shmem_atomic_compare_swap(unsigned long *dest, unsigned long cond, unsigned long value, int pe) __asm__("shmem_ulong_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
unsigned long shmem_atomic_compare_swap(shmem_ctx_t ctx, unsigned long *dest, unsigned long cond, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
__extension__ unsigned long long shmem_atomic_compare_swap(unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_compare_swap");
/** Atomically writes value to symmetric dest on pe if it equals cond. Returns the old value. */
__extension__ unsigned long long shmem_atomic_compare_swap(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_compare_swap");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
int shmem_atomic_fetch_inc(int *dest, int pe) __asm__("shmem_int_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
int shmem_atomic_fetch_inc(shmem_ctx_t ctx, int *dest, int pe) __asm__("shmem_ctx_int_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
long shmem_atomic_fetch_inc(long *dest, int pe) __asm__("shmem_long_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
long shmem_atomic_fetch_inc(shmem_ctx_t ctx, long *dest, int pe) __asm__("shmem_ctx_long_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_atomic_fetch_inc(long long *dest, int pe) __asm__("shmem_longlong_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_atomic_fetch_inc(shmem_ctx_t ctx, long long *dest, int pe) __asm__("shmem_ctx_longlong_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_fetch_inc(unsigned int *dest, int pe) __asm__("shmem_uint_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_fetch_inc(shmem_ctx_t ctx, unsigned int *dest, int pe) __asm__("shmem_ctx_uint_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_fetch_inc(unsigned long *dest, int pe) __asm__("shmem_ulong_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_fetch_inc(shmem_ctx_t ctx, unsigned long *dest, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_fetch_inc(unsigned long long *dest, int pe) __asm__("shmem_ulonglong_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_fetch_inc(shmem_ctx_t ctx, unsigned long long *dest, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_inc(int *dest, int pe) __asm__("shmem_int_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_inc(shmem_ctx_t ctx, int *dest, int pe) __asm__("shmem_ctx_int_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_inc(long *dest, int pe) __asm__("shmem_long_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_inc(shmem_ctx_t ctx, long *dest, int pe) __asm__("shmem_ctx_long_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_inc(long long *dest, int pe) __asm__("shmem_longlong_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_inc(shmem_ctx_t ctx, long long *dest, int pe) __asm__("shmem_ctx_longlong_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_inc(unsigned int *dest, int pe) __asm__("shmem_uint_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_inc(shmem_ctx_t ctx, unsigned int *dest, int pe) __asm__("shmem_ctx_uint_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_inc(unsigned long *dest, int pe) __asm__("shmem_ulong_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_inc(shmem_ctx_t ctx, unsigned long *dest, int pe) __asm__("shmem_ctx_ulong_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_inc(unsigned long long *dest, int pe) __asm__("shmem_ulonglong_atomic_inc");
/** Atomically adds 1 to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_inc(shmem_ctx_t ctx, unsigned long long *dest, int pe) __asm__("shmem_ctx_ulonglong_atomic_inc");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
int shmem_atomic_fetch_add(int *dest, int value, int pe) __asm__("shmem_int_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
int shmem_atomic_fetch_add(shmem_ctx_t ctx, int *dest, int value, int pe) __asm__("shmem_ctx_int_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
long shmem_atomic_fetch_add(long *dest, long value, int pe) __asm__("shmem_long_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
long shmem_atomic_fetch_add(shmem_ctx_t ctx, long *dest, long value, int pe) __asm__("shmem_ctx_long_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_atomic_fetch_add(long long *dest, long long value, int pe) __asm__("shmem_longlong_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
__extension__ long long shmem_atomic_fetch_add(shmem_ctx_t ctx, long long *dest, long long value, int pe) __asm__("shmem_ctx_longlong_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_fetch_add(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_fetch_add(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_fetch_add(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_fetch_add(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_fetch_add(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_fetch_add(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_add(int *dest, int value, int pe) __asm__("shmem_int_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_add(shmem_ctx_t ctx, int *dest, int value, int pe) __asm__("shmem_ctx_int_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_add(long *dest, long value, int pe) __asm__("shmem_long_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_add(shmem_ctx_t ctx, long *dest, long value, int pe) __asm__("shmem_ctx_long_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_add(long long *dest, long long value, int pe) __asm__("shmem_longlong_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_add(shmem_ctx_t ctx, long long *dest, long long value, int pe) __asm__("shmem_ctx_longlong_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_add(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_add(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_add(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_add(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_add(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_add");
/** Atomically adds value to symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_add(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_add");
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_fetch_and(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_fetch_and");
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_fetch_and(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_fetch_and");
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_fetch_and(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_fetch_and");
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_fetch_and(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_and");
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_fetch_and(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_fetch_and");
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_fetch_and(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_and");
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_atomic_fetch_and(int32_t *dest, int32_t value, int pe) __asm__("shmem_int32_atomic_fetch_and");
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_atomic_fetch_and(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe) __asm__("shmem_ctx_int32_atomic_fetch_and");
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_atomic_fetch_and(int64_t *dest, int64_t value, int pe) __asm__("shmem_int64_atomic_fetch_and");
/** Atomically ANDs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_atomic_fetch_and(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe) __asm__("shmem_ctx_int64_atomic_fetch_and");
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_and(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_and");
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_and(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_and");
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_and(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_and");
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_and(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_and");
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_and(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_and");
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_and(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_and");
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_and(int32_t *dest, int32_t value, int pe) __asm__("shmem_int32_atomic_and");
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_and(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe) __asm__("shmem_ctx_int32_atomic_and");
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_and(int64_t *dest, int64_t value, int pe) __asm__("shmem_int64_atomic_and");
/** Atomically ANDs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_and(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe) __asm__("shmem_ctx_int64_atomic_and");
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_fetch_or(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_fetch_or");
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_fetch_or(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_fetch_or");
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_fetch_or(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_fetch_or");
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_fetch_or(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_or");
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_fetch_or(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_fetch_or");
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_fetch_or(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_or");
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_atomic_fetch_or(int32_t *dest, int32_t value, int pe) __asm__("shmem_int32_atomic_fetch_or");
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_atomic_fetch_or(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe) __asm__("shmem_ctx_int32_atomic_fetch_or");
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_atomic_fetch_or(int64_t *dest, int64_t value, int pe) __asm__("shmem_int64_atomic_fetch_or");
/** Atomically ORs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_atomic_fetch_or(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe) __asm__("shmem_ctx_int64_atomic_fetch_or");
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_or(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_or");
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_or(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_or");
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_or(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_or");
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_or(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_or");
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_or(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_or");
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_or(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_or");
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_or(int32_t *dest, int32_t value, int pe) __asm__("shmem_int32_atomic_or");
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_or(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe) __asm__("shmem_ctx_int32_atomic_or");
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_or(int64_t *dest, int64_t value, int pe) __asm__("shmem_int64_atomic_or");
/** Atomically ORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_or(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe) __asm__("shmem_ctx_int64_atomic_or");
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_fetch_xor(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_fetch_xor");
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
unsigned int shmem_atomic_fetch_xor(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_fetch_xor");
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_fetch_xor(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_fetch_xor");
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
unsigned long shmem_atomic_fetch_xor(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_fetch_xor");
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_fetch_xor(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_fetch_xor");
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
__extension__ unsigned long long shmem_atomic_fetch_xor(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_fetch_xor");
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_atomic_fetch_xor(int32_t *dest, int32_t value, int pe) __asm__("shmem_int32_atomic_fetch_xor");
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
int32_t shmem_atomic_fetch_xor(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe) __asm__("shmem_ctx_int32_atomic_fetch_xor");
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_atomic_fetch_xor(int64_t *dest, int64_t value, int pe) __asm__("shmem_int64_atomic_fetch_xor");
/** Atomically XORs value into symmetric dest on pe, and returns the old value. */
int64_t shmem_atomic_fetch_xor(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe) __asm__("shmem_ctx_int64_atomic_fetch_xor");
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_xor(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_atomic_xor");
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_xor(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) __asm__("shmem_ctx_uint_atomic_xor");
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_xor(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_atomic_xor");
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_xor(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ctx_ulong_atomic_xor");
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_xor(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_atomic_xor");
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
__extension__ void shmem_atomic_xor(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ctx_ulonglong_atomic_xor");
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_xor(int32_t *dest, int32_t value, int pe) __asm__("shmem_int32_atomic_xor");
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_xor(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe) __asm__("shmem_ctx_int32_atomic_xor");
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_xor(int64_t *dest, int64_t value, int pe) __asm__("shmem_int64_atomic_xor");
/** Atomically XORs value into symmetric dest on pe. It has landed after a quiet. */
void shmem_atomic_xor(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe) __asm__("shmem_ctx_int64_atomic_xor");
