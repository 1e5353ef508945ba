/* Finds what stands out in a traced job, and ranks it by the time at stake. */
#include "profile/advice.h"

#include <stdlib.h>
#include <string.h>

/* Takes the text over. */
static void rank(struct advice *advice, const char *kind, uint64_t stake, char *text)
{
    size_t place = advice->count;
    if (place < SOLO_COUNT(advice->remarks)) advice->count++;
    else if (stake > advice->remarks[--place].stake) free(advice->remarks[place].text);
    else {
        free(text);
        return;
    }
    for (; place && advice->remarks[place - 1].stake < stake; place--)
        advice->remarks[place] = advice->remarks[place - 1];
    advice->remarks[place] = (struct remark){kind, text, stake};
}

static void advise(struct advice *advice, const struct summary *summary, const char *kind,
                   double stake, char *text)
{
    uint64_t ns = stake < 0 ? 0 : solo_min((uint64_t)stake, summary->measured);
    rank(advice, kind, ns,
         format_text(is_timed() ? "%s That would save up to %s of the predicted %s."
                                : "%s At stake: up to %s of the %s.",
                     text, solo_time_text(ns).text, solo_time_text(summary->measured).text));
    free(text);
}

/* Less than this is noise. */
static uint64_t notable_wait(const struct summary *summary) { return summary->active / 5 + 1; }

/* "'count' on PE 0", or "" if no word has most of the uses. */
static struct solo_phrase hot_word(const struct row *row)
{
    uint64_t votes =
        row->totals.subject == SOLO_ON_LOCK ? row->totals.ns - row->waited / 2 : row->totals.calls;
    if (!*row->word || 2 * row->word_lead <= votes) return solo_phrase("%s", "");
    return row->word_pe < 0 ? solo_phrase("%s", row->word)
                            : solo_phrase("%s on PE %d", row->word, row->word_pe);
}

static char *on_contention(const struct row *row, const char *location)
{
    struct solo_phrase word = hot_word(row);
    bool is_lock = row->totals.subject == SOLO_ON_LOCK;
    const char *what = !*word.text ? (is_lock ? "wait for locks" : "retry atomics")
                       : is_lock   ? "wait for the lock at "
                                   : "retry an atomic on ";
    return format_text("At %s, %s %s%s, for %s in all. Hold it more briefly, spread the data over "
                       "more locks, or let one atomic do the update.",
                       location, row->pes.count > 1 ? pe_set_text(&row->pes).text : "threads", what,
                       word.text, solo_time_text(row->waited).text);
}

enum { MANY = 1000, TINY_BYTES = 32 };

/* NULL if the line is fine. */
static char *on_transfers(const struct row *row, const char *location, const char **kind)
{
    const struct solo_site_totals *site = &row->totals;
    struct solo_phrase word = hot_word(row);
    *kind = site->subject == SOLO_ON_ATOMIC ? "tiny-atomics"
            : site->pieces > site->calls    ? "strided-transfers"
            : *word.text                    ? "hot-word"
                                            : "tiny-transfers";
    if (site->subject == SOLO_ON_ATOMIC && site->calls >= MANY)
        return format_text("%s makes %lu tiny atomics with %s%s%s. %s", location, site->calls,
                           site->routine, *word.text ? ", most of them on " : "", word.text,
                           site->activity == SOLO_FETCHES
                               ? "Keep what has been read, or get many words at once."
                               : "Gather the updates locally, and send them in batches or with one "
                                 "reduction.");
    if (site->pieces < MANY || !site->calls || site->bytes / site->pieces > TINY_BYTES) return NULL;
    if (site->pieces > site->calls)
        return format_text(
            "%s makes %lu strided transfers with %s, in %lu pieces of %lu bytes. Lay "
            "the data out, or swap the loops, so that one contiguous transfer moves "
            "them.",
            location, site->calls, site->routine, site->pieces, site->bytes / site->pieces);
    if (*word.text)
        return format_text(
            "%s makes %lu tiny transfers with %s, most of them on one word, %s. Keep "
            "the value in a local variable, and transfer it less often.",
            location, site->calls, site->routine, word.text);
    return format_text("%s makes %lu tiny transfers with %s, of %lu bytes each. Where they are "
                       "neighbours, one contiguous transfer would do.",
                       location, site->calls, site->routine, site->bytes / site->calls);
}

/* The longest that a PE spends on a line, less what its bytes would take as one transfer. */
static double avoidable_time(const struct row *row)
{
    const struct solo_link_costs *costs = &solo_config.network.between_hosts;
    double needed =
        (double)row->largest.bytes * costs->per_byte + 2 * (costs->latency + costs->overhead);
    return (double)row->largest.ns - (is_timed() ? needed : 0);
}

static bool has_slow_round_trips(const struct summary *summary, const struct solo_site_totals *site)
{
    return is_timed() && site->activity == SOLO_FETCHES && site->pieces &&
           !strstr(site->routine, "_nbi") &&
           site->ns / (uint64_t)solo_config.npes >= summary->measured / 10;
}

