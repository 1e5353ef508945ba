/* Adds up a traced job's totals, and finds what stands out. */
#include "profile/summary.h"

#include "diagnose/sources.h"
#include "job/stage.h"

#include <stdlib.h>
#include <string.h>

size_t traced_site_count(const struct solo_trace *trace)
{
    return solo_min(trace->site_count, SOLO_TRACE_SITES);
}

struct solo_site_totals traced_site(const struct solo_trace *trace, size_t index)
{
    struct solo_site_totals totals = trace->sites[index];
    totals.routine[SOLO_NAME_BYTES - 1] = '\0';
    if (totals.activity >= SOLO_ACTIVITIES) totals.activity = SOLO_OTHER_WORK;
    return totals;
}

static bool same_site(const struct solo_site_totals *a, const struct solo_site_totals *b)
{
    return a->site == b->site && strcmp(a->routine, b->routine) == 0;
}

static void add_to(struct solo_site_totals **list, size_t *count, struct solo_site_totals entry)
{
    struct solo_site_totals *sum = *list;
    while (sum && sum < *list + *count && !same_site(sum, &entry)) sum++;
    if (!sum || sum == *list + *count) {
        *list = resize_array(*list, *count + 1, sizeof entry);
        (*list)[(*count)++] = entry;
        return;
    }
    sum->calls += entry.calls;
    sum->bytes += entry.bytes;
    sum->ns += entry.ns;
    sum->pieces += entry.pieces;
}

static int descending(uint64_t a, uint64_t b) { return (a < b) - (a > b); }
static int by_time(const void *a, const void *b)
{
    return descending(((const struct solo_site_totals *)a)->ns,
                      ((const struct solo_site_totals *)b)->ns);
}
static int by_value(const void *a, const void *b)
{
    return descending(*(const uint64_t *)a, *(const uint64_t *)b);
}

static bool is_timed(void) { return solo_config.scheduling == SOLO_TIMING; }

/* In virtual time, adds what the last remark's advice would save. */
static void add_saving(struct summary *summary, double ns)
{
    char **remark = &summary->remarks[summary->remark_count - 1], *plain = *remark;
    if (!is_timed() || ns < 1) return;
    *remark = format_text("%s That would save up to %s of the predicted %s.", plain,
                          solo_time_text(solo_min((uint64_t)ns, summary->duration)).text,
                          solo_time_text(summary->duration).text);
    free(plain);
}

/* The time of the PE that spends most at a site, less what its bytes would take as one transfer. */
static double avoidable_time(const struct summary *summary, const struct solo_site_totals *site)
{
    const struct solo_link_costs *costs = &solo_config.network.between_hosts;
    double most = 0;
    for (int pe = 0; pe < solo_config.npes && is_timed(); pe++) {
        const struct solo_trace *trace = solo_job_trace(summary->job, pe);
        for (size_t i = 0; i < traced_site_count(trace); i++) {
            struct solo_site_totals entry = traced_site(trace, i);
            double avoidable = (double)entry.ns - (double)entry.bytes * costs->per_byte -
                               2 * (costs->latency + costs->overhead);
            if (same_site(&entry, site) && avoidable > most) most = avoidable;
        }
    }
    return most;
}

static void remark_on_round_trips(struct summary *summary, const struct solo_site_totals *site)
{
    if (!is_timed() || site->activity != SOLO_FETCHES || !site->pieces ||
        strstr(site->routine, "_nbi") ||
        site->ns / (uint64_t)solo_config.npes < summary->duration / 10 ||
        summary->remark_count == SOLO_COUNT(summary->remarks))
        return;
    struct source source = source_of(site->site);
    char *location = source_location(&source);
    summary->remarks[summary->remark_count++] =
        format_text("%s stands still for each %s. Start the gets early, with their nonblocking "
                    "forms, and compute while they travel.",
                    location, site->routine);
    add_saving(summary, (double)site->ns / solo_config.npes);
    free(location);
}

/* The PEs that wait far less than the typical one are those that it waits for. */
static void remark_on_stragglers(struct summary *summary)
{
    size_t npes = (size_t)solo_config.npes;
    uint64_t *sorted =
        memcpy(allocate_zeroed(npes, sizeof *sorted), summary->waited, npes * sizeof *sorted);
    qsort(sorted, npes, sizeof *sorted, by_value);
    uint64_t typical = sorted[(npes - 1) / 2], least = sorted[npes - 1];
    free(sorted);
    if (typical - least < solo_max(summary->duration / 5, 10 * SOLO_MS)) return;
    struct pe_set slow = {0};
    for (size_t pe = 0; pe < npes; pe++)
        if (summary->waited[pe] <= least + (typical - least) / 4) pe_set_add(&slow, (int)pe);
    summary->remarks[summary->remark_count++] =
        format_text("The others wait for %s: a typical PE spends %s of the %s waiting, and %s only "
                    "%s. Share out the work more evenly.",
                    pe_set_text(&slow).text, solo_time_text(typical).text,
                    solo_time_text(summary->duration).text, pe_set_text(&slow).text,
                    solo_time_text(least).text);
    double mean = 0;
    for (size_t pe = 0; pe < npes; pe++) mean += (double)summary->waited[pe] / (double)npes;
    add_saving(summary, mean - (double)least);
}

