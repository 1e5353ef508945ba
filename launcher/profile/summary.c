/* Adds up a traced job's totals. */
#include "profile/summary.h"

#include "diagnose/sources.h"
#include "diagnose/variables.h"

#include <stdlib.h>
#include <string.h>

char *profiled_location(solo_site site)
{
    return site_location(site, solo_config.profiles_callers ? SOLO_MAX_FRAMES : 0);
}

bool is_contended(const struct solo_site_totals *totals)
{
    return totals->subject == SOLO_ON_LOCK ||
           (totals->subject == SOLO_ON_ATOMIC && totals->activity == SOLO_SENDS);
}

/* A compiler may make several calls of one line, so rows go by what the user wrote. */
static char *key_of(const struct solo_site_totals *entry)
{
    char *location = profiled_location(entry->site),
         *key = format_text("%s %s", entry->routine, location);
    free(location);
    return key;
}

static void index_row(struct table *table, size_t index)
{
    char *key = key_of(&table->rows[index].totals);
    json_object_set_new_nocheck(table->indices, key, json_integer((json_int_t)index));
    free(key);
}

static const json_t *index_of(const struct table *table, const struct solo_site_totals *entry)
{
    char *key = key_of(entry);
    const json_t *index = json_object_get(table->indices, key);
    free(key);
    return index;
}

static struct row *row_for(struct table *table, const struct solo_site_totals *entry)
{
    const json_t *index = index_of(table, entry);
    if (index) return &table->rows[json_integer_value(index)];
    if (!(table->count & (table->count - 1)))
        table->rows = resize_array(table->rows, 2 * table->count + 1, sizeof *table->rows);
    struct row *row = &table->rows[table->count];
    *row = (struct row){.totals = {.site = entry->site, entry->activity, entry->subject}};
    memcpy(row->totals.routine, entry->routine, SOLO_NAME_BYTES);
    index_row(table, table->count++);
    return row;
}

static uint64_t waited_in(const struct solo_site_totals *entry)
{
    uint64_t idle = is_timed() ? entry->idle : entry->activity == SOLO_WAITS ? entry->ns : 0;
    return solo_min(solo_max(idle, entry->polled), entry->ns);
}

static struct row *add_to(struct table *table, int pe, const struct solo_site_totals *entry)
{
    struct row *row = row_for(table, entry);
    row->totals.calls += entry->calls;
    row->totals.bytes += entry->bytes;
    row->totals.ns += entry->ns;
    row->totals.pieces += entry->pieces;
    row->waited += waited_in(entry);
    pe_set_add(&row->pes, pe);
    if (row->latest.pe != pe) row->latest = (struct share){pe};
    row->latest.ns += entry->ns;
    row->latest.bytes += entry->bytes;
    row->latest.on_wire += entry->on_wire;
    row->latest.waited += waited_in(entry);
    if (row->latest.ns >= row->largest.ns) row->largest = row->latest;
    return row;
}

/* Carries the PEs' votes on: leads for one name add up, and those for different names cancel. */
static void count_vote(struct row *row, const struct solo_trace *trace, struct solo_hot_word hot)
{
    char name[sizeof row->word] = "";
    if (hot.name - 1 >= SOLO_TRACE_WORDS) return;
    char *named =
        variables_named(solo_phrase("%.*s", SOLO_FIELD_TEXT(trace->word_names[hot.name - 1])).text);
    snprintf(name, sizeof name, "%s", named);
    free(named);
    if (strcmp(name, row->word) == 0) {
        row->word_lead += hot.lead;
        if (row->word_pe != hot.pe) row->word_pe = -1;
    } else if (row->word_lead >= hot.lead) row->word_lead -= hot.lead;
    else {
        memcpy(row->word, name, sizeof name);
        row->word_lead = hot.lead - row->word_lead;
        row->word_pe = hot.pe;
    }
}

