/* Hooks for libc's formatting and scanning. */
#include "intercept/libc/buffers.h"

#include <stdarg.h>
#include <stdio.h>

/* One conversion of a format. */
struct conversion {
    char letter; /* 0 at the end, and at numbered arguments, which are not followed */
    bool is_starred, has_starred_precision, allocates;
    size_t width, precision; /* SIZE_MAX if not given */
    size_t integer_bytes, real_bytes;
};

static size_t take_number(const char **format)
{
    size_t number = SIZE_MAX;
    for (; **format >= '0' && **format <= '9'; ++*format)
        number = (number == SIZE_MAX ? 0 : 10 * number) + (size_t)(**format - '0');
    return number;
}

static bool take(const char **format, char wanted) { return **format == wanted && ++*format; }

static struct conversion next_conversion(const char **format, bool scans)
{
    struct conversion next = {
        .precision = SIZE_MAX, .integer_bytes = sizeof(int), .real_bytes = sizeof(float)};
    for (bool is_literal = true; is_literal && **format;) {
        while (**format && *(*format)++ != '%') {}
        is_literal = take(format, '%');
    }
    while (take(format, '-') || take(format, '+') || take(format, ' ') || take(format, '#') ||
           take(format, '\'')) {}
    next.is_starred = take(format, '*');
    next.width = take_number(format);
    if (take(format, '.') && !(next.has_starred_precision = take(format, '*')) &&
        (next.precision = take_number(format)) == SIZE_MAX)
        next.precision = 0;
    next.allocates = scans && take(format, 'm');
    while (take(format, 'h')) next.integer_bytes /= 2;
    if (take(format, 'L') || take(format, 'q'))
        next.integer_bytes = sizeof(long), next.real_bytes = sizeof(long double);
    while (take(format, 'l') || take(format, 'z') || take(format, 'j') || take(format, 't'))
        next.integer_bytes = sizeof(long), next.real_bytes = sizeof(double);
    if (**format && **format != '$' && (**format < '0' || **format > '9'))
        next.letter = *(*format)++;
    if (next.letter != '[') return next;
    take(format, '^');
    take(format, ']');
    while (**format && *(*format)++ != ']') {}
    return next;
}

static bool is_real(char letter)
{
    return (letter | ' ') == 'a' || ((letter | ' ') >= 'e' && (letter | ' ') <= 'g');
}

static void note_printed(const char *format, va_list original, const void *caller)
{
    va_list arguments;
    va_copy(arguments, original);
    solo_note_buffer(format, solo_string_bytes(format, SIZE_MAX), false, caller);
    for (struct conversion next;
         shmemx_race_port.on && (next = next_conversion(&format, false)).letter;) {
        if (next.is_starred) (void)va_arg(arguments, int);
        if (next.has_starred_precision) next.precision = (size_t)va_arg(arguments, int);
        /* NOLINTBEGIN(bugprone-branch-clone): the types differ. */
        if (is_real(next.letter) && next.real_bytes == sizeof(long double))
            (void)va_arg(arguments, long double);
        else if (is_real(next.letter)) (void)va_arg(arguments, double);
        /* NOLINTEND(bugprone-branch-clone) */
        if (is_real(next.letter) || next.letter == 'm') continue;
        /* Every other argument takes one word. */
        const char *word = va_arg(arguments, const char *);
        if (next.letter == 's')
            solo_note_buffer(word, solo_string_bytes(word, next.precision), false, caller);
        if (next.letter == 'n') solo_note_buffer(word, next.integer_bytes, true, caller);
    }
    va_end(arguments);
}

