/* Picks the steps of a failed run that hold its cause. */
#include "diagnose/causes.h"

#include "common.h"

#include <stdlib.h>
#include <string.h>

/* About what a reader takes in at a glance. */
enum { USUAL_LINES = 15, MOST_LATE_SITES = 3, MOST_CHOICES = 3 };

/* A second's work. Each part of the study stops there, which only runs of a million steps reach. */
enum { MOST_COMPARISONS = 200000000 };

struct reading {
    const struct solo_log_entry *log;
    size_t count;
    struct causes causes;
    /* For each line: its thread's next that is no landing, and the first read from it on. */
    size_t *next, *next_read;
    size_t comparisons;
};

static bool is(const struct reading *reading, size_t line, enum solo_log_kind kind)
{
    return reading->log[line].kind == kind;
}

static bool same_pe(const struct reading *reading, size_t a, size_t b)
{
    return reading->log[a].id.pe == reading->log[b].id.pe;
}

static bool overlap(const struct reading *reading, size_t a, size_t b)
{
    return solo_footprints_overlap(reading->log[a].footprint, reading->log[b].footprint);
}

static void show(struct reading *reading, size_t line)
{
    if (line != NO_LINE) reading->causes.is_shown[line] = true;
}

static size_t landing_or_end(const struct reading *reading, size_t issue)
{
    return solo_min(reading->causes.partner[issue], reading->count);
}

/* An operation is late if some thread did anything before it landed, or if a later one that it
 * overlaps landed first. */
static void match_landings(struct reading *reading)
{
    size_t *pending = allocate_zeroed(reading->count, sizeof *pending), pending_count = 0,
           last_deed = 0;
    for (size_t line = 0; line < reading->count; line++) {
        reading->causes.partner[line] = NO_LINE;
        if (is(reading, line, SOLO_LOGGED_ISSUE)) pending[pending_count++] = line;
        else if (!is(reading, line, SOLO_LOGGED_LANDING) && !is(reading, line, SOLO_LOGGED_FENCE))
            last_deed = line;
        for (size_t i = 0; is(reading, line, SOLO_LOGGED_LANDING) && i < pending_count; i++) {
            size_t issue = pending[i];
            if (!solo_same_step(reading->log[issue].id, reading->log[line].id)) {
                reading->causes.is_late[issue] |=
                    same_pe(reading, issue, line) && overlap(reading, issue, line) &&
                    reading->log[issue].footprint.effect == SOLO_EFFECT_WRITE;
                continue;
            }
            reading->causes.partner[line] = issue;
            reading->causes.partner[issue] = line;
            reading->causes.is_late[issue] |=
                last_deed > issue || reading->log[line].source_has_changed;
            memmove(pending + i, pending + i + 1, (--pending_count - i) * sizeof *pending);
            break;
        }
    }
    for (size_t i = 0; i < pending_count; i++) reading->causes.is_late[pending[i]] = true;
    free(pending);
}

static bool reads(const struct reading *reading, size_t line)
{
    return is(reading, line, SOLO_LOGGED_WAIT) ||
           (is(reading, line, SOLO_LOGGED_ACCESS) && reading->log[line].is_get);
}

/* The first line in the stretch that reads what the operation writes. */
static size_t first_reader(struct reading *reading, size_t operation, size_t from, size_t end)
{
    for (size_t line = reading->next_read[from]; line < end; line = reading->next_read[line + 1]) {
        reading->comparisons++;
        if (overlap(reading, line, operation)) return line;
    }
    return NO_LINE;
}

/* How a late operation was overtaken. */
struct lateness {
    size_t issue;
    size_t overtaker; /* what its PE did next, that others could see */
    size_t witness;   /* who saw that */
    size_t stale_read;
};

static bool has_left_call(const struct reading *reading, size_t issue, solo_site site)
{
    for (size_t line = 0; line < issue; line++)
        if (is(reading, line, SOLO_LOGGED_LEAVING) && same_pe(reading, line, issue) &&
            reading->log[line].site == site)
            return true;
    return false;
}

