/* The job's findings. */
#include "diagnose/findings.h"
#include "diagnose/fortran.h"
#include "diagnose/suppressions.h"
#include "diagnose/variables.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define AWAIT_OTHERS (200 * SOLO_MS)

struct finding {
    struct finding *next;
    enum solo_kind kind;
    enum solo_severity severity;
    uint64_t identity, first_seen;
    struct pe_set pes;
    int speaker; /* the lowest PE that made it, whose words are used; -1 for the launcher */
    bool is_printed, is_suppressible;
    size_t line_count;
    struct line {
        solo_site site;
        char *text;
    } * lines;
};

static struct finding *findings, **findings_end = &findings;
static void (*say)(const char *lines);
static bool has_error, shows_suppressions, are_withheld;

void findings_withhold(void) { are_withheld = true; }
bool findings_are_withheld(void) { return are_withheld; }
void findings_show_suppressions(void) { shows_suppressions = true; }

void findings_open(const struct solo_modules *modules, void (*say_lines)(const char *lines))
{
    sources_open(modules);
    say = say_lines;
}

struct finding *findings_begin(enum solo_kind kind, const struct pe_set *pes)
{
    struct finding *finding = allocate_zeroed(1, sizeof *finding);
    *finding = (struct finding){
        .kind = kind, .severity = SOLO_FATAL, .first_seen = solo_now(), .pes = *pes, .speaker = -1};
    *findings_end = finding;
    findings_end = &finding->next;
    return finding;
}

void finding_add_line(struct finding *finding, solo_site site, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    finding->lines = resize_array(finding->lines, finding->line_count + 1, sizeof *finding->lines);
    char *reworded = fortran_reworded(text, &site, 1);
    finding->lines[finding->line_count++] = (struct line){site, variables_named(reworded)};
    free(reworded);
}

/* One line may speak of the call on another. */
static void add_posted_lines(struct finding *finding, const struct solo_finding *posted)
{
    solo_site sites[1 + SOLO_FINDING_LINES] = {0};
    for (size_t i = 0; i < posted->line_count; i++) sites[1 + i] = posted->lines[i].site;
    for (size_t i = 0; i < posted->line_count; i++) {
        *sites = posted->lines[i].site ? posted->lines[i].site : posted->lines->site;
        char *text = format_text("%.*s", SOLO_FIELD_TEXT(posted->lines[i].text)),
             *reworded = fortran_reworded(text, sites, 1 + posted->line_count);
        finding_add_line(finding, posted->lines[i].site, "%s", reworded);
        free(reworded);
        free(text);
    }
    for (size_t i = 0; i < posted->line_count && posted->severity >= SOLO_ERROR; i++) {
        const char *note = fortran_section_note(posted->kind, sites[1 + i]);
        if (note) finding_add_line(finding, sites[1 + i], "%s", note);
        if (note) break;
    }
}

bool findings_add_from_pe(const struct solo_finding *posted)
{
    if (posted->kind >= SOLO_KINDS || posted->severity > SOLO_FATAL ||
        posted->line_count - 1 >= SOLO_FINDING_LINES || (unsigned)posted->pe >= SOLO_MAX_PES)
        return false;
    if (suppressions_cover(posted)) return true;
    uint64_t identity = source_identity_of(posted);
    struct finding *finding = findings;
    while (finding && (finding->speaker < 0 || finding->identity != identity))
        finding = finding->next;
    if (!finding) finding = findings_begin(posted->kind, &(struct pe_set){0});
    pe_set_add(&finding->pes, posted->pe);
    has_error |= posted->severity >= SOLO_ERROR && !posted->is_sanitizers;
    if (finding->speaker >= 0 && (finding->is_printed || finding->speaker <= posted->pe))
        return true;
    finding->severity = posted->severity;
    finding->identity = identity;
    finding->speaker = posted->pe;
    while (finding->line_count) free(finding->lines[--finding->line_count].text);
    add_posted_lines(finding, posted);
    finding->is_suppressible =
        posted->severity < SOLO_FATAL && !posted->is_sanitizers && posted->lines->site;
    if (suppressions_name(posted))
        finding_add_line(finding, 0,
                         "this cannot be suppressed, since the program cannot go on after it");
    return true;
}

static bool same_line(const struct source *a, const struct source *b)
{
    return a->file && b->file && a->line == b->line && strcmp(a->file, b->file) == 0;
}

static void put_line(FILE *out, const struct source *source, const char *label, const char *text,
                     bool shows_code)
{
    char *location = source_location(source), *code = shows_code ? source_text(source) : NULL;
    fprintf(out, "%s%s%s: %s\n", location, *location ? ": " : "", label, text);
    if (code) fprintf(out, "%5d | %s\n", source->line, code);
    free(location);
    free(code);
}

/* A compiler names the parts and copies that it makes of a function, as in "bfs._omp_fn.0". */
static struct solo_phrase called_from(const struct source *caller)
{
    const char *name = caller->name;
    if (!name) return solo_phrase("called from %s", caller->file ? "here" : caller->module);
    int length = (int)strcspn(name, ".");
    if (!strstr(name + length, "omp_")) return solo_phrase("called from %.*s", length, name);
    return solo_phrase("called from an OpenMP region%s%.*s", length ? " in " : "", length, name);
}

/* The nearest caller has its code too, since that is often where the wrong argument is. */
static void put_callers(FILE *out, solo_site site, size_t most)
{
    struct frames stack = stack_of(site);
    size_t shown = stack.count <= most + 2 ? stack.count : most + 1;
    for (size_t i = 1; i < shown; i++)
        put_line(out, &stack.list[i], "note", called_from(&stack.list[i]).text,
                 i == 1 && !same_line(&stack.list[0], &stack.list[1]));
    if (shown < stack.count)
        fprintf(out, "note: and from %zu more, which --check-json lists\n", stack.count - shown);
}

