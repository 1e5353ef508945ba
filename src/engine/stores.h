/* Lets an engine see the program's own loads and stores, which only a build with oshcc --races
 * shows. */
#pragma once

#include "engine/deferred.h"

/* `intercept` sets these, if all the program's code is instrumented. */
extern SOLO_HIDDEN bool solo_sees_every_store, solo_sees_every_load;

/* From this call on, each runs before each such access by the calling thread. A null one stops
 * that, in all threads. */
typedef void solo_access_watcher(const void *address, size_t bytes);
void solo_watch_accesses(solo_access_watcher *before_store, solo_access_watcher *before_load);

/* Performs the operations that a fence has put before a store to this address, or to any if it is
 * NULL, and marks them `is_overtaken`. The store may be a signal handler's, so the engine removes
 * them later. */
void solo_make_way_for_store(const struct solo_pending *pending, const void *address);
