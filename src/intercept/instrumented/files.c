/* Hooks for libc's formatting, scanning, reading and writing. */
#include "intercept/instrumented/hooks.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/uio.h>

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
    solo_hook_note(format, solo_hook_string(format, SIZE_MAX), false, caller);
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
            solo_hook_note(word, solo_hook_string(word, next.precision), false, caller);
        if (next.letter == 'n') solo_hook_note(word, next.integer_bytes, true, caller);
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
                           ? solo_hook_string(place, SIZE_MAX)
                       : next.letter == 'c'   ? (next.width == SIZE_MAX ? 1 : next.width)
                       : is_real(next.letter) ? next.real_bytes
                                              : next.integer_bytes;
        solo_hook_note(place, bytes, true, caller);
        assigned -= next.letter != 'n';
    }
}

#define UNPACK(...) __VA_ARGS__
/* The variadic function, and its twin that takes a va_list. */
#define BOTH_FORMS(name, twin, parameters, ...)                         \
    REAL(int, twin, (UNPACK parameters, va_list arguments));            \
    SOLO_EXPORT int __wrap_##twin(UNPACK parameters, va_list arguments) \
    {                                                                   \
        __VA_ARGS__;                                                    \
        return result;                                                  \
    }                                                                   \
    SOLO_EXPORT int __wrap_##name(UNPACK parameters, ...)               \
    {                                                                   \
        va_list arguments;                                              \
        va_start(arguments, format);                                    \
        __VA_ARGS__;                                                    \
        va_end(arguments);                                              \
        return result;                                                  \
    }
#define PRINT(name, parameters, passed, after)                               \
    BOTH_FORMS(name, v##name, parameters,                                    \
               note_printed(format, arguments, __builtin_return_address(0)); \
               int result = __real_v##name(UNPACK passed, arguments); after)
PRINT(printf, (const char *format), (format), NOTHING)
PRINT(fprintf, (FILE * file, const char *format), (file, format), NOTHING)
PRINT(dprintf, (int fd, const char *format), (fd, format), NOTHING)
PRINT(asprintf, (char **text, const char *format), (text, format),
      if (result >= 0) hook_forget(*text, (size_t)result + 1))
PRINT(sprintf, (char *dest, const char *format), (dest, format), WRITES(dest, (size_t)result + 1))
PRINT(snprintf, (char *dest, size_t most, const char *format), (dest, most, format),
      WRITES(dest, solo_min((size_t)result + 1, most)))

#define SCAN(prefix, name, parameters, passed, before)                          \
    BOTH_FORMS(prefix##name, prefix##v##name, parameters, va_list places;       \
               va_copy(places, arguments); before;                              \
               int result = __real_##prefix##v##name(UNPACK passed, arguments); \
               note_scanned(format, places, result, __builtin_return_address(0)); va_end(places))
#define SCANS(prefix)                                                                \
    SCAN(prefix, scanf, (const char *format), (format), NOTHING)                     \
    SCAN(prefix, fscanf, (FILE * file, const char *format), (file, format), NOTHING) \
    SCAN(prefix, sscanf, (const char *text, const char *format), (text, format), READS_TEXT(text))
SCANS(__isoc99_)
SCANS(__isoc23_)

#define MOVED (result > 0 ? (size_t)result : 0)
#define ITEMS(name, TOUCHES)                                                 \
    WRAP(size_t, name, (void *items, size_t size, size_t count, FILE *file), \
         (items, size, count, file), NOTHING, TOUCHES(items, result *size))
#define BYTES(name, TOUCHES)                                                          \
    WRAP(ssize_t, name, (int fd, void *data, size_t most), (fd, data, most), NOTHING, \
         TOUCHES(data, MOVED))
#define BYTES_WITH(name, TYPE, TOUCHES)                                                       \
    WRAP(ssize_t, name, (int fd, void *data, size_t most, TYPE more), (fd, data, most, more), \
         NOTHING, TOUCHES(data, solo_min(MOVED, most)))
#define PIECES(name, TOUCHES)                                                               \
    WRAP(ssize_t, name, (int fd, const struct iovec *piece, int count), (fd, piece, count), \
         NOTHING,                                                                           \
         for (size_t left = MOVED; left; left -= solo_min(left, piece++->iov_len))          \
             TOUCHES(piece->iov_base, solo_min(left, piece->iov_len)))
ITEMS(fread, WRITES)
ITEMS(fread_unlocked, WRITES)
ITEMS(fwrite, READS)
ITEMS(fwrite_unlocked, READS)
BYTES(read, WRITES)
BYTES(write, READS)
BYTES_WITH(pread, off_t, WRITES)
BYTES_WITH(pread64, off_t, WRITES)
BYTES_WITH(recv, int, WRITES)
BYTES_WITH(pwrite, off_t, READS)
BYTES_WITH(pwrite64, off_t, READS)
BYTES_WITH(send, int, READS)
PIECES(readv, WRITES)
PIECES(writev, READS)
WRAP(char *, fgets, (char *dest, int most, FILE *file), (dest, most, file), NOTHING,
     WRITES(dest, solo_hook_string(result, SIZE_MAX)))
WRAP(int, fputs, (const char *text, FILE *file), (text, file), READS_TEXT(text), NOTHING)
WRAP(int, puts, (const char *text), (text), READS_TEXT(text), NOTHING)
WRAP(ssize_t, getline, (char **line, size_t *room, FILE *file), (line, room, file), NOTHING,
     WRITES(*line, MOVED))
#define DELIMITED(name)                                                                            \
    WRAP(ssize_t, name, (char **line, size_t *room, int end, FILE *file), (line, room, end, file), \
         NOTHING, WRITES(*line, MOVED))
DELIMITED(getdelim)
DELIMITED(__getdelim)
