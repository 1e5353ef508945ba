/* Records each call for the launcher. The ring has one consumer, and its producers take a lock. */
#include "memory/heap.h"
#include "pe/launcher.h"
#include "pe/report.h"
#include "pe/seam.h"
#include "pe/sites.h"

#include <stdlib.h>
#include <string.h>

/* The call that this thread is in. */
static SOLO_THREAD_LOCAL struct current {
    uint64_t started; /* 0 if it is not to be recorded */
    struct traffic {
        int peer; /* -1 if there is none */
        size_t bytes, pieces;
    } traffic;
} current;

static solo_spinlock lock;
/* An open hash table, at most half full. */
static struct known_site {
    struct solo_call call;
    unsigned index;
} * known;
static size_t known_capacity;
static unsigned site_count;

static enum solo_activity activity_of(const struct solo_routine *routine)
{
    switch (routine->family) {
    case SOLO_PUT: return SOLO_SENDS;
    case SOLO_GET: return SOLO_FETCHES;
    case SOLO_ATOMIC: return routine->op == SOLO_READ ? SOLO_FETCHES : SOLO_SENDS;
    case SOLO_WAIT: return routine->traits & SOLO_TESTS ? SOLO_OTHER_WORK : SOLO_WAITS;
    case SOLO_LOCK: return routine->op == SOLO_SET_LOCK ? SOLO_WAITS : SOLO_OTHER_WORK;
    case SOLO_FENCE:
    case SOLO_QUIET:
    case SOLO_LOCAL:
    case SOLO_CREATE_CONTEXT:
    case SOLO_DESTROY_CONTEXT: return SOLO_OTHER_WORK;
    default: return SOLO_WAITS;
    }
}

/* The call's entry, or the empty one where it belongs. */
SOLO_INLINE struct known_site *look_up(const struct solo_routine *routine, const void *caller)
{
    for (size_t slot = solo_mix((uintptr_t)caller ^ (uintptr_t)routine << 20);; slot++) {
        struct known_site *site = &known[slot & (known_capacity - 1)];
        if (!site->call.routine || (site->call.routine == routine && site->call.caller == caller))
            return site;
    }
}

static void grow_table(void)
{
    struct known_site *old = known;
    size_t old_capacity = known_capacity;
    known_capacity = solo_max(2 * old_capacity, 256);
    known = memset(solo_resize(NULL, known_capacity * sizeof *known), 0,
                   known_capacity * sizeof *known);
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].call.routine) *look_up(old[i].call.routine, old[i].call.caller) = old[i];
    free(old);
}

/* When the table is nearly full, new sites are counted by routine alone. */
static SOLO_NOINLINE unsigned add_site(struct solo_trace *trace, struct solo_call call)
{
    enum { MOST_WITH_LINES = 60000, MOST_ROUTINES = 4096 };
    _Static_assert(MOST_WITH_LINES + MOST_ROUTINES <= SOLO_TRACE_SITES, "every routine must fit");
    if (site_count >= MOST_WITH_LINES) {
        solo_note_gap(SOLO_GAP_TRACE_SITES);
        call.caller = NULL;
    }
    if (2 * (size_t)site_count >= known_capacity) grow_table();
    struct known_site *site = look_up(call.routine, call.caller);
    unsigned index = site_count;
    if (site->call.routine) return site->index;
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

static uint64_t now(void) { return solo.virtual_now ? solo.virtual_now() : solo_now(); }

static void begin(const struct solo_call *call)
{
    bool is_off = atomic_load_explicit(&solo.profiling_is_off, memory_order_relaxed);
    (void)call;
    current = (struct current){is_off ? 0 : now(), {-1}};
}

static void record(const struct solo_call *call)
{
    uint64_t started = current.started;
    struct traffic traffic = current.traffic;
    if (!started) return;
    static uint16_t threads;
    static SOLO_THREAD_LOCAL uint16_t thread;
    uint64_t duration = now() - started;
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

static void measure_access(struct solo_access *access)
{
    current.traffic = (struct traffic){access->target, solo_bytes_in(access->remote_span),
                                       access->remote_span.pieces};
}

static void measure_collective(struct solo_collective *collective)
{
    current.traffic.bytes = collective->count * collective->call.routine->size;
}

static void measure_heap(const struct solo_allocation *allocation)
{
    struct solo_trace *trace = solo_job_trace(solo.job, solo.me);
    (void)allocation;
    trace->peak_heap = solo_max(trace->peak_heap, solo_heap_usage().peak_bytes);
}

static bool is_on(void) { return solo_config.tools & SOLO_TOOL_TRACE; }

static void open_tool(char *shared, size_t bytes)
{
    (void)shared, (void)bytes;
    grow_table();
}

const struct solo_tool solo_trace_tool = {is_on, NULL, open_tool, .before = {.call = begin},
                                          .after = {.call = record,
                                                    .access = measure_access,
                                                    .collective = measure_collective,
                                                    .allocation = measure_heap}};
