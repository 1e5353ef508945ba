/* First come, first served locks. Each takes the caller's own symmetric address of the lock. */
#pragma once

#include "base/platform.h"

void solo_lock_set(long *lock);
/* Returns whether it got the lock. */
bool solo_lock_try(long *lock);
void solo_lock_clear(long *lock);
/* The PE that holds the lock, or -1. */
int solo_lock_holder(const long *lock);
/* Whether the word could be a lock's, and not what was left over in memory never set to zero. */
bool solo_lock_is_plausible(const long *lock);

struct solo_wait_record;
/* For the report of a deadlock. */
void solo_lock_describe(const void *lock, int holding_pe, struct solo_wait_record *record);
