/* Hooks for libc's functions on memory and strings, for sorting, and for allocation. */
#include "intercept/libc/buffers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

size_t solo_string_bytes(const char *text, size_t most)
{
    return shmemx_race_port.on && text ? solo_min(strnlen(text, most) + 1, most) : 0;
}

#define COPIES(read, written) (READS(source, read), WRITES(dest, written))

#define COPY(name, TYPE, read)                                                                 \
    WRAP(TYPE *, name, (TYPE * dest, const TYPE *source, size_t bytes), (dest, source, bytes), \
         COPIES(read, bytes), NOTHING)
#define COPY_TEXT(name)                                                  \
    WRAP(char *, name, (char *dest, const char *source), (dest, source), \
         COPIES(LENGTH(source), LENGTH(source)), NOTHING)

COPY(memcpy, void, bytes)
COPY(memmove, void, bytes)
COPY(mempcpy, void, bytes)
COPY(strncpy, char, solo_string_bytes(source, bytes))
COPY(stpncpy, char, solo_string_bytes(source, bytes))
COPY_TEXT(strcpy)
COPY_TEXT(stpcpy)
WRAP(void *, memccpy, (void *dest, const void *source, int byte, size_t bytes),
     (dest, source, byte, bytes), NOTHING,
     bytes = result ? (size_t)((char *)result - (char *)dest) : bytes;
     COPIES(bytes, bytes))
WRAP(void *, memset, (void *dest, int byte, size_t bytes), (dest, byte, bytes), WRITES(dest, bytes),
     NOTHING)
LIBC(bcopy, READS(a, SIZE(c)); WRITES(b, SIZE(c)))
LIBC(bzero, WRITES(a, SIZE(b)))
LIBC(explicit_bzero, WRITES(a, SIZE(b)))

#define APPEND(name, parameters, arguments, most)                           \
    WRAP(char *, name, parameters, arguments, size_t kept = LENGTH(dest);   \
         READS(dest, kept), READS(source, solo_string_bytes(source, most)); \
         if (kept) WRITES(dest + kept - 1, LENGTH(dest + kept - 1)))
APPEND(strcat, (char *dest, const char *source), (dest, source), SIZE_MAX)
APPEND(strncat, (char *dest, const char *source, size_t most), (dest, source, most), most)

/* A comparison reads as far as the first difference. */
static size_t compared(const char *a, const char *b, size_t most, bool folds_case)
{
    size_t count = 0;
    while (shmemx_race_port.on && count < most) {
        int x = (unsigned char)a[count], y = (unsigned char)b[count];
        count++;
        if (!x || (folds_case ? tolower(x) != tolower(y) : x != y)) break;
    }
    return count;
}
#define READS_BOTH(count)  \
    size_t both = (count); \
    READS(a, both);        \
    READS(b, both)
#define COMPARE(name, bounded, folds_case)                                        \
    WRAP(int, name, (const char *a, const char *b), (a, b),                       \
         READS_BOTH(compared(a, b, SIZE_MAX, folds_case)), NOTHING)               \
    WRAP(int, bounded, (const char *a, const char *b, size_t most), (a, b, most), \
         READS_BOTH(compared(a, b, most, folds_case)), NOTHING)
COMPARE(strcmp, strncmp, false)
COMPARE(strcasecmp, strncasecmp, true)
WRAP(int, memcmp, (const void *a, const void *b, size_t bytes), (a, b, bytes), READS_BOTH(bytes),
     NOTHING)
WRAP(int, bcmp, (const void *a, const void *b, size_t bytes), (a, b, bytes), READS_BOTH(bytes),
     NOTHING)
WRAP(int, strcoll, (const char *a, const char *b), (a, b), READS_TEXT(a); READS_TEXT(b), NOTHING)

#define UP_TO(found, more, otherwise) \
    ((found) ? (size_t)((const char *)(found) - (const char *)text) + (more) : (otherwise))
