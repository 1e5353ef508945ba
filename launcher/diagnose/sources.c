/* Turns sites into files, lines and functions, with libdw. */
#include "diagnose/sources.h"
#include "diagnose/ranges.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <fcntl.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

static const struct solo_modules *modules;
static struct opened {
    char *path;
    const char *script;
    Dwfl *session;
    Dwfl_Module *module;
} opened[SOLO_MAX_MODULES];
static char *working_directory;

void sources_open(const struct solo_modules *job_modules) { modules = job_modules; }

/* Anything else, such as a FIFO, could hang us. */
static int open_regular(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
}

static bool has_checksum(int fd, GElf_Word wanted)
{
    static unsigned char buffer[64 << 10];
    uLong checksum = 0;
    off_t offset = 0;
    for (ssize_t count; (count = pread(fd, buffer, sizeof buffer, offset)) > 0; offset += count)
        checksum = crc32(checksum, buffer, (uInt)count);
    return checksum == wanted;
}

/* Follows .gnu_debuglink to the places where gdb looks. libdw's own search may ask a debuginfod
 * server, and we never use the network. */
static int find_separate_file(Dwfl_Module *module, void **data, const char *name, Dwarf_Addr base,
                              const char *file, const char *link, GElf_Word checksum, char **found)
{
    static const char *const places[][2] = {{"", ""}, {"", ".debug/"}, {"/usr/lib/debug", ""}};
    (void)module, (void)data, (void)name, (void)base;
    for (size_t i = 0; file && link && i < SOLO_COUNT(places); i++) {
        *found = format_text("%s%.*s%s%s", places[i][0], (int)(basename(file) - file), file,
                             places[i][1], link);
        int fd = open_regular(*found);
        if (fd >= 0 && has_checksum(fd, checksum)) return fd;
        if (fd >= 0) close(fd);
        free(*found);
        *found = NULL;
    }
    return -1;
}

static const struct opened *open_module(unsigned number)
{
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = find_separate_file};
    if (number - 1 >= SOLO_MAX_MODULES) return NULL;
    struct opened *entry = &opened[number - 1];
    if (entry->path) return entry;
    if (!(entry->path = solo_modules_path(modules, number))) return NULL;
    if (strncmp(entry->path, SOLO_SCRIPT_MARK, strlen(SOLO_SCRIPT_MARK)) == 0) {
        entry->script = entry->path + strlen(SOLO_SCRIPT_MARK);
        return entry;
    }
    int fd = open_regular(entry->path);
    if (fd < 0 || !(entry->session = dwfl_begin(&callbacks))) return entry;
    entry->module = dwfl_report_elf(entry->session, "", entry->path, fd, 0, true);
    dwfl_report_end(entry->session, NULL, NULL);
    return entry;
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

static void append(struct frames *frames, struct source source)
{
    frames->list = resize_array(frames->list, frames->count + 1, sizeof source);
    frames->list[frames->count++] = source;
}

/* The last frame is in this function. If it was inlined, adds the place of its call. */
static void leave_function(Dwarf_Die *unit, Dwarf_Die *function, struct frames *frames)
{
    struct source *last = &frames->list[frames->count - 1], caller = *last;
    Dwarf_Attribute attribute;
    Dwarf_Word file, line;
    Dwarf_Files *files;
    if (dwarf_diename(function)) last->name = dwarf_diename(function);
    if (dwarf_formudata(dwarf_attr(function, DW_AT_call_file, &attribute), &file) ||
        dwarf_formudata(dwarf_attr(function, DW_AT_call_line, &attribute), &line) ||
        dwarf_getsrcfiles(unit, &files, NULL) || !dwarf_filesrc(files, file, NULL, NULL))
        return;
    caller.file = shorten(full_path(unit, dwarf_filesrc(files, file, NULL, NULL)));
    caller.line = (int)line;
    append(frames, caller);
}

/* Finds the functions around an address, from the inside out. */
static void find_functions(Dwarf_Die *unit, Dwarf_Die *scope, Dwarf_Addr address,
                           struct frames *frames)
{
    Dwarf_Die child;
    if (!ranges_entry_at(scope, address, &child)) return;
    find_functions(unit, &child, address, frames);
    if (dwarf_tag(&child) != DW_TAG_lexical_block) leave_function(unit, &child, frames);
}

