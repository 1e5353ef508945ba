/* What a traced PE records, and the launcher reads. */
#pragma once

#include "job/settings.h"
#include "model/finding.h"
#include "model/operation.h"

enum {
    SOLO_TRACE_SITES = 65536,
    SOLO_TRACE_RING = 16384,
    SOLO_TRACE_THREADS = 256,
    SOLO_TRACE_WORDS = 128,
    /* Room past the timeline's cap for polling loops, whose calls may be what filled it. */
    SOLO_TRACE_LATE_LOOPS = 256,
    /* Class 0 is empty transfers, and class n those of 2^(n-1) up to 2^n - 1 bytes. */
    SOLO_SIZE_CLASSES = 48,
};

enum solo_activity { SOLO_SENDS, SOLO_FETCHES, SOLO_WAITS, SOLO_OTHER_WORK, SOLO_ACTIVITIES };
/* The report's script has these numbers too. */
_Static_assert(SOLO_SENDS == 0 && SOLO_FETCHES == 1 && SOLO_WAITS == 2 && SOLO_OTHER_WORK == 3,
               "see page/data.js");

/* Exact totals for one routine at one call site. */
struct solo_site_totals {
    char routine[SOLO_NAME_BYTES];
    solo_site site;
    enum solo_activity activity;
    enum solo_subject { SOLO_ON_DATA, SOLO_ON_ATOMIC, SOLO_ON_LOCK } subject;
    uint64_t calls, bytes, ns;
    uint64_t pieces;  /* contiguous stretches that puts and gets have moved */
    uint64_t on_wire; /* the part of `ns` that later calls waited for its data to get through */
    uint64_t idle;    /* in virtual time, the part of `ns` that it waited for other PEs */
    uint64_t polled;  /* the part of `ns` that was spent in polling loops */
    /* A running majority vote for the word that is used most: a lock by time, else by calls. */
    struct solo_hot_word {
        uint64_t address, lead;
        int32_t pe;    /* -1 for a lock */
        uint32_t name; /* an index into `word_names`, counted from 1 */
    } hot;
};

enum solo_event_kind { SOLO_RETURNED, SOLO_POLLING_LOOP, SOLO_UNRETURNED };
_Static_assert(SOLO_POLLING_LOOP == 1 && SOLO_UNRETURNED == 2, "see page/data.js");

struct solo_event {
    uint64_t start, duration, bytes;
    uint16_t site; /* an index into the PE's totals */
    uint16_t thread;
    int16_t peer; /* -1 if there is none */
    uint16_t kind;
};

/* What a thread is in the middle of, in case its PE never gets further. A start of 0 is nothing. */
struct solo_under_way {
    _Alignas(SOLO_LINE) struct solo_event call, loop;
};

/* One per PE. The PE writes all but `drained`. */
struct solo_trace {
    _Alignas(SOLO_LINE) _Atomic uint64_t appended;
    _Atomic unsigned site_count, thread_count;
    uint64_t dropped, peak_heap;
    uint64_t first_call, last_return;
    uint64_t region_start;    /* what came before it is in no total */
    _Atomic uint64_t skipped; /* calls made while shmem_pcontrol had paused recording */
    uint64_t sizes[SOLO_SIZE_CLASSES];
    _Alignas(SOLO_LINE) _Atomic uint64_t drained;
    _Alignas(SOLO_LINE) uint64_t bytes_to[SOLO_MAX_PES], bytes_from[SOLO_MAX_PES];
    uint64_t contributed_to[SOLO_MAX_PES]; /* by collectives */
    struct solo_under_way threads[SOLO_TRACE_THREADS];
    char word_names[SOLO_TRACE_WORDS][2 * SOLO_NAME_BYTES];
    struct solo_site_totals sites[SOLO_TRACE_SITES];
    struct solo_event ring[SOLO_TRACE_RING];
};
