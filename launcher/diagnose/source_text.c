/* Puts places in the source into words. */
#include "diagnose/sources.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

solo_site source_line_site(solo_site site)
{
    static json_t *first_sites;
    if (!source_of(site).file) return site;
    char *location = site_location(site, SIZE_MAX);
    if (!first_sites) first_sites = json_object();
    if (!json_object_get(first_sites, location))
        json_object_set_new_nocheck(first_sites, location, json_integer((json_int_t)site));
    site = (solo_site)json_integer_value(json_object_get(first_sites, location));
    free(location);
    return site;
}

uint64_t source_identity_of(const struct solo_finding *finding)
{
    struct solo_finding by_lines = *finding;
    for (size_t i = 0; i < solo_min(finding->line_count, SOLO_FINDING_LINES); i++) {
        if (!source_of(finding->lines[i].site).file) continue;
        char *location = site_location(finding->lines[i].site, SIZE_MAX);
        by_lines.lines[i].site = solo_hash_text(0, location);
        free(location);
    }
    return solo_finding_identity(&by_lines);
}

char *site_location(solo_site site, size_t most_callers)
{
    struct frames frames = stack_of(site);
    char *text = format_text("%s", "");
    for (size_t i = 0; i < frames.count && i <= most_callers; i++) {
        char *location = source_location(&frames.list[i]),
             *longer = format_text("%s%s%s", text, i ? " from " : "", location);
        free(location);
        free(text);
        text = longer;
    }
    return text;
}

char *source_location(const struct source *source)
{
    if (source->file) return format_text("%s:%d", source->file, source->line);
    if (!source->module) return format_text("%s", "");
    return format_text("%s(%s+0x%lx)", source->module, source->function ? source->function : "",
                       source->offset);
}

/* A file's lines, as an array of strings. It is read once. */
static const json_t *lines_of(const char *path)
{
    static json_t *files;
    if (!files) files = json_object();
    json_t *lines = json_object_get(files, path);
    if (lines) return lines;
    json_object_set_new_nocheck(files, path, lines = json_array());
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "re") : NULL;
    char *line = NULL;
    for (size_t capacity; file && getline(&line, &capacity, file) >= 0;)
        json_array_append_new(lines, json_string_nocheck(line));
    free(line);
    if (file) fclose(file);
    return lines;
}

char *source_text(const struct source *source)
{
    enum { LONGEST_SHOWN = 200 };
    if (!source->file) return NULL;
    const char *line =
        json_string_value(json_array_get(lines_of(source->file), (size_t)source->line - 1));
    size_t length = line ? solo_min(strcspn(line, "\r\n"), LONGEST_SHOWN) : 0;
    while (length && (line[length] & 0xc0) == 0x80) length--; /* not within a character */
    char *text = line ? format_text("%.*s", (int)length, line) : NULL;
    for (char *c = text; c && *c; c++)
        if (iscntrl((unsigned char)*c) && *c != '\t') *c = '?';
    return text;
}

json_t *json_user_text(const char *text)
{
    if (!text) return json_null();
    /* Only the bytes that are no part of a character are replaced. */
    char *clean = format_text("%s", text);
    for (char *c = clean; *c; c++) {
        if (isascii(*c)) continue;
        size_t length = (size_t)__builtin_clz(~((unsigned)(unsigned char)*c << 24));
        json_t *character = json_stringn(c, strnlen(c, length));
        if (character) c += length - 1;
        else *c = '?';
        json_decref(character);
    }
    json_t *string = json_string(clean);
    free(clean);
    return string;
}