WRAP(size_t, strlen, (const char *text), (text), NOTHING, READS(text, result + 1))
WRAP(size_t, strnlen, (const char *text, size_t most), (text, most), NOTHING,
     READS(text, solo_min(result + 1, most)))
WRAP(char *, strdup, (const char *text), (text), READS_TEXT(text),
     solo_note_allocated(result, LENGTH(result)))
WRAP(char *, strndup, (const char *text, size_t most), (text, most),
     READS(text, solo_string_bytes(text, most)), solo_note_allocated(result, LENGTH(result)))
WRAP(char *, strchr, (const char *text, int byte), (text, byte), NOTHING,
     READS(text, UP_TO(result, 1, LENGTH(text))))
WRAP(char *, strrchr, (const char *text, int byte), (text, byte), READS_TEXT(text), NOTHING)
WRAP(void *, memchr, (const void *text, int byte, size_t bytes), (text, byte, bytes), NOTHING,
     READS(text, UP_TO(result, 1, bytes)))
WRAP(void *, memrchr, (const char *text, int byte, size_t bytes), (text, byte, bytes), NOTHING,
     READS(result ? result : text, bytes - UP_TO(result, 0, 0)))
WRAP(void *, memmem, (const void *text, size_t bytes, const void *part, size_t length),
     (text, bytes, part, length), READS(part, length), READS(text, UP_TO(result, length, bytes)))
#define SEARCH(returns, name, read)                                                           \
    WRAP(returns, name, (const char *text, const char *part), (text, part), READS_TEXT(part), \
         READS(text, read))
SEARCH(char *, strstr, UP_TO(result, LENGTH(part) - 1, LENGTH(text)))
SEARCH(char *, strcasestr, UP_TO(result, LENGTH(part) - 1, LENGTH(text)))
SEARCH(char *, strpbrk, UP_TO(result, 1, LENGTH(text)))
SEARCH(size_t, strspn, result + 1)
SEARCH(size_t, strcspn, result + 1)

/* A token's end is written, unless it was the text's own, which cannot be told afterwards. */
#define TOKEN(name, parameters, arguments)                       \
    WRAP(char *, name, parameters, arguments, READS_TEXT(ends);  \
         size_t before = LENGTH(first), READS_TEXT(result);      \
         if (result && result + LENGTH(result) < first + before) \
             WRITES(result + LENGTH(result) - 1, 1))
TOKEN(strtok, (char *first, const char *ends), (first, ends))
TOKEN(strtok_r, (char *first, const char *ends, char **state), (first, ends, state))

#define PARSE(returns, name, parameters, arguments)                       \
    WRAP(returns, name, parameters, arguments, char *stop = (char *)text, \
         READS(text, (size_t)(stop - text) + 1);                          \
         if (end) *end = stop)
