/* SoloSHMEM's extensions. No other library has them: test the feature macros. */
#ifndef SOLOSHMEM_SHMEMX_H
#define SOLOSHMEM_SHMEMX_H

#include "shmem.h"

#if SOLOSHMEM_LEVEL >= 99
#define SHMEMX_HAVE_REDUCE_ORDERED 1
#define SHMEMX_HAVE_SUM_EXACT 1
#define SHMEMX_HAVE_REDUCE_BY_KEY 1
#define SHMEMX_HAVE_SCAN_BY_KEY 1

#ifdef __cplusplus
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wlong-long"
extern "C" {
#endif
#include "shmem/c/extension.h"

/* The path of the oshrun that belongs to this library. May be called at any time. */
const char *shmemx_launcher_path(void);
#ifdef __cplusplus
}

extern "C++" {
#include "shmem/cxx/extension.h"
}
#pragma GCC diagnostic pop
#elif defined(SOLOSHMEM_C11_GENERICS)
#include "shmem/c11/extension.h"
#endif
#endif

#endif
