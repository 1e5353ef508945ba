/* Lets an engine see the program's own stores, which only a build with oshcc --races shows. */
#pragma once

#include "engine/deferred.h"

/* `intercept` sets this, if all the program's code is instrumented. From a call of it on, `watcher`
 * runs before each store by the calling thread. A null one stops that, in all threads. */
typedef void solo_store_watcher(const void *address, size_t bytes);
extern SOLO_HIDDEN void (*solo_watch_stores)(solo_store_watcher *watcher);

/* Performs the operations that a fence has put before a store to this address, or to any if it is
 * NULL, and marks them `is_overtaken`. The store may be a signal handler's, so the engine removes
 * them later. */
void solo_make_way_for_store(const struct solo_pending *pending, const void *address);
