/* C++ overloads of the collective routines. Written by tools/generate_headers.py. */
/* clang-format off */
#if SOLOSHMEM_LEVEL >= 15
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, float *dest, const float *source, size_t nelems) __asm__("shmem_float_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, double *dest, const double *source, size_t nelems) __asm__("shmem_double_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, long double *dest, const long double *source, size_t nelems) __asm__("shmem_longdouble_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, char *dest, const char *source, size_t nelems) __asm__("shmem_char_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, signed char *dest, const signed char *source, size_t nelems) __asm__("shmem_schar_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, short *dest, const short *source, size_t nelems) __asm__("shmem_short_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, int *dest, const int *source, size_t nelems) __asm__("shmem_int_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, long *dest, const long *source, size_t nelems) __asm__("shmem_long_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
__extension__ int shmem_alltoall(shmem_team_t team, long long *dest, const long long *source, size_t nelems) __asm__("shmem_longlong_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nelems) __asm__("shmem_uchar_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nelems) __asm__("shmem_ushort_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nelems) __asm__("shmem_uint_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoall(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nelems) __asm__("shmem_ulong_alltoall");
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
__extension__ int shmem_alltoall(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nelems) __asm__("shmem_ulonglong_alltoall");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_float_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_double_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_longdouble_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_char_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_schar_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_short_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_int_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_long_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
__extension__ int shmem_alltoalls(shmem_team_t team, long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_longlong_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_uchar_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_ushort_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_uint_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_alltoalls(shmem_team_t team, unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_ulong_alltoalls");
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
__extension__ int shmem_alltoalls(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) __asm__("shmem_ulonglong_alltoalls");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, float *dest, const float *source, size_t nelems, int PE_root) __asm__("shmem_float_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, double *dest, const double *source, size_t nelems, int PE_root) __asm__("shmem_double_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, long double *dest, const long double *source, size_t nelems, int PE_root) __asm__("shmem_longdouble_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, char *dest, const char *source, size_t nelems, int PE_root) __asm__("shmem_char_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, signed char *dest, const signed char *source, size_t nelems, int PE_root) __asm__("shmem_schar_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, short *dest, const short *source, size_t nelems, int PE_root) __asm__("shmem_short_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, int *dest, const int *source, size_t nelems, int PE_root) __asm__("shmem_int_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, long *dest, const long *source, size_t nelems, int PE_root) __asm__("shmem_long_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
__extension__ int shmem_broadcast(shmem_team_t team, long long *dest, const long long *source, size_t nelems, int PE_root) __asm__("shmem_longlong_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nelems, int PE_root) __asm__("shmem_uchar_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nelems, int PE_root) __asm__("shmem_ushort_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nelems, int PE_root) __asm__("shmem_uint_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcast(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nelems, int PE_root) __asm__("shmem_ulong_broadcast");
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
__extension__ int shmem_broadcast(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nelems, int PE_root) __asm__("shmem_ulonglong_broadcast");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, float *dest, const float *source, size_t nelems) __asm__("shmem_float_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, double *dest, const double *source, size_t nelems) __asm__("shmem_double_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, long double *dest, const long double *source, size_t nelems) __asm__("shmem_longdouble_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, char *dest, const char *source, size_t nelems) __asm__("shmem_char_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, signed char *dest, const signed char *source, size_t nelems) __asm__("shmem_schar_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, short *dest, const short *source, size_t nelems) __asm__("shmem_short_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, int *dest, const int *source, size_t nelems) __asm__("shmem_int_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, long *dest, const long *source, size_t nelems) __asm__("shmem_long_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
__extension__ int shmem_collect(shmem_team_t team, long long *dest, const long long *source, size_t nelems) __asm__("shmem_longlong_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nelems) __asm__("shmem_uchar_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nelems) __asm__("shmem_ushort_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nelems) __asm__("shmem_uint_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_collect(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nelems) __asm__("shmem_ulong_collect");
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
__extension__ int shmem_collect(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nelems) __asm__("shmem_ulonglong_collect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, float *dest, const float *source, size_t nelems) __asm__("shmem_float_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, double *dest, const double *source, size_t nelems) __asm__("shmem_double_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, long double *dest, const long double *source, size_t nelems) __asm__("shmem_longdouble_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, char *dest, const char *source, size_t nelems) __asm__("shmem_char_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, signed char *dest, const signed char *source, size_t nelems) __asm__("shmem_schar_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, short *dest, const short *source, size_t nelems) __asm__("shmem_short_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, int *dest, const int *source, size_t nelems) __asm__("shmem_int_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, long *dest, const long *source, size_t nelems) __asm__("shmem_long_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
__extension__ int shmem_fcollect(shmem_team_t team, long long *dest, const long long *source, size_t nelems) __asm__("shmem_longlong_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nelems) __asm__("shmem_uchar_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nelems) __asm__("shmem_ushort_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nelems) __asm__("shmem_uint_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollect(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nelems) __asm__("shmem_ulong_fcollect");
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
__extension__ int shmem_fcollect(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nelems) __asm__("shmem_ulonglong_fcollect");
#endif
