/* Virtual time. */
#include "engine/scheduler/timeline.h"

#include "sync/remote.h"

#include <math.h>
#include <stdlib.h>

struct solo_timeline *solo_timeline;

#define EACH_PE(each)                                                                            \
    for (struct solo_timed_pe *each = solo_timeline->pes; each < solo_timeline->pes + solo.npes; \
         each++)

static bool is_before(const struct solo_arrival *a, const struct solo_arrival *b)
{
    return a->time < b->time || (a->time == b->time && a->number < b->number);
}

static void perform(struct solo_arrival *arrival)
{
    char *address = solo_address_of(arrival->place), *mapped = solo_peer(address, arrival->pe);
    if (arrival->is_atomic && arrival->size == 4)
        solo_apply32(arrival->op, false, (void *)mapped, (uint32_t)arrival->value, 0);
    else if (arrival->is_atomic && arrival->size)
        solo_apply64(arrival->op, false, (void *)mapped, arrival->value, 0);
    else __builtin_memcpy(mapped, &arrival->value, solo_min(arrival->size, sizeof arrival->value));
    arrival->size = 0;
}

static void wake_if_awaiting(struct solo_timed_pe *pe, struct solo_footprint range, double time)
{
    if (!solo_footprints_conflict(range, pe->awaited)) return;
    if (time < pe->wakes_at) pe->wakes_at = time > pe->clock ? time : pe->clock;
}

/* Returns the PE that it was for. Only that one can be waiting for it: locks are written directly.
 */
