/* SoloSHMEM's extensions. For other libraries there is portable source: see the manual. */
#ifndef SOLOSHMEM_SHMEMX_H
#define SOLOSHMEM_SHMEMX_H

#include "shmem.h"

#if SOLOSHMEM_LEVEL >= 99
#define SHMEMX_HAVE_REDUCE_ORDERED 1
#define SHMEMX_HAVE_SUM_EXACT 1
#define SHMEMX_HAVE_REDUCE_BY_KEY 1
#define SHMEMX_HAVE_SCAN_BY_KEY 1
/* Programs that bring a timer of their own look for this. */
#define HAVE_SHMEMX_WTIME 1

#include "shmem/c/sandia.h"
/* A hint to shmem_malloc_with_hints, which a library is free to ignore. */
#define SHMEMX_MALLOC_NO_BARRIER 0L

#ifdef __cplusplus
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wlong-long"
extern "C" {
#endif
#include "shmem/c/extension.h"

/* The path of the oshrun that belongs to this library. May be called at any time. */
const char *shmemx_launcher_path(void);
/* The seconds since some fixed moment in the past. May be called at any time. */
double shmemx_wtime(void);
#ifdef __cplusplus
}

extern "C++" {
#include "shmem/cxx/extension.h"
}
#pragma GCC diagnostic pop
#elif defined(SOLOSHMEM_C11_GENERICS)
#include "shmem/c11/extension.h"
#endif

#elif defined(__has_include)
/* Under oshcc --portable, a project's own copy of the portable source stands in. */
#if __has_include(<shmemx_portable.h>)
#include <shmemx_portable.h>
#endif
#endif

#endif
