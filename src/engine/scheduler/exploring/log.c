/* Logs the steps of a replayed run in words. */
#include "engine/scheduler/exploring/log.h"

#include "memory/symbols.h"
#include "pe/debugger.h"
#include "pe/sites.h"
#include "sync/watch.h"

#include <stdarg.h>
#include <string.h>

static struct solo_log_entry *add_line(enum solo_log_kind kind, solo_site site, const char *text)
{
    static struct solo_log_entry spare;
    if (kind != SOLO_LOGGED_ISSUE) solo_log_issues();
    uint32_t *count = &solo_scheduler->run.log_length;
    /* The last place is kept for the end. */
    bool has_room = *count < SOLO_MOST_LOG_ENTRIES - (kind == SOLO_LOGGED_END ? 0 : 1);
    struct solo_log_entry *line = has_room ? &solo_record()->log[(*count)++] : &spare;
    *line = (struct solo_log_entry){.id = solo_this_actor->id, .kind = (uint8_t)kind, .site = site};
    snprintf(line->text, sizeof line->text, "%.*s", (int)sizeof line->text - 1, text);
    if (has_room && *count == solo_scheduler->plan.stop_at) {
        solo_debugger_claim();
        solo_debugger_stop(site);
    }
    return line;
}

void solo_log(const struct solo_call *call, enum solo_log_kind kind, const char *format, ...)
{
    if (!solo_is_logging()) return;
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
    return solo_phrase("%.100s on PE %d", solo_name_element(object).text, access->target);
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

static struct solo_log_entry *add_access(enum solo_log_kind kind, const struct solo_access *access,
                                         const char *text)
{
    const struct solo_routine *routine = access->call.routine;
    struct solo_log_entry *line = add_line(kind, solo_site_of(access->call.caller), text);
    line->footprint = solo_access_footprint(access);
    line->context = solo_context_number(access->context);
    line->is_get = routine->family == SOLO_GET || routine->traits & SOLO_FETCHING;
    line->is_nonblocking = routine->traits & SOLO_NONBLOCKING;
    line->is_signal = solo_is_only_signal(access);
    return line;
}

/* A transfer may land in parts. The first stands for the whole. */
static struct solo_phrase issue_of(const struct solo_deferred *deferred)
{
    const struct solo_access *access = &deferred->access;
    const struct solo_routine *routine = access->call.routine;
    if (routine->family != SOLO_PUT || solo_is_only_signal(access) ||
        deferred->whole_bytes == solo_bytes_in(access->remote_span))
        return deed(access, false);
    return solo_phrase("puts %s%zu bytes in %.120s",
                       deferred->step.id.part > 1 ? "a later part of its " : "",
                       deferred->whole_bytes, where_of(access).text);
}

void solo_log_issues(void)
{
    for (int i = 0; solo_is_logging() && i < solo_own_pending.count; i++) {
        struct solo_deferred *deferred = solo_deferred_at(&solo_own_pending, i);
        if (deferred->is_logged || deferred->step.landed_early) continue;
        deferred->is_logged = true;
        add_access(SOLO_LOGGED_ISSUE, &deferred->access, issue_of(deferred).text)->id =
            deferred->step.id;
    }
}

void solo_log_landing(const struct solo_deferred *deferred, bool source_has_changed)
{
    if (!solo_is_logging()) return;
    const struct solo_access *access = &deferred->access;
    enum solo_family family = access->call.routine->family;
    struct solo_phrase what = solo_phrase("%s %.120s",
                                          solo_is_only_signal(access) ? "signal to"
                                          : family == SOLO_PUT        ? "put to"
                                          : family == SOLO_GET        ? "get from"
                                                                      : "atomic on",
                                          where_of(access).text);
    struct solo_log_entry *line = add_access(SOLO_LOGGED_LANDING, access, what.text);
    line->id = deferred->step.id;
    line->source_has_changed = source_has_changed;
}

void solo_log_access(const struct solo_access *access)
{
    if (solo_is_logging() && !solo_this_actor->running_alone)
        add_access(SOLO_LOGGED_ACCESS, access, deed(access, true).text);
}

void solo_log_order(const struct solo_order *order)
{
    if (!solo_is_logging() || order->is_implied || !order->call.caller ||
        solo_this_actor->running_alone)
        return;
    struct solo_log_entry *line = add_line(order->is_fence ? SOLO_LOGGED_FENCE : SOLO_LOGGED_QUIET,
                                           solo_site_of(order->call.caller),
                                           solo_phrase("calls %s", order->call.routine->name).text);
    line->context = solo_order_context(order);
}

void solo_log_watch(const struct solo_watch *watch)
{
    const struct solo_routine *routine = watch->call.routine;
    if (!solo_is_logging() || !watch->count) return;
    bool tests = routine->traits & SOLO_TESTS;
    bool has_failed = watch->result == (routine->op == SOLO_ANY ? SIZE_MAX : 0);
    if (tests && has_failed && solo_this_actor->running_alone) return;
    size_t index = has_failed                 ? 0
                   : routine->op == SOLO_ANY  ? watch->result
                   : routine->op == SOLO_SOME ? watch->indices[0]
                                              : 0;
    const char *variable = (const char *)watch->ivars + index * routine->size;
    struct solo_phrase text =
        solo_phrase("sees %.24s in %.100s, %s",
                    number(routine, solo_watch_load(routine->type, variable, 0)).text,
                    solo_name_element(variable).text,
                    !tests       ? "and stops waiting"
                    : has_failed ? "and its test fails"
                                 : "and its test holds");
    add_line(SOLO_LOGGED_WAIT, solo_site_of(watch->call.caller), text.text)->footprint =
        solo_footprint_of(watch->ivars, watch->count * routine->size, solo.me, SOLO_EFFECT_READ);
}

void solo_log_locking(const struct solo_locking *locking)
{
    if (!solo_is_logging() || (locking->was_busy && solo_this_actor->running_alone)) return;
    solo_log(&locking->call, SOLO_LOGGED_OTHER, "%s the lock at %s",
             locking->call.routine->op == SOLO_CLEAR_LOCK ? "clears"
             : locking->was_busy                          ? "fails to take"
                                                          : "takes",
             solo_name_element(locking->lock).text);
}

void solo_log_choice(const struct solo_actor *actor, enum solo_choice_kind kind)
{
    static const char *const texts[SOLO_CHOICE_KINDS] = {
        [SOLO_CHOICE_WAKE_UP] = "wakes from its wait for no reason, as POSIX allows",
        [SOLO_CHOICE_INDEX] = "is given another of the indices that are ready",
        [SOLO_CHOICE_ORDER] = "is given the ready indices in another order",
        [SOLO_CHOICE_GET_ORDER] = "reads the end of its get before the start",
        [SOLO_CHOICE_EARLY_DEST] = "writes to the other members' dest as soon as it enters",
        [SOLO_CHOICE_RUN_ALONE] = "polls again and again, while the others are slow",
        [SOLO_CHOICE_WAITER] = "wakes another of the threads that wait",
    };
    if (solo_is_logging())
        add_line(SOLO_LOGGED_CHOICE, actor->next.site, texts[kind])->choice_kind = (uint8_t)kind;
}