static void consider_line(struct advice *advice, const struct summary *summary,
                          const struct row *row)
{
    const struct solo_site_totals *site = &row->totals;
    char *location = profiled_location(site->site), *text;
    const char *kind;
    bool mostly_waits = 2 * row->waited > site->ns;
    if (row->stuck.count)
        rank(advice, "stuck", row->stuck_for,
             format_text("%s %s still %s %s at %s when the job ended, after up to %s.",
                         pe_set_text(&row->stuck).text, row->stuck.count > 1 ? "were" : "was",
                         row->is_stuck_polling ? "polling with" : "in", site->routine, location,
                         solo_time_text(row->stuck_for).text));
    if (is_contended(site) && row->largest.waited >= notable_wait(summary) + row->stuck_for)
        advise(advice, summary, "contention", (double)row->largest.waited,
               on_contention(row, location));
    else if (!mostly_waits && (text = on_transfers(row, location, &kind)))
        advise(advice, summary, kind, avoidable_time(row), text);
    else if (row->largest.on_wire >= notable_wait(summary))
        advise(advice, summary, "bandwidth", (double)row->largest.on_wire,
               format_text("%s sends %s from one PE with %s, and later calls wait for the network "
                           "to carry it. "
                           "Send less, or compute while it travels.",
                           location, solo_size_text(row->largest.bytes).text, site->routine));
    else if (!mostly_waits && has_slow_round_trips(summary, site))
        advise(advice, summary, "blocking-gets", (double)site->ns / solo_config.npes,
               format_text("%s stands still for each %s. Start the gets early, with their "
                           "nonblocking forms, and compute while they travel.",
                           location, site->routine));
    else if (is_timed() && site->activity == SOLO_WAITS && !is_contended(site) &&
             (site->ns - row->waited) / (uint64_t)solo_config.npes >= notable_wait(summary))
        advise(advice, summary, "synchronising",
               (double)(site->ns - row->waited) / solo_config.npes,
               format_text("%s makes %lu calls of %s, whose messages take long even when no PE is "
                           "late. Synchronise less often, or only with neighbours.",
                           location, site->calls, site->routine));
    free(location);
}

/* " The longest waits are in ...", with a warning where the machine is the likely cause. */
static char *about_the_waiting(const struct summary *summary)
{
    const struct row *longest = NULL;
    for (const struct row *row = summary->lines.rows;
         row < summary->lines.rows + summary->lines.count; row++)
        if (!is_contended(&row->totals) && (!longest || row->waited > longest->waited))
            longest = row;
    uint64_t elsewhere = 0;
    for (int pe = 0; pe < solo_config.npes; pe++) elsewhere += summary->waited[pe];
    for (size_t i = 0; i < summary->lines.count; i++)
        elsewhere -= solo_min(summary->lines.rows[i].waited, elsewhere);
    if (!longest || elsewhere > longest->waited)
        return format_text("%s", elsewhere
                                     ? " Most of the waiting is not in calls, but in loops of "
                                       "plain loads, in sleeps, or after a PE has ended."
                                     : "");
    char *location = profiled_location(longest->totals.site),
         *text = format_text(
             " The longest waits are in %s at %s.%s", longest->totals.routine, location,
             is_timed() || solo_config.npes <= solo_config.cpus
                 ? ""
                 : solo_phrase(" With %d PEs on %d CPUs, a PE may only be late for lack of a CPU; "
                               "--network gives each its own.",
                               solo_config.npes, solo_config.cpus)
                       .text);
    free(location);
    return text;
}

static uint64_t waited_for_others(const struct summary *summary, int pe)
{
    return summary->waited[pe] - summary->waited_for_locks[pe];
}

static void consider_balance(struct advice *advice, const struct summary *summary)
{
    int npes = solo_config.npes;
    uint64_t least = UINT64_MAX, most = 0;
    double mean = 0;
    for (int pe = 0; pe < npes; pe++) {
        /* A PE that queues for a lock is not the one with too much work. */
        least = solo_min(least, summary->waited[pe]);
        most = solo_max(most, waited_for_others(summary, pe));
        mean += (double)waited_for_others(summary, pe) / npes;
    }
    struct pe_set busy = {0}, idle = {0};
    uint64_t spread = most - solo_min(least, most);
    for (int pe = 0; pe < npes; pe++) {
        if (summary->waited[pe] <= least + spread / 4) pe_set_add(&busy, pe);
        if (waited_for_others(summary, pe) >= most - spread / 2) pe_set_add(&idle, pe);
    }
    char *details = about_the_waiting(summary);
    struct solo_phrase whole = solo_time_text(summary->measured);
    if (spread >= notable_wait(summary))
        advise(
            advice, summary, "imbalance",
            mean - (double)least > 0 ? mean - (double)least : (double)spread / npes,
            format_text("%s for %s: up to %s of the %s go on waiting, against %s.%s Share out the "
                        "work more evenly.",
                        2 * idle.count >= npes ? "The others wait"
                                               : solo_phrase("%.100s %s", pe_set_text(&idle).text,
                                                             idle.count > 1 ? "wait" : "waits")
                                                     .text,
                        pe_set_text(&busy).text, solo_time_text(most).text, whole.text,
                        solo_time_text(least).text, details));
    else if (mean >= 2.5 * (double)notable_wait(summary))
        advise(advice, summary, "waiting", mean,
               format_text("All PEs mostly wait, on average for %s of the %s.%s Synchronise less "
                           "often, or let more PEs work at once.",
                           solo_time_text((uint64_t)mean).text, whole.text, details));
    free(details);
}

struct advice advice_make(const struct summary *summary)
{
    struct advice advice = {0};
    bool is_any_stuck = false;
    for (size_t i = 0; i < summary->lines.count; i++) {
        consider_line(&advice, summary, &summary->lines.rows[i]);
        is_any_stuck |= summary->lines.rows[i].stuck.count > 0;
    }
    /* A wait that never ended is no matter of balance. */
    if (!is_any_stuck && summary->lines.count) consider_balance(&advice, summary);
    return advice;
}

void advice_free(struct advice *advice)
{
    while (advice->count) free(advice->remarks[--advice->count].text);
}
