/* The collective routines. Written by tools/generate_headers.py. */
/* clang-format off */
#if SOLOSHMEM_LEVEL >= 15
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_float_alltoall(shmem_team_t team, float *dest, const float *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_double_alltoall(shmem_team_t team, double *dest, const double *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_longdouble_alltoall(shmem_team_t team, long double *dest, const long double *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_char_alltoall(shmem_team_t team, char *dest, const char *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_schar_alltoall(shmem_team_t team, signed char *dest, const signed char *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_short_alltoall(shmem_team_t team, short *dest, const short *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_int_alltoall(shmem_team_t team, int *dest, const int *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_long_alltoall(shmem_team_t team, long *dest, const long *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
__extension__ int shmem_longlong_alltoall(shmem_team_t team, long long *dest, const long long *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_uchar_alltoall(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_ushort_alltoall(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_uint_alltoall(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_ulong_alltoall(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
__extension__ int shmem_ulonglong_alltoall(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_int8_alltoall(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_int16_alltoall(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_int32_alltoall(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_int64_alltoall(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_uint8_alltoall(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_uint16_alltoall(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_uint32_alltoall(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_uint64_alltoall(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_size_alltoall(shmem_team_t team, size_t *dest, const size_t *source, size_t nelems);
/** Sends block i of symmetric source, of nelems elements, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_ptrdiff_alltoall(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems);
/** Sends block i of symmetric source, of nelems bytes, to member i, whose symmetric dest has them in team order. Returns 0 on success. */
int shmem_alltoallmem(shmem_team_t team, void *dest, const void *source, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_float_alltoalls(shmem_team_t team, float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_double_alltoalls(shmem_team_t team, double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_longdouble_alltoalls(shmem_team_t team, long double *dest, const long double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_char_alltoalls(shmem_team_t team, char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_schar_alltoalls(shmem_team_t team, signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_short_alltoalls(shmem_team_t team, short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_int_alltoalls(shmem_team_t team, int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_long_alltoalls(shmem_team_t team, long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
__extension__ int shmem_longlong_alltoalls(shmem_team_t team, long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_uchar_alltoalls(shmem_team_t team, unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_ushort_alltoalls(shmem_team_t team, unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_uint_alltoalls(shmem_team_t team, unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_ulong_alltoalls(shmem_team_t team, unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
__extension__ int shmem_ulonglong_alltoalls(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_int8_alltoalls(shmem_team_t team, int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_int16_alltoalls(shmem_team_t team, int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_int32_alltoalls(shmem_team_t team, int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_int64_alltoalls(shmem_team_t team, int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_uint8_alltoalls(shmem_team_t team, uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_uint16_alltoalls(shmem_team_t team, uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_uint32_alltoalls(shmem_team_t team, uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_uint64_alltoalls(shmem_team_t team, uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_size_alltoalls(shmem_team_t team, size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the elements sst apart in source and dst apart in dest. */
int shmem_ptrdiff_alltoalls(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** As shmem_alltoall, with the bytes sst apart in source and dst apart in dest. */
int shmem_alltoallsmem(shmem_team_t team, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_float_broadcast(shmem_team_t team, float *dest, const float *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_double_broadcast(shmem_team_t team, double *dest, const double *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_longdouble_broadcast(shmem_team_t team, long double *dest, const long double *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_char_broadcast(shmem_team_t team, char *dest, const char *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_schar_broadcast(shmem_team_t team, signed char *dest, const signed char *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_short_broadcast(shmem_team_t team, short *dest, const short *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_int_broadcast(shmem_team_t team, int *dest, const int *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_long_broadcast(shmem_team_t team, long *dest, const long *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
__extension__ int shmem_longlong_broadcast(shmem_team_t team, long long *dest, const long long *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_uchar_broadcast(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_ushort_broadcast(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_uint_broadcast(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_ulong_broadcast(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
__extension__ int shmem_ulonglong_broadcast(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_int8_broadcast(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_int16_broadcast(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_int32_broadcast(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_int64_broadcast(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_uint8_broadcast(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_uint16_broadcast(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_uint32_broadcast(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_uint64_broadcast(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_size_broadcast(shmem_team_t team, size_t *dest, const size_t *source, size_t nelems, int PE_root);
/** Copies nelems elements from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_ptrdiff_broadcast(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int PE_root);
/** Copies nelems bytes from the root's symmetric source to symmetric dest on all members, the root too. Returns 0 on success. */
int shmem_broadcastmem(shmem_team_t team, void *dest, const void *source, size_t nelems, int PE_root);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_float_collect(shmem_team_t team, float *dest, const float *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_double_collect(shmem_team_t team, double *dest, const double *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_longdouble_collect(shmem_team_t team, long double *dest, const long double *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_char_collect(shmem_team_t team, char *dest, const char *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_schar_collect(shmem_team_t team, signed char *dest, const signed char *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_short_collect(shmem_team_t team, short *dest, const short *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_int_collect(shmem_team_t team, int *dest, const int *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_long_collect(shmem_team_t team, long *dest, const long *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
__extension__ int shmem_longlong_collect(shmem_team_t team, long long *dest, const long long *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_uchar_collect(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_ushort_collect(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_uint_collect(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_ulong_collect(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
__extension__ int shmem_ulonglong_collect(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_int8_collect(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_int16_collect(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_int32_collect(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_int64_collect(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_uint8_collect(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_uint16_collect(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_uint32_collect(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_uint64_collect(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_size_collect(shmem_team_t team, size_t *dest, const size_t *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems elements may differ by member. Returns 0 on success. */
int shmem_ptrdiff_collect(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems);
/** Joins the members' symmetric source arrays in symmetric dest, in team order. nelems bytes may differ by member. Returns 0 on success. */
int shmem_collectmem(shmem_team_t team, void *dest, const void *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_float_fcollect(shmem_team_t team, float *dest, const float *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_double_fcollect(shmem_team_t team, double *dest, const double *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_longdouble_fcollect(shmem_team_t team, long double *dest, const long double *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_char_fcollect(shmem_team_t team, char *dest, const char *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_schar_fcollect(shmem_team_t team, signed char *dest, const signed char *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_short_fcollect(shmem_team_t team, short *dest, const short *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_int_fcollect(shmem_team_t team, int *dest, const int *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_long_fcollect(shmem_team_t team, long *dest, const long *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
__extension__ int shmem_longlong_fcollect(shmem_team_t team, long long *dest, const long long *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_uchar_fcollect(shmem_team_t team, unsigned char *dest, const unsigned char *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_ushort_fcollect(shmem_team_t team, unsigned short *dest, const unsigned short *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_uint_fcollect(shmem_team_t team, unsigned int *dest, const unsigned int *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_ulong_fcollect(shmem_team_t team, unsigned long *dest, const unsigned long *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
__extension__ int shmem_ulonglong_fcollect(shmem_team_t team, unsigned long long *dest, const unsigned long long *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_int8_fcollect(shmem_team_t team, int8_t *dest, const int8_t *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_int16_fcollect(shmem_team_t team, int16_t *dest, const int16_t *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_int32_fcollect(shmem_team_t team, int32_t *dest, const int32_t *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_int64_fcollect(shmem_team_t team, int64_t *dest, const int64_t *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_uint8_fcollect(shmem_team_t team, uint8_t *dest, const uint8_t *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_uint16_fcollect(shmem_team_t team, uint16_t *dest, const uint16_t *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_uint32_fcollect(shmem_team_t team, uint32_t *dest, const uint32_t *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_uint64_fcollect(shmem_team_t team, uint64_t *dest, const uint64_t *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_size_fcollect(shmem_team_t team, size_t *dest, const size_t *source, size_t nelems);
/** Joins nelems elements of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_ptrdiff_fcollect(shmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems);
/** Joins nelems bytes of each member's symmetric source in symmetric dest, in team order. Returns 0 on success. */
int shmem_fcollectmem(shmem_team_t team, void *dest, const void *source, size_t nelems);
#endif
