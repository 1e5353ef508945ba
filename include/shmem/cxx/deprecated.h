/* C++ overloads of the deprecated routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_float_atomic_fetch. */
float shmem_fetch(const float *source, int pe) __asm__("shmem_float_fetch") SOLOSHMEM_DEPRECATED("shmem_float_atomic_fetch");
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_double_atomic_fetch. */
double shmem_fetch(const double *source, int pe) __asm__("shmem_double_fetch") SOLOSHMEM_DEPRECATED("shmem_double_atomic_fetch");
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int_atomic_fetch. */
int shmem_fetch(const int *source, int pe) __asm__("shmem_int_fetch") SOLOSHMEM_DEPRECATED("shmem_int_atomic_fetch");
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_long_atomic_fetch. */
long shmem_fetch(const long *source, int pe) __asm__("shmem_long_fetch") SOLOSHMEM_DEPRECATED("shmem_long_atomic_fetch");
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_longlong_atomic_fetch. */
__extension__ long long shmem_fetch(const long long *source, int pe) __asm__("shmem_longlong_fetch") SOLOSHMEM_DEPRECATED("shmem_longlong_atomic_fetch");
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_float_atomic_set. */
void shmem_set(float *dest, float value, int pe) __asm__("shmem_float_set") SOLOSHMEM_DEPRECATED("shmem_float_atomic_set");
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_double_atomic_set. */
void shmem_set(double *dest, double value, int pe) __asm__("shmem_double_set") SOLOSHMEM_DEPRECATED("shmem_double_atomic_set");
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_int_atomic_set. */
void shmem_set(int *dest, int value, int pe) __asm__("shmem_int_set") SOLOSHMEM_DEPRECATED("shmem_int_atomic_set");
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_long_atomic_set. */
void shmem_set(long *dest, long value, int pe) __asm__("shmem_long_set") SOLOSHMEM_DEPRECATED("shmem_long_atomic_set");
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_longlong_atomic_set. */
__extension__ void shmem_set(long long *dest, long long value, int pe) __asm__("shmem_longlong_set") SOLOSHMEM_DEPRECATED("shmem_longlong_atomic_set");
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_float_atomic_swap. */
float shmem_swap(float *dest, float value, int pe) __asm__("shmem_float_swap") SOLOSHMEM_DEPRECATED("shmem_float_atomic_swap");
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_double_atomic_swap. */
double shmem_swap(double *dest, double value, int pe) __asm__("shmem_double_swap") SOLOSHMEM_DEPRECATED("shmem_double_atomic_swap");
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int_atomic_swap. */
int shmem_swap(int *dest, int value, int pe) __asm__("shmem_int_swap") SOLOSHMEM_DEPRECATED("shmem_int_atomic_swap");
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_long_atomic_swap. */
long shmem_swap(long *dest, long value, int pe) __asm__("shmem_long_swap") SOLOSHMEM_DEPRECATED("shmem_long_atomic_swap");
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_longlong_atomic_swap. */
__extension__ long long shmem_swap(long long *dest, long long value, int pe) __asm__("shmem_longlong_swap") SOLOSHMEM_DEPRECATED("shmem_longlong_atomic_swap");
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int_atomic_compare_swap. */
int shmem_cswap(int *dest, int cond, int value, int pe) __asm__("shmem_int_cswap") SOLOSHMEM_DEPRECATED("shmem_int_atomic_compare_swap");
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_long_atomic_compare_swap. */
long shmem_cswap(long *dest, long cond, long value, int pe) __asm__("shmem_long_cswap") SOLOSHMEM_DEPRECATED("shmem_long_atomic_compare_swap");
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_longlong_atomic_compare_swap. */
__extension__ long long shmem_cswap(long long *dest, long long cond, long long value, int pe) __asm__("shmem_longlong_cswap") SOLOSHMEM_DEPRECATED("shmem_longlong_atomic_compare_swap");
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int_atomic_fetch_inc. */
int shmem_finc(int *dest, int pe) __asm__("shmem_int_finc") SOLOSHMEM_DEPRECATED("shmem_int_atomic_fetch_inc");
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_long_atomic_fetch_inc. */
long shmem_finc(long *dest, int pe) __asm__("shmem_long_finc") SOLOSHMEM_DEPRECATED("shmem_long_atomic_fetch_inc");
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_longlong_atomic_fetch_inc. */
__extension__ long long shmem_finc(long long *dest, int pe) __asm__("shmem_longlong_finc") SOLOSHMEM_DEPRECATED("shmem_longlong_atomic_fetch_inc");
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_int_atomic_inc. */
void shmem_inc(int *dest, int pe) __asm__("shmem_int_inc") SOLOSHMEM_DEPRECATED("shmem_int_atomic_inc");
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_long_atomic_inc. */
void shmem_inc(long *dest, int pe) __asm__("shmem_long_inc") SOLOSHMEM_DEPRECATED("shmem_long_atomic_inc");
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_longlong_atomic_inc. */
__extension__ void shmem_inc(long long *dest, int pe) __asm__("shmem_longlong_inc") SOLOSHMEM_DEPRECATED("shmem_longlong_atomic_inc");
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_int_atomic_fetch_add. */
int shmem_fadd(int *dest, int value, int pe) __asm__("shmem_int_fadd") SOLOSHMEM_DEPRECATED("shmem_int_atomic_fetch_add");
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_long_atomic_fetch_add. */
long shmem_fadd(long *dest, long value, int pe) __asm__("shmem_long_fadd") SOLOSHMEM_DEPRECATED("shmem_long_atomic_fetch_add");
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_longlong_atomic_fetch_add. */
__extension__ long long shmem_fadd(long long *dest, long long value, int pe) __asm__("shmem_longlong_fadd") SOLOSHMEM_DEPRECATED("shmem_longlong_atomic_fetch_add");
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_int_atomic_add. */
void shmem_add(int *dest, int value, int pe) __asm__("shmem_int_add") SOLOSHMEM_DEPRECATED("shmem_int_atomic_add");
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_long_atomic_add. */
void shmem_add(long *dest, long value, int pe) __asm__("shmem_long_add") SOLOSHMEM_DEPRECATED("shmem_long_atomic_add");
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_longlong_atomic_add. */
__extension__ void shmem_add(long long *dest, long long value, int pe) __asm__("shmem_longlong_add") SOLOSHMEM_DEPRECATED("shmem_longlong_atomic_add");
#if SOLOSHMEM_LEVEL >= 99
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint_atomic_fetch. */
unsigned int shmem_fetch(const unsigned int *source, int pe) __asm__("shmem_uint_fetch") SOLOSHMEM_DEPRECATED("shmem_uint_atomic_fetch");
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulong_atomic_fetch. */
unsigned long shmem_fetch(const unsigned long *source, int pe) __asm__("shmem_ulong_fetch") SOLOSHMEM_DEPRECATED("shmem_ulong_atomic_fetch");
/** Reads a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulonglong_atomic_fetch. */
__extension__ unsigned long long shmem_fetch(const unsigned long long *source, int pe) __asm__("shmem_ulonglong_fetch") SOLOSHMEM_DEPRECATED("shmem_ulonglong_atomic_fetch");
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_uint_atomic_set. */
void shmem_set(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_set") SOLOSHMEM_DEPRECATED("shmem_uint_atomic_set");
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_ulong_atomic_set. */
void shmem_set(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_set") SOLOSHMEM_DEPRECATED("shmem_ulong_atomic_set");
/** Writes value to a symmetric word on pe, atomically. Deprecated: use shmem_ulonglong_atomic_set. */
__extension__ void shmem_set(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_set") SOLOSHMEM_DEPRECATED("shmem_ulonglong_atomic_set");
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint_atomic_swap. */
unsigned int shmem_swap(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_swap") SOLOSHMEM_DEPRECATED("shmem_uint_atomic_swap");
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulong_atomic_swap. */
unsigned long shmem_swap(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_swap") SOLOSHMEM_DEPRECATED("shmem_ulong_atomic_swap");
/** Writes value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulonglong_atomic_swap. */
__extension__ unsigned long long shmem_swap(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_swap") SOLOSHMEM_DEPRECATED("shmem_ulonglong_atomic_swap");
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint_atomic_compare_swap. */
unsigned int shmem_cswap(unsigned int *dest, unsigned int cond, unsigned int value, int pe) __asm__("shmem_uint_cswap") SOLOSHMEM_DEPRECATED("shmem_uint_atomic_compare_swap");
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulong_atomic_compare_swap. */
unsigned long shmem_cswap(unsigned long *dest, unsigned long cond, unsigned long value, int pe) __asm__("shmem_ulong_cswap") SOLOSHMEM_DEPRECATED("shmem_ulong_atomic_compare_swap");
/** Writes value, if it equals cond, to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulonglong_atomic_compare_swap. */
__extension__ unsigned long long shmem_cswap(unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe) __asm__("shmem_ulonglong_cswap") SOLOSHMEM_DEPRECATED("shmem_ulonglong_atomic_compare_swap");
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint_atomic_fetch_inc. */
unsigned int shmem_finc(unsigned int *dest, int pe) __asm__("shmem_uint_finc") SOLOSHMEM_DEPRECATED("shmem_uint_atomic_fetch_inc");
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulong_atomic_fetch_inc. */
unsigned long shmem_finc(unsigned long *dest, int pe) __asm__("shmem_ulong_finc") SOLOSHMEM_DEPRECATED("shmem_ulong_atomic_fetch_inc");
/** Adds 1 to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulonglong_atomic_fetch_inc. */
__extension__ unsigned long long shmem_finc(unsigned long long *dest, int pe) __asm__("shmem_ulonglong_finc") SOLOSHMEM_DEPRECATED("shmem_ulonglong_atomic_fetch_inc");
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_uint_atomic_inc. */
void shmem_inc(unsigned int *dest, int pe) __asm__("shmem_uint_inc") SOLOSHMEM_DEPRECATED("shmem_uint_atomic_inc");
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_ulong_atomic_inc. */
void shmem_inc(unsigned long *dest, int pe) __asm__("shmem_ulong_inc") SOLOSHMEM_DEPRECATED("shmem_ulong_atomic_inc");
/** Adds 1 to a symmetric word on pe, atomically. Deprecated: use shmem_ulonglong_atomic_inc. */
__extension__ void shmem_inc(unsigned long long *dest, int pe) __asm__("shmem_ulonglong_inc") SOLOSHMEM_DEPRECATED("shmem_ulonglong_atomic_inc");
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_uint_atomic_fetch_add. */
unsigned int shmem_fadd(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_fadd") SOLOSHMEM_DEPRECATED("shmem_uint_atomic_fetch_add");
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulong_atomic_fetch_add. */
unsigned long shmem_fadd(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_fadd") SOLOSHMEM_DEPRECATED("shmem_ulong_atomic_fetch_add");
/** Adds value to a symmetric word on pe, atomically. Returns the old value. Deprecated: use shmem_ulonglong_atomic_fetch_add. */
__extension__ unsigned long long shmem_fadd(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_fadd") SOLOSHMEM_DEPRECATED("shmem_ulonglong_atomic_fetch_add");
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_uint_atomic_add. */
void shmem_add(unsigned int *dest, unsigned int value, int pe) __asm__("shmem_uint_add") SOLOSHMEM_DEPRECATED("shmem_uint_atomic_add");
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_ulong_atomic_add. */
void shmem_add(unsigned long *dest, unsigned long value, int pe) __asm__("shmem_ulong_add") SOLOSHMEM_DEPRECATED("shmem_ulong_atomic_add");
/** Adds value to a symmetric word on pe, atomically. Deprecated: use shmem_ulonglong_atomic_add. */
__extension__ void shmem_add(unsigned long long *dest, unsigned long long value, int pe) __asm__("shmem_ulonglong_add") SOLOSHMEM_DEPRECATED("shmem_ulonglong_atomic_add");
#endif
