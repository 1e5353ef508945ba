/* Finds deadlocks from the records that waiting threads publish.
 *
 * One look cannot prove a deadlock, since a thread may have been released and not yet have noticed.
 * So the launcher notes a moment when every thread is waiting, and then lets each of them test its
 * condition afresh. If all are still in the same waits, nothing is left that could end one. A
 * thread that is stopped tests nothing, so it never causes an alarm. */
#include "diagnose/waits.h"

#include "base/process.h"
#include "diagnose/crash.h"
#include "diagnose/findings.h"
#include "run/processes.h"

#include <stdlib.h>
#include <string.h>

struct waiter {
    int pe;
    uint32_t episode, polls;
    const struct solo_wait_record *record;
};

struct census {
    struct waiter *waiters;
    size_t count;
    bool all_are_stuck;
};

static bool might_act(const struct solo_pe *pe, pid_t pid, int waiting_threads)
{
    if (!waiting_threads || pe->held_operations || !pid) return true;
    pid_t process = solo_proc_number(pid);
    return (pe->has_forked && solo_has_children(process)) ||
           solo_thread_count(process) != waiting_threads + pe->helper_threads;
}

static struct census take_census(struct solo_job *job)
{
    struct census census = {.all_are_stuck = true};
    for (int pe = 0; pe < solo_config.npes; pe++) {
        if (process_has_ended(pe)) continue;
        const struct solo_wait_record *records = solo_job_mailbox(job, pe)->waits;
        int found = 0;
        for (size_t i = 0; i < SOLO_WAIT_RECORDS && found < job->pes[pe].blocked_threads; i++) {
            struct waiter waiter = {pe, records[i].episode, records[i].polls, &records[i]};
            if (waiter.episode % 2 == 0) continue;
            census.waiters = resize_array(census.waiters, census.count + 1, sizeof waiter);
            census.waiters[census.count++] = waiter;
            census.all_are_stuck &= !records[i].alarm_pending;
            found++;
        }
        census.all_are_stuck =
            census.all_are_stuck && !might_act(&job->pes[pe], process_of(pe)->pid, found);
    }
    census.all_are_stuck &= census.count > 0;
    return census;
}

bool waits_are_deadlocked(struct solo_job *job)
{
    static struct census first;
    for (int pe = 0; pe < solo_config.npes; pe++)
        if (!job->pes[pe].blocked_threads && !process_has_ended(pe)) return false;
    struct census now = take_census(job);
    bool unchanged = first.all_are_stuck && now.all_are_stuck && now.count == first.count,
         retested = true;
    for (size_t i = 0; unchanged && i < now.count; i++) {
        unchanged = now.waiters[i].record == first.waiters[i].record &&
                    now.waiters[i].episode == first.waiters[i].episode;
        /* The first test to be counted may have been made before that moment. */
        retested &= now.waiters[i].polls - first.waiters[i].polls >= 2;
    }
    if (unchanged) {
        free(now.waiters);
        return retested;
    }
    free(first.waiters);
    /* Counted again, so that every count dates from after the last thread was seen to wait. */
    for (size_t i = 0; i < now.count; i++) now.waiters[i].polls = now.waiters[i].record->polls;
    first = now;
    return false;
}

/* PEs that are in the same state. */
struct state {
    struct pe_set pes;
    const struct solo_wait_record *record;
};

static bool same_state(const struct solo_wait_record *a, const struct solo_wait_record *b)
{
    return source_line_site(a->site) == source_line_site(b->site) &&
           strncmp(a->routine, b->routine, sizeof a->routine) == 0 &&
           strncmp(a->detail, b->detail, sizeof a->detail) == 0;
}

/* The odd ones out come first, since they are the likeliest to be wrong. */
static int by_rarity(const void *a, const void *b)
{
    return ((const struct state *)a)->pes.count - ((const struct state *)b)->pes.count;
}

