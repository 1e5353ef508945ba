/* The profiling interface: a tool defines shmem_x and calls pshmem_x. */
#ifndef SOLOSHMEM_PSHMEM_H
#define SOLOSHMEM_PSHMEM_H

#include "shmem.h"

#if SOLOSHMEM_LEVEL < 15
#error "pshmem.h needs OpenSHMEM 1.5"
#endif

#ifdef __cplusplus
extern "C" {
#endif
#include "shmem/profiling/all.h"
#ifdef __cplusplus
}
#endif

#endif