/* A PE's entry into a collective has no line. It shows when another member leaves a call that this
 * PE had not been through. */
static size_t sign_of_entry(const struct reading *reading, size_t issue, size_t end)
{
    enum { MOST_TRIED = 16 };
    for (size_t line = issue + 1, tried = 0; line < end && tried < MOST_TRIED; line++) {
        if (!is(reading, line, SOLO_LOGGED_LEAVING)) continue;
        if (!has_left_call(reading, issue, reading->log[line].site)) return line;
        tried++;
    }
    return NO_LINE;
}

static struct lateness study(struct reading *reading, size_t issue)
{
    enum { MOST_TRIED = 64 };
    size_t end = landing_or_end(reading, issue), tried = 0;
    struct lateness lateness = {issue, NO_LINE, NO_LINE, NO_LINE};
    for (size_t line = issue; !reading->log[issue].is_get &&
                              (line = first_reader(reading, issue, line + 1, end)) != NO_LINE;)
        lateness.stale_read = line;
    for (size_t line = issue + 1; line < end && lateness.witness == NO_LINE && tried < MOST_TRIED;
         line++) {
        if (!same_pe(reading, line, issue)) continue;
        size_t effect = is(reading, line, SOLO_LOGGED_ISSUE) ? reading->causes.partner[line] : line;
        bool is_visible =
            is(reading, line, SOLO_LOGGED_ISSUE) || is(reading, line, SOLO_LOGGED_ACCESS) ||
            is(reading, line, SOLO_LOGGED_LEAVING) || is(reading, line, SOLO_LOGGED_OTHER);
        if (!is_visible || effect >= end) continue;
        tried++;
        if (reading->log[line].footprint.effect != SOLO_EFFECT_READ)
            lateness.witness = first_reader(reading, line, effect + 1, end);
        bool is_telling = lateness.witness != NO_LINE || is(reading, line, SOLO_LOGGED_LEAVING) ||
                          overlap(reading, line, issue);
        if (lateness.overtaker == NO_LINE || is_telling) lateness.overtaker = line;
        if (is_telling) break;
    }
    if (lateness.overtaker == NO_LINE) lateness.overtaker = sign_of_entry(reading, issue, end);
    return lateness;
}

static enum cause_kind kind_of(const struct reading *reading, struct lateness lateness,
                               size_t *between)
{
    const struct solo_log_entry *late = &reading->log[lateness.issue];
    size_t landing = reading->causes.partner[lateness.issue];
    if (landing != NO_LINE && reading->log[landing].source_has_changed) return SOURCE_REUSED;
    if (late->is_get) return RESULT_USED_EARLY;
    if (lateness.overtaker == NO_LINE) return NO_CAUSE;
    const struct solo_log_entry *next = &reading->log[lateness.overtaker];
    if (next->id.operation == late->id.operation && solo_same_thread(next->id, late->id))
        return PIECES;
    for (size_t line = lateness.issue + 1; line < lateness.overtaker; line++)
        if (same_pe(reading, line, lateness.issue) &&
            (is(reading, line, SOLO_LOGGED_FENCE) || is(reading, line, SOLO_LOGGED_QUIET)))
            *between = line;
    if (*between != NO_LINE)
        return reading->log[*between].context == late->context ? FENCE_FOR_QUIET : OTHER_CONTEXT;
    bool fence_is_enough = next->footprint.end && next->footprint.effect != SOLO_EFFECT_READ &&
                           next->footprint.pe == late->footprint.pe &&
                           next->context == late->context;
    return fence_is_enough ? MISSING_FENCE : MISSING_QUIET;
}

static unsigned weight_of(struct lateness lateness)
{
    return 4 * (lateness.stale_read != NO_LINE) + 2 * (lateness.witness != NO_LINE) +
           (lateness.overtaker != NO_LINE);
}

