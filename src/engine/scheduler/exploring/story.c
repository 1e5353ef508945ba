/* Tells the steps of a replayed run in words. */
#include "engine/scheduler/exploring/story.h"

#include "memory/symbols.h"
#include "pe/sites.h"
#include "sync/watch.h"

#include <stdarg.h>
#include <string.h>

static struct solo_story_line *add_line(enum solo_story_kind kind, solo_site site, const char *text)
{
    static struct solo_story_line spare;
    if (kind != SOLO_TOLD_ISSUE) solo_tell_issues();
    uint32_t *count = &solo_scheduler->run.story_count;
    /* The last place is kept for the end. */
    bool has_room = *count < SOLO_STORY_LINES - (kind == SOLO_TOLD_END ? 0 : 1);
    struct solo_story_line *line = has_room ? &solo_record()->story[(*count)++] : &spare;
    *line =
        (struct solo_story_line){.id = solo_this_actor->id, .kind = (uint8_t)kind, .site = site};
    snprintf(line->text, sizeof line->text, "%.*s", (int)sizeof line->text - 1, text);
    return line;
}

void solo_tell(const struct solo_call *call, enum solo_story_kind kind, const char *format, ...)
{
    if (!solo_is_telling()) return;
    struct solo_phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    add_line(kind, solo_site_of(call->caller), phrase.text);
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

static struct solo_phrase atomic_deed(const struct solo_access *access, const char *where,
                                      bool has_result)
{
    const struct solo_routine *routine = access->call.routine;
    struct solo_phrase value = number(routine, access->value);
    struct solo_phrase old = number(routine, access->fetched), found = {""};
    struct solo_phrase expected = number(routine, access->condition);
    if (has_result && routine->traits & SOLO_FETCHING)
        found = solo_phrase(", which was %.24s", old.text);
    switch (routine->op) {
    case SOLO_READ:
        return solo_phrase("fetches %.24s from %.120s", has_result ? old.text : "a value", where);
    case SOLO_WRITE: return solo_phrase("sets %.120s to %.24s%.40s", where, value.text, found.text);
    case SOLO_SUM: return solo_phrase("adds %.24s to %.120s%.40s", value.text, where, found.text);
    case SOLO_COMPARE_SWAP:
        if (has_result && strcmp(old.text, expected.text) == 0)
            return solo_phrase("changes %.100s from %.24s to %.24s", where, old.text, value.text);
        return solo_phrase("tries to change %.80s from %.24s to %.24s%s%.24s", where, expected.text,
                           value.text, has_result ? ", but it is " : "",
                           has_result ? old.text : "");
    default:
        return solo_phrase("%s %.24s into %.120s%.40s",
                           routine->op == SOLO_AND  ? "ands"
                           : routine->op == SOLO_OR ? "ors"
                                                    : "xors",
                           value.text, where, found.text);
    }
}

static struct solo_phrase where_of(const struct solo_access *access)
{
    const void *object = solo_is_only_signal(access) ? access->signal : access->remote;
    return solo_phrase("%.100s on PE %d", solo_name_object(object).text, access->target);
}

static struct solo_phrase deed(const struct solo_access *access, bool has_result)
{
    struct solo_phrase where = where_of(access);
    if (solo_is_only_signal(access)) return solo_phrase("signals %.120s", where.text);
    switch (access->call.routine->family) {
    case SOLO_PUT:
        return solo_phrase("puts %.24s in %.120s%s", contents(access).text, where.text,
                           access->signal ? ", with a signal" : "");
    case SOLO_GET:
        return solo_phrase("gets %.24s from %.120s", has_result ? contents(access).text : "data",
                           where.text);
    default: return atomic_deed(access, where.text, has_result);
    }
}

static struct solo_story_line *add_access(enum solo_story_kind kind,
                                          const struct solo_access *access, const char *text)
{
    const struct solo_routine *routine = access->call.routine;
    struct solo_story_line *line = add_line(kind, solo_site_of(access->call.caller), text);
    line->footprint = solo_access_footprint(access);
    line->context = solo_context_number(access->context);
    line->is_get = routine->family == SOLO_GET || routine->traits & SOLO_FETCHING;
    line->is_nonblocking = routine->traits & SOLO_NONBLOCKING;
    line->is_signal = solo_is_only_signal(access);
    return line;
}

void solo_tell_issues(void)
{
    for (int i = 0; solo_is_telling() && i < solo_own_pending.count; i++) {
        struct solo_deferred *deferred = solo_deferred_at(&solo_own_pending, i);
        if (deferred->is_told || deferred->step.landed_early) continue;
        deferred->is_told = true;
        add_access(SOLO_TOLD_ISSUE, &deferred->access, deed(&deferred->access, false).text)->id =
            deferred->step.id;
    }
}

void solo_tell_landing(const struct solo_deferred *deferred, bool source_has_changed)
{
    if (!solo_is_telling()) return;
    const struct solo_access *access = &deferred->access;
    enum solo_family family = access->call.routine->family;
    struct solo_phrase what = solo_phrase("%s %.120s",
                                          solo_is_only_signal(access) ? "signal to"
                                          : family == SOLO_PUT        ? "put to"
                                          : family == SOLO_GET        ? "get from"
                                                                      : "atomic on",
                                          where_of(access).text);
    struct solo_story_line *line = add_access(SOLO_TOLD_LANDING, access, what.text);
    line->id = deferred->step.id;
    line->source_has_changed = source_has_changed;
}

void solo_tell_access(const struct solo_access *access)
{
    if (solo_is_telling() && !solo_this_actor->persistence)
        add_access(SOLO_TOLD_ACCESS, access, deed(access, true).text);
}

void solo_tell_order(const struct solo_order *order)
{
    if (!solo_is_telling() || order->is_implied || !order->call.caller ||
        solo_this_actor->persistence)
        return;
    struct solo_story_line *line = add_line(
        order->is_fence ? SOLO_TOLD_FENCE : SOLO_TOLD_QUIET, solo_site_of(order->call.caller),
        solo_phrase("calls %s", order->call.routine->name).text);
    line->context = solo_order_context(order);
}

void solo_tell_watch(const struct solo_watch *watch)
{
    const struct solo_routine *routine = watch->call.routine;
    if (!solo_is_telling() || !watch->count) return;
    bool tests = routine->traits & SOLO_TESTS;
    bool has_failed = watch->result == (routine->op == SOLO_ANY ? SIZE_MAX : 0);
    if (tests && has_failed && solo_this_actor->persistence) return;
    size_t index = has_failed                 ? 0
                   : routine->op == SOLO_ANY  ? watch->result
                   : routine->op == SOLO_SOME ? watch->indices[0]
                                              : 0;
    const char *variable = (const char *)watch->ivars + index * routine->size;
    struct solo_phrase text =
        solo_phrase("sees %.24s in %.100s, %s",
                    number(routine, solo_watch_load(routine->type, variable, 0)).text,
                    solo_name_object(variable).text,
                    !tests       ? "and stops waiting"
                    : has_failed ? "and its test fails"
                                 : "and its test holds");
    add_line(SOLO_TOLD_WAIT, solo_site_of(watch->call.caller), text.text)->footprint =
        solo_footprint_of(watch->ivars, watch->count * routine->size, solo.me, SOLO_EFFECT_READ);
}

void solo_tell_locking(const struct solo_locking *locking)
{
    if (!solo_is_telling() || (locking->was_busy && solo_this_actor->persistence)) return;
    solo_tell(&locking->call, SOLO_TOLD_OTHER, "%s the lock at %s",
              locking->call.routine->op == SOLO_CLEAR_LOCK ? "clears"
              : locking->was_busy                          ? "fails to take"
                                                           : "takes",
              solo_name_object(locking->lock).text);
}

void solo_tell_choice(const struct solo_actor *actor, enum solo_choice_kind kind)
{
    static const char *const texts[SOLO_CHOICE_KINDS] = {
        [SOLO_CHOICE_INDEX] = "is given another of the indices that are ready",
        [SOLO_CHOICE_ORDER] = "is given the ready indices in another order",
        [SOLO_CHOICE_GET_ORDER] = "reads the end of its get before the start",
        [SOLO_CHOICE_EARLY_DEST] = "writes to the other members' dest as soon as it enters",
        [SOLO_CHOICE_PATIENCE] = "polls again and again, while the others are slow",
        [SOLO_CHOICE_WAITER] = "wakes another of the threads that wait",
    };
    if (solo_is_telling())
        add_line(SOLO_TOLD_CHOICE, actor->next.site, texts[kind])->choice_kind = (uint8_t)kind;
}
