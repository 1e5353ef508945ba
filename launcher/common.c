/* What every part of the launcher needs. */
#include "common.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void quit(int status, const char *format, ...)
{
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    solo_message("oshrun: error: %s", text);
    exit(status);
}

static void *required(void *memory)
{
    if (!memory) quit(STATUS_FAILURE, "%s", solo_job_explain(ENOMEM));
    return memory;
}

void *allocate_zeroed(size_t count, size_t size)
{
    return required(calloc(solo_max(count, 1), size));
}
void *resize_array(void *array, size_t count, size_t size)
{
    return required(reallocarray(array, solo_max(count, 1), size));
}

char *format_text(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return required(length < 0 ? NULL : text);
}

static bool is_program(const char *path)
{
    struct stat file;
    char start[5];
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
           solo_read_text(start, sizeof start, "%s", path) &&
           (strcmp(start, "\177ELF") == 0 || strncmp(start, "#!", 2) == 0);
}

FILE *open_result_file(const char *option, const char *path)
{
    if (is_program(path))
        quit(STATUS_USAGE, "%s would overwrite the program %s: name the file to write first",
             option, path);
    FILE *file = fopen(path, "we");
    if (!file) quit(STATUS_USAGE, "%s cannot write %s: %s", option, path, strerror(errno));
    return file;
}

bool close_result_file(FILE *file, const char *path)
{
    bool failed = ferror(file);
    failed |= fclose(file) != 0;
    if (failed) solo_message("oshrun: error: cannot finish writing %s: %s", path, strerror(errno));
    return !failed;
}

bool pe_set_has(const struct pe_set *set, int pe)
{
    return pe < SOLO_MAX_PES && set->words[pe / 64] >> pe % 64 & 1;
}

void pe_set_add(struct pe_set *set, int pe)
{
    set->count += !pe_set_has(set, pe);
    set->words[pe / 64] |= (uint64_t)1 << pe % 64;
}

struct solo_phrase pe_set_text(const struct pe_set *set)
{
    enum { LONG_ENOUGH = 100 };
    struct solo_phrase phrase = solo_phrase(set->count == 1 ? "PE" : "PEs");
    for (int pe = 0, listed = 0; listed < set->count; pe++) {
        if (!pe_set_has(set, pe)) continue;
        if (strlen(phrase.text) > LONG_ENOUGH)
            return solo_phrase("%s and %d more", phrase.text, set->count - listed);
        int first = pe;
        while (pe_set_has(set, pe + 1)) pe++;
        phrase = solo_phrase("%s%s %d%s", phrase.text, listed ? "," : "", first,
                             pe > first ? solo_phrase("-%d", pe).text : "");
        listed += pe - first + 1;
    }
    return phrase;
}
