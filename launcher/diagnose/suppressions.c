/* Each line is KIND:PATTERN, as for ThreadSanitizer. The pattern is sought in the file, the
 * file:line and the function of every frame that the finding names. */
#include "diagnose/suppressions.h"

#include "options/text_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { ANY_KIND = SOLO_KINDS, MOST_COUNTED = 1 << 16 };

static struct entry {
    const char *file, *pattern;
    unsigned line, kind;
    _Atomic uint64_t *count;
} * entries;
static size_t entry_count;
static _Atomic uint64_t *counted; /* an open hash set of identities; NULL until a file is read */

static const char *name_of(unsigned kind) { return kind == ANY_KIND ? "*" : solo_kind_name(kind); }

static struct entry parse(const char *path, unsigned number, char *line)
{
    struct entry entry = {path, .line = number};
    char *colon = strchr(line, ':');
    if (colon) *colon = '\0';
    entry.pattern = colon ? text_trim(colon + 1) : "";
    while (entry.kind <= ANY_KIND && strcasecmp(name_of(entry.kind), text_trim(line)) != 0)
        entry.kind++;
    if (entry.kind > ANY_KIND && colon)
        quit(STATUS_USAGE,
             "%s:%u: \"%s\" is no kind of finding: an entry looks like race:queue.c:40, and "
             "--print-suppressions writes it for you",
             path, number, line);
    if (!*entry.pattern)
        quit(STATUS_USAGE,
             "%s:%u: an entry needs a kind, a colon, and a file or function, as in race:queue.c:40",
             path, number);
    return entry;
}

void suppressions_read(const char *path)
{
    struct text_file file;
    FILE *stream = fopen(path, "re");
    const char *problem = stream ? text_file_read(&file, stream, SOLO_MIB) : strerror(errno);
    if (problem) quit(STATUS_USAGE, "cannot read the suppressions in %s: %s", path, problem);
    size_t first = entry_count;
    for (char *line; (line = text_file_next(&file));) {
        for (char *c = line; *c; c++)
            if (*c == '#' && (c == line || isspace((unsigned char)c[-1]))) {
                *c = '\0';
                break;
            }
        if (!*(line = text_trim(line))) continue;
        entries = resize_array(entries, entry_count + 1, sizeof *entries);
        entries[entry_count] = parse(path, file.line, line);
        entries[entry_count].pattern = format_text("%s", entries[entry_count].pattern);
        entry_count++;
    }
    free(file.text);
    _Atomic uint64_t *counts = allocate_shared((entry_count - first + 1) * sizeof *counts);
    for (size_t i = first; i < entry_count; i++) entries[i].count = &counts[i - first];
    if (!counted) counted = allocate_shared(MOST_COUNTED * sizeof *counted);
}

/* So that line 4 is not line 40, a pattern that ends in a digit does not end within a number. */
static bool matches_here(const char *pattern, const char *text, char previous)
{
    if (!*pattern) return !isdigit((unsigned char)previous) || !isdigit((unsigned char)*text);
    if (strcmp(pattern, "$") == 0) return !*text;
    if (*pattern != '*') return *pattern == *text && matches_here(pattern + 1, text + 1, *pattern);
    pattern += strspn(pattern, "*");
    for (; !matches_here(pattern, text, '*'); text++)
        if (!*text) return false;
    return true;
}

static bool matches(const char *pattern, const char *text)
{
    if (!text) return false;
    if (*pattern == '^') return matches_here(pattern + 1, text, '^');
    for (; !matches_here(pattern, text, '*'); text++)
        if (!*text) return false;
    return true;
}

static bool matches_frame(const char *pattern, const struct source *frame)
{
    char *location = source_location(frame);
    bool found = matches(pattern, frame->name) || matches(pattern, frame->function) ||
                 matches(pattern, frame->file) || matches(pattern, location) ||
                 (frame->file && (matches(pattern, basename(frame->file)) ||
                                  matches(pattern, basename(location))));
    free(location);
    return found;
}

static bool names(const struct entry *entry, const struct solo_finding *finding)
{
    if (entry->kind != ANY_KIND && entry->kind != finding->kind) return false;
    for (size_t i = 0; i < solo_min(finding->line_count, SOLO_FINDING_LINES); i++) {
        struct frames stack = stack_of(finding->lines[i].site);
        for (size_t depth = 0; depth < stack.count; depth++)
            if (matches_frame(entry->pattern, &stack.list[depth])) return true;
    }
    return false;
}

bool suppressions_name(const struct solo_finding *finding)
{
    for (size_t i = 0; i < entry_count; i++)
        if (names(&entries[i], finding)) return true;
    return false;
}

/* Each PE and each run may report the same finding. */
static bool is_first_time(uint64_t identity)
{
    for (size_t i = 0; i < MOST_COUNTED; i++) {
        uint64_t found = 0;
        if (atomic_compare_exchange_strong(&counted[(identity + i) % MOST_COUNTED], &found,
                                           identity))
            return true;
        if (found == identity) break;
    }
    return false;
}

bool suppressions_cover(const struct solo_finding *finding)
{
    if (finding->severity == SOLO_FATAL || finding->is_sanitizers) return false;
    for (size_t i = 0; i < entry_count; i++) {
        if (!names(&entries[i], finding)) continue;
        if (is_first_time(source_identity_of(finding))) ++*entries[i].count;
        return true;
    }
    return false;
}

char *suppression_for(enum solo_kind kind, solo_site site)
{
    struct source source = source_of(site);
    if (source.file)
        return format_text("%s:^%s:%d$", name_of(kind), basename(source.file), source.line);
    if (source.function) return format_text("%s:^%s$", name_of(kind), source.function);
    return format_text("%s:^%s(", name_of(kind), source.module ? source.module : "");
}

char *suppressions_summary(void)
{
    char *text;
    size_t length;
    if (!counted) return NULL;
    FILE *out = open_memstream(&text, &length);
    for (const struct entry *entry = entries; entry < entries + entry_count; entry++) {
        uint64_t count = *entry->count;
        fprintf(out, "%s:%u: note: %s:%s ", entry->file, entry->line, name_of(entry->kind),
                entry->pattern);
        if (count) fprintf(out, "suppressed %lu finding%s\n", count, count == 1 ? "" : "s");
        else fputs("was unused\n", out);
    }
    fclose(out);
    return text;
}

json_t *suppressions_as_json(void)
{
    json_t *list = counted ? json_array() : NULL;
    for (const struct entry *entry = entries; entry < entries + entry_count; entry++)
        json_array_append_new(
            list, json_pack("{so si ss so sI}", "file", json_user_text(entry->file), "line",
                            entry->line, "kind", name_of(entry->kind), "pattern",
                            json_user_text(entry->pattern), "count", (json_int_t)*entry->count));
    return list;
}
