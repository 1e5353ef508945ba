/* Sizes as people write them, and messages that reach stderr in one piece. */
#include "base/text.h"

#include <ctype.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The program may have chosen a locale with a decimal comma. */
static double parse_number(const char *text, char **end)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    double number = strtod_l(text, end, plain);
    freelocale(plain);
    return number;
}

bool solo_time_parse(const char *text, uint64_t *ns)
{
    char *unit;
    double seconds = parse_number(text, &unit);
    double scale = !*unit || strcmp(unit, "s") == 0 ? 1
                   : strcmp(unit, "ms") == 0        ? 1e-3
                   : strcmp(unit, "m") == 0         ? 60
                   : strcmp(unit, "h") == 0         ? 3600
                                                    : -1;
    if (unit == text || scale < 0 || !(seconds >= 0 && seconds * scale < 1e9)) return false;
    *ns = (uint64_t)(seconds * scale * 1e9);
    return true;
}

bool solo_size_parse(const char *text, size_t *bytes)
{
    static const char units[] = "kmgt";
    char *end;
    double number = parse_number(text, &end);
    if (end == text || !(number >= 0)) return false;
    end += strspn(end, " \t");
    const char *unit = *end ? strchr(units, tolower((unsigned char)*end)) : NULL;
    if (unit) number *= (double)(SOLO_KIB << 10 * (unit - units));
    else if (*end && strcasecmp(end, "b") != 0) return false;
    if (number >= 0x1p62) return false;
    *bytes = (size_t)number;
    *bytes += (double)*bytes < number;
    return true;
}

struct solo_phrase solo_phrase(const char *format, ...)
{
    struct solo_phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

struct solo_phrase solo_size_text(size_t bytes)
{
    static const char *const units[] = {"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    if (bytes < SOLO_KIB) return solo_phrase("%zu B", bytes);
    int unit = (63 - __builtin_clzl(bytes)) / 10;
    return solo_phrase("%.4g %s", (double)bytes / (double)((size_t)1 << 10 * unit),
                       units[unit - 1]);
}

struct solo_phrase solo_time_text(uint64_t ns)
{
    if (ns < 1000) return solo_phrase("%u ns", (unsigned)ns);
    if (ns < 1000000) return solo_phrase("%.1f us", (double)ns / 1e3);
    if (ns < 1000000000) return solo_phrase("%.1f ms", (double)ns / 1e6);
    return solo_phrase("%.2f s", (double)ns / 1e9);
}

void solo_message(const char *format, ...)
{
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    size_t length =
        solo_min((size_t)vsnprintf(line, sizeof line, format, arguments), sizeof line - 1);
    va_end(arguments);
    line[length] = '\n';
    (void)!write(STDERR_FILENO, line, length + 1);
}

void solo_assertion_failed(const char *file, int line, const char *condition)
{
    solo_message("error: SoloSHMEM's own state is wrong, from a stray write or a bug of ours: "
                 "%s:%d: %s",
                 file, line, condition);
    abort();
}
