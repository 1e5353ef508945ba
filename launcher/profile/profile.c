/* Collects what traced PEs record. */
#include "profile/profile.h"

#include "job/stage.h"
#include "output/files.h"
#include "output/output.h"
#include "profile/chrome.h"
#include "profile/page.h"

#include <stdlib.h>

static struct solo_job *job;
static const struct options *options;
static struct timeline *timelines;
static FILE *trace_file, *report_file;
static uint64_t origin;

void profile_open(struct solo_job *traced, const struct options *chosen)
{
    if (!(solo_config.tools & SOLO_TOOL_TRACE)) return;
    job = traced;
    options = chosen;
    origin = solo_now();
    timelines = allocate_zeroed((size_t)solo_config.npes, sizeof *timelines);
    report_file = options->scale_count ? NULL : files_draft(REPORT_FILE);
    trace_file = files_draft(TRACE_FILE);
}

void profile_drain(void)
{
    for (int pe = 0; job && solo_config.events_per_pe && pe < solo_config.npes; pe++) {
        struct solo_trace *trace = solo_job_trace(job, pe);
        struct timeline *timeline = &timelines[pe];
        /* Acquire pairs with the release that follows each event. */
        uint64_t appended = solo_min(atomic_load_explicit(&trace->appended, memory_order_acquire),
                                     solo_config.events_per_pe);
        if (!timeline->events)
            timeline->events = allocate_zeroed(solo_config.events_per_pe, sizeof *timeline->events);
        _Static_assert(SOLO_TRACE_SITES > UINT16_MAX, "any event's site must be in the table");
        for (; timeline->count < appended; timeline->count++)
            timeline->events[timeline->count] = trace->ring[timeline->count % SOLO_TRACE_RING];
        atomic_store_explicit(&trace->drained, appended, memory_order_release);
    }
}

static void settle_origin(void)
{
    if (solo_config.scheduling == SOLO_TIMING) origin = solo_job_stage(job)->epoch;
}

static void write_trace(size_t most_events)
{
    static bool has_begun;
    if (!trace_file || (most_events < SIZE_MAX && !timelines->count)) return;
    settle_origin();
    if (!has_begun) chrome_begin(trace_file, job, origin);
    has_begun = true;
    for (int pe = 0; pe < solo_config.npes; pe++)
        for (struct timeline *timeline = &timelines[pe];
             most_events && timeline->written < timeline->count; most_events--)
            chrome_add(trace_file, pe, &timeline->events[timeline->written++]);
}

void profile_write_some(void)
{
    enum { SLICE = 256 };
    write_trace(SLICE);
}

static void print_statistics(const struct summary *summary)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    summary_print(summary, out);
    fclose(out);
    output_say(text);
    free(text);
}

void profile_finish(int status)
{
    if (!job) return;
    profile_drain();
    settle_origin();
    struct summary summary = summary_make(job, origin);
    if (options->prints_stats) print_statistics(&summary);
    if (summary.dropped && solo_config.events_per_pe)
        output_note("the timeline is cut after %lu events per PE, but the totals are exact; "
                    "shmem_pcontrol(0) skips what you do not need",
                    solo_config.events_per_pe);
    if (trace_file) {
        write_trace(SIZE_MAX);
        chrome_end(trace_file, timelines, summary.dropped);
    }
    if (report_file) page_write(report_file, &summary, timelines, options->command, status);
    summary_free(&summary);
}
