/* Writes the Chrome trace-event format. Each call site has one JSON object, which all its events
 * fill in and print in turn, so that memory does not grow with the trace. */
#include "profile/chrome.h"

#include "diagnose/sources.h"

#include <stdlib.h>

static struct solo_job *job;
static uint64_t origin;
static json_t *templates; /* by routine and site */

static void put(FILE *out, const json_t *event)
{
    enum { DIGITS = 15 };
    static bool has_begun;
    char *text = json_dumps(event, JSON_COMPACT | JSON_REAL_PRECISION(DIGITS));
    fprintf(out, "%s%s", has_begun ? ",\n" : "", text);
    free(text);
    has_begun = true;
}

static void put_new(FILE *out, json_t *event)
{
    put(out, event);
    json_decref(event);
}

static double microseconds(uint64_t ns) { return (double)ns / 1e3; }

void chrome_begin(FILE *out, struct solo_job *traced, uint64_t start)
{
    job = traced;
    origin = start;
    templates = json_object();
    fputs("{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n", out);
    for (int pe = 0; pe < solo_config.npes; pe++)
        put_new(out, json_pack("{ss ss si s{ss}}", "name", "process_name", "ph", "M", "pid", pe,
                               "args", "name", solo_phrase("PE %d", pe).text));
}

static json_t *template_for(const struct solo_site_totals *totals)
{
    static const char *const categories[] = {[SOLO_SENDS] = "send",
                                             [SOLO_FETCHES] = "fetch",
                                             [SOLO_WAITS] = "wait",
                                             [SOLO_OTHER_WORK] = "other"};
    struct solo_phrase key = solo_phrase("%s %lx", totals->routine, totals->site);
    json_t *event = json_object_get(templates, key.text);
    if (event) return event;
    struct source source = source_of(totals->site);
    char *location = source_location(&source);
    event = json_pack("{so ss ss si si sf sf s{so si}}", "name", json_user_text(totals->routine),
                      "cat", categories[totals->activity], "ph", "X", "pid", 0, "tid", 0, "ts", 0.0,
                      "dur", 0.0, "args", "source", json_user_text(location), "bytes", 0);
    json_object_set_new_nocheck(templates, key.text, event);
    free(location);
    return event;
}

void chrome_add(FILE *out, int pe, const struct solo_event *event)
{
    struct solo_site_totals site = traced_site(solo_job_trace(job, pe), event->site);
    json_t *object = template_for(&site), *arguments = json_object_get(object, "args");
    json_integer_set(json_object_get(object, "pid"), pe);
    json_integer_set(json_object_get(object, "tid"), event->thread);
    json_real_set(json_object_get(object, "ts"), microseconds(event->start - origin));
    json_real_set(json_object_get(object, "dur"), microseconds(event->duration));
    json_integer_set(json_object_get(arguments, "bytes"), (json_int_t)event->bytes);
    if (event->peer >= 0) json_object_set_new(arguments, "target", json_integer(event->peer));
    else json_object_del(arguments, "target");
    put(out, object);
}

void chrome_end(FILE *out, const struct timeline *timelines, uint64_t dropped)
{
    for (int pe = 0; pe < solo_config.npes; pe++) {
        uint64_t lost = solo_job_trace(job, pe)->dropped;
        if (!lost || !timelines[pe].count) continue;
        const struct solo_event *last = &timelines[pe].events[timelines[pe].count - 1];
        put_new(out, json_pack("{ss ss ss si si sf s{sI}}", "name", "timeline cut here", "ph", "i",
                               "s", "p", "pid", pe, "tid", 0, "ts",
                               microseconds(last->start + last->duration - origin), "args",
                               "dropped", (json_int_t)lost));
    }
    fprintf(out, "\n],\"otherData\":{\"dropped\":%lu}}\n", dropped);
    json_decref(templates);
}
