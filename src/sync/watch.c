/* Waits and tests on the PE's own symmetric variables. */
#include "sync/watch.h"

#include "memory/symbols.h"

#include <inttypes.h>

struct progress {
    struct solo_watch *watch;
    size_t next; /* the variable that is being waited for, or the first of them */
};

static bool is_included(const struct solo_watch *watch, size_t i)
{
    return !watch->status || !watch->status[i];
}

static uint64_t operand_of(const struct solo_watch *watch, size_t i)
{
    return watch->values ? solo_watch_load(watch->call.routine->type, watch->values, i)
                         : watch->value;
}

SOLO_INLINE bool is_satisfied(struct solo_watch *watch, size_t i)
{
    enum solo_type type = watch->call.routine->type;
    watch->seen = solo_watch_load(type, watch->ivars, i);
    return solo_compare(type, watch->seen, watch->cmp, operand_of(watch, i));
}

/* A comparison with one operand accepts a range of values, which may wrap round. */
struct range {
    uint64_t low, length_less_one;
    bool is_empty;
};

static struct range accepted_by(const struct solo_watch *watch)
{
    uint64_t least = solo_is_signed(watch->call.routine->type) ? (uint64_t)INT64_MIN : 0,
             most = least - 1, operand = watch->value;
    switch (watch->cmp) {
    case SHMEM_CMP_EQ: return (struct range){operand, 0};
    case SHMEM_CMP_NE: return (struct range){operand + 1, UINT64_MAX - 1};
    case SHMEM_CMP_GT: return (struct range){operand + 1, most - operand - 1, operand == most};
    case SHMEM_CMP_GE: return (struct range){operand, most - operand};
    case SHMEM_CMP_LT: return (struct range){least, operand - least - 1, operand == least};
    default: return (struct range){least, operand - least};
    }
}

SOLO_INLINE size_t skip_typed(const struct solo_watch *watch, size_t i, size_t end,
                              enum solo_type type)
{
    struct range range = accepted_by(watch);
    const void *ivars = watch->ivars;
    const int *status = watch->status;
    if (range.is_empty) return end;
    while (i < end && ((status && status[i]) ||
                       solo_watch_load(type, ivars, i) - range.low > range.length_less_one))
        i++;
    return i;
}

/* Passes quickly over variables that do not end the wait. */
static size_t skip_unsatisfied(const struct solo_watch *watch, size_t i, size_t end)
{
    if (watch->values) return i;
    switch (watch->call.routine->type) {
    case SOLO_I16: return skip_typed(watch, i, end, SOLO_I16);
    case SOLO_U16: return skip_typed(watch, i, end, SOLO_U16);
    case SOLO_I32: return skip_typed(watch, i, end, SOLO_I32);
    case SOLO_U32: return skip_typed(watch, i, end, SOLO_U32);
    default: return skip_typed(watch, i, end, SOLO_U64);
    }
}

/* Returns `end` if there is none. */
static size_t next_satisfied(struct solo_watch *watch, size_t i, size_t end)
{
    while (i < end && !(is_included(watch, i) && is_satisfied(watch, i)))
        i = skip_unsatisfied(watch, i + 1, end);
    return i;
}

static struct solo_phrase value_text(enum solo_type type, uint64_t value)
{
    return solo_is_signed(type) ? solo_phrase("%" PRId64, (int64_t)value)
                                : solo_phrase("%" PRIu64, value);
}

static void describe(const void *subject, struct solo_wait_record *record)
{
    static const char operators[][3] = {"==", "!=", ">", ">=", "<", "<="};
    const struct progress *progress = subject;
    const struct solo_watch *watch = progress->watch;
    const struct solo_routine *routine = watch->call.routine;
    size_t i = progress->next;
    snprintf(record->detail, sizeof record->detail, "until %.80s %s %.21s%s; it is %.21s",
             solo_name_object((const char *)watch->ivars + i * routine->size).text,
             operators[watch->cmp - SHMEM_CMP_EQ],
             value_text(routine->type, operand_of(watch, i)).text,
             routine->op == SOLO_ANY || routine->op == SOLO_SOME ? ", or a later element is" : "",
             value_text(routine->type, solo_watch_load(routine->type, watch->ivars, i)).text);
}