static struct solo_phrase label_of(const struct finding *finding)
{
    return solo_phrase("%s: %s", solo_severity_name(finding->severity),
                       solo_kind_name(finding->kind));
}

static char *text_of(const struct finding *finding)
{
    enum { MOST_CALLERS = 3 };
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    struct source previous = {0};
    for (size_t i = 0; i < finding->line_count; i++) {
        const struct line *line = &finding->lines[i];
        struct source source = source_of(line->site);
        put_line(out, &source, i ? "note" : label_of(finding).text, line->text,
                 !same_line(&source, &previous));
        previous = source;
        if (i + 1 < finding->line_count && line[1].site == line->site) continue;
        put_callers(out, line->site, finding->kind == SOLO_CRASH ? SOLO_MAX_FRAMES : MOST_CALLERS);
        if (stack_of(line->site).count > 1) previous = (struct source){0};
    }
    if (finding->speaker >= 0 && finding->pes.count > 1 && finding->kind != SOLO_RACE)
        fprintf(out, "note: this happened on %s\n", pe_set_text(&finding->pes).text);
    if (shows_suppressions && finding->is_suppressible) {
        char *entry = suppression_for(finding->kind, finding->lines->site);
        fprintf(out, "note: to suppress this, add the next line to the file of --suppress\n%s\n",
                entry);
        free(entry);
    }
    fclose(out);
    return text;
}

static void print(struct finding *finding)
{
    static bool has_suggested_g;
    struct source source = source_of(finding->line_count ? finding->lines->site : 0);
    bool suggests_g = source.module && !source.file && !has_suggested_g;
    char *lines = text_of(finding),
         *text = format_text("%s%s", lines,
                             suggests_g ? "note: compile with -g to see source lines\n" : "");
    has_suggested_g |= suggests_g;
    if (!are_withheld) say(text);
    free(lines);
    free(text);
    finding->is_printed = true;
}

void findings_print(bool at_once)
{
    for (struct finding *finding = findings; finding; finding = finding->next)
        if (!finding->is_printed && (at_once || solo_now() - finding->first_seen > AWAIT_OTHERS))
            print(finding);
}

bool findings_have_error(void) { return has_error; }

/* What ended the job comes before what only fails it, and what a PE saw before its effects. */
char *findings_headline(void)
{
    const struct finding *worst = NULL;
    for (const struct finding *finding = findings; finding; finding = finding->next)
        if (finding->severity >= SOLO_ERROR && finding->line_count &&
            (!worst || finding->severity > worst->severity))
            worst = finding;
    if (!worst) return NULL;
    char *location = site_location(worst->lines->site, 0),
         *text = format_text("%s%s%s: %s", solo_kind_name(worst->kind), *location ? " at " : "",
                             location, worst->lines->text);
    free(location);
    return text;
}

json_t *findings_as_texts(void)
{
    json_t *list = json_array();
    for (const struct finding *finding = findings; finding; finding = finding->next) {
        char *text = text_of(finding);
        json_array_append_new(list, json_pack("{ss so}", "severity",
                                              solo_severity_name(finding->severity), "text",
                                              json_user_text(text)));
        free(text);
    }
    return list;
}

static json_t *source_as_json(const struct source *source, const char *function)
{
    char *code = source_text(source);
    json_t *object = json_pack("{so so so so}", "file", json_user_text(source->file), "line",
                               source->file ? json_integer(source->line) : json_null(), "function",
                               json_user_text(function), "code", json_user_text(code));
    free(code);
    return object;
}

static json_t *message_as_json(const char *text, struct source source, struct frames stack)
{
    json_t *object = json_pack("{so}", "message", json_user_text(text)), *frames = json_array();
    for (size_t i = 0; i < stack.count; i++)
        json_array_append_new(frames, source_as_json(&stack.list[i], stack.list[i].name));
    json_object_update_new(object, source_as_json(&source, source.function));
    json_object_set_new(object, "stack", frames);
    return object;
}

static json_t *line_as_json(const struct line *line)
{
    return message_as_json(line->text, source_of(line->site), stack_of(line->site));
}

/* In version 1 of the format, a crash's callers are notes too. */
static void add_callers_as_notes(json_t *notes, struct frames stack)
{
    for (size_t i = 1; i < stack.count; i++)
        json_array_append_new(notes,
                              message_as_json(called_from(&stack.list[i]).text, stack.list[i],
                                              (struct frames){stack.list + i, stack.count - i}));
}

json_t *findings_as_json(void)
{
    json_t *list = json_array();
    for (const struct finding *finding = findings; finding; finding = finding->next) {
        json_t *pes = json_array(), *notes = json_array();
        for (int pe = 0; pe < SOLO_MAX_PES; pe++)
            if (pe_set_has(&finding->pes, pe)) json_array_append_new(pes, json_integer(pe));
        for (size_t i = 1; i < finding->line_count; i++)
            json_array_append_new(notes, line_as_json(&finding->lines[i]));
        if (finding->kind == SOLO_CRASH && finding->line_count)
            add_callers_as_notes(notes, stack_of(finding->lines->site));
        json_t *object = json_pack("{ss ss}", "kind", solo_kind_name(finding->kind), "severity",
                                   solo_severity_name(finding->severity));
        if (finding->line_count) json_object_update_new(object, line_as_json(finding->lines));
        json_object_update_new(object, json_pack("{so so}", "pes", pes, "notes", notes));
        char *text = are_withheld ? text_of(finding) : NULL;
        if (text) json_object_set_new(object, "text", json_user_text(text));
        free(text);
        json_array_append_new(list, object);
    }
    return list;
}
