/* Records each call for the launcher. */
#include "coll/group.h"
#include "memory/heap.h"
#include "model/rules.h"
#include "observe/trace/loops.h"
#include "observe/trace/records.h"
#include "pe/seam.h"
#include "pe/sites.h"

#include <string.h>

static struct solo_trace *trace;
static solo_spinlock lock;

/* The call that this thread is in. */
static SOLO_THREAD_LOCAL struct current {
    struct solo_event event; /* it starts at 0 if it is not to be recorded */
    size_t pieces;
    double waited_before;
    struct solo_poll poll; /* its call is NULL until it has been classified */
    bool is_deferred, completes;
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
    current.poll.call = NULL;
    current.word = NULL;
    current.is_deferred = current.completes = false;
    if (solo.engine->take_wire_time) solo.engine->take_wire_time();
    if (solo.engine->waited) current.waited_before = solo.engine->waited();
    under_way->call = current.event =
        (struct solo_event){now(), .site = site, current.event.thread, -1};
    if (!trace->first_call) trace->first_call = current.event.start;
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

/* The lines whose data may still be on its way, and how much of it. */
static struct {
    unsigned count;
    double total;
    struct sender {
        uint16_t site;
        double weight;
    } senders[64];
} travelling;

static void note_sender(const struct solo_event *event)
{
    enum { BYTES_OF_HEADER = 64 };
    double weight = (double)(event->bytes + BYTES_OF_HEADER * current.pieces);
    unsigned i = 0;
    while (i < travelling.count && travelling.senders[i].site != event->site) i++;
    if (i == SOLO_COUNT(travelling.senders)) return;
    if (i == travelling.count)
        travelling.senders[travelling.count++] = (struct sender){event->site};
    travelling.senders[i].weight += weight;
    travelling.total += weight;
}

/* A quiet that waits for the links is not the cause: the time goes to the lines that sent the data.
 * Returns how much of the call's time that is. */
static uint64_t charge_senders(const struct solo_event *event)
{
    uint64_t time = solo_min(solo.engine->take_wire_time(), event->duration);
    if (!travelling.count) time = 0;
    for (unsigned i = 0; time && i < travelling.count; i++) {
        struct solo_site_totals *totals = &trace->sites[travelling.senders[i].site];
        uint64_t share = (uint64_t)((double)time * travelling.senders[i].weight / travelling.total);
        totals->ns += share;
        totals->on_wire += share;
    }
    if (time || current.completes) travelling.total = travelling.count = 0;
    if (current.is_deferred) note_sender(event);
    return time;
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
    if (solo.engine->take_wire_time) totals->ns -= charge_senders(event);
    if (solo.engine->waited)
        totals->idle += (uint64_t)solo_most(solo.engine->waited() - current.waited_before, 0);
    trace->last_return = event->start + event->duration;
    if (event->peer >= 0) count_transfer(totals, event);
    else if (current.word)
        solo_records_vote(trace, &totals->hot, current.word, -1, event->duration, 10 * SOLO_US);
    if (current.poll.call) solo_loops_note(trace, &under_way->loop, event, &current.poll);
    else solo_loops_pass_over(event);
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
    current.is_deferred = solo_is_deferred(routine);
}

static void note_poll(const struct solo_poll *poll) { current.poll = *poll; }
static void note_locking(const struct solo_locking *locking) { current.word = locking->lock; }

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

static void note_order(const struct solo_order *order) { current.completes |= !order->is_fence; }

static void note_marking(const struct solo_marking *marking)
{
    if (!marking->starts_afresh) return;
    solo_private_lock(&lock);
    for (struct solo_site_totals *site = trace->sites;
         site < trace->sites + solo_min(trace->site_count, SOLO_TRACE_SITES); site++) {
        trace->skipped += site->calls;
        site->calls = site->bytes = site->ns = site->pieces = site->on_wire = site->polled =
            site->idle = site->hot.lead = 0;
    }
    trace->region_start = now();
    size_t per_pe = (size_t)solo.npes * sizeof(uint64_t);
    memset(trace->sizes, 0, sizeof trace->sizes);
    memset(trace->bytes_to, 0, per_pe);
    memset(trace->bytes_from, 0, per_pe);
    memset(trace->contributed_to, 0, per_pe);
    solo_spin_unlock(&lock);
}

static bool is_on(void) { return solo_config.tools & SOLO_TOOL_TRACE; }

static void open_tool(char *shared, size_t bytes)
{
    (void)shared, (void)bytes;
    trace = solo_job_trace(solo.job, solo.me);
    solo_records_open();
}

const struct solo_observer solo_trace_observer = {
    is_on, NULL, open_tool, .before = {.call = begin, .marking = note_marking},
    .after = {.call = record,
              .access = note_access,
              .order = note_order,
              .poll = note_poll,
              .locking = note_locking,
              .collective = note_collective,
              .allocation = note_heap}};