static void note_scanned(const char *format, va_list arguments, int assigned, const void *caller)
{
    for (struct conversion next; assigned > 0 && (next = next_conversion(&format, true)).letter;) {
        if (next.is_starred) continue;
        const char *place = va_arg(arguments, const char *);
        size_t bytes = next.allocates || next.letter == 'p' ? sizeof(void *)
                       : next.letter == 's' || next.letter == '['
                           ? solo_string_bytes(place, SIZE_MAX)
                       : next.letter == 'c'   ? (next.width == SIZE_MAX ? 1 : next.width)
                       : is_real(next.letter) ? next.real_bytes
                                              : next.integer_bytes;
        solo_note_buffer(place, bytes, true, caller);
        assigned -= next.letter != 'n';
    }
}

#define UNPACK(...) __VA_ARGS__
/* The variadic function, and its twin that takes a va_list. */
#define BOTH_FORMS(name, twin, parameters, ...)                  \
    static int hook_##twin(UNPACK parameters, va_list arguments) \
    {                                                            \
        __VA_ARGS__;                                             \
        return result;                                           \
    }                                                            \
    static int hook_##name(UNPACK parameters, ...)               \
    {                                                            \
        va_list arguments;                                       \
        va_start(arguments, format);                             \
        __VA_ARGS__;                                             \
        va_end(arguments);                                       \
        return result;                                           \
    }                                                            \
    LISTED(name) LISTED(twin)
#define PRINT_AS(name, twin, parameters, passed, after)                      \
    BOTH_FORMS(name, twin, parameters,                                       \
               note_printed(format, arguments, __builtin_return_address(0)); \
               int result = NEXT(twin)(UNPACK passed, arguments); after)
#define PRINT(name, ...) PRINT_AS(name, v##name, __VA_ARGS__)
#define CHECKED_PRINT(name, ...) PRINT_AS(__##name##_chk, __v##name##_chk, __VA_ARGS__)
PRINT(printf, (const char *format), (format), NOTHING)
PRINT(fprintf, (FILE * file, const char *format), (file, format), NOTHING)
PRINT(dprintf, (int fd, const char *format), (fd, format), NOTHING)
PRINT(asprintf, (char **text, const char *format), (text, format),
      if (result >= 0) solo_note_allocated(*text, (size_t)result + 1))
PRINT(sprintf, (char *dest, const char *format), (dest, format), WRITES(dest, (size_t)result + 1))
PRINT(snprintf, (char *dest, size_t most, const char *format), (dest, most, format),
      WRITES(dest, solo_min((size_t)result + 1, most)))

CHECKED_PRINT(printf, (int flag, const char *format), (flag, format), NOTHING)
CHECKED_PRINT(fprintf, (FILE * file, int flag, const char *format), (file, flag, format), NOTHING)
CHECKED_PRINT(dprintf, (int fd, int flag, const char *format), (fd, flag, format), NOTHING)
CHECKED_PRINT(sprintf, (char *dest, int flag, size_t room, const char *format),
              (dest, flag, room, format), WRITES(dest, (size_t)result + 1))
CHECKED_PRINT(snprintf, (char *dest, size_t most, int flag, size_t room, const char *format),
              (dest, most, flag, room, format), WRITES(dest, solo_min((size_t)result + 1, most)))
PRINT(syslog, (int priority, const char *format), (priority, format), NOTHING)
PRINT(warn, (const char *format), (format), NOTHING)
PRINT(warnx, (const char *format), (format), NOTHING)

#define SCAN(prefix, name, parameters, passed, before)                       \
    BOTH_FORMS(prefix##name, prefix##v##name, parameters, va_list places;    \
               va_copy(places, arguments); before;                           \
               int result = NEXT(prefix##v##name)(UNPACK passed, arguments); \
               note_scanned(format, places, result, __builtin_return_address(0)); va_end(places))
#define SCANS(prefix)                                                                \
    SCAN(prefix, scanf, (const char *format), (format), NOTHING)                     \
    SCAN(prefix, fscanf, (FILE * file, const char *format), (file, format), NOTHING) \
    SCAN(prefix, sscanf, (const char *text, const char *format), (text, format), READS_TEXT(text))
SCANS()
SCANS(__isoc99_)
SCANS(__isoc23_)
