/* Hands findings to the launcher, which adds their source lines and prints them. */
#pragma once

#include "pe/runtime.h"
#include "pe/sites.h"

/* Starts a finding with "PE n called routine ", followed by the text. */
SOLO_PRINTF(5)
void solo_finding_begin(struct solo_finding *finding, const struct solo_call *call,
                        enum solo_kind kind, enum solo_severity severity, const char *format, ...);
/* Does not return if the finding is fatal. Drops one that this PE has made before. */
void solo_report(struct solo_finding *finding);
_Noreturn void solo_report_fatal(struct solo_finding *finding);

/* The three steps in one, with the remedy as a note. */
__attribute__((cold))
SOLO_PRINTF(4) _Noreturn void solo_fail(const struct solo_call *call, enum solo_kind kind,
                                        const char *remedy, const char *format, ...);
__attribute__((cold))
SOLO_PRINTF(4) void solo_warn(const struct solo_call *call, enum solo_kind kind, const char *remedy,
                              const char *format, ...);
_Noreturn void solo_fail_uninitialized(const struct solo_call *call);
SOLO_PRINTF(1) _Noreturn void solo_fail_setup(const char *format, ...);

/* Whether this process has an error to show in its status, for want of oshrun. */
bool solo_owes_failure(void);
_Noreturn void solo_fail_for_memory(void);
/* malloc and realloc for the library's own use. They end the job if memory has run out. */
void *solo_resize(void *block, size_t bytes);
/* Zeroed memory that lasts until the thread ends. It keeps the library's thread-local data small,
 * which dlopen needs. */
void *solo_thread_block(size_t bytes);
