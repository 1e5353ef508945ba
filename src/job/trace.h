/* What a traced PE records, and the launcher reads. */
#pragma once

#include "job/finding.h"
#include "job/settings.h"

enum {
    SOLO_NAME_BYTES = 48,
    SOLO_TRACE_SITES = 65536,
    SOLO_TRACE_RING = 16384,
    /* Class 0 is empty transfers, and class n those of 2^(n-1) up to 2^n - 1 bytes. */
    SOLO_SIZE_CLASSES = 48,
};

enum solo_activity { SOLO_SENDS, SOLO_FETCHES, SOLO_WAITS, SOLO_OTHER_WORK, SOLO_ACTIVITIES };
/* The report's script has these numbers too. */
_Static_assert(SOLO_SENDS == 0 && SOLO_FETCHES == 1 && SOLO_WAITS == 2 && SOLO_OTHER_WORK == 3,
               "see page.js");

/* Exact totals for one routine at one call site. */
struct solo_site_totals {
    char routine[SOLO_NAME_BYTES];
    solo_site site;
    enum solo_activity activity;
    uint64_t calls, bytes, ns;
    uint64_t pieces; /* contiguous stretches that puts and gets have moved */
};

struct solo_event {
    uint64_t start, duration, bytes;
    uint16_t site; /* an index into the PE's totals */
    uint16_t thread;
    int32_t peer; /* -1 if there is none */
};

/* One per PE. The PE writes all but `drained`. */
struct solo_trace {
    _Alignas(SOLO_LINE) _Atomic uint64_t appended;
    _Atomic unsigned site_count;
    uint64_t dropped, peak_heap;
    uint64_t sizes[SOLO_SIZE_CLASSES];
    _Alignas(SOLO_LINE) _Atomic uint64_t drained;
    _Alignas(SOLO_LINE) uint64_t bytes_to[SOLO_MAX_PES], bytes_from[SOLO_MAX_PES];
    struct solo_site_totals sites[SOLO_TRACE_SITES];
    struct solo_event ring[SOLO_TRACE_RING];
};