static struct state *group_states(const struct census *census, size_t *count)
{
    struct state *states = allocate_zeroed(census->count, sizeof *states);
    *count = 0;
    for (const struct waiter *waiter = census->waiters; waiter < census->waiters + census->count;
         waiter++) {
        struct state *state = states;
        while (state < states + *count && !same_state(state->record, waiter->record)) state++;
        *count += !state->record;
        state->record = waiter->record;
        pe_set_add(&state->pes, waiter->pe);
    }
    qsort(states, *count, sizeof *states, by_rarity);
    return states;
}

static int lock_awaited_from(const struct census *census, int pe)
{
    for (size_t i = 0; i < census->count; i++)
        if (census->waiters[i].pe == pe && census->waiters[i].record->lock_holder >= 0)
            return census->waiters[i].record->lock_holder;
    return -1;
}

static void add_lock_cycle(struct finding *finding, const struct census *census)
{
    struct pe_set visited = {0};
    for (size_t i = 0; i < census->count; i++) {
        struct pe_set path = {0};
        int pe = census->waiters[i].pe;
        for (; pe >= 0 && pe < SOLO_MAX_PES && !pe_set_has(&visited, pe);
             pe = lock_awaited_from(census, pe)) {
            pe_set_add(&visited, pe);
            pe_set_add(&path, pe);
        }
        if (pe < 0 || !pe_set_has(&path, pe)) continue;
        struct solo_phrase cycle = solo_phrase("PE %d", pe);
        int next = pe;
        do {
            next = lock_awaited_from(census, next);
            cycle = solo_phrase("%s -> PE %d", cycle.text, next);
        } while (next != pe && next >= 0 && strlen(cycle.text) + 1 < sizeof cycle.text);
        finding_add_line(finding, 0, "the lock holders wait for each other in a cycle: %s",
                         cycle.text);
        return;
    }
}

static void add_pes(struct finding *finding, solo_site site, const struct pe_set *pes,
                    const char *singular, const char *plural)
{
    if (pes->count)
        finding_add_line(finding, site, "%s %s", pe_set_text(pes).text,
                         pes->count == 1 ? singular : plural);
}

/* Each PE that runs records its backtrace, and then stands still. */
static void ask_for_whereabouts(struct solo_job *job, const struct pe_set *running)
{
    struct pe_set asked = {0};
    job->wants_backtraces = true;
    for (int pe = 0; pe < solo_config.npes; pe++)
        if (pe_set_has(running, pe) && process_signal_program(pe, SOLO_SIGNAL_ENDING))
            pe_set_add(&asked, pe);
    uint64_t deadline = solo_now() + SOLO_SECOND;
    for (int pe = 0; pe < solo_config.npes; pe++)
        while (pe_set_has(&asked, pe) && !solo_job_mailbox(job, pe)->crash.signal &&
               solo_now() < deadline)
            solo_nap(SOLO_MS);
}

static void add_running(struct finding *finding, struct solo_job *job, const struct pe_set *running)
{
    struct pe_set listed = {0};
    solo_site *sites = allocate_zeroed((size_t)solo_config.npes, sizeof *sites);
    ask_for_whereabouts(job, running);
    for (int pe = 0; pe < solo_config.npes; pe++)
        if (pe_set_has(running, pe)) sites[pe] = source_line_site(crash_site(job, pe));
    for (int pe = 0; pe < solo_config.npes; pe++) {
        struct pe_set here = {0};
        if (!pe_set_has(running, pe) || pe_set_has(&listed, pe)) continue;
        for (int other = pe; other < solo_config.npes; other++) {
            if (!pe_set_has(running, other) || sites[other] != sites[pe]) continue;
            pe_set_add(&here, other);
            pe_set_add(&listed, other);
        }
        add_pes(finding, sites[pe], &here, "is running: it computes, polls, sleeps or does I/O",
                "are running: they compute, poll, sleep or do I/O");
    }
    free(sites);
}