static void show_lateness(struct reading *reading, struct lateness lateness)
{
    struct causes *causes = &reading->causes;
    size_t between = NO_LINE;
    enum cause_kind kind = kind_of(reading, lateness, &between);
    show(reading, lateness.issue);
    show(reading, between);
    show(reading, lateness.overtaker);
    show(reading, lateness.witness);
    show(reading, lateness.stale_read);
    show(reading, causes->partner[lateness.issue]);
    if (causes->kind != NO_CAUSE) return;
    causes->kind = kind;
    causes->first = lateness.issue;
    causes->between = between;
    causes->second = lateness.overtaker;
}

/* One for each line of the source, and those with the clearest effect first. */
static void show_late_operations(struct reading *reading)
{
    enum { MOST_STUDIED = 256 };
    struct lateness studied[MOST_STUDIED];
    size_t count = 0;
    for (size_t line = reading->count;
         line-- && count < MOST_STUDIED && reading->comparisons < MOST_COMPARISONS;)
        if (reading->causes.is_late[line]) studied[count++] = study(reading, line);
    for (int shown = 0; shown < MOST_LATE_SITES && count; shown++) {
        struct lateness best = studied[0];
        for (size_t i = 1; i < count; i++)
            if (weight_of(studied[i]) > weight_of(best)) best = studied[i];
        show_lateness(reading, best);
        size_t kept = 0;
        for (size_t i = 0; i < count; i++)
            if (reading->log[studied[i].issue].site != reading->log[best.issue].site)
                studied[kept++] = studied[i];
        count = kept;
    }
}

static void link_lines(struct reading *reading)
{
    /* 1 + a line, for each thread of each PE. */
    size_t(*later)[UINT8_MAX + 1] = allocate_zeroed(SOLO_MAX_PES, sizeof *later);
    reading->next_read[reading->count] = NO_LINE;
    for (size_t line = reading->count; line--;) {
        struct solo_step_id id = reading->log[line].id;
        size_t *its = &later[id.pe % SOLO_MAX_PES][id.thread];
        reading->next[line] = *its ? *its - 1 : NO_LINE;
        if (!is(reading, line, SOLO_LOGGED_LANDING)) *its = line + 1;
        reading->next_read[line] = reads(reading, line) ? line : reading->next_read[line + 1];
    }
    free(later);
}

static void show_choices(struct reading *reading)
{
    size_t shown = 0;
    for (size_t line = reading->count; line-- && shown < MOST_CHOICES;) {
        if (!is(reading, line, SOLO_LOGGED_CHOICE)) continue;
        shown++;
        show(reading, line);
        show(reading, reading->next[line]);
        if (reading->causes.kind != NO_CAUSE) continue;
        reading->causes.kind = CHOICE_MADE;
        reading->causes.first = line;
    }
}

static bool writes(const struct reading *reading, size_t line)
{
    return (is(reading, line, SOLO_LOGGED_ACCESS) || is(reading, line, SOLO_LOGGED_ISSUE)) &&
           reading->log[line].footprint.effect != SOLO_EFFECT_READ;
}

/* A thread reads a word, and writes it a little later, but another has written it in between. */
static bool show_split_update(struct reading *reading, size_t read)
{
    enum { LONGEST_UPDATE = 3 };
    size_t write = read;
    for (int steps = 0; steps < LONGEST_UPDATE; steps++) {
        write = reading->next[write];
        if (write == NO_LINE || overlap(reading, write, read)) break;
    }
    if (write == NO_LINE || !writes(reading, write) || !overlap(reading, write, read) ||
        reading->log[write].site == reading->log[read].site ||
        strstr(reading->log[write].text, "tries to change"))
        return false;
    bool is_split = false;
    for (size_t line = read + 1; line < write && !is_split; line++) {
        is_split = writes(reading, line) && overlap(reading, line, read);
        if (is_split) show(reading, line);
    }
    if (!is_split) return false;
    show(reading, read);
    show(reading, write);
    if (reading->causes.kind != NO_CAUSE) return true;
    reading->causes.kind = SPLIT_UPDATE;
    reading->causes.first = read;
    reading->causes.second = write;
    return true;
}