static void remark_on_transfers(struct summary *summary, const struct solo_site_totals *site)
{
    enum { MANY = 1000, TINY_BYTES = 32 };
    if (site->pieces < MANY || !site->calls || site->bytes / site->pieces > TINY_BYTES ||
        summary->remark_count == SOLO_COUNT(summary->remarks))
        return;
    struct source source = source_of(site->site);
    char *location = source_location(&source);
    summary->remarks[summary->remark_count++] =
        site->pieces > site->calls
            ? format_text(
                  "%s makes %lu strided transfers with %s, in %lu pieces of %lu bytes. Lay the "
                  "data out, or swap the loops, so that one contiguous transfer moves them.",
                  location, site->calls, site->routine, site->pieces, site->bytes / site->pieces)
            : format_text("%s makes %lu tiny transfers with %s, of %lu bytes each. Where they are "
                          "neighbours, one contiguous transfer would do.",
                          location, site->calls, site->routine, site->bytes / site->calls);
    add_saving(summary, avoidable_time(summary, site));
    free(location);
}

struct summary summary_make(struct solo_job *job, uint64_t origin)
{
    struct summary summary = {
        job, origin, is_timed() ? solo_stage_duration(solo_job_stage(job)) : solo_now() - origin,
        .waited = allocate_zeroed((size_t)solo_config.npes, sizeof(uint64_t))};
    for (int pe = 0; pe < solo_config.npes; pe++) {
        const struct solo_trace *trace = solo_job_trace(job, pe);
        summary.dropped += trace->dropped;
        summary.peak_heap = solo_max(summary.peak_heap, trace->peak_heap);
        for (size_t i = 0; i < SOLO_SIZE_CLASSES; i++) summary.sizes[i] += trace->sizes[i];
        for (size_t i = 0; i < traced_site_count(trace); i++) {
            struct solo_site_totals entry = traced_site(trace, i);
            if (entry.activity == SOLO_WAITS) summary.waited[pe] += entry.ns;
            add_to(&summary.sites, &summary.site_count, entry);
            entry.site = 0;
            add_to(&summary.routines, &summary.routine_count, entry);
        }
    }
    if (!summary.sites || !summary.routines) return summary;
    qsort(summary.sites, summary.site_count, sizeof *summary.sites, by_time);
    qsort(summary.routines, summary.routine_count, sizeof *summary.routines, by_time);
    remark_on_stragglers(&summary);
    for (size_t i = 0; i < summary.site_count; i++) {
        size_t before = summary.remark_count;
        remark_on_transfers(&summary, &summary.sites[i]);
        if (summary.remark_count == before) remark_on_round_trips(&summary, &summary.sites[i]);
    }
    return summary;
}

void summary_free(struct summary *summary)
{
    while (summary->remark_count) free(summary->remarks[--summary->remark_count]);
    free(summary->sites);
    free(summary->routines);
    free(summary->waited);
}

size_t summary_site_index(const struct summary *summary, const struct solo_site_totals *entry)
{
    size_t index = 0;
    while (index + 1 < summary->site_count && !same_site(&summary->sites[index], entry)) index++;
    return index;
}

static void print_table(FILE *out, const char *heading, const struct solo_site_totals *rows,
                        size_t count)
{
    enum { MOST_ROWS = 12 };
    fprintf(out, "\n%12s %12s %10s  %s\n", "calls", "bytes", "time", heading);
    for (const struct solo_site_totals *row = rows; row && row < rows + solo_min(count, MOST_ROWS);
         row++) {
        struct source source = source_of(row->site);
        char *location = source_location(&source);
        fprintf(out, "%12lu %12lu %10s  %s%s%s\n", row->calls, row->bytes,
                solo_time_text(row->ns).text, location, *location ? " " : "", row->routine);
        free(location);
    }
    if (count > MOST_ROWS)
        fprintf(out, "%38sand %zu more: --report lists all\n", "", count - MOST_ROWS);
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
        if (block.size == 1) fprintf(out, " %3lu%%\n", 100 * least / summary->duration);
        else fprintf(out, " to %s\n", solo_time_text(most).text);
    }
}

void summary_print(const struct summary *summary, FILE *out)
{
    int npes = solo_config.npes;
    fprintf(out, "oshrun: %d %s ran for %s%s; peak heap %s per PE\n", npes,
            npes == 1 ? "PE" : "PEs", solo_time_text(summary->duration).text,
            is_timed() ? " of virtual time" : "", solo_size_text(summary->peak_heap).text);
    print_table(out, "routine (totals over all PEs)", summary->routines, summary->routine_count);
    print_table(out, "call site", summary->sites, summary->site_count);
    print_waiting(summary, out);
    for (size_t i = 0; i < summary->remark_count; i++)
        fprintf(out, "%s%s\n", i ? "" : "\n", summary->remarks[i]);
}