static struct solo_timed_pe *deliver_first(void)
{
    struct solo_arrival *heap = solo_timeline->arrivals, first = *heap,
                        last = heap[--solo_timeline->arrival_count];
    size_t hole = 0;
    for (size_t child; (child = 2 * hole + 1) < solo_timeline->arrival_count; hole = child) {
        child +=
            child + 1 < solo_timeline->arrival_count && is_before(&heap[child + 1], &heap[child]);
        if (!is_before(&heap[child], &last)) break;
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    perform(&first);
    solo_timeline->turns++;
    wake_if_awaiting(
        &solo_timeline->pes[first.pe],
        (struct solo_footprint){first.place, first.place + first.extent, first.pe, true},
        first.time);
    return &solo_timeline->pes[first.pe];
}

void solo_timeline_send(struct solo_arrival arrival)
{
    struct solo_arrival *heap = solo_timeline->arrivals;
    /* The sender is so far ahead of its network that it must wait for it. */
    while (solo_timeline->arrival_count == SOLO_COUNT(solo_timeline->arrivals) &&
           solo_is_scheduled) {
        solo_spend_until(SOLO_COMMUNICATING, heap[solo_timeline->arrival_count / 64].time);
        solo_timeline_catch_up();
    }
    arrival.number = solo_timeline->sent++;
    arrival.sender = (int16_t)solo.me;
    size_t hole = solo_timeline->arrival_count++;
    for (; hole && is_before(&arrival, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = arrival;
}

static int by_number(const void *a, const void *b)
{
    uint64_t first = (*(struct solo_arrival *const *)a)->number,
             second = (*(struct solo_arrival *const *)b)->number;
    return (first > second) - (first < second);
}

void solo_timeline_hasten(struct solo_footprint range)
{
    static struct solo_arrival *found[SOLO_COUNT(solo_timeline->arrivals)];
    size_t count = 0;
    for (struct solo_arrival *each = solo_timeline->arrivals;
         each < solo_timeline->arrivals + solo_timeline->arrival_count; each++)
        if (each->size && each->sender == solo.me &&
            solo_footprints_conflict(
                range,
                (struct solo_footprint){each->place, each->place + each->size, each->pe, true}))
            found[count++] = each;
    qsort(found, count, sizeof(void *), by_number);
    for (size_t i = 0; i < count; i++) perform(found[i]);
}

void solo_timeline_note_write(struct solo_footprint range)
{
    solo_timeline->turns++;
    EACH_PE(pe) wake_if_awaiting(pe, range, solo_timed_self()->clock);
}

/* A plain store through shmem_ptr tells nobody, so before a deadlock those that wait look again. */
static bool look_again(void)
{
    double latest = 0;
    if (solo_timeline->looked_at_turn == solo_timeline->turns + 1) return false;
    solo_timeline->looked_at_turn = solo_timeline->turns + 1;
    EACH_PE(pe) latest = pe->clock > latest ? pe->clock : latest;
    EACH_PE(pe) wake_if_awaiting(pe, (struct solo_footprint){0, UINT64_MAX, -1, true}, latest);
    return true;
}

/* Of those that wake together, the one that has waited longest goes first, so that locks are fair.
 */
static bool goes_first(const struct solo_timed_pe *a, const struct solo_timed_pe *b)
{
    return a->wakes_at < b->wakes_at || (a->wakes_at == b->wakes_at && a->clock < b->clock);
}

static int choose(void)
{
    struct solo_timed_pe *next = solo_timed_self();
    bool is_awaited = false;
    EACH_PE(pe)
    {
        if (pe->is_in_round &&
            solo_player_was_notified(&solo_stage->players[pe - solo_timeline->pes]))
            return (int)(pe - solo_timeline->pes);
        if (goes_first(pe, next)) next = pe;
        is_awaited |= !pe->is_gone;
    }
    while (solo_timeline->arrival_count && solo_timeline->arrivals->time <= next->wakes_at) {
        struct solo_timed_pe *receiver = deliver_first();
        if (goes_first(receiver, next)) next = receiver;
    }
    if (isfinite(next->wakes_at)) return (int)(next - solo_timeline->pes);
    if (is_awaited && look_again()) return choose();
    if (is_awaited) solo_stage_end(solo_stage, SOLO_DEADLOCKED, SOLO_STATUS_MISTAKE);
    return -1;
}

static void await_turn(bool holds_baton)
{
    struct solo_timed_pe *self = solo_timed_self();
    for (;; holds_baton = true) {
        int next = holds_baton ? choose() : solo.me;
        if (next >= 0 && next != solo.me) solo_baton_pass(next);
        if (self->is_gone) return;
        if (next < 0 || (holds_baton && next == solo.me) || solo_baton_await()) break;
        EACH_PE(pe)
        if (solo_stage->players[pe - solo_timeline->pes].state == SOLO_GONE)
            *pe = (struct solo_timed_pe){pe->clock, INFINITY, .is_gone = true};
    }
    if (solo_stage->run.ending) solo_baton_drop();
    else if (!self->is_in_round) solo_spend_until(SOLO_WAITING, self->wakes_at);
}

void solo_timeline_catch_up(void)
{
    if (!solo_is_scheduled) return;
    solo_timeline->turns++;
    solo_timed_self()->wakes_at = solo_timed_self()->clock;
    await_turn(true);
}

void solo_timeline_await(struct solo_footprint range, double longest)
{
    struct solo_timed_pe *self = solo_timed_self();
    self->awaited = range;
    self->wakes_at = self->clock + longest;
    await_turn(true);
    self->awaited = (struct solo_footprint){0};
}

/* The library's own rounds take no virtual time. */
static void wait_in_round(struct solo_eventcount *eventcount)
{
    struct solo_timed_pe *self = solo_timed_self();
    eventcount->sleepers++;
    solo_player_listen(eventcount);
    self->is_in_round = true;
    self->wakes_at = INFINITY;
    await_turn(true);
    self->is_in_round = false;
    eventcount->sleepers--;
}

void solo_timeline_join(void)
{
    bool is_last = solo_baton_join(wait_in_round);
    if (is_last) solo_stage->epoch = solo_now();
    await_turn(is_last);
}

void solo_timeline_leave(void)
{
    solo_timeline->turns++;
    solo_timed_self()->is_gone = true;
    solo_timed_self()->wakes_at = INFINITY;
    await_turn(true);
    solo_is_scheduled = false;
}
