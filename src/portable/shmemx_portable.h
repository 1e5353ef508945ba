/* SoloSHMEM's ordered, exact and keyed reductions, for any library with OpenSHMEM 1.4 or later.
 * Put this folder on the include path, and compile shmemx_portable.c with the program. */
#ifndef SHMEMX_PORTABLE_H
#define SHMEMX_PORTABLE_H

#include <shmem.h>
#include <stddef.h>
#include <stdint.h>

#if defined(SOLOSHMEM_LEVEL) && SOLOSHMEM_LEVEL >= 99
#include <shmemx.h>
#else
#define SHMEMX_PORTABLE 1
#define SHMEMX_HAVE_REDUCE_ORDERED 1
#define SHMEMX_HAVE_SUM_EXACT 1
#define SHMEMX_HAVE_REDUCE_BY_KEY 1
#define SHMEMX_HAVE_SCAN_BY_KEY 1

#define SHMEMX_PORTABLE_HAS_TEAMS (SHMEM_MAJOR_VERSION > 1 || SHMEM_MINOR_VERSION >= 5)
#if !SHMEMX_PORTABLE_HAS_TEAMS && !defined(SHMEM_TEAM_WORLD)
typedef struct shmemx_portable_team *shmem_team_t;
#define SHMEM_TEAM_WORLD ((shmem_team_t)1)
#endif

#ifdef __cplusplus
extern "C" {
#endif
#include "shmem/c/extension.h"
#ifdef __cplusplus
}

#include "shmem/cxx/portable.h"
#elif __STDC_VERSION__ >= 201112L
#ifndef SOLOSHMEM_SECOND
#define SOLOSHMEM_SECOND(a, b, ...) (b)
#define SOLOSHMEM_THIRD(a, b, c, ...) (c)
#endif
#include "shmem/c11/extension.h"
#endif
#endif

#endif
