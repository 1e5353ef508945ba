/* --scale. Each count is a job of its own, in a child. */
#include "modes/scaling.h"

#include "profile/scaling.h"
#include "run/files.h"
#include "run/series.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* For weak scaling, {pes} in an argument stands for the count. For the caller to free. */
static char *with_count(const char *word, int count)
{
    static const char mark[] = "{pes}";
    const char *place = strstr(word, mark);
    if (!place) return format_text("%s", word);
    char *rest = with_count(place + strlen(mark), count),
         *text = format_text("%.*s%d%s", (int)(place - word), word, count, rest);
    free(rest);
    return text;
}

static struct job_outcome run_one(const struct options *options, size_t index, json_t *rows,
                                  json_t **account)
{
    static struct place anywhere[SOLO_MAX_PES];
    struct options one = *options;
    size_t words = 1;
    int npes = one.config.npes = options->mode.scale.counts[index];
    one.config.hosts = options_hosts_for(options, npes);
    if (!options->prints_stats && !options->files[REPORT_FILE].name)
        one.config.tools &= ~(unsigned)SOLO_TOOL_TRACE;
    one.config.events_per_pe = 0;
    for (int pe = 0; pe < npes; pe++) anywhere[pe] = (struct place){.numa_node = -1, .cache = -1};
    while (options->command[words]) words++;
    one.command = allocate_zeroed(words + 1, sizeof *one.command);
    for (size_t i = 0; i < words; i++) one.command[i] = with_count(options->command[i], npes);
    if (isatty(STDERR_FILENO))
        solo_message("oshrun: predicting for %d %s (%zu of %zu)", npes, npes == 1 ? "PE" : "PEs",
                     index + 1, options->mode.scale.count);
    FILE *from_child = fdopen(memfd_create("account", MFD_CLOEXEC), "w+");
    if (!from_child) quit(STATUS_FAILURE, "cannot start a run: %s", strerror(errno));
    struct job_outcome outcome =
        series_run((struct job_plan){&one, anywhere, .account = from_child});
    rewind(from_child);
    *account = json_loadf(from_child, 0, NULL);
    fclose(from_child);
    if (!outcome.verdict.failure)
        json_array_append_new(rows, prediction_as_json(&outcome.prediction, &one));
    while (words) free(one.command[--words]);
    free(one.command);
    return outcome;
}

int scaling_run(struct options *options)
{
    struct scale_series series = {options};
    struct prediction doubts = {0};
    json_t *rows = json_array();
    bool is_incomplete = false;
    for (; series.count < options->mode.scale.count; series.count++) {
        struct scale_run *run = &series.runs[series.count];
        struct job_outcome outcome = run_one(options, series.count, rows, &run->account);
        run->pes = options->mode.scale.counts[series.count];
        run->prediction = outcome.prediction;
        doubts.has_sampled_waits |= outcome.prediction.has_sampled_waits;
        doubts.reads_cycle_counter |= outcome.prediction.reads_cycle_counter;
        doubts.is_instrumented |= outcome.prediction.is_instrumented;
        is_incomplete |= solo_verdict_outcome(&outcome.verdict) == SOLO_INCOMPLETE;
        series.status = outcome.verdict.failure;
        if (!series.status && !outcome.prediction.duration) series.status = STATUS_FAILURE;
        if (series.status) break;
    }
    char *caveat = prediction_caveat(&doubts, options);
    fputs(caveat, stderr);
    if (series.count) scaling_print_table(stderr, &series);
    if (series.status)
        solo_message("oshrun: the run with %d PEs failed with status %d",
                     series.runs[series.count].pes, series.status);
    FILE *page = files_draft(REPORT_FILE);
    if (page) scaling_write_page(page, &series, caveat);
    free(caveat);
    for (size_t i = 0; i < SOLO_COUNT(series.runs); i++) json_decref(series.runs[i].account);
    int result = !series.status && is_incomplete ? SOLO_STATUS_INCOMPLETE : series.status;
    files_add_to_json(result, json_pack("{so}", "scale", rows));
    return !files_commit() && !series.status ? STATUS_FAILURE : result;
}
