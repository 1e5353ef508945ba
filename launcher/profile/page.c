/* Writes the report: page.html, then the job's data as JSON, then page.js. */
#include "profile/page.h"

#include "diagnose/findings.h"

#include <stdlib.h>
#include <string.h>

static const unsigned char markup[] = {
#include "page.html.inc"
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

static json_t *texts(char *const *values, size_t most)
{
    json_t *array = json_array();
    for (size_t i = 0; i < most && values[i]; i++)
        json_array_append_new(array, json_user_text(values[i]));
    return array;
}

static json_t *sites(const struct summary *summary)
{
    json_t *array = json_array();
    for (size_t i = 0; i < summary->site_count; i++) {
        const struct solo_site_totals *site = &summary->sites[i];
        struct source source = source_of(site->site);
        char *location = source_location(&source), *code = source_text(&source);
        json_array_append_new(
            array, json_pack("{so so so si sI sI sI}", "routine", json_user_text(site->routine),
                             "location", json_user_text(location), "code", json_user_text(code),
                             "activity", (int)site->activity, "calls", (json_int_t)site->calls,
                             "bytes", (json_int_t)site->bytes, "ns", (json_int_t)site->ns));
        free(location);
        free(code);
    }
    return array;
}

/* Bytes from the row's PEs to the column's. A large job's PEs share rows, in blocks. */
static json_t *traffic(struct solo_job *job)
{
    enum { MOST_ROWS = 256 };
    size_t npes = (size_t)solo_config.npes, block = (npes + MOST_ROWS - 1) / MOST_ROWS,
           rows = (npes + block - 1) / block;
    uint64_t *bytes = allocate_zeroed(rows * rows, sizeof *bytes);
    for (size_t pe = 0; pe < npes; pe++) {
        const struct solo_trace *trace = solo_job_trace(job, (int)pe);
        for (size_t peer = 0; peer < npes; peer++) {
            bytes[pe / block * rows + peer / block] += trace->bytes_to[peer];
            bytes[peer / block * rows + pe / block] += trace->bytes_from[peer];
        }
    }
    json_t *object = json_pack("{si si so}", "block", (int)block, "rows", (int)rows, "bytes",
                               numbers(bytes, rows * rows));
    free(bytes);
    return object;
}

/* Five numbers per event: start, duration, site, peer and bytes. */
static json_t *events(const struct summary *summary, int pe, const struct timeline *timeline)
{
    const struct solo_trace *trace = solo_job_trace(summary->job, pe);
    static size_t indices[SOLO_TRACE_SITES];
    for (size_t i = 0; i < traced_site_count(trace); i++) {
        struct solo_site_totals site = traced_site(trace, i);
        indices[i] = summary_site_index(summary, &site);
    }
    json_t *array = json_array();
    for (size_t i = 0; i < timeline->count; i++) {
        const struct solo_event *event = &timeline->events[i];
        uint64_t fields[] = {event->start - summary->origin, event->duration, indices[event->site],
                             (uint64_t)event->peer, event->bytes};
        for (size_t field = 0; field < SOLO_COUNT(fields); field++)
            append_number(array, fields[field]);
    }
    return json_pack("{sI so}", "dropped", (json_int_t)trace->dropped, "events", array);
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

void page_write(FILE *out, const struct summary *summary, const struct timeline *timelines,
                char *const *command, int status)
{
    const struct solo_config *config = &solo_config;
    fwrite(markup, 1, sizeof markup, out);
    put_data(
        out, "job",
        json_pack(
            "{so si si sI sI sI sb so so so so so so}", "command", texts(command, SIZE_MAX), "npes",
            config->npes, "status", status, "duration", (json_int_t)summary->duration, "peakHeap",
            (json_int_t)summary->peak_heap, "eventsPerPe", (json_int_t)config->events_per_pe,
            "checked", (config->tools & SOLO_TOOL_CHECK) != 0, "remarks",
            texts(summary->remarks, summary->remark_count), "findings", findings_as_json(), "sites",
            sites(summary), "waited", numbers(summary->waited, (size_t)config->npes), "sizes",
            numbers(summary->sizes, SOLO_SIZE_CLASSES), "traffic", traffic(summary->job)));
    for (int pe = 0; pe < config->npes; pe++)
        put_data(out, "pe", events(summary, pe, &timelines[pe]));
    fputs("<script>\n", out);
    fwrite(script, 1, sizeof script, out);
    fputs("</script>\n", out);
}