/* A thread was preempted if its next step came after another's, though it did not wait for it. The
 * switch matters if the two touch the same word. */
static void show_preemptions(struct reading *reading)
{
    enum { MOST_SHOWN = 2 };
    size_t compared = 0, shown = 0;
    for (size_t line = reading->count; line--;) {
        bool only_reads = is(reading, line, SOLO_LOGGED_ACCESS) &&
                          reading->log[line].footprint.effect == SOLO_EFFECT_READ;
        if (only_reads && show_split_update(reading, line)) return;
    }
    for (size_t line = reading->count;
         line-- && shown < MOST_SHOWN && compared < MOST_COMPARISONS;) {
        size_t next = is(reading, line, SOLO_LOGGED_ACCESS) || is(reading, line, SOLO_LOGGED_ISSUE)
                          ? reading->next[line]
                          : NO_LINE;
        if (next == NO_LINE ||
            !(is(reading, next, SOLO_LOGGED_ACCESS) || is(reading, next, SOLO_LOGGED_ISSUE)))
            continue;
        compared += next - line;
        for (size_t other = line + 1; other < next; other++) {
            if (is(reading, other, SOLO_LOGGED_LANDING) ||
                (!writes(reading, other) && !writes(reading, next)) ||
                !overlap(reading, other, next))
                continue;
            show(reading, line);
            show(reading, other);
            show(reading, next);
            shown++;
            break;
        }
    }
}

static bool repeats_a_shown_line(const struct reading *reading, size_t line, const size_t *shown,
                                 size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct solo_log_entry *a = &reading->log[line], *b = &reading->log[shown[i]];
        if (solo_same_thread(a->id, b->id) && a->site == b->site && strcmp(a->text, b->text) == 0)
            return true;
    }
    return false;
}

/* A landing that was not late is told with its issue, and so are the later parts of a put. */
static void fill_up_from_the_end(struct reading *reading)
{
    size_t shown[2 * USUAL_LINES], count = 0, total = 0;
    for (size_t line = 0; line < reading->count; line++) total += reading->causes.is_shown[line];
    size_t wanted = solo_max(USUAL_LINES, total + 2);
    /* A cause that is far from the end is easier to see with less after it. */
    if (reading->causes.kind != NO_CAUSE && reading->count > (size_t)2 * USUAL_LINES)
        wanted = total + 4;
    for (size_t line = reading->count; line-- && total < wanted && count < SOLO_COUNT(shown);) {
        const struct solo_log_entry *its = &reading->log[line];
        bool is_implied = its->kind == SOLO_LOGGED_LANDING || (its->id.part > 1 && !its->is_signal);
        if (is_implied || repeats_a_shown_line(reading, line, shown, count)) continue;
        shown[count++] = line;
        total += !reading->causes.is_shown[line];
        show(reading, line);
        if (reading->causes.is_late[line]) show(reading, reading->causes.partner[line]);
    }
}

struct causes causes_find(const struct solo_log_entry *log, size_t count, size_t relevant)
{
    struct reading reading = {log,
                              count,
                              {.is_shown = allocate_zeroed(count, sizeof(bool)),
                               .is_late = allocate_zeroed(count, sizeof(bool)),
                               .partner = allocate_zeroed(count, sizeof(size_t)),
                               .first = NO_LINE,
                               .between = NO_LINE,
                               .second = NO_LINE},
                              .next = allocate_zeroed(count, sizeof(size_t)),
                              .next_read = allocate_zeroed(count + 1, sizeof(size_t))};
    link_lines(&reading);
    match_landings(&reading);
    show_late_operations(&reading);
    show_choices(&reading);
    show_preemptions(&reading);
    reading.count = relevant;
    fill_up_from_the_end(&reading);
    free(reading.next);
    free(reading.next_read);
    return reading.causes;
}

void causes_free(struct causes *causes)
{
    free(causes->is_shown);
    free(causes->is_late);
    free(causes->partner);
}
