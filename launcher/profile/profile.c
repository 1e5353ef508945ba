/* Collects what traced PEs record. */
#include "profile/profile.h"

#include "job/scheduling.h"
#include "profile/chrome.h"
#include "profile/figures.h"
#include "profile/page.h"
#include "profile/statistics.h"
#include "run/files.h"
#include "run/output.h"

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
    for (int pe = 0; pe < solo_config.npes; pe++)
        timelines[pe] = timeline_open(solo_job_trace(job, pe));
    report_file = options->mode.kind == MODE_SCALE ? NULL : files_draft(REPORT_FILE);
    trace_file = files_draft(TRACE_FILE);
}

void profile_drain(void)
{
    for (int pe = 0; job && solo_config.events_per_pe && pe < solo_config.npes; pe++)
        timeline_drain(&timelines[pe]);
}

void profile_note_end(int pe)
{
    if (job && !is_timed() && !timelines[pe].ended) timelines[pe].ended = solo_now();
}

static void settle_origin(void)
{
    if (!is_timed()) return;
    const struct solo_scheduler *scheduler = solo_job_scheduler(job);
    origin = scheduler->plan.monotonic_epoch + (uint64_t)scheduler->run.started_at;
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

json_t *profile_finish(const struct job_ending *ending)
{
    if (!job) return NULL;
    profile_drain();
    settle_origin();
    uint64_t duration =
        is_timed() ? solo_scheduler_duration(solo_job_scheduler(job)) : solo_now() - origin;
    for (int pe = 0; pe < solo_config.npes; pe++) timeline_close(&timelines[pe], origin + duration);
    struct summary summary = summary_make(timelines, origin, duration);
    if (ending->prediction.duration) summary_follow(&summary, &ending->prediction, job);
    struct advice advice = advice_make(&summary);
    if (options->prints_stats) {
        char *text = statistics_text(&summary, &advice);
        output_say(text);
        free(text);
    }
    if (summary.dropped && solo_config.events_per_pe)
        output_note("the timeline is cut after %lu events per PE, but the totals are exact; "
                    "shmem_pcontrol(0) skips what you do not need",
                    solo_config.events_per_pe);
    if (trace_file) {
        write_trace(SIZE_MAX);
        chrome_end(trace_file, &summary, ending);
    }
    if (report_file) page_write(report_file, &summary, &advice, ending, options);
    json_t *figures = options->files[FIGURES_FILE].name || options->mode.kind == MODE_SCALE
                          ? figures_of_summary(&summary, &advice)
                          : NULL;
    advice_free(&advice);
    summary_free(&summary);
    return figures;
}