static struct row *add_entry(struct summary *summary, int pe, struct solo_site_totals entry)
{
    summary->waited[pe] += waited_in(&entry);
    if (is_contended(&entry)) summary->waited_for_locks[pe] += waited_in(&entry);
    struct row *line = add_to(&summary->lines, pe, &entry);
    count_vote(line, summary->timelines[pe].trace, entry.hot);
    entry.site = 0;
    add_to(&summary->routines, pe, &entry);
    return line;
}

static void add_unfinished(struct summary *summary, int pe, const struct solo_event *event)
{
    struct solo_site_totals entry = traced_site(summary->timelines[pe].trace, event->site);
    /* A loop's time is in the totals already. */
    bool is_call = event->kind == SOLO_UNRETURNED;
    entry.calls = is_call;
    entry.ns = entry.idle = is_call ? event->duration : 0;
    entry.bytes = entry.on_wire = entry.pieces = entry.polled = entry.hot.name = 0;
    struct row *line = add_entry(summary, pe, entry);
    pe_set_add(&line->stuck, pe);
    line->stuck_for = solo_max(line->stuck_for, event->duration);
    line->is_stuck_polling |= !is_call;
}

static int by_time(const void *a, const void *b)
{
    uint64_t first = ((const struct row *)a)->totals.ns,
             second = ((const struct row *)b)->totals.ns;
    return (first < second) - (first > second);
}

static void sort(struct table *table)
{
    if (table->count) qsort(table->rows, table->count, sizeof *table->rows, by_time);
    for (size_t i = 0; i < table->count; i++) index_row(table, i);
}

struct summary summary_make(const struct timeline *timelines, uint64_t origin, uint64_t duration)
{
    size_t npes = (size_t)solo_config.npes;
    struct summary summary = {timelines,
                              .origin = origin,
                              .duration = duration,
                              .lines.indices = json_object(),
                              .routines.indices = json_object(),
                              .waited = allocate_zeroed(npes, sizeof(uint64_t)),
                              .waited_for_locks = allocate_zeroed(npes, sizeof(uint64_t))};
    uint64_t first = UINT64_MAX, last = 0;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        const struct timeline *timeline = &timelines[pe];
        if (timeline->trace->first_call) first = solo_min(first, timeline->trace->first_call);
        last = solo_max(last, timeline->first_unfinished < timeline->count
                                  ? timeline->ended
                                  : timeline->trace->last_return);
        const struct solo_trace *trace = timeline->trace;
        summary.dropped += trace->dropped;
        summary.skipped += trace->skipped;
        summary.peak_heap = solo_max(summary.peak_heap, trace->peak_heap);
        for (size_t i = 0; i < SOLO_SIZE_CLASSES; i++) summary.sizes[i] += trace->sizes[i];
        for (size_t i = 0; i < traced_site_count(trace); i++)
            if (trace->sites[i].calls || !trace->skipped)
                add_entry(&summary, pe, traced_site(trace, i));
        for (size_t i = timeline->first_unfinished; i < timeline->count; i++)
            add_unfinished(&summary, pe, &timeline->events[i]);
    }
    summary.measured = duration;
    summary.active = first < last ? solo_min(last - first, duration) : duration;
    sort(&summary.lines);
    sort(&summary.routines);
    return summary;
}

void summary_follow(struct summary *summary, const struct prediction *prediction,
                    struct solo_job *job)
{
    summary->measured = summary->active = prediction->duration;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        summary->waited[pe] = prediction_waiting_of(prediction, job, pe);
        summary->waited_for_locks[pe] =
            solo_min(summary->waited_for_locks[pe], summary->waited[pe]);
    }
}

void summary_free(struct summary *summary)
{
    free(summary->lines.rows);
    free(summary->routines.rows);
    json_decref(summary->lines.indices);
    json_decref(summary->routines.indices);
    free(summary->waited);
    free(summary->waited_for_locks);
}

size_t summary_line_index(const struct summary *summary, struct solo_site_totals entry)
{
    return (size_t)json_integer_value(index_of(&summary->lines, &entry));
}
