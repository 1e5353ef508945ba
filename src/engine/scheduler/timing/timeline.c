/* Virtual time. */
#include "engine/scheduler/timing/timeline.h"

#include "engine/scheduler/timers.h"
#include "sync/remote.h"

#include <stdlib.h>

struct solo_timeline *solo_timeline;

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

/* Returns the PE that it was for. Only that one can be waiting for it: locks are written directly.
 */
static int deliver_first(void)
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
    solo_scheduler->run.progress++;
    struct solo_footprint written = {first.place, first.place + first.extent, first.pe,
                                     SOLO_EFFECT_WRITE};
    SOLO_EACH_ACTOR_OF(actor, first.pe, first.pe + 1)
        solo_wake_if_awaiting(actor, written, first.time);
    return first.pe;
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

void solo_timeline_look_again(void)
{
    double latest = 0;
    struct solo_footprint symmetric = {0, SOLO_PRIVATE_PLACE, SOLO_EVERY_PE, SOLO_EFFECT_WRITE};
    SOLO_EACH_ACTOR(actor) latest = solo_most(latest, actor->clock);
    SOLO_EACH_ACTOR(actor)
        if (!actor->wait.is_for_threads) solo_wake_if_awaiting(actor, symmetric, latest);
}

/* Of those that wake together, the one that has waited longest goes first, so that locks are fair.
 */
static struct solo_actor *earliest(struct solo_actor *best, int first_pe, int end_pe)
{
    SOLO_EACH_ACTOR_OF(actor, first_pe, end_pe)
        if (actor->wait.wakes_at < best->wait.wakes_at ||
            (actor->wait.wakes_at == best->wait.wakes_at && actor->clock < best->clock))
            best = actor;
    return best;
}

struct solo_actor *solo_timeline_choose(void)
{
    const struct solo_timer *timer = solo_first_timer(0, solo.npes);
    double alarm = timer ? timer->due : INFINITY;
    struct solo_actor *next = earliest(solo_this_actor, 0, solo.npes);
    while (solo_timeline->arrival_count &&
           solo_timeline->arrivals->time <= solo_least(next->wait.wakes_at, alarm)) {
        int receiver = deliver_first();
        next = earliest(next, receiver, receiver + 1);
    }
    double time = next->wait.wakes_at;
    if (alarm < time) {
        time = alarm;
        next = solo_timer_assign(timer);
        if (!next) return NULL;
    } else if (isfinite(time)) {
        next->action = SOLO_GO_ON;
    } else {
        return NULL;
    }
    next->spent[SOLO_WAITING] += solo_most(time - next->clock, 0);
    next->clock = solo_most(next->clock, time);
    return next;
}

void solo_timeline_catch_up(void)
{
    struct solo_actor *actor = solo_this_actor;
    solo_scheduler->run.progress++;
    actor->wait = (struct solo_actor_wait){.state = SOLO_ACTOR_READY, .wakes_at = actor->clock};
    solo_await_turn(actor);
}

void solo_timeline_await(struct solo_footprint range, double longest)
{
    struct solo_actor *actor = solo_this_actor;
    if (solo_has_threads() && solo_current_call.routine)
        solo_prepare_step(actor, &solo_current_call, range);
    actor->wait = (struct solo_actor_wait){
        .state = SOLO_ACTOR_AWAITS_WRITE, .wakes_at = actor->clock + longest, .awaited = range};
    solo_await_turn(actor);
    actor->wait.state = SOLO_ACTOR_READY;
}