/* Unit by unit, because clang writes no table of address ranges. */
static void find_lines(Dwfl_Module *module, uint64_t address, struct frames *frames)
{
    struct source *source = frames->list;
    Dwarf_Addr bias;
    for (Dwarf_Die *unit = NULL; (unit = dwfl_module_nextcu(module, unit, &bias));) {
        Dwarf_Line *line =
            dwarf_haspc(unit, address - bias) > 0 ? dwarf_getsrc_die(unit, address - bias) : NULL;
        const char *file = line ? dwarf_linesrc(line, NULL, NULL) : NULL;
        if (!file || dwarf_lineno(line, &source->line) || !source->line) continue;
        source->file = shorten(full_path(unit, file));
        find_functions(unit, unit, address - bias, frames);
        return;
    }
}

static bool starts_with(const char *text, const char *start)
{
    return text && strncmp(text, start, strlen(start)) == 0;
}

static bool is_installed(const char *path)
{
    return starts_with(path, "/usr/lib") || starts_with(path, "/lib") ||
           starts_with(path, "/usr/include/") || starts_with(path, "/usr/bin/../");
}

static bool is_users(const char *module_path, const struct source *source)
{
    return !is_installed(module_path) && !is_installed(source->file) &&
           !starts_with(source->module, "libsoloshmem.") &&
           !(source->file && (strcmp(basename(source->file), "shmem_criterion.h") == 0 ||
                              strcmp(basename(source->file), "shmem_gtest.h") == 0 ||
                              strstr(source->file, "shmem/races.h"))) &&
           !(source->function && strcmp(source->function, "_start") == 0);
}

static void look_up(solo_site place, struct frames *frames)
{
    const struct opened *entry = open_module(solo_site_module(place));
    if (!entry) return;
    struct source source = {.module = basename(entry->path), .offset = solo_site_offset(place)};
    GElf_Off offset;

    if (entry->module)
        source.name = source.function = ranges_symbol_at(entry->module, source.offset, &offset);
    if (source.function) source.offset = offset;
    if (entry->script) {
        source.file = shorten(entry->script);
        source.line = (int)source.offset;
    }
    append(frames, source);
    if (entry->module) find_lines(entry->module, solo_site_offset(place), frames);
    for (size_t i = 0; i < frames->count; i++)
        frames->list[i].is_users = is_users(entry->path, &frames->list[i]);
}

struct known {
    solo_site site;
    struct frames frames;
};

static int by_site(const void *a, const void *b)
{
    solo_site first = ((const struct known *)a)->site, second = ((const struct known *)b)->site;
    return (first > second) - (first < second);
}

static struct frames cached(void **tree, solo_site site, void (*find)(solo_site, struct frames *))
{
    struct known **found = tfind(&(struct known){site}, tree, by_site);
    if (found) return (*found)->frames;
    struct known *fresh = allocate_zeroed(1, sizeof *fresh);
    fresh->site = site;
    find(site, &fresh->frames);
    tsearch(fresh, tree, by_site);
    return fresh->frames;
}

struct frames frames_at(solo_site place)
{
    static void *tree;
    return cached(&tree, place, look_up);
}

static bool is_main(const struct source *source)
{
    return source->function &&
           (strcmp(source->function, "main") == 0 || strcmp(source->function, "MAIN__") == 0);
}

/* The user's frames with lines, or failing that the user's, or failing that the innermost. */
static void choose_frames(solo_site site, struct frames *chosen)
{
    struct frames all = {0};
    for (size_t depth = 0; site && depth < SOLO_MAX_FRAMES; depth++) {
        struct frames place = frames_at(solo_stack_pop(modules, &site));
        for (size_t i = 0; i < place.count; i++) append(&all, place.list[i]);
        if (place.count && is_main(&place.list[place.count - 1])) break;
    }
    bool has_lines = false;
    for (size_t i = 0; i < all.count; i++) has_lines |= all.list[i].is_users && all.list[i].file;
    for (size_t i = 0; i < all.count; i++)
        if (all.list[i].is_users && (all.list[i].file || !has_lines)) append(chosen, all.list[i]);
    if (!chosen->count && all.count) append(chosen, all.list[0]);
    free(all.list);
}

struct frames stack_of(solo_site site)
{
    static void *tree;
    return cached(&tree, site, choose_frames);
}

struct source source_of(solo_site site)
{
    struct frames frames = stack_of(site);
    return frames.count ? frames.list[0] : (struct source){0};
}

bool sources_are_python(void)
{
    for (unsigned number = 1; modules && number <= SOLO_MAX_MODULES; number++) {
        const struct opened *entry = open_module(number);
        if (entry && entry->script) return true;
    }
    return false;
}

Dwfl_Module *source_module(unsigned number)
{
    const struct opened *entry = open_module(number);
    return entry ? entry->module : NULL;
}

const char *source_unit_name(Dwarf_Die *unit)
{
    return shorten(full_path(unit, dwarf_diename(unit)));
}

solo_site source_stack_pop(solo_site *site) { return solo_stack_pop(modules, site); }
