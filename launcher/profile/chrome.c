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

static json_t *template_for(const struct solo_site_totals *totals, unsigned kind)
{
    static const char *const categories[] = {[SOLO_SENDS] = "send",
                                             [SOLO_FETCHES] = "fetch",
                                             [SOLO_WAITS] = "wait",
                                             [SOLO_OTHER_WORK] = "other"};
    struct solo_phrase key = solo_phrase("%s %lx %u", totals->routine, totals->site, kind);
    json_t *event = json_object_get(templates, key.text);
    if (event) return event;
    bool is_loop = kind == SOLO_POLLING_LOOP;
    char *location = site_location(totals->site, 0), *stack = profiled_location(totals->site);
    event =
        json_pack("{so ss ss si si sf sf s{so si}}", "name",
                  json_user_text(is_loop ? "polling loop" : totals->routine), "cat",
                  is_loop ? "poll" : categories[totals->activity], "ph", "X", "pid", 0, "tid", 0,
                  "ts", 0.0, "dur", 0.0, "args", "source", json_user_text(location), "bytes", 0);
    json_t *arguments = json_object_get(event, "args");
    if (solo_config.profiles_callers)
        json_object_set_new(arguments, "stack", json_user_text(stack));
    if (kind == SOLO_UNRETURNED) json_object_set_new(arguments, "unreturned", json_true());
    free(stack);
    json_object_set_new_nocheck(templates, key.text, event);
    free(location);
    return event;
}

void chrome_add(FILE *out, int pe, const struct solo_event *event)
{
    struct solo_site_totals site = traced_site(solo_job_trace(job, pe), event->site);
    json_t *object = template_for(&site, event->kind), *arguments = json_object_get(object, "args");
    json_integer_set(json_object_get(object, "pid"), pe);
    json_integer_set(json_object_get(object, "tid"), event->thread);
    json_real_set(json_object_get(object, "ts"), microseconds(event->start - origin));
    json_real_set(json_object_get(object, "dur"), microseconds(event->duration));
    json_integer_set(json_object_get(arguments, "bytes"), (json_int_t)event->bytes);
    if (event->peer >= 0) json_object_set_new(arguments, "target", json_integer(event->peer));
    else json_object_del(arguments, "target");
    put(out, object);
}

static void mark(FILE *out, const char *name, int pe, uint64_t time, json_t *arguments)
{
    put_new(out, json_pack("{ss ss ss si si sf so}", "name", name, "ph", "i", "s", "p", "pid", pe,
                           "tid", 0, "ts", microseconds(time - origin), "args", arguments));
}

void chrome_end(FILE *out, const struct summary *summary, const struct job_ending *ending)
{
    for (int pe = 0; pe < solo_config.npes; pe++) {
        const struct timeline *timeline = &summary->timelines[pe];
        if (timeline_cut(timeline))
            mark(out, "timeline cut here", pe, timeline_cut(timeline),
                 json_pack("{sI}", "dropped", (json_int_t)timeline->trace->dropped));
        if (ending->failure)
            mark(out, "the job has failed", pe, timeline->ended,
                 json_pack("{so}", "failure", json_user_text(ending->failure)));
    }
    json_t *other = json_pack("{sI sI si so}", "dropped", (json_int_t)summary->dropped, "skipped",
                              (json_int_t)summary->skipped, "status", ending->status, "failure",
                              json_user_text(ending->failure));
    fputs("\n],\"otherData\":", out);
    json_dumpf(other, out, JSON_COMPACT);
    fputs("}\n", out);
    json_decref(other);
    json_decref(templates);
}
