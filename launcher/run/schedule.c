/* The schedule file: docs/formats.md has its format. */
#include "run/schedule.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define TITLE "soloshmem-schedule"
static const char *const running_words[] = {
    [SOLO_TAKES_TURNS] = "runs", [SOLO_ALONE_BRIEFLY] = "lingers", [SOLO_ALONE_LONG] = "persists"};
static const char *const choice_words[SOLO_CHOICE_KINDS] = {
    [SOLO_CHOICE_INDEX] = "index",         [SOLO_CHOICE_ORDER] = "order",
    [SOLO_CHOICE_GET_ORDER] = "get-order", [SOLO_CHOICE_EARLY_DEST] = "early-dest",
    [SOLO_CHOICE_RUN_ALONE] = "patience",  [SOLO_CHOICE_WAITER] = "waiter",
    [SOLO_CHOICE_WAKE_UP] = "wake-up"};

struct schedule *schedule_new(void)
{
    struct schedule *schedule = allocate_shared(sizeof *schedule);
    schedule->version = SCHEDULE_VERSION;
    return schedule;
}

/* "3", or "3.1" for a thread or a part. */
static struct solo_phrase dotted(unsigned whole, unsigned part)
{
    return part ? solo_phrase("%u.%u", whole, part) : solo_phrase("%u", whole);
}

struct solo_phrase schedule_step_text(const struct schedule *schedule,
                                      const struct solo_script_step *step)
{
    if (step->kind == SOLO_STEP_CHOICE)
        return solo_phrase("chooses %s %u", choice_words[step->routine % SOLO_CHOICE_KINDS],
                           step->taken);
    struct solo_phrase verb =
        step->kind == SOLO_STEP_TIMER ? solo_phrase("fires %u", step->id.part)
        : step->id.operation
            ? solo_phrase("lands %.30s", dotted(step->id.operation, step->id.part).text)
            : solo_phrase("%s", running_words[step->running_alone % SOLO_COUNT(running_words)]);
    return solo_phrase(
        "%.40s %s%.20s", verb.text,
        solo_routine_name(((struct schedule *)schedule)->routine_names, step->routine),
        step->target < 0 ? "" : solo_phrase(" %d", step->target).text);
}

bool schedule_has_file_steps(const struct schedule *schedule)
{
    for (uint32_t i = 0; i < schedule->length; i++)
        if (schedule->steps[i].routine == solo_routine_hash(SOLO_FILE_STEP)) return true;
    return false;
}

/* A choice of 0 goes without saying, unless another in the same step follows it. */
static bool goes_without_saying(const struct schedule *schedule, uint32_t index)
{
    if (schedule->steps[index].kind != SOLO_STEP_CHOICE) return false;
    for (; index < schedule->length && schedule->steps[index].kind == SOLO_STEP_CHOICE; index++)
        if (schedule->steps[index].taken) return false;
    return true;
}

