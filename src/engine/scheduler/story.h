/* Tells the steps of a replayed run in words. */
#pragma once

#include "engine/scheduler/baton.h"

SOLO_PRINTF(2) void solo_tell(const struct solo_call *call, const char *format, ...);
/* `operation` is its number if it has been put in flight, and else 0. */
void solo_tell_access(const struct solo_access *access, uint32_t operation);
void solo_tell_landing(uint32_t operation, const struct solo_access *access);
void solo_tell_watch(const struct solo_watch *watch);
void solo_tell_locking(const struct solo_locking *locking);
