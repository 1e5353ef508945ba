/* What the generated Fortran bindings and the hand-written ones share. */
#pragma once

#include "api/define.h"
#include "pe/bindings.h"

/* gfortran appends an underscore to a name, and passes every argument by reference. */
#define SOLO_FORTRAN(returns, name, parameters) \
    SOLO_EXPORT returns name##_ parameters;     \
    SOLO_FORTRAN_BINDING returns name##_ parameters

/* shmem.fh declares a function as a generic name for this twin. A program may then declare the
 * function's type itself, or not. */
#define SOLO_FORTRAN_FUNCTION(returns, name, parameters)                             \
    SOLO_EXPORT returns solo_##name##_ parameters __attribute__((alias(#name "_"))); \
    SOLO_FORTRAN(returns, name, parameters)

/* An array of any rank comes as gfortran's descriptor. A scalar has rank 0. */
struct solo_fortran_array {
    void *start;
    size_t offset, element_bytes;
    int version;
    signed char rank, type;
    short attribute;
    ptrdiff_t span; /* the bytes in a stride of 1 */
    struct {
        ptrdiff_t stride, lower, upper;
    } dimensions[];
};

/* Ends the job unless the elements lie side by side. */
void *solo_fortran_start(const struct solo_fortran_array *array, const char *argument,
                         const struct solo_call *call);

/* A transfer between two sections, as runs of elements that lie side by side in both. */
struct solo_fortran_runs {
    const struct solo_call *call;
    const struct solo_fortran_array *dest_array, *source_array;
    size_t total, done;
    void *dest, *source;
    size_t count;
    bool is_last;
};
/* Even a transfer of nothing has one run. */
bool solo_fortran_next_run(struct solo_fortran_runs *runs);

/* The module passes the routine shmem_signal_add or shmem_signal_set for the constant of that name.
 */
#define SOLO_FORTRAN_SIGNAL_OPERATOR(routine)                            \
    ((routine) == (void (*)(void))shmem_signal_add_   ? SHMEM_SIGNAL_ADD \
     : (routine) == (void (*)(void))shmem_signal_set_ ? SHMEM_SIGNAL_SET \
                                                      : 0)

/* A pSync is an array of default integers there, with room for the same longs at any alignment. */
SOLO_INLINE long *solo_fortran_psync(int *psync)
{
    return (long *)solo_round_up((uintptr_t)psync, sizeof(long));
}
