/* Records each call for the launcher. The ring has one consumer, and its producers take a lock. */
#include "tools/trace/trace.h"

#include "pe/launcher.h"
#include "pe/sites.h"

#include <string.h>

_Atomic bool solo_trace_paused;

static solo_spinlock lock;
static struct known_site {
    struct solo_call call;
    unsigned index;
} known[2 * SOLO_TRACE_SITES];

static enum solo_activity activity_of(const struct solo_routine *routine)
{
    switch (routine->family) {
    case SOLO_PUT: return SOLO_SENDS;
    case SOLO_GET: return SOLO_FETCHES;
    case SOLO_ATOMIC: return routine->op == SOLO_READ ? SOLO_FETCHES : SOLO_SENDS;
    case SOLO_WAIT: return routine->traits & SOLO_TESTS ? SOLO_OTHER_WORK : SOLO_WAITS;
    case SOLO_LOCK: return routine->op == SOLO_SET_LOCK ? SOLO_WAITS : SOLO_OTHER_WORK;
    default: return routine->family >= SOLO_BARRIER ? SOLO_WAITS : SOLO_OTHER_WORK;
    }
}

/* The call's entry, or the empty one where it belongs. */
SOLO_INLINE struct known_site *look_up(const struct solo_routine *routine, const void *caller)
{
    for (size_t slot = solo_mix((uintptr_t)caller ^ (uintptr_t)routine << 20);; slot++) {
        struct known_site *site = &known[slot % SOLO_COUNT(known)];
        if (!site->call.routine || (site->call.routine == routine && site->call.caller == caller))
            return site;
    }
}

/* When the table is nearly full, new sites are counted by routine alone, and at last all in one. */
static SOLO_NOINLINE unsigned add_site(struct solo_trace *trace, struct solo_call call)
{
    static const struct solo_routine others = {"(other routines)", .family = SOLO_LOCAL};
    struct known_site *site = look_up(call.routine, call.caller);
    static unsigned site_count;
    unsigned index = site_count;
    if (site->call.routine) return site->index;
    if (call.caller && index >= SOLO_TRACE_SITES * 3 / 4)
        return add_site(trace, (struct solo_call){call.routine, NULL});
    if (call.routine != &others && index >= SOLO_TRACE_SITES - 1)
        return add_site(trace, (struct solo_call){&others, NULL});
    *site = (struct known_site){call, index};
    memcpy(trace->sites[index].routine, call.routine->name, SOLO_NAME_BYTES);
    trace->sites[index].site = solo_site_of(call.caller);
    trace->sites[index].activity = activity_of(call.routine);
    trace->site_count = ++site_count;
    return index;
}

static void append(struct solo_trace *trace, struct solo_event event)
{
    uint64_t position = atomic_load_explicit(&trace->appended, memory_order_relaxed);
    if (position >= solo_config.events_per_pe) {
        trace->dropped++;
        return;
    }
    /* Acquire pairs with the launcher's release, after it has copied the events out. */
    while (position - atomic_load_explicit(&trace->drained, memory_order_acquire) ==
           SOLO_TRACE_RING) {
        solo_alert_launcher();
        solo_nap(50 * SOLO_US);
    }
    trace->ring[position % SOLO_TRACE_RING] = event;
    atomic_store_explicit(&trace->appended, position + 1, memory_order_release);
    if ((position + 1) % (SOLO_TRACE_RING / 2) == 0) solo_alert_launcher();
}

void solo_trace_record(const struct solo_call *call, uint64_t started, struct solo_traffic traffic)
{
    static uint16_t threads;
    static SOLO_THREAD_LOCAL uint16_t thread;
    uint64_t duration = solo_now() - started;
    struct solo_trace *trace = solo_job_trace(solo.job, solo.me);
    solo_private_lock(&lock);
    if (!thread) thread = ++threads;
    const struct known_site *site = look_up(call->routine, call->caller);
    unsigned index = site->call.routine ? site->index : add_site(trace, *call);
    struct solo_site_totals *totals = &trace->sites[index];
    totals->calls++;
    totals->bytes += traffic.bytes;
    totals->ns += duration;
    if (traffic.peer >= 0) {
        if (call->routine->family != SOLO_ATOMIC) totals->pieces += traffic.pieces;
        (totals->activity == SOLO_FETCHES ? trace->bytes_from : trace->bytes_to)[traffic.peer] +=
            traffic.bytes;
        trace->sizes[traffic.bytes ? solo_min(64 - (size_t)__builtin_clzl(traffic.bytes),
                                              SOLO_SIZE_CLASSES - 1)
                                   : 0]++;
    }
    append(trace, (struct solo_event){started, duration, traffic.bytes, (uint16_t)index,
                                      (uint16_t)(thread - 1), traffic.peer});
    solo_spin_unlock(&lock);
}

void solo_trace_heap(size_t peak_bytes)
{
    struct solo_trace *trace = solo_job_trace(solo.job, solo.me);
    trace->peak_heap = solo_max(trace->peak_heap, peak_bytes);
}
