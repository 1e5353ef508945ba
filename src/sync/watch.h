/* Waits and tests on the PE's own symmetric variables. */
#pragma once

#include "model/rules.h"
#include "sync/wait.h"

#include <shmem.h>

/* Widens to 64 bits as a cast from the variable's type would. Acquire pairs with the writer's
 * fence or atomic, so whoever sees a flag sees the data before it. */
SOLO_INLINE uint64_t solo_watch_load(enum solo_type type, const void *variables, size_t index)
{
    switch (type) {
    case SOLO_I16:
        return (uint64_t)__atomic_load_n((const int16_t *)variables + index, SOLO_ORDER_WAIT_LOAD);
    case SOLO_U16:
        return __atomic_load_n((const uint16_t *)variables + index, SOLO_ORDER_WAIT_LOAD);
    case SOLO_I32:
        return (uint64_t)__atomic_load_n((const int32_t *)variables + index, SOLO_ORDER_WAIT_LOAD);
    case SOLO_U32:
        return __atomic_load_n((const uint32_t *)variables + index, SOLO_ORDER_WAIT_LOAD);
    default: return __atomic_load_n((const uint64_t *)variables + index, SOLO_ORDER_WAIT_LOAD);
    }
}

/* Returns what the routine returns: 0 or 1, an index or SIZE_MAX, or a count. */
size_t solo_watch(struct solo_watch *watch);
/* Whether a wait would end at once. It changes nothing. */
bool solo_watch_holds(const struct solo_watch *watch);
