/* Records each call for the launcher. */
#include "coll/group.h"
#include "memory/heap.h"
#include "observe/trace/loops.h"
#include "observe/trace/records.h"
#include "pe/seam.h"
#include "pe/sites.h"
#include "sync/remote.h"

#include <string.h>

static struct solo_trace *trace;
static solo_spinlock lock;

/* The call that this thread is in. */
static SOLO_THREAD_LOCAL struct current {
    struct solo_event event; /* it starts at 0 if it is not to be recorded */
    size_t pieces;
    struct solo_sighting sighting;
    const void *word; /* the lock, or the start of the remote data */
} current;
static SOLO_THREAD_LOCAL struct solo_under_way *under_way;

static uint64_t now(void) { return solo.engine->now ? solo.engine->now() : solo_now(); }

static void begin(const struct solo_call *call)
{
    current.event.start = 0;
    if (atomic_load_explicit(&solo.profiling_is_off, memory_order_relaxed)) {
        trace->skipped++;
        return;
    }
    if (!under_way) {
        current.event.thread = (uint16_t)trace->thread_count++;
        under_way = &trace->threads[current.event.thread % SOLO_TRACE_THREADS];
    }
    struct solo_call place = *call;
    if (solo_config.profiles_callers) place.caller = solo_keep_caller(call->caller);
    solo_private_lock(&lock);
    uint16_t site = solo_records_site(trace, place);
    solo_spin_unlock(&lock);
    bool orders = call->routine->family == SOLO_FENCE || call->routine->family == SOLO_QUIET;
    current.sighting.outcome = orders ? SOLO_NEUTRAL : SOLO_ACTED;
    current.word = NULL;
    under_way->call = current.event =
        (struct solo_event){now(), .site = site, current.event.thread, -1};
}

static void count_transfer(struct solo_site_totals *totals, const struct solo_event *event)
{
    enum { CALLS_WORTH_A_NAME = 64 };
    if (totals->subject == SOLO_ON_DATA) totals->pieces += current.pieces;
    (totals->activity == SOLO_FETCHES ? trace->bytes_from : trace->bytes_to)[event->peer] +=
        event->bytes;
    trace->sizes[event->bytes
                     ? solo_min(64 - (size_t)__builtin_clzl(event->bytes), SOLO_SIZE_CLASSES - 1)
                     : 0]++;
    solo_records_vote(trace, &totals->hot, current.word, event->peer, 1, CALLS_WORTH_A_NAME);
}

static void record(const struct solo_call *call)
{
    struct solo_event *event = &current.event;
    (void)call;
    if (!event->start) return;
    event->duration = now() - event->start;
    solo_private_lock(&lock);
    struct solo_site_totals *totals = &trace->sites[event->site];
    under_way->call.start = 0;
    totals->calls++;
    totals->bytes += event->bytes;
    totals->ns += event->duration;
    if (event->peer >= 0) count_transfer(totals, event);
    else if (current.word)
        solo_records_vote(trace, &totals->hot, current.word, -1, event->duration, 10 * SOLO_US);
    solo_loops_note(trace, &under_way->loop, event, &current.sighting);
    solo_records_append(trace, *event);
    solo_spin_unlock(&lock);
}

static void note_access(struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    size_t bytes = solo_bytes_in(access->remote_span);
    current.event.peer = (int16_t)access->target;
    current.event.bytes = bytes;
    current.pieces = access->remote_span.pieces;
    current.word = access->remote;
    if (routine->traits & SOLO_NONBLOCKING) return;
    struct solo_sighting read = {SOLO_READ_VALUE, access->target, access->remote, access->fetched};
    if (routine->family == SOLO_GET && current.pieces == 1 && bytes && bytes <= sizeof read.value) {
        memcpy(&read.value, access->local, bytes);
        current.sighting = read;
    } else if (routine->family == SOLO_ATOMIC && routine->traits & SOLO_FETCHING) {
        if (!solo_atomic_only_looked(routine->op, access->fetched, access->value,
                                     access->condition))
            read.outcome = SOLO_SUCCEEDED;
        current.sighting = read;
    }
}

static void note_watch(struct solo_watch *watch)
{
    const struct solo_routine *routine = watch->call.routine;
    bool has_failed = watch->result == (routine->op == SOLO_ANY ? SIZE_MAX : 0);
    if (routine->traits & SOLO_TESTS)
        current.sighting = (struct solo_sighting){has_failed ? SOLO_FAILED_TEST : SOLO_SUCCEEDED};
}

static void note_locking(const struct solo_locking *locking)
{
    current.word = locking->lock;
    if (locking->call.routine->op == SOLO_TEST_LOCK)
        current.sighting =
            (struct solo_sighting){locking->was_busy ? SOLO_FAILED_TEST : SOLO_SUCCEEDED};
}

/* Each member's data counts as going straight to each member that depends on it. */
static void note_collective(struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    const struct solo_group *group = collective->group;
    uint64_t bytes = current.event.bytes = collective->count * routine->size;
    if (!current.event.start || !group || !bytes ||
        (routine->family == SOLO_BROADCAST && collective->root != group->index))
        return;
    if (routine->family == SOLO_EXACT_SUM && !(routine->traits & SOLO_BY_KEY))
        bytes = routine->size;
    solo_private_lock(&lock);
    for (int i = solo_is_scan(routine) ? group->index : 0; i < group->members.size; i++)
        if (i != group->index) trace->contributed_to[solo_triplet_pe(group->members, i)] += bytes;
    solo_spin_unlock(&lock);
}

static void note_heap(const struct solo_allocation *allocation)
{
    (void)allocation;
    trace->peak_heap = solo_max(trace->peak_heap, solo_heap_usage().peak_bytes);
}

static bool is_on(void) { return solo_config.tools & SOLO_TOOL_TRACE; }

static void open_tool(char *shared, size_t bytes)
{
    (void)shared, (void)bytes;
    trace = solo_job_trace(solo.job, solo.me);
    solo_records_open();
}

const struct solo_observer solo_trace_observer = {is_on, NULL, open_tool, .before = {.call = begin},
                                                  .after = {.call = record,
                                                            .access = note_access,
                                                            .watch = note_watch,
                                                            .locking = note_locking,
                                                            .collective = note_collective,
                                                            .allocation = note_heap}};
