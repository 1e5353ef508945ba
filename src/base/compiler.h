/* What the compiler offers beyond C11. The portable extensions use it too. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SOLO_INLINE static inline __attribute__((always_inline))
#define SOLO_NOINLINE __attribute__((noinline))
/* Such functions lie together, which counts where each context switch leaves all pages cold. */
#define SOLO_HOT __attribute__((hot))
#define SOLO_EXPORT __attribute__((visibility("default")))
/* On a declaration, lets other files reach a variable without going through the GOT. */
#define SOLO_HIDDEN __attribute__((visibility("hidden")))
#define SOLO_THREAD_LOCAL __attribute__((tls_model("initial-exec"))) _Thread_local
#define SOLO_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define SOLO_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define SOLO_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define SOLO_COUNT(array) (sizeof(array) / sizeof *(array))

SOLO_INLINE size_t solo_min(size_t a, size_t b) { return a < b ? a : b; }
SOLO_INLINE size_t solo_max(size_t a, size_t b) { return a > b ? a : b; }
/* As fmin and fmax, with no need for libm. */
SOLO_INLINE double solo_least(double a, double b) { return a < b ? a : b; }
SOLO_INLINE double solo_most(double a, double b) { return a > b ? a : b; }

/* For a function whose last call must be a jump, at any level of optimisation. */
#if defined(__clang__)
#define SOLO_JUMPS
#define SOLO_JUMP_TO __attribute__((musttail)) return
#else
#define SOLO_JUMPS \
    __attribute__((optimize("O2", "optimize-sibling-calls"), no_sanitize("address", "undefined")))
#define SOLO_JUMP_TO return
#endif
