/* Hooks for libc's functions on wide characters. */
#include "intercept/libc/buffers.h"

#include <wchar.h>

static size_t wide(size_t count) { return solo_product(count, sizeof(wchar_t)); }

static size_t text_bytes(const void *text, size_t most)
{
    return shmemx_race_port.on && text ? wide(solo_min(wcsnlen(text, most) + 1, most)) : 0;
}

static size_t compared(const void *first, const void *second, size_t most)
{
    const wchar_t *a = first, *b = second;
    size_t count = 0;
    while (count < most && a[count] && a[count] == b[count]) count++;
    return wide(solo_min(count + 1, most));
}

#define WHOLE(text) text_bytes(text, SIZE_MAX / sizeof(wchar_t))
#define UP_TO_RESULT(otherwise) (result ? SIZE(result - a) + wide(1) : (otherwise))
#define COPY(name) LIBC(name, READS(b, wide(SIZE(c))); WRITES(a, wide(SIZE(c))))
#define COPY_TEXT(name) LIBC(name, READS(b, WHOLE(b)); WRITES(a, WHOLE(a)))
#define COPY_SOME(name) \
    LIBC(name, READS(b, text_bytes(b, SIZE(c))); WRITES(a, text_bytes(a, SIZE(c))))
#define COMPARE(name, most) \
    LIBC(name, READS(a, compared(a, b, most)); READS(b, compared(a, b, most)))
#define READ(name) LIBC(name, READS(a, WHOLE(a)))
#define READ_BOTH(name) LIBC(name, READS(a, WHOLE(a)); READS(b, WHOLE(b)))
#define PARSE_REAL(returns, name)                                            \
    WRAP(returns, name, (const void *text, void *end), (text, end), NOTHING, \
         READS(text, WHOLE(text)))

COPY(wmemcpy)
COPY(wmemmove)
COPY(wmempcpy)
COPY_TEXT(wcscpy)
COPY_TEXT(wcpcpy)
COPY_TEXT(wcscat)
COPY_SOME(wcsncpy)
COPY_SOME(wcpncpy)
COPY_SOME(wcsncat)
COPY_SOME(wcslcpy)
COPY_SOME(wcslcat)
COPY_SOME(wcsxfrm)
COMPARE(wcscmp, SIZE_MAX)
COMPARE(wcsncmp, SIZE(c))
COMPARE(wcscasecmp, SIZE_MAX)
COMPARE(wcsncasecmp, SIZE(c))
READ(wcslen)
READ(wcsdup)
READ(wcsrchr)
READ(wcstol)
READ(wcstoul)
READ(wcstoll)
READ(wcstoull)
READ(wcstoimax)
READ(wcstoumax)
READ(fputws)
READ_BOTH(wcscoll)
READ_BOTH(wcsstr)
READ_BOTH(wcspbrk)
READ_BOTH(wcsspn)
READ_BOTH(wcscspn)
PARSE_REAL(float, wcstof)
PARSE_REAL(double, wcstod)
PARSE_REAL(long double, wcstold)
LIBC(wmemset, WRITES(a, wide(SIZE(c))))
LIBC(wmemcmp, READS(a, wide(SIZE(c))); READS(b, wide(SIZE(c))))
LIBC(wmemchr, READS(a, UP_TO_RESULT(wide(SIZE(c)))))
LIBC(wcschr, READS(a, UP_TO_RESULT(WHOLE(a))))
LIBC(wcschrnul, READS(a, UP_TO_RESULT(0)))
LIBC(wcsnlen, READS(a, text_bytes(a, SIZE(b))))
LIBC(wcstok, READS(result, WHOLE(result)))
LIBC(fgetws, WRITES(result, WHOLE(result)))
LIBC(wcsftime, WRITES(a, wide(SIZE(result))))
LIBC(mbstowcs, READS(b, solo_string_bytes(b, a ? SIZE(c) : SIZE_MAX));
     WRITES(a, wide(COUNT(result))))
LIBC(wcstombs, READS(b, a ? text_bytes(b, SIZE(c)) : WHOLE(b)); WRITES(a, COUNT(result)))
LIBC(mbrtowc, READS(b, COUNT(result)); WRITES(a, COUNT(result) ? wide(1) : 0))
LIBC(wcrtomb, WRITES(a, COUNT(result)))
