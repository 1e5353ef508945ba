/* Tells AddressSanitizer and valgrind's memcheck about memory that we manage ourselves. */
#pragma once

#include "base/platform.h"

bool solo_under_valgrind(void);
/* Whether either tool is watching this process. */
bool solo_sanitizer_present(void);
/* Whether either tool watches this process but cannot see the accesses that we make for it. */
bool solo_sanitizer_needs_help(void);
/* Whether a tool stands between the kernel and our signal handlers. */
bool solo_sanitizer_wraps_signals(void);

void solo_sanitizer_allocated(void *block, size_t bytes);
void solo_sanitizer_freed(void *block, size_t bytes);
void solo_sanitizer_forbid(void *start, size_t bytes);
/* Keeps memcheck's leak scan out of a sparse range, where every read would allocate a page. */
void solo_sanitizer_hide(void *start, size_t bytes);

#define SOLO_UNSANITIZED __attribute__((no_sanitize("address"), noinline))
