/* The launcher's copy of what each traced PE has recorded. */
#include "profile/timeline.h"

static size_t most_recorded(void)
{
    return solo_config.events_per_pe ? solo_config.events_per_pe + SOLO_TRACE_LATE_LOOPS : 0;
}

struct timeline timeline_open(struct solo_trace *trace)
{
    size_t most_unfinished = 2 * (size_t)SOLO_TRACE_THREADS;
    return (struct timeline){
        trace, allocate_zeroed(most_recorded() + most_unfinished, sizeof(struct solo_event))};
}

void timeline_drain(struct timeline *timeline)
{
    struct solo_trace *trace = timeline->trace;
    /* Acquire pairs with the release that follows each event. */
    uint64_t appended =
        solo_min(atomic_load_explicit(&trace->appended, memory_order_acquire), most_recorded());
    if (appended <= timeline->count) return;
    _Static_assert(SOLO_TRACE_SITES > UINT16_MAX, "any event's site must be in the table");
    for (; timeline->count < appended; timeline->count++)
        timeline->events[timeline->count] = trace->ring[timeline->count % SOLO_TRACE_RING];
    atomic_store_explicit(&trace->drained, appended, memory_order_release);
}

void timeline_close(struct timeline *timeline, uint64_t now)
{
    const struct solo_trace *trace = timeline->trace;
    if (!timeline->ended) timeline->ended = now;
    timeline->first_unfinished = timeline->count;
    for (size_t i = 0, count = solo_min(trace->thread_count, SOLO_TRACE_THREADS); i < count; i++) {
        struct solo_event loop = trace->threads[i].loop, call = trace->threads[i].call;
        call.kind = SOLO_UNRETURNED;
        call.duration = timeline->ended - solo_min(call.start, timeline->ended);
        bool is_polling = loop.start && loop.duration;
        if (is_polling && call.start && call.site == loop.site) {
            loop.duration = timeline->ended - loop.start;
            call.start = 0;
        }
        if (is_polling) timeline->events[timeline->count++] = loop;
        if (call.start) timeline->events[timeline->count++] = call;
    }
}

uint64_t timeline_cut(const struct timeline *timeline)
{
    for (size_t i = timeline->trace->dropped ? timeline->count : 0; i--;)
        if (timeline->events[i].kind == SOLO_RETURNED)
            return timeline->events[i].start + timeline->events[i].duration;
    return 0;
}

size_t traced_site_count(const struct solo_trace *trace)
{
    return solo_min(trace->site_count, SOLO_TRACE_SITES);
}

struct solo_site_totals traced_site(const struct solo_trace *trace, size_t index)
{
    struct solo_site_totals totals = trace->sites[index];
    totals.routine[SOLO_NAME_BYTES - 1] = '\0';
    if (totals.activity >= SOLO_ACTIVITIES) totals.activity = SOLO_OTHER_WORK;
    return totals;
}
