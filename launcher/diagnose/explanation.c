/* Tells the steps that led to a failure, and the likely fix. */
#include "diagnose/explanation.h"

#include "diagnose/causes.h"
#include "diagnose/fortran.h"
#include "diagnose/sources.h"
#include "diagnose/variables.h"

#include <shmem.h>
#include <stdlib.h>

static struct solo_phrase place_of(const struct solo_log_entry *log, size_t line)
{
    struct source source = source_of(line == NO_LINE ? 0 : log[line].site);
    char *location = source_location(&source);
    struct solo_phrase phrase = solo_phrase("%s", location);
    free(location);
    return phrase;
}

static bool is_on_created_context(const struct solo_log_entry *line)
{
    return line->context && line->context != (uintptr_t)SHMEM_CTX_DEFAULT;
}

static char *sentence_for(const struct solo_log_entry *log, const struct causes *causes,
                          size_t index, bool names_threads)
{
    const struct solo_log_entry *line = &log[index];
    struct solo_phrase place = place_of(log, index);
    struct solo_phrase who = names_threads
                                 ? solo_phrase("PE %d thread %d", line->id.pe, line->id.thread)
                                 : solo_phrase("PE %d", line->id.pe);
    if (line->kind == SOLO_LOGGED_LANDING)
        return format_text("%s's %.*s%s%s%s arrives now%s", who.text, SOLO_FIELD_TEXT(line->text),
                           *place.text ? ", issued at " : "", place.text, *place.text ? "," : "",
                           line->source_has_changed ? ", with a source that has changed since"
                                                    : "");
    return format_text(
        "%s %.*s%s%s%s%s", who.text, SOLO_FIELD_TEXT(line->text),
        is_on_created_context(line) ? solo_phrase(" on context %u", line->context - 1).text : "",
        causes->is_late[index] ? " (in flight)" : "", *place.text ? " at " : "", place.text);
}

static char *fix_for_choice(enum solo_choice_kind kind, const char *place)
{
    switch (kind) {
    case SOLO_CHOICE_INDEX:
    case SOLO_CHOICE_ORDER:
        return format_text(
            "the call at %s may return any of the indices that are ready, so do not rely on which",
            place);
    case SOLO_CHOICE_GET_ORDER:
        return format_text("the get at %s is not atomic, so keep the writers out while it reads",
                           place);
    case SOLO_CHOICE_EARLY_DEST:
        return format_text("dest must be ready on every PE before any of them makes the call at "
                           "%s, so put a barrier before it",
                           place);
    case SOLO_CHOICE_RUN_ALONE:
        return format_text("the loop at %s gives up while the others are only slow, so keep "
                           "waiting, or make it safe to give up",
                           place);
    case SOLO_CHOICE_WAKE_UP:
        return format_text("the wait at %s may end for no reason, so test its condition in a loop",
                           place);
    default:
        return format_text("the call at %s may wake any thread that waits, so wake them all",
                           place);
    }
}

/* NULL if there is no telling. */
static char *likely_fix(const struct solo_log_entry *log, const struct causes *causes)
{
    if (causes->kind == NO_CAUSE) return NULL;
    struct solo_phrase first = place_of(log, causes->first),
                       between = place_of(log, causes->between),
                       second = place_of(log, causes->second);
    const char *prefix = is_on_created_context(&log[causes->first]) ? "shmem_ctx" : "shmem";
    switch (causes->kind) {
    case MISSING_FENCE:
        return format_text("call %s_fence between %s and %s", prefix, first.text, second.text);
    case MISSING_QUIET:
        return format_text("call %s_quiet between %s and %s", prefix, first.text, second.text);
    case FENCE_FOR_QUIET:
        return format_text("call %s_quiet at %s, since what is there now does not complete the "
                           "operation at %s before %s",
                           prefix, between.text, first.text, second.text);
    case OTHER_CONTEXT:
        return format_text(
            "call %s_quiet on the context of %s before %s, since %s is for another context", prefix,
            first.text, second.text, between.text);
    case PIECES:
        return format_text("the words of the put at %s may arrive in any order, so signal after "
                           "the data, with a put with signal",
                           first.text);
    case RESULT_USED_EARLY:
        return format_text("call %s_quiet before using the result of %s", prefix, first.text);
    case SOURCE_REUSED:
        return format_text("call %s_quiet before changing the source of %s", prefix, first.text);
    case SPLIT_UPDATE:
        return format_text("make the read at %s and the write at %s one atomic operation, or hold "
                           "a lock around both",
                           first.text, second.text);
    default: return fix_for_choice(log[causes->first].choice_kind, first.text);
    }
}

