/* The job's findings. */
#include "diagnose/findings.h"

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
    bool is_printed;
    size_t line_count;
    struct line {
        solo_site site;
        char *text;
    } * lines;
};

static struct finding *findings, **findings_end = &findings;
static void (*say)(const char *lines);
static bool has_error;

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
    finding->lines[finding->line_count++] = (struct line){site, format_text("%s", text)};
}

bool findings_add_from_pe(const struct solo_finding *posted)
{
    if (posted->kind >= SOLO_KINDS || posted->severity > SOLO_FATAL ||
        posted->line_count - 1 >= SOLO_FINDING_LINES || (unsigned)posted->pe >= SOLO_MAX_PES)
        return false;
    uint64_t identity = solo_finding_identity(posted);
    struct finding *finding = findings;
    while (finding && (finding->speaker < 0 || finding->identity != identity))
        finding = finding->next;
    if (!finding) finding = findings_begin(posted->kind, &(struct pe_set){0});
    pe_set_add(&finding->pes, posted->pe);
    has_error |= posted->severity >= SOLO_ERROR;
    if (finding->speaker >= 0 && (finding->is_printed || finding->speaker <= posted->pe))
        return true;
    finding->severity = posted->severity;
    finding->identity = identity;
    finding->speaker = posted->pe;
    while (finding->line_count) free(finding->lines[--finding->line_count].text);
    for (size_t i = 0; i < posted->line_count; i++)
        finding_add_line(finding, posted->lines[i].site, "%.*s",
                         SOLO_FIELD_TEXT(posted->lines[i].text));
    return true;
}

static bool same_line(const struct source *a, const struct source *b)
{
    return a->file && b->file && a->line == b->line && strcmp(a->file, b->file) == 0;
}

static void print(struct finding *finding)
{
    static bool has_suggested_g;
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    struct source previous = {0};
    bool lacks_lines = false;
    for (size_t i = 0; i < finding->line_count; i++) {
        struct source source = source_of(finding->lines[i].site);
        char *location = source_location(&source),
             *code = same_line(&source, &previous) ? NULL : source_text(&source);
        fprintf(out, "%s%s", location, *location ? ": " : "");
        if (i == 0)
            fprintf(out, "%s: %s: %s\n", solo_severity_name(finding->severity),
                    solo_kind_name(finding->kind), finding->lines[i].text);
        else fprintf(out, "note: %s\n", finding->lines[i].text);
        if (code) fprintf(out, "%5d | %s\n", source.line, code);
        lacks_lines |= i == 0 && source.module && !source.file;
        previous = source;
        free(location);
        free(code);
    }
    if (finding->speaker >= 0 && finding->pes.count > 1 && finding->kind != SOLO_RACE)
        fprintf(out, "note: this happened on %s\n", pe_set_text(&finding->pes).text);
    if (lacks_lines && !has_suggested_g) fputs("note: compile with -g to see source lines\n", out);
    has_suggested_g |= lacks_lines;
    fclose(out);
    say(text);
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

static json_t *line_as_json(const struct line *line)
{
    struct source source = source_of(line->site);
    char *code = source_text(&source);
    json_t *object = json_pack("{so so so so so}", "message", json_user_text(line->text), "file",
                               json_user_text(source.file), "line",
                               source.file ? json_integer(source.line) : json_null(), "function",
                               json_user_text(source.function), "code", json_user_text(code));
    free(code);
    return object;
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
        json_t *object = json_pack("{ss ss}", "kind", solo_kind_name(finding->kind), "severity",
                                   solo_severity_name(finding->severity));
        if (finding->line_count) json_object_update_new(object, line_as_json(finding->lines));
        json_object_update_new(object, json_pack("{so so}", "pes", pes, "notes", notes));
        json_array_append_new(list, object);
    }
    return list;
}

void findings_write_json(FILE *json_file, int status, json_t *unchecked)
{
    if (!json_file) return;
    json_t *document = json_pack("{si si so sO}", "version", 1, "status", status, "findings",
                                 findings_as_json(), "unchecked", unchecked);
    json_dumpf(document, json_file, JSON_INDENT(2));
    json_decref(document);
    fputc('\n', json_file);
}
