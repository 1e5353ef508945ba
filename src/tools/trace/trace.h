/* Records each call for the launcher: exact totals per call site, and events up to a cap. */
#pragma once

#include "pe/runtime.h"

struct solo_traffic {
    int peer; /* -1 if there is none */
    size_t bytes, pieces;
};
#define SOLO_NO_TRAFFIC ((struct solo_traffic){-1, 0, 0})

extern SOLO_HIDDEN _Atomic bool solo_trace_paused;

/* Returns 0 if the call is not to be recorded. */
SOLO_INLINE uint64_t solo_trace_begin(void)
{
    return solo.tools & SOLO_TOOL_TRACE &&
                   !atomic_load_explicit(&solo_trace_paused, memory_order_relaxed)
               ? solo_now()
               : 0;
}

void solo_trace_record(const struct solo_call *call, uint64_t started, struct solo_traffic traffic);

SOLO_INLINE void solo_trace_end(const struct solo_call *call, uint64_t started,
                                struct solo_traffic traffic)
{
    if (SOLO_UNLIKELY(started)) solo_trace_record(call, started, traffic);
}

void solo_trace_heap(size_t peak_bytes);
