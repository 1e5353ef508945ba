/* Lists of PE counts, such as 2,4,...,256. */
#include "options/counts.h"

#include <stdlib.h>
#include <string.h>

static bool add_count(struct scale_request *scale, long count)
{
    if (count < 1 || count > SOLO_MAX_PES || scale->count == SOLO_COUNT(scale->counts))
        return false;
    scale->counts[scale->count++] = (int)count;
    return true;
}

/* Dots go on by the ratio of the counts before them, or by their difference if there is none. */
static bool continue_to(struct scale_request *scale, long end)
{
    size_t known = scale->count;
    if (known < 2) return false;
    int a = scale->counts[known - 2], b = scale->counts[known - 1];
    bool multiplies = b % a == 0 && (known == 2 || scale->counts[known - 3] * b == a * a);
    if (b <= a || end <= b) return false;
    for (long count = b; (count = multiplies ? count * (b / a) : count + b - a) < end;)
        if (!add_count(scale, count)) return false;
    return true;
}

const char *counts_parse(struct scale_request *scale, const char *list)
{
    const char *expected = "up to 64 counts of PEs from 1 to 4096, such as 2,4,8 or 2,4,8,...,256";
    scale->count = 0;
    for (const char *word = list + strspn(list, ", "); *word; word += strspn(word, ", ")) {
        size_t dots =
            strncmp(word, "\u2026", strlen("\u2026")) == 0 ? strlen("\u2026") : strspn(word, ".");
        char *end;
        long count = strtol(word + dots + strspn(word + dots, ", "), &end, 10);
        if (dots == 1 || (dots && !continue_to(scale, count)) || !add_count(scale, count))
            return expected;
        word = end;
    }
    return scale->count ? NULL : expected;
}
