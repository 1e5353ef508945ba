/* The launcher's copy of what each traced PE has recorded, made safe to use. */
#pragma once

#include "common.h"

/* Whether the job runs in virtual time. */
static inline bool is_timed(void) { return solo_config.scheduling == SOLO_TIMING; }

struct timeline {
    struct solo_trace *trace;
    struct solo_event *events;
    size_t count, written;
    size_t first_unfinished; /* from here on, the events are what the PE was in when it ended */
    uint64_t ended;          /* 0 while it runs */
};

struct timeline timeline_open(struct solo_trace *trace);
/* Empties the PE's ring. */
void timeline_drain(struct timeline *timeline);
/* Adds what was still under way. */
void timeline_close(struct timeline *timeline, uint64_t now);
/* When calls stopped being recorded, or 0 if they all were. */
uint64_t timeline_cut(const struct timeline *timeline);

size_t traced_site_count(const struct solo_trace *trace);
struct solo_site_totals traced_site(const struct solo_trace *trace, size_t index);
