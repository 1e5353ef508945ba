/* A lock in four bytes, which is all that a Fortran INTEGER has. */
#pragma once

#include "base/platform.h"

enum { SOLO_MOST_NARROW_WAITERS = 1023 };

void solo_narrow_lock_set(const void *lock);
/* Returns whether it has taken the lock. */
bool solo_narrow_lock_try(const void *lock);
void solo_narrow_lock_clear(const void *lock);
/* -1 if it is free. */
int solo_narrow_lock_holder(const void *lock);