static void add_those_not_waiting(struct finding *finding, struct solo_job *job,
                                  const struct pe_set *waiting)
{
    struct pe_set finished = {0}, left_early = {0}, running = {0}, starting = {0};
    for (int pe = 0; pe < solo_config.npes; pe++) {
        enum solo_pe_state state = job->pes[pe].state;
        if (process_has_ended(pe))
            pe_set_add(state == SOLO_PE_FINALIZED ? &finished : &left_early, pe);
        else if (!pe_set_has(waiting, pe))
            pe_set_add(process_of(pe)->has_joined ? &running : &starting, pe);
    }
    add_running(finding, job, &running);
    add_pes(finding, 0, &starting, "is running, and has not called shmem_init",
            "are running, and have not called shmem_init");
    add_pes(finding, 0, &left_early, "has exited without calling shmem_finalize",
            "have exited without calling shmem_finalize");
    add_pes(finding, 0, &finished, "has exited", "have exited");
}

/* One that runs while the others wait, or else one that waits where few do. */
static int suspect_among(const struct pe_set *waiting, const struct pe_set *rarest)
{
    for (int pe = 0; pe < solo_config.npes; pe++)
        if (!pe_set_has(waiting, pe) && !process_has_ended(pe)) return pe;
    for (int pe = 0; pe < solo_config.npes; pe++)
        if (pe_set_has(rarest, pe)) return pe;
    return -1;
}

/* Returns the PE that is likeliest to be wrong. */
static int report(struct solo_job *job, const struct census *census, enum solo_kind kind,
                  const char *headline)
{
    enum { MOST_STATES = 32 };
    struct pe_set waiting = {0};
    size_t count;
    struct state *states = group_states(census, &count);
    for (size_t i = 0; i < census->count; i++) pe_set_add(&waiting, census->waiters[i].pe);
    struct finding *finding = findings_begin(kind, &waiting);
    /* Those in shmem_finalize have done all their work, so the mistake is seldom there. */
    size_t blamed = 0;
    while (blamed + 1 < count &&
           strncmp(states[blamed].record->routine, "shmem_finalize", SOLO_NAME_BYTES) == 0)
        blamed++;
    finding_add_line(finding, count ? states[blamed].record->site : 0, "%s", headline);
    for (size_t i = 0; i < solo_min(count, MOST_STATES); i++) {
        const struct state *state = &states[i == 0 ? blamed : i <= blamed ? i - 1 : i];
        finding_add_line(finding, state->record->site, "%s %s in %.*s %.*s",
                         pe_set_text(&state->pes).text, state->pes.count == 1 ? "waits" : "wait",
                         (int)sizeof state->record->routine, state->record->routine,
                         (int)sizeof state->record->detail, state->record->detail);
    }
    if (count > MOST_STATES)
        finding_add_line(finding, 0, "and there are %zu more waits", count - MOST_STATES);
    add_lock_cycle(finding, census);
    add_those_not_waiting(finding, job, &waiting);
    findings_print(true);
    int suspect = suspect_among(&waiting, &states[blamed].pes);
    free(states);
    free(census->waiters);
    return suspect;
}

static bool is_among(struct solo_triplet members, int pe)
{
    return (unsigned)members.start < SOLO_MAX_PES && members.stride &&
           solo_triplet_index(members, pe) >= 0;
}

static bool has_crossed_collectives(const struct census *census)
{
    const struct waiter *end = census->waiters + census->count;
    for (const struct waiter *a = census->waiters; a < end; a++)
        for (const struct waiter *b = a + 1; b < end && a->record->members.size; b++)
            if (a->pe != b->pe && a->record->group != b->record->group &&
                is_among(a->record->members, b->pe) && is_among(b->record->members, a->pe))
                return true;
    return false;
}

int waits_report_deadlock(struct solo_job *job)
{
    struct census census = take_census(job);
    if (solo_config.tools & SOLO_TOOL_CHECK && has_crossed_collectives(&census))
        return report(
            job, &census, SOLO_COLLECTIVE_MISMATCH,
            "PEs wait for each other in collectives with a different team, active set or pSync");
    return report(job, &census, SOLO_DEADLOCK, "every PE is waiting or gone, so none can go on");
}

int waits_report_timeout(struct solo_job *job, uint64_t limit)
{
    struct census census = take_census(job);
    return report(
        job, &census, SOLO_TIMEOUT,
        solo_phrase("the job was still running after %s", solo_time_text(limit).text).text);
}
