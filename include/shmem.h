/* OpenSHMEM 1.6, as implemented by SoloSHMEM. Builds as C89 or later, and as C++. */
#ifndef SOLOSHMEM_SHMEM_H
#define SOLOSHMEM_SHMEM_H

#include <stddef.h>
#include <stdint.h>

/* `oshcc --portable=1.5` sets this to 15, which hides all that OpenSHMEM 1.5 lacks. */
#ifndef SOLOSHMEM_LEVEL
#define SOLOSHMEM_LEVEL 99
#endif

#include "shmem/constants.h"

/* `oshcc --warn-deprecated` turns these on. */
#ifdef SOLOSHMEM_WARN_DEPRECATED
#define SOLOSHMEM_DEPRECATED(replacement) __attribute__((__deprecated__("use " replacement)))
#define SOLOSHMEM_PRAGMA(words) _Pragma(#words)
#ifdef SOLOSHMEM_REFUSE_DEPRECATED
#define SOLOSHMEM_WARN(text) SOLOSHMEM_PRAGMA(GCC error text)
#else
#define SOLOSHMEM_WARN(text) SOLOSHMEM_PRAGMA(GCC warning text)
#endif
#else
#define SOLOSHMEM_DEPRECATED(replacement)
#define SOLOSHMEM_WARN(text)
#endif

#ifdef __cplusplus
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wlong-long"
extern "C" {
#include "shmem/c/all.h"
}

/* Explicit, because some programs wrap this header in extern "C". */
extern "C++" {
#include "shmem/cxx/all.h"
#if SOLOSHMEM_LEVEL >= 15
/** Waits until all members have called it. It completes no put. Returns 0 on success. */
int shmem_sync(shmem_team_t team) __asm__("shmem_team_sync");
#endif
#if SOLOSHMEM_LEVEL >= 16
/** Adds signal to symmetric sig_addr on pe. */
void shmem_signal_add(shmem_ctx_t ctx, uint64_t *sig_addr, uint64_t signal,
                      int pe) __asm__("shmem_ctx_signal_add");
/** Sets symmetric sig_addr on pe to signal. */
void shmem_signal_set(shmem_ctx_t ctx, uint64_t *sig_addr, uint64_t signal,
                      int pe) __asm__("shmem_ctx_signal_set");
#endif
}
#pragma GCC diagnostic pop

#else
#include "shmem/c/all.h"

#if defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L && !defined(SOLOSHMEM_NO_GENERICS)
#define SOLOSHMEM_C11_GENERICS 1
#define SOLOSHMEM_FIRST(a, ...) (a)
#define SOLOSHMEM_SECOND(a, b, ...) (b)
#define SOLOSHMEM_THIRD(a, b, c, ...) (c)
#define SOLOSHMEM_FIFTH(a, b, c, d, e, ...) e
#define SOLOSHMEM_AFTER_CTX(a, b, ...) _Generic((a), shmem_ctx_t : (b), default : (a))
#include "shmem/c11/all.h"
#endif
#endif

#include "shmem/c/warnings.h"

#endif
