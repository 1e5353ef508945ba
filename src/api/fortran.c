/* The Fortran routines that have no twin in C. tools/spec/fortran.py generates the others. */
#include "api/fortran.h"

#include "memory/heap.h"
#include "pe/report.h"

#include <stdlib.h>
#include <string.h>

SOLO_FORTRAN(void, shmem_info_get_name, (char *name, size_t length))
{
    /* Fortran pads a string with blanks. */
    const char *rest = SHMEM_VENDOR_STRING;
    for (size_t i = 0; i < length; i++) name[i] = (char)(*rest ? *rest++ : ' ');
}

#define LOCK(name, op) SOLO_CALL(name, (SOLO_LOCK, SOLO_I32, sizeof(int), op, 0))
SOLO_FORTRAN(void, shmem_set_lock, (void *lock))
{
    LOCK(shmem_set_lock, SOLO_SET_LOCK);
    solo_route_lock(call, lock);
}

SOLO_FORTRAN(void, shmem_clear_lock, (void *lock))
{
    LOCK(shmem_clear_lock, SOLO_CLEAR_LOCK);
    solo_route_lock(call, lock);
}

SOLO_FORTRAN_FUNCTION(int, shmem_test_lock, (void *lock))
{
    LOCK(shmem_test_lock, SOLO_TEST_LOCK);
    return solo_route_lock(call, lock);
}

/* The heap's routines count in words of 32 bits, and give the standard's error codes. */
enum {
    WORD = 4,
    BAD_LENGTH = -1,
    NO_MEMORY = -2,
    NOT_IN_HEAP = -3,
    FREE_ALREADY = -4,
    NOT_A_START = -5
};

static int conclude(const struct solo_call *call, int code, const int *aborts)
{
    static const char *const causes[] = {
        [-BAD_LENGTH] = "with a length that is not positive",
        [-NO_MEMORY] = "for more than the heap has left",
        [-NOT_IN_HEAP] = "with an address outside the symmetric heap",
        [-FREE_ALREADY] = "with a block that is free already",
        [-NOT_A_START] = "with an address that is not the start of a block"};
    if (code < 0 && *aborts)
        solo_fail(call, code == NO_MEMORY ? SOLO_OUT_OF_MEMORY : SOLO_INVALID_ARGUMENT,
                  "with abort = 0 it returns an error code instead", "%s", causes[-code]);
    return code;
}

static int examine_block(struct solo_call call, const char *address)
{
    struct solo_block block;
    solo_route_require_initialized(call);
    if (!solo_within(address, 1, solo.heap, solo.heap_bytes)) return NOT_IN_HEAP;
    if (!solo_heap_find(address, &block) || block.freed_by) return FREE_ALREADY;
    return block.start == address ? 0 : NOT_A_START;
}

SOLO_FORTRAN(void, shpalloc, (void **address, const int *length, int *code, const int *aborts))
{
    SOLO_CALL(shpalloc, SOLO_IS(SOLO_ALLOCATE));
    if (*length > 0) *address = solo_route_allocate(call, 1, (size_t)*length * WORD, 1, 0);
    *code = conclude(&call, *length <= 0 ? BAD_LENGTH : *address ? 0 : NO_MEMORY, aborts);
}

SOLO_FORTRAN(void, shpclmove, (void **address, const int *length, int *status, const int *aborts))
{
    SOLO_CALL(shpclmove, SOLO_IS(SOLO_REALLOCATE));
    int code = *length > 0 ? examine_block(call, *address) : BAD_LENGTH;
    if (!code) {
        void *block = solo_route_reallocate(call, *address, (size_t)*length * WORD);
        code = block ? block != *address : NO_MEMORY;
        if (block) *address = block;
    }
    *status = conclude(&call, code, aborts);
}

SOLO_FORTRAN(void, shpdeallc, (void **address, int *code, const int *aborts))
{
    SOLO_CALL(shpdeallc, SOLO_IS(SOLO_FREE));
    *code = conclude(&call, examine_block(call, *address), aborts);
    if (!*code) solo_route_free(call, *address);
}

#ifdef __x86_64__
typedef __float128 real16;
#else
typedef long double real16;
#endif

static real16 combine(enum solo_operator op, real16 a, real16 b)
{
    return op == SOLO_SUM ? a + b : op == SOLO_PROD ? a * b : (op == SOLO_MIN) == (a < b) ? a : b;
}

/* C's reductions lack this type on x86, so each member fetches all the terms and combines them. */
static SOLO_FORTRAN_BINDING SOLO_NOINLINE void reduce_real16(enum solo_operator op, real16 *dest,
                                                             const real16 *source, int count,
                                                             int first, int log_stride, int size,
                                                             long *psync)
{
    size_t length = count > 0 ? (size_t)count : 0;
    real16 *totals = solo_resize(NULL, (2 * length + 1) * sizeof *totals), *terms = totals + length;
    pshmem_sync(first, log_stride, size, psync);
    for (int member = 0; member < size; member++) {
        pshmem_get128(member ? terms : totals, source, length, first + (member << log_stride));
        for (size_t i = 0; member && i < length; i++) totals[i] = combine(op, totals[i], terms[i]);
    }
    pshmem_sync(first, log_stride, size, psync);
    memcpy(dest, totals, length * sizeof *totals);
    free(totals);
}

#define REDUCE_REAL16(verb, op)                                                            \
    SOLO_FORTRAN(void, shmem_real16_##verb##_to_all,                                       \
                 (real16 * dest, const real16 *source, const int *count, const int *first, \
                  const int *log_stride, const int *size, const real16 *work, int *psync)) \
    {                                                                                      \
        (void)work;                                                                        \
        reduce_real16(op, dest, source, *count, *first, *log_stride, *size,                \
                      solo_fortran_psync(psync));                                          \
    }
REDUCE_REAL16(sum, SOLO_SUM)
REDUCE_REAL16(prod, SOLO_PROD)
REDUCE_REAL16(min, SOLO_MIN)
REDUCE_REAL16(max, SOLO_MAX)

/* For the module's == and /=. */
#define COMPARISON(kind, verb, operator)                                 \
    SOLO_FORTRAN(int, solo_f08_##kind##_handles_##verb,                  \
                 (const shmem_##kind##_t *a, const shmem_##kind##_t *b)) \
    {                                                                    \
        return *a operator* b;                                           \
    }
COMPARISON(team, are_equal, ==)
COMPARISON(team, differ, !=)
COMPARISON(ctx, are_equal, ==)
COMPARISON(ctx, differ, !=)
