/* --scale. Each count is a job of its own, in a child. */
#include "modes/scaling.h"

#include "modes/repeat.h"
#include "profile/prediction.h"
#include "run/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static bool add_count(struct options *options, long count)
{
    if (count < 1 || count > SOLO_MAX_PES || options->scale_count == SOLO_COUNT(options->scale))
        return false;
    options->scale[options->scale_count++] = (int)count;
    return true;
}

/* Dots go on by the ratio of the counts before them, or by their difference if there is none. */
static bool continue_to(struct options *options, long end)
{
    size_t known = options->scale_count;
    if (known < 2) return false;
    int a = options->scale[known - 2], b = options->scale[known - 1];
    bool multiplies = b % a == 0 && (known == 2 || options->scale[known - 3] * b == a * a);
    if (b <= a || end <= b) return false;
    for (long count = b; (count = multiplies ? count * (b / a) : count + b - a) < end;)
        if (!add_count(options, count)) return false;
    return true;
}

const char *scaling_parse(struct options *options, const char *list)
{
    const char *expected = "up to 64 counts of PEs from 1 to 4096, such as 2,4,8 or 2,4,8,...,256";
    options->scale_count = 0;
    for (const char *word = list + strspn(list, ", "); *word; word += strspn(word, ", ")) {
        size_t dots =
            strncmp(word, "\u2026", strlen("\u2026")) == 0 ? strlen("\u2026") : strspn(word, ".");
        char *end;
        long count = strtol(word + dots + strspn(word + dots, ", "), &end, 10);
        if (dots == 1 || (dots && !continue_to(options, count)) || !add_count(options, count))
            return expected;
        word = end;
    }
    return options->scale_count ? NULL : expected;
}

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
        fprintf(out, "%6d %15s %8.2fx %13.0f%% %7.0f%%\n", options->scale[i],
                solo_time_text(predictions[i].duration).text, speed_up(predictions, i),
                share(&predictions[i], SOLO_COMMUNICATING), share(&predictions[i], SOLO_WAITING));
}

static void put_text(FILE *out, const char *text)
{
    for (; *text; text++) fprintf(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
}

static void write_page(FILE *out, const struct options *options,
                       const struct prediction *predictions, size_t count)
{
    enum { LEFT = 50, WIDTH = 560, BOTTOM = 330, HEIGHT = 290 };
    double top = 1;
    for (size_t i = 0; i < count; i++)
        top = speed_up(predictions, i) > top ? speed_up(predictions, i) : top;
    fputs("<!doctype html>\n<html lang=en><meta charset=utf-8><title>Predicted scaling</title>\n"
          "<style>body{font:15px system-ui,sans-serif;margin:2em auto;max-width:44em;padding:0 "
          "1em}text{font-size:12px;text-anchor:middle}</style>\n<h1>",
          out);
    put_text(out, *options->command);
    fputs(" on ", out);
    put_text(out, options->network);
    fputs("</h1>\n<p>The line is the predicted speed-up over the first count. The bars are the "
          "share of the time that goes on communicating and waiting.\n"
          "<svg viewBox='0 0 660 380' role=img aria-label='Speed-up by count of PEs'>\n",
          out);
    for (size_t i = 0; i < count; i++) {
        double step = (double)WIDTH / (double)count, x = LEFT + step * ((double)i + 0.5),
               y = BOTTOM - HEIGHT * speed_up(predictions, i) / top,
               bar = HEIGHT * (1 - share(&predictions[i], SOLO_COMPUTING) / 100);
        fprintf(out,
                "<rect x=%.1f y=%.1f width=%.1f height=%.1f fill=#e69f00 opacity=.35 /><text "
                "x=%.1f y=%d>%d</text>\n",
                x - step / 4, BOTTOM - bar, step / 2, bar, x, BOTTOM + 18, options->scale[i]);
        if (i)
            fprintf(out, "<line x1=%.1f y1=%.1f x2=%.1f y2=%.1f stroke=#0072b2 stroke-width=2 />",
                    x - step, BOTTOM - HEIGHT * speed_up(predictions, i - 1) / top, x, y);
        fprintf(out,
                "<circle cx=%.1f cy=%.1f r=4 fill=#0072b2 /><text x=%.1f y=%.1f>%.1fx</text>\n", x,
                y, x, y - 10, speed_up(predictions, i));
    }
    fprintf(out, "<path d='M%d %dh%d' stroke=#444 /><text x=%d y=%d>PEs</text></svg>\n<pre>", LEFT,
            BOTTOM, WIDTH, LEFT + WIDTH / 2, BOTTOM + 40);
    print_table(out, options, predictions, count);
    fputs("</pre></html>\n", out);
}

int scaling_run(struct options *options)
{
    static struct place anywhere[SOLO_MAX_PES];
    struct prediction *predictions =
        mmap(NULL, options->scale_count * sizeof *predictions, PROT_READ | PROT_WRITE,
             MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (predictions == MAP_FAILED)
        quit(STATUS_FAILURE, "cannot start the runs: %s", strerror(errno));
    for (size_t pe = 0; pe < SOLO_MAX_PES; pe++)
        anywhere[pe] = (struct place){.numa_node = -1, .cache = -1};
    size_t done = 0;
    int status = 0;
    for (; done < options->scale_count; done++) {
        struct options one = *options;
        one.config.npes = options->scale[done];
        one.config.hosts = options->names_hosts && options->config.hosts < one.config.npes
                               ? options->config.hosts
                               : one.config.npes;
        if (!options->prints_stats) one.config.tools &= ~(unsigned)SOLO_TOOL_TRACE;
        one.config.events_per_pe = 0;
        prediction_collect_in(&predictions[done]);
        status = repeat_once(&one, anywhere);
        if (!status && !predictions[done].duration) status = STATUS_FAILURE;
        if (status) break;
    }
    if (done) print_table(stderr, options, predictions, done);
    if (status)
        solo_message("oshrun: the run with %d PEs failed with status %d", options->scale[done],
                     status);
    FILE *page = done ? files_draft(REPORT_FILE) : NULL;
    if (page) write_page(page, options, predictions, done);
    return !files_commit() && !status ? STATUS_FAILURE : status;
}
