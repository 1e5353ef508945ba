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

/* An array of any rank comes as a descriptor, which starts with its address. */
struct solo_fortran_array {
    void *start;
};

/* A pSync is an array of default integers there, with room for the same longs at any alignment. */
SOLO_INLINE long *solo_fortran_psync(int *psync)
{
    return (long *)solo_round_up((uintptr_t)psync, sizeof(long));
}
