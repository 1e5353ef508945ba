/* Writes the report: the markup and style of page/, the job's data as JSON, then the scripts. */
#include "profile/page.h"

#include "diagnose/findings.h"

#include <stdlib.h>
#include <string.h>

static const unsigned char markup[] = {
#include "page.html.inc"
};
static const unsigned char style[] = {
#include "page.css.inc"
};
static const unsigned char script[] = {
#include "page.js.inc"
};

static void append_number(json_t *array, uint64_t number)
{
    json_array_append_new(array, json_integer((json_int_t)number));
}

static json_t *numbers(const uint64_t *values, size_t count)
{
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) append_number(array, values[i]);
    return array;
}

static json_t *words(char *const *command)
{
    json_t *array = json_array();
    for (; *command; command++) json_array_append_new(array, json_user_text(*command));
    return array;
}

static json_t *remarks(const struct advice *advice)
{
    json_t *array = json_array();
    for (size_t i = 0; i < advice->count; i++)
        json_array_append_new(array, json_user_text(advice->remarks[i].text));
    return array;
}

static json_t *lines(const struct table *table)
{
    json_t *array = json_array();
    for (size_t i = 0; i < table->count; i++) {
        const struct solo_site_totals *site = &table->rows[i].totals;
        struct source source = source_of(site->site);
        char *location = profiled_location(site->site), *code = source_text(&source);
        json_array_append_new(
            array, json_pack("{so so so si sI sI sI sI}", "routine", json_user_text(site->routine),
                             "location", json_user_text(location), "code", json_user_text(code),
                             "activity", (int)site->activity, "calls", (json_int_t)site->calls,
                             "bytes", (json_int_t)site->bytes, "ns", (json_int_t)site->ns,
                             "longest", (json_int_t)table->rows[i].largest.ns));
        free(location);
        free(code);
    }
    return array;
}

/* One number for each PE, as pairs of a value and how often it repeats. */
static json_t *runs(const uint64_t *values)
{
    json_t *array = json_array();
    for (int start = 0, end = 0; start < solo_config.npes; start = end) {
        while (++end < solo_config.npes && values[end] == values[start]) continue;
        append_number(array, values[start]);
        append_number(array, (uint64_t)(end - start));
    }
    return array;
}

/* Six numbers per event: start, duration, line, peer, bytes and kind. */
static json_t *events(const struct summary *summary, const struct timeline *timeline)
{
    static size_t indices[SOLO_TRACE_SITES];
    for (size_t i = 0; i < traced_site_count(timeline->trace); i++)
        indices[i] = summary_line_index(summary, traced_site(timeline->trace, i));
    json_t *array = json_array();
    for (size_t i = 0; i < timeline->count; i++) {
        const struct solo_event *event = &timeline->events[i];
        if (event->start < timeline->trace->region_start) continue;
        uint64_t fields[] = {event->start - summary->origin, event->duration, indices[event->site],
                             (uint64_t)event->peer,          event->bytes,    event->kind};
        for (size_t field = 0; field < SOLO_COUNT(fields); field++)
            append_number(array, fields[field]);
    }
    return array;
}

static json_t *pe_data(const struct summary *summary, const struct timeline *timeline)
{
    const struct solo_trace *trace = timeline->trace;
    uint64_t cut = timeline_cut(timeline);
    return json_pack("{sI sI sI so so so so}", "dropped", (json_int_t)trace->dropped, "cut",
                     (json_int_t)(cut ? cut - summary->origin : 0), "ended",
                     (json_int_t)(timeline->ended - summary->origin), "sent", runs(trace->bytes_to),
                     "fetched", runs(trace->bytes_from), "contributed", runs(trace->contributed_to),
                     "events", events(summary, timeline));
}

/* With no "<" in it, nothing that the user has named can end the element. */
static int put_inert(const char *text, size_t length, void *out)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '<') fputs("\\u003c", out);
        else putc_unlocked(text[i], out);
    }
    return 0;
}

static void put_data(FILE *out, const char *class, json_t *data)
{
    fprintf(out, "<script type=\"application/json\" class=\"%s\">", class);
    json_dump_callback(data, put_inert, out, JSON_COMPACT);
    fputs("</script>\n", out);
    json_decref(data);
}

void page_put_style(FILE *out)
{
    fprintf(out, "<style>\n%.*s</style>\n", (int)sizeof style, style);
}

void page_write(FILE *out, const struct summary *summary, const struct advice *advice,
                const struct job_ending *ending, const struct options *options)
{
    const struct solo_config *config = &solo_config;
    fwrite(markup, 1, sizeof markup, out);
    page_put_style(out);
    json_t *job = json_pack(
        "{so si si so so sb so so}", "command", words(options->command), "npes", config->npes,
        "status", ending->status, "failure", json_user_text(ending->failure), "unchecked",
        json_user_text(ending->unchecked), "checked", (config->tools & SOLO_TOOL_CHECK) != 0,
        "remarks", remarks(advice), "findings", findings_as_texts());
    json_object_update_new(job, json_pack("{sO* so so so}", "steps", ending->explanation.steps,
                                          "fix", json_user_text(ending->explanation.fix), "search",
                                          json_user_text(ending->search), "replay",
                                          json_user_text(ending->replay)));
    json_object_update_new(
        job,
        json_pack("{sI sI sI sI so so so}", "duration", (json_int_t)summary->duration, "peakHeap",
                  (json_int_t)summary->peak_heap, "eventsPerPe", (json_int_t)config->events_per_pe,
                  "skipped", (json_int_t)summary->skipped, "sites", lines(&summary->lines),
                  "waited", numbers(summary->waited, (size_t)config->npes), "sizes",
                  numbers(summary->sizes, SOLO_SIZE_CLASSES)));
    json_object_update_new(job, json_pack("{sI so*}", "measured", (json_int_t)summary->measured,
                                          "prediction",
                                          prediction_as_json(&ending->prediction, options)));
    put_data(out, "job", job);
    for (int pe = 0; pe < config->npes; pe++)
        put_data(out, "pe", pe_data(summary, &summary->timelines[pe]));
    fprintf(out, "<script>\n\"use strict\";\n%.*s</script>\n", (int)sizeof script, script);
}