void schedule_write(const struct schedule *schedule, FILE *out)
{
    uint32_t count = 0;
    fprintf(out, TITLE " %d\npes %d\nnodes %d\ncheck %d\nraces %d\nstatus %d\nclocks %lu %lu\n",
            SCHEDULE_VERSION, schedule->npes, schedule->hosts,
            schedule->tools & SOLO_TOOL_STRICT ? 2 : (schedule->tools & SOLO_TOOL_CHECK) != 0,
            (schedule->tools & SOLO_TOOL_RACES) != 0, schedule->status, schedule->monotonic_epoch,
            schedule->real_epoch);
    if (schedule->chaos_seed) fprintf(out, "chaos %u\n", schedule->chaos_seed);
    if (schedule->set_up) fprintf(out, "set-up %u\n", schedule->set_up);
    for (uint32_t i = 0; i < schedule->length; i++) {
        const struct solo_script_step *step = &schedule->steps[i];
        if (goes_without_saying(schedule, i)) continue;
        fprintf(out, "%s %s\n", dotted(step->id.pe, step->id.thread).text,
                schedule_step_text(schedule, step).text);
        count++;
    }
    fprintf(out, "end %u\n", count);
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

static char *next_word(void)
{
    char *word = strtok_r(NULL, " \t\r\n", &input.rest);
    return word ? word : "";
}

static void require_end_of_line(void)
{
    if (*next_word()) refuse("the end of the line");
}

/* The first word of the next line that has one, or "" at the end. */
static char *next_line(void)
{
    while (input.line++, fgets(input.text, sizeof input.text, input.file)) {
        input.rest = input.text + (strncmp(input.text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
        for (int c = strchr(input.text, '\n') || !strchr(input.text, '#') ? EOF : 0;
             c != EOF && c != '\n';)
            c = getc(input.file);
        input.text[strcspn(input.text, "#")] = '\0';
        char *word = next_word();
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
    require_end_of_line();
    return value;
}

/* Cuts a word such as "3.1" at its dot, and returns what follows that, or 0. */
static uint8_t take_part(char *word, int most, const char *what)
{
    char *dot = strchr(word, '.');
    if (!dot) return 0;
    *dot = '\0';
    return (uint8_t)number(dot + 1, 0, most, what);
}

static unsigned index_of(const char *word, const char *const *words, size_t count,
                         const char *expected)
{
    for (unsigned i = 0; i < count; i++)
        if (strcasecmp(word, words[i]) == 0) return i;
    refuse(expected);
}

static void read_call(struct schedule *schedule, struct solo_script_step *step, const char *verb)
{
    if (strcasecmp(verb, "lands") == 0) {
        char *operation = next_word();
        step->kind = SOLO_STEP_LANDING;
        step->id.part = take_part(operation, UINT8_MAX, "a part");
        step->id.operation = (uint32_t)number(operation, 1, INT32_MAX, "an operation's number");
    } else if (strcasecmp(verb, "fires") == 0) {
        step->kind = SOLO_STEP_TIMER;
        step->id.part = (uint8_t)number(next_word(), 0, SOLO_MOST_TIMERS - 1, "a timer");
        step->id.operation = SOLO_TIMER_OPERATION;
    } else {
        step->running_alone = (uint8_t)index_of(verb, running_words, SOLO_COUNT(running_words),
                                                "runs, lingers, persists, lands, fires or chooses");
    }
    const char *routine = next_word(), *target = next_word();
    if (!*routine || strlen(routine) >= SOLO_NAME_BYTES) refuse("a routine's name");
    step->routine = solo_routine_hash(routine);
    if (strcmp(routine, "(computing)") == 0 || strcmp(routine, "(loads)") == 0)
        step->kind = SOLO_STEP_STALL;
    if (*target) step->target = (int16_t)number(target, 0, schedule->npes - 1, "a PE");
    memcpy(solo_routine_name(schedule->routine_names, step->routine), routine, strlen(routine) + 1);
}

static void read_step(struct schedule *schedule, char *actor)
{
    struct solo_script_step step = {.target = SOLO_EVERY_PE};
    step.id.thread = take_part(actor, SOLO_MOST_THREADS - 1, "a thread");
    step.id.pe = (uint16_t)number(actor, 0, schedule->npes - 1, "\"end\", or a PE");
    const char *verb = next_word();
    if (strcasecmp(verb, "chooses") == 0) {
        step.kind = SOLO_STEP_CHOICE;
        step.routine = index_of(next_word(), choice_words, SOLO_CHOICE_KINDS, "a kind of choice");
        step.taken = (uint32_t)number(next_word(), 0, INT32_MAX, "a number");
    } else {
        read_call(schedule, &step, verb);
    }
    require_end_of_line();
    if (schedule->length == SOLO_MOST_STEPS) refuse("no more than 2,097,152 steps");
    schedule->steps[schedule->length++] = step;
}

static uint64_t read_time(void)
{
    char *word = next_word(), *end;
    errno = 0;
    uint64_t time = strtoull(word, &end, 10);
    if (!isdigit((unsigned char)*word) || *end || errno) refuse("a time in nanoseconds");
    return time;
}

static void read_clocks(struct schedule *schedule)
{
    if (strcasecmp(next_line(), "clocks") != 0) refuse("a line that starts with \"clocks\"");
    schedule->monotonic_epoch = read_time();
    schedule->real_epoch = read_time();
    require_end_of_line();
}

static void read_set_up(struct schedule *schedule)
{
    schedule->set_up =
        (uint32_t)number(next_word(), 1, SOLO_MOST_MILESTONES, "a count of collectives");
    require_end_of_line();
}

static void read_chaos(struct schedule *schedule)
{
    schedule->chaos_seed = (uint32_t)number(next_word(), 1, INT32_MAX, "a seed");
    require_end_of_line();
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
    int version = schedule->version = number(next_word(), 1, INT32_MAX, "a version");
    if (version > SCHEDULE_VERSION)
        quit(STATUS_USAGE,
             "%s is a schedule of version %d, from a later release than " SOLO_RELEASE, path,
             version);
    schedule->npes = setting("pes", 1, SOLO_MAX_PES);
    schedule->hosts = setting("nodes", 1, schedule->npes);
    int check = setting("check", 0, 2);
    schedule->tools = (check ? SOLO_TOOL_CHECK : 0) | (check == 2 ? SOLO_TOOL_STRICT : 0) |
                      (setting("races", 0, 1) ? SOLO_TOOL_RACES | SOLO_TOOL_CHECK : 0);
    schedule->status = setting("status", 0, UINT8_MAX);
    if (version > 1) read_clocks(schedule);
    for (char *word; strcasecmp(word = next_line(), "end") != 0;) {
        if (!*word) refuse("\"end\": the file has been cut short");
        bool is_first = version > 1 && !schedule->length && !schedule->set_up;
        if (is_first && strcasecmp(word, "set-up") == 0) read_set_up(schedule);
        else if (is_first && strcasecmp(word, "chaos") == 0) read_chaos(schedule);
        else read_step(schedule, word);
    }
    if ((uint32_t)number(next_word(), 0, SOLO_MOST_STEPS, "a count of steps") != schedule->length)
        refuse(solo_phrase("\"end %u\": steps have been added or lost", schedule->length).text);
    if (*next_word() || *next_line()) refuse("nothing after the count of steps");
    fclose(input.file);
    return schedule;
}
