/* Tells what --scale has found. */
#include "profile/scaling.h"

#include "profile/page.h"

#include <string.h>

static double speed_up(const struct scale_series *series, size_t i)
{
    return (double)series->runs->prediction.duration / (double)series->runs[i].prediction.duration;
}

static double share(const struct scale_run *run, enum solo_time_use use)
{
    return 100.0 * (double)run->prediction.spent[use] / (double)run->prediction.duration;
}

void scaling_print_table(FILE *out, const struct scale_series *series)
{
    fprintf(out, "%6s %15s %9s %14s %8s\n", "PEs", "predicted time", "speed-up", "communicating",
            "waiting");
    for (size_t i = 0; i < series->count; i++) {
        const struct scale_run *run = &series->runs[i];
        fprintf(out, "%6d %15s %8.2fx %13.0f%% %7.0f%%\n", run->pes,
                solo_time_text(run->prediction.duration).text, speed_up(series, i),
                share(run, SOLO_COMMUNICATING), share(run, SOLO_WAITING));
    }
}

static void put_text(FILE *out, const char *text)
{
    for (; text && *text; text++) fprintf(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
}

static const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static bool has_growing_problem(const struct options *options)
{
    for (char *const *word = options->command; *word; word++)
        if (strstr(*word, "{pes}")) return true;
    return false;
}

static void put_failure(FILE *out, const struct scale_series *series)
{
    const struct scale_run *run = &series->runs[series->count];
    const json_t *findings = json_object_get(run->account, "findings");
    const char *reason = text_in(run->account, "failure");
    fprintf(out, "<p id=failure>The run with %d %s failed with status %d%s", run->pes,
            run->pes == 1 ? "PE" : "PEs", series->status, *reason ? ": " : ".");
    put_text(out, reason);
    fputs("</p>\n", out);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        fputs("<pre class=error>", out);
        put_text(out, text_in(json_array_get(findings, i), "text"));
        fputs("</pre>\n", out);
    }
}

static const json_t *lines_of(const struct scale_run *run)
{
    return json_object_get(json_object_get(run->account, "statistics"), "lines");
}

/* What the mean PE of the run spends on the same line. */
static double time_on(const json_t *line, const struct scale_run *run)
{
    for (size_t i = 0; i < json_array_size(lines_of(run)); i++) {
        const json_t *other = json_array_get(lines_of(run), i);
        if (strcmp(text_in(line, "location"), text_in(other, "location")) == 0 &&
            strcmp(text_in(line, "routine"), text_in(other, "routine")) == 0)
            return json_number_value(json_object_get(other, "ns")) / run->pes;
    }
    return 0;
}

/* Names the part of the time, and the line, that fall furthest short of `ideal` times what they
 * took in the run before. */
static void put_cause(FILE *out, const struct scale_run *before, const struct scale_run *after,
                      double ideal)
{
    static const char *const causes[] = {[SOLO_COMPUTING] = "the computing is not shared out",
                                         [SOLO_COMMUNICATING] = "of the time spent communicating",
                                         [SOLO_WAITING] = "of the time spent waiting"};
    enum solo_time_use worst = SOLO_COMPUTING;
    double excess[SOLO_TIME_USES], most = 0;
    const json_t *culprit = NULL;
    for (enum solo_time_use use = 0; use < SOLO_TIME_USES; use++)
        excess[use] =
            (double)after->prediction.spent[use] - ideal * (double)before->prediction.spent[use];
    for (enum solo_time_use use = 0; use < SOLO_TIME_USES; use++)
        if (excess[use] > excess[worst]) worst = use;
    for (size_t i = 0; worst != SOLO_COMPUTING && i < json_array_size(lines_of(after)); i++) {
        const json_t *line = json_array_get(lines_of(after), i);
        double more = time_on(line, after) - ideal * time_on(line, before);
        if (more > solo_most(most, excess[worst] / 10)) most = more, culprit = line;
    }
    fprintf(out, ", because %s, which is %.0f%% of the time on %d PEs", causes[worst],
            share(after, worst), after->pes);
    if (!culprit) return;
    fputs(". The line that scales worst is ", out);
    put_text(out, text_in(culprit, "routine"));
    fputs(*text_in(culprit, "location") ? " at " : "", out);
    put_text(out, text_in(culprit, "location"));
}

