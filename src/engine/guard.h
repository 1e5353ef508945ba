/* Keeps a fence's promise about the program's own stores, without making it a quiet.
 *
 * An operation before a fence must land before a later store to the same PE, which is this one or
 * one from shmem_ptr. So while such an operation is pending and the program runs, that PE's memory
 * is read-only in this process. A store faults, and the handler lands the operation and lets the
 * store go on.
 *
 * A system call that wrote there would fail instead. So those are trapped too, by Linux's syscall
 * user dispatch. A few common ones are known to be harmless, and any other counts as a store.
 *
 * No other thread of the program may run while the guard is up. The handler may have interrupted
 * malloc, so it only performs the operations and marks them `is_overtaken`. The engine removes
 * them.
 */
#pragma once

#include "engine/deferred.h"

/* Whether the kernel, and any tool that watches this process, allow it. */
bool solo_guard_is_possible(void);
/* Call last, on the way back to the program. If `deadline` is not 0, the operations land by then,
 * and also at any system call. It does nothing unless some operation must precede stores. */
void solo_guard_raise(const struct solo_pending *pending, uint64_t deadline);
/* Call first, on the way in. */
void solo_guard_lower(void);
/* Whether another thread must leave this operation alone for now. */
bool solo_guard_covers(const struct solo_access *access);

/* May carry out a trapped system call in a way of its own, and return true. */
extern SOLO_HIDDEN bool (*solo_guard_takes_system_call)(void *context);
