/* The schedule file: docs/exploring.md has its format. */
#include "modes/explore/schedule.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define TITLE "soloshmem-schedule"
enum { VERSION = 1 };

struct schedule *schedule_new(void)
{
    struct schedule *schedule = mmap(NULL, sizeof *schedule, PROT_READ | PROT_WRITE,
                                     MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (schedule == MAP_FAILED)
        quit(STATUS_FAILURE, "cannot hold a schedule: %s", solo_job_explain(errno));
    return schedule;
}

void schedule_take(struct schedule *schedule, struct solo_stage *stage)
{
    schedule->npes = solo_config.npes;
    schedule->hosts = solo_config.hosts;
    schedule->tools = solo_config.tools;
    schedule->length = (uint32_t)solo_min(stage->run.step_count, SOLO_MOST_STEPS);
    memcpy(schedule->steps, stage->steps, schedule->length * sizeof *schedule->steps);
    for (struct solo_step *step = schedule->steps; step < schedule->steps + schedule->length;
         step++) {
        if (step->pe < 0 || step->pe >= schedule->npes) step->pe = 0;
        memcpy(solo_stage_name(schedule->routine_names, step->routine),
               solo_stage_name(stage->routine_names, step->routine), SOLO_NAME_BYTES);
    }
}

struct solo_phrase schedule_step_text(char (*names)[SOLO_NAME_BYTES], const struct solo_step *step)
{
    const char *routine = solo_stage_name(names, step->routine);
    return solo_phrase("%s %s%s",
                       step->operation  ? solo_phrase("lands %u", step->operation).text
                       : step->persists ? "persists"
                                        : "runs",
                       *routine ? routine : "shmem_init",
                       step->footprint.pe < 0 ? "" : solo_phrase(" %d", step->footprint.pe).text);
}

void schedule_write(struct schedule *schedule, FILE *out)
{
    fprintf(out, TITLE " %d\npes %d\nnodes %d\ncheck %d\nraces %d\nstatus %d\n", VERSION,
            schedule->npes, schedule->hosts,
            schedule->tools & SOLO_TOOL_STRICT ? 2 : (schedule->tools & SOLO_TOOL_CHECK) != 0,
            (schedule->tools & SOLO_TOOL_RACES) != 0, schedule->status);
    for (const struct solo_step *step = schedule->steps; step < schedule->steps + schedule->length;
         step++)
        fprintf(out, "%d %s\n", step->pe, schedule_step_text(schedule->routine_names, step).text);
    fprintf(out, "end %u\n", schedule->length);
}

static struct {
    const char *path;
    FILE *file;
    unsigned line;
    char text[1024], *rest;
} input;

static _Noreturn void refuse(const char *expected)
{
    quit(STATUS_USAGE, "%s:%u: the schedule is damaged: expected %s", input.path, input.line,
         expected);
}

static const char *next_word(void)
{
    const char *word = strtok_r(NULL, " \t\r\n", &input.rest);
    return word ? word : "";
}

/* The first word of the next line that has one, or "" at the end. */
static const char *next_line(void)
{
    while (input.line++, fgets(input.text, sizeof input.text, input.file)) {
        input.rest = input.text + (strncmp(input.text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
        for (int c = strchr(input.text, '\n') || !strchr(input.text, '#') ? EOF : 0;
             c != EOF && c != '\n';)
            c = getc(input.file);
        input.text[strcspn(input.text, "#")] = '\0';
        const char *word = next_word();
        if (*word) return word;
    }
    if (ferror(input.file)) quit(STATUS_USAGE, "cannot read %s: %s", input.path, strerror(errno));
    return "";
}

static int number(const char *word, int least, int most, const char *what)
{
    char *end;
    long value = strtol(word, &end, 10);
    if (!isdigit((unsigned char)*word) || *end || value < least || value > most)
        refuse(solo_phrase("%s from %d to %d", what, least, most).text);
    return (int)value;
}

static int setting(const char *name, int least, int most)
{
    if (strcasecmp(next_line(), name) != 0)
        refuse(solo_phrase("a line that starts with \"%s\"", name).text);
    int value = number(next_word(), least, most, "a number");
    if (*next_word()) refuse("the end of the line");
    return value;
}

static void read_step(struct schedule *schedule, const char *pe)
{
    struct solo_step step = {number(pe, 0, schedule->npes - 1, "\"end\", or a PE")};
    const char *verb = next_word();
    step.persists = strcasecmp(verb, "persists") == 0;
    if (strcasecmp(verb, "lands") == 0)
        step.operation = (uint32_t)number(next_word(), 1, INT32_MAX, "an operation's number");
    else if (!step.persists && strcasecmp(verb, "runs") != 0) refuse("runs, persists or lands");
    const char *routine = next_word(), *target = next_word();
    if (!*routine || strlen(routine) >= SOLO_NAME_BYTES) refuse("a routine's name");
    step.routine = solo_routine_hash(routine);
    step.kind = strcmp(routine, "(computing)") == 0 ? SOLO_STEP_STALL : SOLO_STEP_CALL;
    step.footprint.pe = *target ? number(target, 0, schedule->npes - 1, "a PE") : -1;
    if (*next_word()) refuse("the end of the line");
    if (schedule->length == SOLO_MOST_STEPS) refuse("no more than 1,048,576 steps");
    memcpy(solo_stage_name(schedule->routine_names, step.routine), routine, strlen(routine) + 1);
    schedule->steps[schedule->length++] = step;
}

struct schedule *schedule_read(const char *path)
{
    struct schedule *schedule = schedule_new();
    if (!(input.file = fopen(input.path = path, "re")))
        quit(STATUS_USAGE, "cannot read %s: %s", path, strerror(errno));
    if (ungetc(getc(input.file), input.file) == 0 || strcasecmp(next_line(), TITLE) != 0)
        quit(STATUS_USAGE,
             "%s is not a schedule: those that oshrun --explore writes start with \"" TITLE "\"",
             path);
    int version = number(next_word(), 1, INT32_MAX, "a version");
    if (version > VERSION)
        quit(STATUS_USAGE,
             "%s is a schedule of version %d, from a later release than " SOLO_RELEASE, path,
             version);
    schedule->npes = setting("pes", 1, SOLO_MAX_PES);
    schedule->hosts = setting("nodes", 1, schedule->npes);
    int check = setting("check", 0, 2);
    schedule->tools = (check ? SOLO_TOOL_CHECK : 0) | (check == 2 ? SOLO_TOOL_STRICT : 0) |
                      (setting("races", 0, 1) ? SOLO_TOOL_RACES | SOLO_TOOL_CHECK : 0);
    schedule->status = setting("status", 0, UINT8_MAX);
    for (const char *word; strcasecmp(word = next_line(), "end") != 0;) {
        if (!*word) refuse("\"end\": the file has been cut short");
        read_step(schedule, word);
    }
    if ((uint32_t)number(next_word(), 0, SOLO_MOST_STEPS, "a count of steps") != schedule->length)
        refuse(solo_phrase("\"end %u\": steps have been added or lost", schedule->length).text);
    if (*next_word() || *next_line()) refuse("nothing after the count of steps");
    fclose(input.file);
    return schedule;
}
