/* A traced job's exact totals, added up over its PEs. */
#pragma once

#include "profile/prediction.h"
#include "profile/timeline.h"

#include <jansson.h>

/* One routine, on one source line or on all. */
struct row {
    struct solo_site_totals totals;
    uint64_t waited;
    struct share {
        int pe;
        uint64_t ns, bytes, waited, on_wire;
    } largest, latest; /* of the PE that spent longest here, and of the one being added */
    struct pe_set pes;
    /* The word that it uses most, and the PE that has it, or -1 if that varies. */
    char word[2 * SOLO_NAME_BYTES];
    int word_pe;
    uint64_t word_lead;
    /* The PEs that were here when they ended, and the longest that one had been. */
    struct pe_set stuck;
    uint64_t stuck_for;
    bool is_stuck_polling;
};

struct table {
    struct row *rows; /* by time, longest first */
    size_t count;
    json_t *indices;
};

struct summary {
    const struct timeline *timelines;
    uint64_t measured; /* the total that is shown: the duration, or the predicted time */
    uint64_t active;   /* the same without start-up and exit, which would drown any advice */
    uint64_t origin, duration, dropped, skipped, peak_heap;
    struct table lines, routines;
    uint64_t *waited, *waited_for_locks; /* per PE; the second is part of the first */
    uint64_t sizes[SOLO_SIZE_CLASSES];
};

struct summary summary_make(const struct timeline *timelines, uint64_t origin, uint64_t duration);
/* Takes the totals and each PE's waiting from the virtual clocks, which see more than calls. */
void summary_follow(struct summary *summary, const struct prediction *prediction,
                    struct solo_job *job);
void summary_free(struct summary *summary);
/* The index in `lines` of one PE's entry. */
size_t summary_line_index(const struct summary *summary, struct solo_site_totals entry);
/* For the caller to free. With --callers, it has them too. */
char *profiled_location(solo_site site);
/* Whether waiting here is for a turn at something, rather than for a PE that is behind. */
bool is_contended(const struct solo_site_totals *totals);
