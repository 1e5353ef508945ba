/* A burst is a long run of non-fetching atomics from one line into one array, with no other call
 * between them, as in a histogram. All have the same place in the order of events, so each needs
 * only a bit, and the history gets them together when the burst ends.
 *
 * A PE that reads the array with a wait or a fetch meanwhile may synchronise with any of them.
 * The burst is then "seen": it counts as known to all, and none of it is recorded. */
#pragma once

#include "tools/race/history.h"

struct solo_burst {
    struct solo_call call;
    const char *start;
    size_t bytes;      /* 0 while there is none */
    uint64_t *touched; /* a row for each PE, with a bit for each element */
    size_t row_words;
};
extern SOLO_HIDDEN struct solo_burst solo_burst;

/* Whether the detector needs no more of this atomic, on the default context. */
SOLO_INLINE bool solo_burst_absorbs(const struct solo_call *call, const void *remote, int pe)
{
    if (!solo_is_single_threaded() || call->caller != solo_burst.call.caller ||
        call->routine != solo_burst.call.routine ||
        !solo_within(remote, 1, solo_burst.start, solo_burst.bytes))
        return false;
    size_t element =
        (size_t)((const char *)remote - solo_burst.start) >> __builtin_ctz(call->routine->size);
    solo_burst.touched[(size_t)pe * solo_burst.row_words + element / 64] |= 1UL << element % 64;
    return true;
}

size_t solo_bursts_bytes(int npes);
void solo_bursts_open(char *memory);

/* The rest need the PE's detector lock. */

/* Follows each recorded access, and begins a burst after enough that are alike. */
void solo_burst_consider(const struct solo_access *access, const struct solo_touch *touch);
/* The PE does something else, so the count of those starts again. */
void solo_burst_interrupt(void);
void solo_burst_end(void);

/* Brackets the recording of loads and stores, which a burst may have published already. Returns
 * false, and needs no release, if they must be dropped. */
bool solo_burst_hold(void);
void solo_burst_release(void);

/* Comes between reading a word with a wait or a fetch and looking up who wrote it. */
void solo_bursts_observe(const void *address);
