/* The statistics as JSON. */
#include "profile/figures.h"

#include "diagnose/sources.h"

#include <stdlib.h>

static json_t *rows_of(const struct table *table)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < table->count; i++) {
        const struct solo_site_totals *totals = &table->rows[i].totals;
        char *location = profiled_location(totals->site);
        json_array_append_new(
            rows, json_pack("{so so* sI sI sI}", "routine", json_user_text(totals->routine),
                            "location", *location ? json_user_text(location) : NULL, "calls",
                            (json_int_t)totals->calls, "bytes", (json_int_t)totals->bytes, "ns",
                            (json_int_t)totals->ns));
        free(location);
    }
    return rows;
}

json_t *figures_of_summary(const struct summary *summary, const struct advice *advice)
{
    json_t *waited = json_array(), *remarks = json_array();
    for (int pe = 0; pe < solo_config.npes; pe++)
        json_array_append_new(waited, json_integer((json_int_t)summary->waited[pe]));
    for (size_t i = 0; i < advice->count; i++)
        json_array_append_new(remarks, json_pack("{ss so sI}", "kind", advice->remarks[i].kind,
                                                 "text", json_user_text(advice->remarks[i].text),
                                                 "stake_ns", (json_int_t)advice->remarks[i].stake));
    return json_pack("{si sI sI so so so so}", "pes", solo_config.npes, "ns",
                     (json_int_t)summary->measured, "peak_heap_bytes",
                     (json_int_t)summary->peak_heap, "routines", rows_of(&summary->routines),
                     "lines", rows_of(&summary->lines), "waited_ns", waited, "advice", remarks);
}
