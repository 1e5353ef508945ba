/* Turns sites into files, lines and functions, with libdw. */
#include "diagnose/sources.h"

#include <ctype.h>
#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct solo_modules *modules;
static struct opened {
    Dwfl *session;
    Dwfl_Module *module;
} opened[SOLO_MAX_MODULES];
static char *working_directory;

void sources_open(const struct solo_modules *job_modules) { modules = job_modules; }

/* libdw's own search may ask a debuginfod server, and we never use the network. */
static int find_no_separate_file(Dwfl_Module *module, void **data, const char *name,
                                 Dwarf_Addr base, const char *file, const char *link,
                                 GElf_Word checksum, char **found)
{
    (void)module, (void)data, (void)name, (void)base, (void)file, (void)link, (void)checksum,
        (void)found;
    return -1;
}

static Dwfl_Module *open_module(unsigned index)
{
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = find_no_separate_file};
    struct opened *entry = &opened[index];
    if (entry->session || !(entry->session = dwfl_begin(&callbacks))) return entry->module;
    entry->module = dwfl_report_elf(entry->session, "", modules->paths[index], -1, 0, true);
    dwfl_report_end(entry->session, NULL, NULL);
    return entry->module;
}

static const char *shorten(const char *path)
{
    if (!working_directory) working_directory = getcwd(NULL, 0);
    size_t length = working_directory ? strlen(working_directory) : 0;
    if (length && strncmp(path, working_directory, length) == 0 && path[length] == '/')
        path += length + 1;
    return path + (strncmp(path, "./", 2) == 0 ? 2 : 0);
}

/* Interned, since a source does not own its strings. */
static const char *full_path(Dwarf_Die *unit, const char *file)
{
    static struct joined {
        struct joined *next;
        const char *file;
        char *path;
    } * all;
    Dwarf_Attribute attribute;
    const char *directory = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));
    if (*file == '/' || !directory) return file;
    for (const struct joined *known = all; known; known = known->next)
        if (known->file == file) return known->path;
    struct joined *fresh = allocate_zeroed(1, sizeof *fresh);
    *fresh = (struct joined){all, file, format_text("%s/%s", directory, file)};
    /* A build in a directory of its own names its sources with "../". */
    char *direct = strstr(file, "../") ? realpath(fresh->path, NULL) : NULL;
    if (direct) {
        free(fresh->path);
        fresh->path = direct;
    }
    all = fresh;
    return fresh->path;
}

/* Unit by unit, because clang writes no table of address ranges. */
static void find_line(Dwfl_Module *module, uint64_t address, struct source *source)
{
    Dwarf_Addr bias;
    for (Dwarf_Die *unit = NULL; (unit = dwfl_module_nextcu(module, unit, &bias));) {
        Dwarf_Line *line =
            dwarf_haspc(unit, address - bias) > 0 ? dwarf_getsrc_die(unit, address - bias) : NULL;
        const char *file = line ? dwarf_linesrc(line, NULL, NULL) : NULL;
        if (!file || dwarf_lineno(line, &source->line) || !source->line) continue;
        source->file = shorten(full_path(unit, file));
        return;
    }
}

struct source source_of(solo_site site)
{
    unsigned index = solo_site_module(site) - 1;
    if (index >= modules->count || index >= SOLO_MAX_MODULES) return (struct source){0};
    struct source source = {.module = basename(modules->paths[index]),
                            .offset = solo_site_offset(site)};
    Dwfl_Module *module = open_module(index);
    if (!module) return source;
    GElf_Off offset;
    GElf_Sym symbol;
    find_line(module, source.offset, &source);
    source.function =
        dwfl_module_addrinfo(module, source.offset, &offset, &symbol, NULL, NULL, NULL);
    if (source.function) source.offset = offset;
    return source;
}

char *source_location(const struct source *source)
{
    if (source->file) return format_text("%s:%d", source->file, source->line);
    if (!source->module) return format_text("%s", "");
    return format_text("%s(%s+0x%lx)", source->module, source->function ? source->function : "",
                       source->offset);
}

char *source_text(const struct source *source)
{
    enum { LONGEST_SHOWN = 200 };
    struct stat status;
    FILE *file = source->file && stat(source->file, &status) == 0 && S_ISREG(status.st_mode)
                     ? fopen(source->file, "re")
                     : NULL;
    if (!file) return NULL;
    char *line = NULL;
    size_t capacity;
    int number = 0;
    while (number < source->line && getline(&line, &capacity, file) >= 0) number++;
    fclose(file);
    char *text =
        number == source->line && line
            ? format_text("%.*s", (int)solo_min(strcspn(line, "\r\n"), LONGEST_SHOWN), line)
            : NULL;
    for (char *c = text; c && *c; c++)
        if (iscntrl((unsigned char)*c) && *c != '\t') *c = '?';
    free(line);
    return text;
}

json_t *json_user_text(const char *text)
{
    json_t *string = text ? json_string(text) : json_null();
    if (string) return string;
    char *ascii = format_text("%s", text);
    for (char *c = ascii; *c; c++)
        if (!isascii(*c)) *c = '?';
    string = json_string(ascii);
    free(ascii);
    return string;
}