#define PARSE_INTEGER(returns, name)                                                    \
    PARSE(returns, name, (const char *text, char **end, int base), (text, &stop, base)) \
    PARSE(returns, __isoc23_##name, (const char *text, char **end, int base), (text, &stop, base))
#define PARSE_REAL(returns, name) \
    PARSE(returns, name, (const char *text, char **end), (text, &stop))
/* These read what their fuller forms do. */
#define PARSE_SIMPLY(returns, name, fuller)                     \
    WRAP(returns, name, (const char *text), (text), char *stop; \
         (void)(fuller), READS(text, (size_t)(stop - text) + 1))
PARSE_INTEGER(long, strtol)
PARSE_INTEGER(unsigned long, strtoul)
PARSE_INTEGER(long long, strtoll)
PARSE_INTEGER(unsigned long long, strtoull)
PARSE_INTEGER(intmax_t, strtoimax)
PARSE_INTEGER(uintmax_t, strtoumax)
PARSE_INTEGER(long long, strtoq)
PARSE_INTEGER(unsigned long long, strtouq)
PARSE_REAL(float, strtof)
PARSE_REAL(double, strtod)
PARSE_REAL(long double, strtold)
PARSE_SIMPLY(int, atoi, strtol(text, &stop, 10))
PARSE_SIMPLY(long, atol, strtol(text, &stop, 10))
PARSE_SIMPLY(long long, atoll, strtol(text, &stop, 10))
PARSE_SIMPLY(double, atof, strtod(text, &stop))
#define IN_LOCALE(returns, name) \
    PARSE(returns, name, (const char *text, char **end, void *locale), (text, &stop, locale))
#define INTEGER_IN_LOCALE(returns, name)                                         \
    PARSE(returns, name, (const char *text, char **end, int base, void *locale), \
          (text, &stop, base, locale))
IN_LOCALE(float, strtof_l)
IN_LOCALE(double, strtod_l)
IN_LOCALE(long double, strtold_l)
INTEGER_IN_LOCALE(long, strtol_l)
INTEGER_IN_LOCALE(long, strtoul_l)
INTEGER_IN_LOCALE(long, strtoll_l)
INTEGER_IN_LOCALE(long, strtoull_l)

#define PRINT_REAL(name, TYPE)                                                 \
    WRAP(int, name, (char *dest, size_t most, const char *format, TYPE value), \
         (dest, most, format, value), NOTHING, WRITES(dest, solo_string_bytes(dest, most)))
PRINT_REAL(strfromf, float)
PRINT_REAL(strfromd, double)
PRINT_REAL(strfroml, long double)
WRAP(char *, gcvt, (double value, int digits, char *dest), (value, digits, dest), NOTHING,
     WRITES_TEXT(dest))
#define SPLIT_REAL(name, TYPE, PART) \
    WRAP(TYPE, name, (TYPE value, PART * part), (value, part), NOTHING, WRITES(part, sizeof *part))
SPLIT_REAL(frexp, double, int)
SPLIT_REAL(frexpf, float, int)
SPLIT_REAL(modf, double, double)
SPLIT_REAL(modff, float, float)
#define SINE_AND_COSINE(name, TYPE)                                                              \
    WRAP(char *, name, (TYPE angle, TYPE * sine, TYPE * cosine), (angle, sine, cosine), NOTHING, \
         (WRITES(sine, sizeof *sine), WRITES(cosine, sizeof *cosine)))
SINE_AND_COSINE(sincos, double)
SINE_AND_COSINE(sincosf, float)
WRAP(double, erand48, (short *state), (state), NOTHING, WRITES(state, 3 * sizeof *state))
WRAP(size_t, strftime, (char *dest, size_t most, const char *format, const struct tm *time),
     (dest, most, format, time), READS_TEXT(format), WRITES(dest, result ? result + 1 : 0))

/* Searching touches the array only in the program's own comparison. */
LIBC(qsort, WRITES(a, SIZE(b) > 1 ? SIZE(b) * SIZE(c) : 0))
LIBC(qsort_r, WRITES(a, SIZE(b) > 1 ? SIZE(b) * SIZE(c) : 0))

WRAP(void *, malloc, (size_t bytes), (bytes), NOTHING, solo_note_allocated(result, bytes))
WRAP(void *, calloc, (size_t count, size_t size), (count, size), NOTHING,
     solo_note_allocated(result, count *size))
LIBC(realloc, solo_note_allocated(result, SIZE(b)))
LIBC(reallocarray, solo_note_allocated(result, SIZE(b) * SIZE(c)))
LIBC(memalign, solo_note_allocated(result, SIZE(b)))
LIBC(valloc, solo_note_allocated(result, SIZE(a)))
WRAP(void *, aligned_alloc, (size_t alignment, size_t bytes), (alignment, bytes), NOTHING,
     solo_note_allocated(result, bytes))
WRAP(int, posix_memalign, (void **block, size_t alignment, size_t bytes), (block, alignment, bytes),
     NOTHING, solo_note_allocated(result ? NULL : *block, bytes))

LIBC(strlcpy, READS_TEXT(b); WRITES(a, solo_string_bytes(a, SIZE(c))))
LIBC(strlcat, READS_TEXT(b); WRITES(a, solo_string_bytes(a, SIZE(c))))
LIBC(strchrnul, READS(a, SIZE(result - a) + 1))
LIBC(rawmemchr, READS(a, SIZE(result - a) + 1))
LIBC(index, READS(a, result ? SIZE(result - a) + 1 : LENGTH(a)))
LIBC(rindex, READS_TEXT(a))
LIBC(strsep, READS_TEXT(b); READS_TEXT(result); WRITES(a, sizeof a);
     if (*(char **)a) WRITES(*(char **)a - 1, 1))
LIBC(strverscmp, READS(a, compared(a, b, SIZE_MAX, false));
     READS(b, compared(a, b, SIZE_MAX, false)))
LIBC(strcasecmp_l, READS(a, compared(a, b, SIZE_MAX, true));
     READS(b, compared(a, b, SIZE_MAX, true)))
LIBC(strncasecmp_l, READS(a, compared(a, b, SIZE(c), true));
     READS(b, compared(a, b, SIZE(c), true)))
LIBC(strcoll_l, READS_TEXT(a); READS_TEXT(b))
LIBC(strxfrm, READS_TEXT(b); WRITES(a, solo_min(SIZE(result) + 1, SIZE(c))))
LIBC(strxfrm_l, READS_TEXT(b); WRITES(a, solo_min(SIZE(result) + 1, SIZE(c))))
LIBC(strftime_l, READS_TEXT(c); WRITES(a, result ? SIZE(result) + 1 : 0))
LIBC(strptime, READS(a, result ? SIZE(result - a) : 0); READS_TEXT(b))
LIBC(strerror_r, WRITES(b, result == b ? LENGTH(b) : 0))
LIBC(__xpg_strerror_r, WRITES(b, solo_string_bytes(b, SIZE(c))))
LIBC(strfry, WRITES_TEXT(a))
LIBC(memfrob, WRITES(a, SIZE(b)))
LIBC(swab, READS(a, COUNT(c)); WRITES(b, COUNT(c)))
LIBC(__memcmpeq, READS(a, SIZE(c)); READS(b, SIZE(c)))
LIBC(basename, READS_TEXT(a))
LIBC(__xpg_basename, READS_TEXT(a))
LIBC(dirname, READS_TEXT(a))
LIBC(fnmatch, READS_TEXT(a); READS_TEXT(b))
LIBC(regcomp, READS_TEXT(b))
LIBC(regexec, READS_TEXT(b))

/* What fortified code calls. */
#define CHECKED_COPY(name) LIBC(__##name##_chk, READS(b, SIZE(c)); WRITES(a, SIZE(c)))
#define CHECKED_TEXT(name, most)                               \
    LIBC(__##name##_chk, READS(b, solo_string_bytes(b, most)); \
         WRITES(a, solo_string_bytes(a, most)))
CHECKED_COPY(memcpy)
CHECKED_COPY(memmove)
CHECKED_COPY(mempcpy)
CHECKED_TEXT(strcpy, SIZE_MAX)
CHECKED_TEXT(stpcpy, SIZE_MAX)
CHECKED_TEXT(strcat, SIZE_MAX)
CHECKED_TEXT(strncpy, SIZE(c))
CHECKED_TEXT(stpncpy, SIZE(c))
CHECKED_TEXT(strncat, SIZE(c))
CHECKED_TEXT(strlcpy, SIZE(c))
CHECKED_TEXT(strlcat, SIZE(c))
LIBC(__memset_chk, WRITES(a, SIZE(c)))
LIBC(__explicit_bzero_chk, WRITES(a, SIZE(b)))
