/* The text of --stats. */
#include "profile/statistics.h"

#include <stdlib.h>

static void print_table(FILE *out, const char *heading, const struct table *table)
{
    enum { MOST_ROWS = 12 };
    fprintf(out, "\n%12s %12s %10s  %s (totals over all PEs)\n", "calls", "bytes", "time", heading);
    for (size_t i = 0; i < solo_min(table->count, MOST_ROWS); i++) {
        const struct solo_site_totals *row = &table->rows[i].totals;
        char *location = profiled_location(row->site);
        fprintf(out, "%12lu %12lu %10s  %s%s%s\n", row->calls, row->bytes,
                solo_time_text(row->ns).text, location, *location ? " " : "", row->routine);
        free(location);
    }
    if (table->count > MOST_ROWS)
        fprintf(out, "%38sand %zu more: --report lists all\n", "", table->count - MOST_ROWS);
}

static void print_waiting(const struct summary *summary, FILE *out)
{
    enum { MOST_ROWS = 16 };
    int npes = solo_config.npes, rows = npes < MOST_ROWS ? npes : MOST_ROWS;
    fputs(rows == npes ? "\ntime spent waiting\n"
                       : "\ntime spent waiting (least to most in each block of PEs)\n",
          out);
    for (int row = 0; row < rows; row++) {
        struct solo_triplet block = solo_block_of(npes, rows, row);
        struct pe_set pes = {0};
        uint64_t least = UINT64_MAX, most = 0;
        for (int pe = block.start; pe < block.start + block.size; pe++) {
            pe_set_add(&pes, pe);
            least = solo_min(least, summary->waited[pe]);
            most = solo_max(most, summary->waited[pe]);
        }
        fprintf(out, "%14s %10s", pe_set_text(&pes).text, solo_time_text(least).text);
        if (block.size == 1)
            fprintf(out, " %3lu%%\n", solo_min(100 * least / summary->measured, 100));
        else fprintf(out, " to %s\n", solo_time_text(most).text);
    }
}

char *statistics_text(const struct summary *summary, const struct advice *advice)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    int npes = solo_config.npes;
    fprintf(out, "oshrun: %d %s ran for %s%s; peak heap %s per PE\n", npes,
            npes == 1 ? "PE" : "PEs", solo_time_text(summary->measured).text,
            is_timed() ? " of virtual time" : "", solo_size_text(summary->peak_heap).text);
    if (summary->skipped) fprintf(out, "shmem_pcontrol left out %lu calls\n", summary->skipped);
    print_table(out, "routine", &summary->routines);
    print_table(out, "call site", &summary->lines);
    print_waiting(summary, out);
    for (size_t i = 0; i < advice->count; i++)
        fprintf(out, "%s%s\n", i ? "" : "\n", advice->remarks[i].text);
    fclose(out);
    return text;
}
