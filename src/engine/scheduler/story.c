/* Tells the steps of a replayed run in words. The launcher adds the source lines. */
#include "engine/scheduler/story.h"

#include "memory/symbols.h"
#include "pe/sites.h"
#include "sync/watch.h"

#include <stdarg.h>
#include <string.h>

static bool is_told(void) { return solo_config.scheduling == SOLO_REPLAYING; }

void solo_tell(const struct solo_call *call, const char *format, ...)
{
    if (!is_told()) return;
    struct solo_story_line line = {solo.me, solo_site_of(call->caller)};
    uint64_t *count = &solo_stage->run.story_count;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    /* A poll is told once. */
    for (uint64_t back = 1; back <= solo_min(*count, 4) && line.site; back++) {
        const struct solo_story_line *told = &solo_stage->story[(*count - back) % SOLO_STORY_LINES];
        if (told->pe != line.pe) break;
        if (told->site == line.site && strcmp(told->text, line.text) == 0 &&
            solo_player()->look_count)
            return;
    }
    solo_stage->story[(*count)++ % SOLO_STORY_LINES] = line;
}

static struct solo_phrase number(const struct solo_routine *routine, uint64_t bits)
{
    union {
        uint64_t bits;
        float narrow;
        double wide;
    } value = {bits};
    unsigned unused = 64 - 8 * (unsigned)solo_min(routine->size, sizeof bits);
    if (routine->type == SOLO_FLOAT || routine->type == SOLO_DOUBLE)
        return solo_phrase("%g", routine->size == 4 ? value.narrow : value.wide);
    return solo_is_signed(routine->type) ? solo_phrase("%ld", (int64_t)(bits << unused) >> unused)
                                         : solo_phrase("%lu", bits << unused >> unused);
}

static struct solo_phrase contents(const struct solo_access *access)
{
    uint64_t bits = 0;
    size_t bytes = solo_bytes_in(access->remote_span);
    if (bytes != access->call.routine->size || bytes > sizeof bits ||
        access->call.routine->type == SOLO_BYTES)
        return solo_phrase("%zu bytes", bytes);
    memcpy(&bits, access->local_span.start, bytes);
    return number(access->call.routine, bits);
}

static struct solo_phrase deed(const struct solo_access *access, bool has_result)
{
    const struct solo_routine *routine = access->call.routine;
    struct solo_phrase where = solo_phrase("%.100s on PE %d", solo_name_object(access->remote).text,
                                           access->target),
                       value = number(routine, access->value),
                       old = number(routine, access->fetched),
                       found = has_result && routine->traits & SOLO_FETCHING
                                   ? solo_phrase(", which was %.24s", old.text)
                                   : solo_phrase("%s", "");
    if (routine->family == SOLO_PUT)
        return solo_phrase("puts %.24s in %.120s%s", contents(access).text, where.text,
                           access->signal ? ", with a signal" : "");
    if (routine->family == SOLO_GET)
        return solo_phrase("gets %.24s from %.120s", has_result ? contents(access).text : "data",
                           where.text);
    switch (routine->op) {
    case SOLO_READ:
        return solo_phrase("fetches %.24s from %.120s", has_result ? old.text : "a value",
                           where.text);
    case SOLO_WRITE:
        return solo_phrase("sets %.120s to %.24s%.40s", where.text, value.text, found.text);
    case SOLO_SUM:
        return solo_phrase("adds %.24s to %.120s%.40s", value.text, where.text, found.text);
    case SOLO_COMPARE_SWAP:
        return solo_phrase(
            "%s %.24s for %.24s in %.90s%.40s",
            has_result && strcmp(old.text, number(routine, access->condition).text) == 0
                ? "swaps"
                : "tries to swap",
            number(routine, access->condition).text, value.text, where.text, found.text);
    default:
        return solo_phrase("%s %.24s into %.120s%.40s",
                           routine->op == SOLO_AND  ? "ands"
                           : routine->op == SOLO_OR ? "ors"
                                                    : "xors",
                           value.text, where.text, found.text);
    }
}

void solo_tell_access(const struct solo_access *access, uint32_t operation)
{
    if (!is_told()) return;
    solo_tell(&access->call, "%s%s", deed(access, !operation).text,
              operation ? " (in flight)" : "");
    if (operation)
        solo_stage->story[(solo_stage->run.story_count - 1) % SOLO_STORY_LINES].operation =
            operation;
}

void solo_tell_watch(const struct solo_watch *watch)
{
    const struct solo_routine *routine = watch->call.routine;
    if (!is_told() || !watch->count) return;
    bool failed =
        routine->traits & SOLO_TESTS && watch->result == (routine->op == SOLO_ANY ? SIZE_MAX : 0);
    const char *variable =
        (const char *)watch->ivars +
        (routine->op == SOLO_ANY && watch->result != SIZE_MAX ? watch->result * routine->size : 0);
    solo_tell(&watch->call, "sees %s in %s, %s",
              number(routine, solo_watch_load(routine->type, variable, 0)).text,
              solo_name_object(variable).text,
              failed                         ? "and its test fails"
              : routine->traits & SOLO_TESTS ? "and its test holds"
                                             : "and stops waiting");
}

void solo_tell_locking(const struct solo_locking *locking)
{
    if (is_told())
        solo_tell(&locking->call, "%s the lock at %s",
                  locking->call.routine->op == SOLO_CLEAR_LOCK ? "clears"
                  : locking->was_busy                          ? "fails to take"
                                                               : "takes",
                  solo_name_object(locking->lock).text);
}

void solo_tell_landing(uint32_t operation, const struct solo_access *access)
{
    if (!is_told()) return;
    /* One that lands before any other PE has done anything is told as one deed. */
    for (uint64_t back = 1; back <= solo_min(solo_stage->run.story_count, SOLO_STORY_LINES);
         back++) {
        struct solo_story_line *last =
            &solo_stage->story[(solo_stage->run.story_count - back) % SOLO_STORY_LINES];
        if (last->pe != solo.me || !last->operation) break;
        if (last->operation != operation) continue;
        snprintf(last->text, sizeof last->text, "%s", deed(access, true).text);
        return;
    }
    solo_tell(&access->call, "has its operation land only now: it %s", deed(access, true).text);
}
