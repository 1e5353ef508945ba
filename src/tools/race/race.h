/* The happens-before race detector: what each kind of call means to it. */
#pragma once

#include "pe/handles.h"

SOLO_INLINE bool solo_is_finding_races(void) { return solo.tools & SOLO_TOOL_RACES; }

size_t solo_race_bytes(int npes);
void solo_race_open(void);
/* Hands over the thread's loads and stores. Comes first in every call. */
void solo_race_flush(void);

/* Before an access is carried out, and after. */
void solo_race_issue(const struct solo_access *access);
void solo_race_fetched(const struct solo_access *access);
/* A wait or test has found this variable to satisfy its condition. */
void solo_race_satisfied(const struct solo_call *call, const void *variable);
/* A call reads or writes a buffer of this PE's, and is done with it when it returns. */
void solo_race_buffer(const struct solo_call *call, struct solo_span span, bool writes);

void solo_race_fence(const struct solo_context *context);
void solo_race_quiet(const struct solo_context *context, int target);
void solo_race_barrier(void);

/* Keys for these are a lock's place, or made by solo_race_round_key. */
void solo_race_release(uint64_t key);
void solo_race_acquire(uint64_t key);
/* Two keys alternate, so that a PE that hurries on to the next round adds nothing to this one. */
SOLO_INLINE uint64_t solo_race_round_key(uint64_t group, uint64_t round)
{
    return (uint64_t)1 << 63 | group << 1 | round % 2;
}