static void put_conclusion(FILE *out, const struct scale_series *series)
{
    const double least_gain = 0.1; /* of what perfect scaling would gain */
    const struct scale_run *run = series->runs, *last = run + series->count - 1;
    fputs("<p id=conclusion class=note>", out);
    for (; run < last; run++) {
        double more_pes = (double)run[1].pes / run->pes,
               more_work = has_growing_problem(series->options) ? more_pes : 1,
               gain = more_work * (double)run->prediction.duration /
                      (double)run[1].prediction.duration;
        if (more_pes <= 1 || gain - 1 >= least_gain * solo_least(more_pes - 1, 1)) continue;
        fprintf(out, "More PEs stop paying after %d", run->pes);
        put_cause(out, run, run + 1, more_work / more_pes);
        break;
    }
    if (run == last) fprintf(out, "More PEs pay at each count that was tried, up to %d", last->pes);
    fputs(".</p>\n", out);
}

static void put_conditions(FILE *out, const struct scale_series *series)
{
    const struct options *options = series->options;
    fputs("<p id=conditions class=quiet>The network is ", out);
    put_text(out, options->network);
    fputs(". The most PEs on one host are", out);
    for (size_t i = 0; i < series->count + (series->status != 0); i++) {
        int pes = series->runs[i].pes, hosts = options_hosts_for(options, pes);
        fprintf(out, "%s %d of %d", i ? "," : "", (pes + hosts - 1) / hosts, pes);
    }
    fputs(series->runs->prediction.is_of_region
              ? ". Only the region that shmem_pcontrol marks is timed."
              : ". The whole run is timed.",
          out);
    fputs(
        has_growing_problem(options)
            ? " The problem is taken to grow in proportion to {pes}, so a speed-up of 1 is perfect."
            : " The arguments are the same at every count.",
        out);
    fputs("</p>\n", out);
}

static void put_plot(FILE *out, const struct scale_series *series)
{
    enum { LEFT = 50, WIDTH = 560, BOTTOM = 330, HEIGHT = 290 };
    double top = 1, step = (double)WIDTH / (double)series->count;
    for (size_t i = 0; i < series->count; i++) top = solo_most(top, speed_up(series, i));
    fputs("<p>The line is the predicted speed-up over the first count. The bars are the "
          "share of the time that goes on communicating and waiting.\n"
          "<svg class=plot viewBox='0 0 660 380' role=img aria-label='Speed-up by count of PEs'>\n",
          out);
    for (size_t i = 0; i < series->count; i++) {
        double x = LEFT + step * ((double)i + 0.5), y = BOTTOM - HEIGHT * speed_up(series, i) / top,
               bar = HEIGHT * (1 - share(&series->runs[i], SOLO_COMPUTING) / 100);
        fprintf(out,
                "<rect x=%.1f y=%.1f width=%.1f height=%.1f class=share /><text x=%.1f "
                "y=%d>%d</text>\n",
                x - step / 4, BOTTOM - bar, step / 2, bar, x, BOTTOM + 18, series->runs[i].pes);
        if (i)
            fprintf(out, "<line x1=%.1f y1=%.1f x2=%.1f y2=%.1f />", x - step,
                    BOTTOM - HEIGHT * speed_up(series, i - 1) / top, x, y);
        fprintf(out, "<circle cx=%.1f cy=%.1f r=4 /><text x=%.1f y=%.1f>%.1fx</text>\n", x, y, x,
                y - 10, speed_up(series, i));
    }
    fprintf(
        out,
        "<path d='M%d %dh%d' /><text x=%d y=%d>PEs</text></svg>\n<pre class=figures tabindex=0>",
        LEFT, BOTTOM, WIDTH, LEFT + WIDTH / 2, BOTTOM + 40);
    scaling_print_table(out, series);
    fputs("</pre>\n", out);
}

void scaling_write_page(FILE *out, const struct scale_series *series, const char *caveat)
{
    fprintf(out,
            "<!doctype html>\n<html lang=en><meta charset=utf-8>\n"
            "<meta name=viewport content='width=device-width, initial-scale=1'>"
            "<title>%sPredicted scaling</title>\n",
            series->status ? "Failed: " : "");
    page_put_style(out);
    fputs("<h1>", out);
    for (char *const *word = series->options->command; *word; word++) {
        put_text(out, *word);
        fputs(word[1] ? " " : "</h1>\n", out);
    }
    if (series->status) put_failure(out, series);
    if (series->count > 1) put_conclusion(out, series);
    put_conditions(out, series);
    if (series->count) put_plot(out, series);
    fputs("<p class=quiet>", out);
    put_text(out, caveat);
    fputs("</html>\n", out);
}