/* Starts after the last hit of the same question, so that each satisfied index has its turn. Loops
 * that ask it in alternation could keep each other's turns for ever, so after a few laps the start
 * is drawn at random. */
static size_t find_any(struct solo_watch *watch)
{
    static SOLO_THREAD_LOCAL struct cursor {
        uint64_t question;
        size_t next, hits_left;
    } cursors[8];
    static SOLO_THREAD_LOCAL uint64_t draws;
    uint64_t question = solo_mix(solo_mix(solo_place(watch->ivars) ^ watch->count << 48) +
                                 watch->value * 8 + (uint64_t)watch->cmp);
    struct cursor *cursor = &cursors[question % SOLO_COUNT(cursors)], fresh = {question};
    if (cursor->question == question && cursor->hits_left) {
        fresh = *cursor;
    } else {
        uint64_t draw = solo_mix(draws);
        fresh.next = cursor->question ? draw : 0;
        fresh.hits_left = 2 * watch->count + (draw >> 60);
    }
    size_t start = fresh.next % watch->count, i = next_satisfied(watch, start, watch->count);
    if (i == watch->count && (i = next_satisfied(watch, 0, start)) == start) return SIZE_MAX;
    *cursor = (struct cursor){question, i + 1, fresh.hits_left - 1};
    draws++;
    return i;
}

/* Looks once. Returns whether the condition holds. */
SOLO_INLINE bool look(struct progress *progress, size_t *result)
{
    struct solo_watch *watch = progress->watch;
    switch (watch->call.routine->op) {
    case SOLO_ANY: *result = find_any(watch); return *result != SIZE_MAX;
    case SOLO_SOME:
        *result = 0;
        for (size_t i = progress->next;
             (i = next_satisfied(watch, i, watch->count)) < watch->count;)
            watch->indices[(*result)++] = i++;
        return *result;
    default:
        while (progress->next < watch->count &&
               (!is_included(watch, progress->next) || is_satisfied(watch, progress->next)))
            progress->next++;
        *result = progress->next == watch->count;
        return *result;
    }
}

size_t solo_watch(struct solo_watch *watch)
{
    const struct solo_routine *routine = watch->call.routine;
    struct progress progress = {watch, 0};
    size_t result;
    /* Finding the first that is included may take longer than finding one that is satisfied. */
    if (routine->op == SOLO_ANY && watch->count && look(&progress, &result)) return result;
    while (progress.next < watch->count && !is_included(watch, progress.next)) progress.next++;
    if (progress.next == watch->count)
        return routine->op == SOLO_ANY ? SIZE_MAX : routine->op != SOLO_SOME;
    if (routine->traits & SOLO_TESTS) {
        if (routine->op == SOLO_ANY) return SIZE_MAX;
        look(&progress, &result);
        return result;
    }
    solo_current_call = watch->call;
    struct solo_wait wait = {.watched = watch->ivars,
                             .watched_bytes = watch->count * routine->size,
                             .describe = describe,
                             .subject = &progress};
    while (!look(&progress, &result)) solo_wait_pause(&wait);
    solo_wait_end(&wait);
    return result;
}

bool solo_watch_holds(const struct solo_watch *watch)
{
    struct solo_watch copy = *watch;
    bool needs_all = watch->call.routine->op == SOLO_ONE || watch->call.routine->op == SOLO_ALL,
         is_empty = true;
    for (size_t i = 0; i < watch->count; i++) {
        if (!is_included(watch, i)) continue;
        if (is_satisfied(&copy, i) != needs_all) return !needs_all;
        is_empty = false;
    }
    return needs_all || is_empty;
}
