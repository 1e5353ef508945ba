/* --scale. Each count is a job of its own, in a child. */
#include "modes/scaling.h"

#include "profile/page.h"
#include "profile/prediction.h"
#include "run/files.h"
#include "run/series.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static double speed_up(const struct prediction *predictions, size_t i)
{
    return (double)predictions->duration / (double)predictions[i].duration;
}

static double share(const struct prediction *prediction, enum solo_time_use use)
{
    return 100.0 * (double)prediction->spent[use] / (double)prediction->duration;
}

static void print_table(FILE *out, const struct options *options,
                        const struct prediction *predictions, size_t count)
{
    fprintf(out, "%6s %15s %9s %14s %8s\n", "PEs", "predicted time", "speed-up", "communicating",
            "waiting");
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%6d %15s %8.2fx %13.0f%% %7.0f%%\n", options->mode.scale.counts[i],
                solo_time_text(predictions[i].duration).text, speed_up(predictions, i),
                share(&predictions[i], SOLO_COMMUNICATING), share(&predictions[i], SOLO_WAITING));
}

static void put_text(FILE *out, const char *text)
{
    for (; *text; text++) fprintf(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
}

static void write_page(FILE *out, const struct options *options,
                       const struct prediction *predictions, size_t count, const char *caveat)
{
    enum { LEFT = 50, WIDTH = 560, BOTTOM = 330, HEIGHT = 290 };
    double top = 1;
    for (size_t i = 0; i < count; i++)
        top = speed_up(predictions, i) > top ? speed_up(predictions, i) : top;
    fputs("<!doctype html>\n<html lang=en><meta charset=utf-8>\n"
          "<meta name=viewport content='width=device-width, initial-scale=1'><title>Predicted "
          "scaling</title>\n",
          out);
    page_put_style(out);
    fputs("<h1>", out);
    put_text(out, *options->command);
    fputs(" on ", out);
    put_text(out, options->network);
    fputs("</h1>\n<p>The line is the predicted speed-up over the first count. The bars are the "
          "share of the time that goes on communicating and waiting.\n"
          "<svg class=plot viewBox='0 0 660 380' role=img aria-label='Speed-up by count of PEs'>\n",
          out);
    for (size_t i = 0; i < count; i++) {
        double step = (double)WIDTH / (double)count, x = LEFT + step * ((double)i + 0.5),
               y = BOTTOM - HEIGHT * speed_up(predictions, i) / top,
               bar = HEIGHT * (1 - share(&predictions[i], SOLO_COMPUTING) / 100);
        fprintf(out,
                "<rect x=%.1f y=%.1f width=%.1f height=%.1f class=share /><text "
                "x=%.1f y=%d>%d</text>\n",
                x - step / 4, BOTTOM - bar, step / 2, bar, x, BOTTOM + 18,
                options->mode.scale.counts[i]);
        if (i)
            fprintf(out, "<line x1=%.1f y1=%.1f x2=%.1f y2=%.1f />", x - step,
                    BOTTOM - HEIGHT * speed_up(predictions, i - 1) / top, x, y);
        fprintf(out, "<circle cx=%.1f cy=%.1f r=4 /><text x=%.1f y=%.1f>%.1fx</text>\n", x, y, x,
                y - 10, speed_up(predictions, i));
    }
    fprintf(
        out,
        "<path d='M%d %dh%d' /><text x=%d y=%d>PEs</text></svg>\n<pre class=figures tabindex=0>",
        LEFT, BOTTOM, WIDTH, LEFT + WIDTH / 2, BOTTOM + 40);
    print_table(out, options, predictions, count);
    fputs("</pre>\n<p class=quiet>", out);
    put_text(out, caveat);
    fputs("</html>\n", out);
}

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

static struct job_outcome run_one(const struct options *options, size_t index, json_t *rows)
{
    static struct place anywhere[SOLO_MAX_PES];
    struct options one = *options;
    size_t words = 1;
    int npes = one.config.npes = options->mode.scale.counts[index];
    one.config.hosts = options_hosts_for(options, npes);
    if (!options->prints_stats) one.config.tools &= ~(unsigned)SOLO_TOOL_TRACE;
    one.config.events_per_pe = 0;
    for (int pe = 0; pe < npes; pe++) anywhere[pe] = (struct place){.numa_node = -1, .cache = -1};
    while (options->command[words]) words++;
    one.command = allocate_zeroed(words + 1, sizeof *one.command);
    for (size_t i = 0; i < words; i++) one.command[i] = with_count(options->command[i], npes);
    if (isatty(STDERR_FILENO))
        solo_message("oshrun: predicting for %d %s (%zu of %zu)", npes, npes == 1 ? "PE" : "PEs",
                     index + 1, options->mode.scale.count);
    struct job_outcome outcome = series_run((struct job_plan){&one, anywhere});
    if (!outcome.verdict.failure)
        json_array_append_new(rows, prediction_as_json(&outcome.prediction, &one));
    while (words) free(one.command[--words]);
    free(one.command);
    return outcome;
}

int scaling_run(struct options *options)
{
    struct prediction predictions[SOLO_COUNT(options->mode.scale.counts)], doubts = {0};
    json_t *rows = json_array();
    bool is_incomplete = false;
    size_t done = 0;
    int status = 0;
    for (; done < options->mode.scale.count; done++) {
        struct job_outcome outcome = run_one(options, done, rows);
        predictions[done] = outcome.prediction;
        doubts.has_sampled_waits |= outcome.prediction.has_sampled_waits;
        doubts.reads_cycle_counter |= outcome.prediction.reads_cycle_counter;
        is_incomplete |= solo_verdict_outcome(&outcome.verdict) == SOLO_INCOMPLETE;
        status = outcome.verdict.failure;
        if (!status && !predictions[done].duration) status = STATUS_FAILURE;
        if (status) break;
    }
    char *caveat = prediction_caveat(&doubts, options);
    fputs(caveat, stderr);

    if (done) print_table(stderr, options, predictions, done);
    if (status)
        solo_message("oshrun: the run with %d PEs failed with status %d",
                     options->mode.scale.counts[done], status);
    FILE *page = done ? files_draft(REPORT_FILE) : NULL;
    if (page) write_page(page, options, predictions, done, caveat);
    free(caveat);
    int result = !status && is_incomplete ? SOLO_STATUS_INCOMPLETE : status;
    files_add_to_json(result, json_pack("{so}", "scale", rows));
    return !files_commit() && !status ? STATUS_FAILURE : result;
}