/* What comes after a race does not bear on it. The call that has revealed it is logged later. */
static size_t count_relevant(const struct solo_run *run, const struct solo_log_entry *log,
                             size_t count)
{
    if (!run->race_reported_at || run->race_reported_at > count) return count;
    size_t reported_at = run->race_reported_at - 1, next = reported_at;
    while (next + 1 < count &&
           (log[next].id.pe != run->race_reporter || log[next].kind == SOLO_LOGGED_LANDING))
        next++;
    bool is_access = log[next].kind == SOLO_LOGGED_ISSUE || log[next].kind == SOLO_LOGGED_ACCESS;
    return is_access && log[next].id.pe == run->race_reporter ? next + 1 : reported_at;
}

static json_t *step_as_json(const struct solo_log_entry *line, size_t number, const char *sentence)
{
    struct source source = source_of(line->site);
    return json_pack("{sI si si so so so}", "step", (json_int_t)number, "pe", line->id.pe, "thread",
                     line->id.thread, "message", json_user_text(sentence), "file",
                     json_user_text(source.file), "line",
                     source.file ? json_integer(source.line) : json_null());
}

struct explanation explain_run(struct solo_scheduler *scheduler, bool shows_all, bool has_failed)
{
    const struct solo_log_entry *log = solo_scheduler_record(scheduler)->log;
    size_t count = solo_min(scheduler->run.log_length, SOLO_MOST_LOG_ENTRIES),
           relevant = shows_all ? count : count_relevant(&scheduler->run, log, count);
    if (!relevant) return (struct explanation){0};
    struct explanation explanation = {.steps = json_array()};
    struct causes causes = causes_find(log, count, relevant);
    size_t length, skipped = 0;
    bool names_threads = false;
    for (size_t i = 0; i < count; i++) names_threads |= log[i].id.thread != 0;
    FILE *out = open_memstream(&explanation.text, &length);
    fputs("oshrun: the steps that led here:\n", out);
    for (size_t i = 0; i < relevant; i++) {
        bool is_prompt_landing = log[i].kind == SOLO_LOGGED_LANDING &&
                                 causes.partner[i] != NO_LINE && !causes.is_late[causes.partner[i]];
        if (is_prompt_landing) continue;
        if (!shows_all && !causes.is_shown[i]) {
            skipped++;
            continue;
        }
        if (skipped) fprintf(out, "  ... %zu step%s\n", skipped, skipped == 1 ? "" : "s");
        skipped = 0;
        char *packed = sentence_for(log, &causes, i, names_threads),
             *reworded = fortran_reworded(packed, &log[i].site, 1),
             *sentence = variables_named(reworded);
        free(reworded);
        free(packed);
        fprintf(out, "  %zu. %s\n", i + 1, sentence);
        json_array_append_new(explanation.steps, step_as_json(&log[i], i + 1, sentence));
        free(sentence);
    }
    explanation.fix =
        has_failed && source_of(causes.first == NO_LINE ? 0 : log[causes.first].site).module
            ? likely_fix(log, &causes)
            : NULL;
    if (explanation.fix) fprintf(out, "oshrun: the likely fix: %s\n", explanation.fix);
    fclose(out);
    causes_free(&causes);
    return explanation;
}

void explanation_free(struct explanation *explanation)
{
    free(explanation->text);
    free(explanation->fix);
    json_decref(explanation->steps);
}
