/* This PE's totals and timeline. The caller holds the tool's lock. */
#pragma once

#include "job/trace.h"
#include "model/requests.h"

void solo_records_open(void);
/* The index of the call's totals. */
uint16_t solo_records_site(struct solo_trace *trace, struct solo_call call);
void solo_records_append(struct solo_trace *trace, struct solo_event event);
/* Counts a use of a word, and names the word once it leads by `enough`. */
void solo_records_vote(struct solo_trace *trace, struct solo_hot_word *hot, const void *address,
                       int pe, uint64_t weight, uint64_t enough);
