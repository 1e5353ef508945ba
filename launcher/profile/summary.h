/* A traced job's exact totals, added up over its PEs. */
#pragma once

#include "common.h"

struct timeline {
    struct solo_event *events;
    size_t count, written;
};

struct summary {
    struct solo_job *job;
    uint64_t origin, duration, dropped, peak_heap;
    struct solo_site_totals *sites, *routines; /* each sorted by time, longest first */
    size_t site_count, routine_count;
    uint64_t *waited; /* per PE */
    uint64_t sizes[SOLO_SIZE_CLASSES];
    /* What stands out, in plain words. */
    char *remarks[8];
    size_t remark_count;
};

/* Copies of what a PE has recorded, made safe to use. */
size_t traced_site_count(const struct solo_trace *trace);
struct solo_site_totals traced_site(const struct solo_trace *trace, size_t index);

struct summary summary_make(struct solo_job *job, uint64_t origin);
void summary_free(struct summary *summary);
/* The index in `sites` of one PE's entry. */
size_t summary_site_index(const struct summary *summary, const struct solo_site_totals *entry);
void summary_print(const struct summary *summary, FILE *out);
