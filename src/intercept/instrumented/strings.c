/* Hooks for libc's functions on memory and strings, for sorting, and for allocation. */
#include "intercept/instrumented/hooks.h"

#include <ctype.h>
#include <time.h>

size_t solo_hook_string(const char *text, size_t most)
{
    /* Not strnlen, which would come back here. */
    const volatile char *byte = text;
    size_t count = 0;
    while (shmemx_race_port.on && byte && count < most && byte[count++]) {}
    return count;
}

#define COPIES(read, written) (READS(source, read), WRITES(dest, written))
#define LENGTH(text) solo_hook_string(text, SIZE_MAX)
#define COPY(name, TYPE, read)                                                                 \
    WRAP(TYPE *, name, (TYPE * dest, const TYPE *source, size_t bytes), (dest, source, bytes), \
         COPIES(read, bytes), NOTHING)
#define COPY_TEXT(name)                                                  \
    WRAP(char *, name, (char *dest, const char *source), (dest, source), \
         COPIES(LENGTH(source), LENGTH(source)), NOTHING)

COPY(memcpy, void, bytes)
COPY(memmove, void, bytes)
COPY(mempcpy, void, bytes)
COPY(strncpy, char, solo_hook_string(source, bytes))
COPY(stpncpy, char, solo_hook_string(source, bytes))
COPY_TEXT(strcpy)
COPY_TEXT(stpcpy)
WRAP(void *, memccpy, (void *dest, const void *source, int byte, size_t bytes),
     (dest, source, byte, bytes), NOTHING,
     bytes = result ? (size_t)((char *)result - (char *)dest) : bytes;
     COPIES(bytes, bytes))
WRAP(void *, memset, (void *dest, int byte, size_t bytes), (dest, byte, bytes), WRITES(dest, bytes),
     NOTHING)
WRAP_VOID(bcopy, (const void *source, void *dest, size_t bytes), (source, dest, bytes),
          COPIES(bytes, bytes))
WRAP_VOID(bzero, (void *dest, size_t bytes), (dest, bytes), WRITES(dest, bytes))
WRAP_VOID(explicit_bzero, (void *dest, size_t bytes), (dest, bytes), WRITES(dest, bytes))

#define APPEND(name, parameters, arguments, most)                          \
    WRAP(char *, name, parameters, arguments, size_t kept = LENGTH(dest);  \
         READS(dest, kept), READS(source, solo_hook_string(source, most)); \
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
     hook_forget(result, LENGTH(result)))
WRAP(char *, strndup, (const char *text, size_t most), (text, most),
     READS(text, solo_hook_string(text, most)), hook_forget(result, LENGTH(result)))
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
PARSE_REAL(float, strtof)
PARSE_REAL(double, strtod)
PARSE_REAL(long double, strtold)
PARSE_SIMPLY(int, atoi, __real_strtol(text, &stop, 10))
PARSE_SIMPLY(long, atol, __real_strtol(text, &stop, 10))
PARSE_SIMPLY(long long, atoll, __real_strtol(text, &stop, 10))
PARSE_SIMPLY(double, atof, __real_strtod(text, &stop))
WRAP(size_t, strftime, (char *dest, size_t most, const char *format, const struct tm *time),
     (dest, most, format, time), READS_TEXT(format), WRITES(dest, result ? result + 1 : 0))

/* Searching touches the array only in the program's own comparison. */
WRAP_VOID(qsort, (void *array, size_t count, size_t size, void *compare),
          (array, count, size, compare), WRITES(array, count > 1 ? count * size : 0))
WRAP_VOID(qsort_r, (void *array, size_t count, size_t size, void *compare, void *state),
          (array, count, size, compare, state), WRITES(array, count > 1 ? count * size : 0))

WRAP(void *, malloc, (size_t bytes), (bytes), NOTHING, hook_forget(result, bytes))
WRAP(void *, calloc, (size_t count, size_t size), (count, size), NOTHING,
     hook_forget(result, count *size))
WRAP(void *, realloc, (void *block, size_t bytes), (block, bytes), NOTHING,
     hook_forget(result, bytes))
WRAP(void *, aligned_alloc, (size_t alignment, size_t bytes), (alignment, bytes), NOTHING,
     hook_forget(result, bytes))
WRAP(int, posix_memalign, (void **block, size_t alignment, size_t bytes), (block, alignment, bytes),
     NOTHING, hook_forget(result ? NULL : *block, bytes))

/* Newer clangs call these in place of the first three. */
SOLO_EXPORT void *__tsan_memcpy(void *, const void *, size_t)
    __attribute__((alias("__wrap_memcpy")));
SOLO_EXPORT void *__tsan_memmove(void *, const void *, size_t)
    __attribute__((alias("__wrap_memmove")));
SOLO_EXPORT void *__tsan_memset(void *, int, size_t) __attribute__((alias("__wrap_memset")));
