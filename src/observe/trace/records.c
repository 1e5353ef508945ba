/* This PE's totals and timeline. The timeline is a ring that the launcher empties. */
#include "observe/trace/records.h"

#include "memory/symbols.h"
#include "pe/launcher.h"
#include "pe/report.h"
#include "pe/runtime.h"
#include "pe/sites.h"

#include <stdlib.h>
#include <string.h>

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
    trace->sites[index].subject = call.routine->family == SOLO_LOCK     ? SOLO_ON_LOCK
                                  : call.routine->family == SOLO_ATOMIC ? SOLO_ON_ATOMIC
                                                                        : SOLO_ON_DATA;
    trace->site_count = ++site_count;
    return index;
}

void solo_records_open(void) { grow_table(); }

uint16_t solo_records_site(struct solo_trace *trace, struct solo_call call)
{
    const struct known_site *site = look_up(call.routine, call.caller);
    return (uint16_t)(site->call.routine ? site->index : add_site(trace, call));
}

void solo_records_append(struct solo_trace *trace, struct solo_event event)
{
    uint64_t position = atomic_load_explicit(&trace->appended, memory_order_relaxed);
    bool is_loop = event.kind == SOLO_POLLING_LOOP;
    if (!solo_config.events_per_pe ||
        position >= solo_config.events_per_pe + (is_loop ? SOLO_TRACE_LATE_LOOPS : 0)) {
        trace->dropped += !is_loop;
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

static SOLO_NOINLINE uint32_t name_word(struct solo_trace *trace, const void *address)
{
    static const void *named[SOLO_TRACE_WORDS];
    for (uint32_t i = 0; i < SOLO_TRACE_WORDS; i++) {
        if (!named[i])
            snprintf(trace->word_names[i], sizeof *trace->word_names, "%.90s",
                     solo_name_object(named[i] = address).text);
        if (named[i] == address) return i + 1;
    }
    return UINT32_MAX;
}

void solo_records_vote(struct solo_trace *trace, struct solo_hot_word *hot, const void *address,
                       int pe, uint64_t weight, uint64_t enough)
{
    if (hot->address == (uintptr_t)address && hot->pe == pe) hot->lead += weight;
    else if (hot->lead >= weight) hot->lead -= weight;
    else *hot = (struct solo_hot_word){(uintptr_t)address, weight - hot->lead, pe};
    if (!hot->name && hot->lead >= enough) hot->name = name_word(trace, (void *)hot->address);
}
