/* What one PE has issued that has not landed. */
#include "sim/flight.h"

#include <string.h>

void solo_flight_add(struct solo_flight *flight, struct solo_lane lane, void *cargo)
{
    SOLO_ASSERT(flight->count < SOLO_FLIGHT_CAPACITY);
    flight->operations[flight->count++] =
        (struct solo_in_flight){lane, ++flight->issued, .cargo = cargo};
}

void *solo_flight_remove(struct solo_flight *flight, int position)
{
    SOLO_ASSERT(position >= 0 && position < flight->count &&
                solo_flight_before_landing(flight, position) == SOLO_NONE);
    struct solo_in_flight *operation = &flight->operations[position];
    void *cargo = operation->cargo;
    memmove(operation, operation + 1, (size_t)(--flight->count - position) * sizeof *operation);
    flight->has_fences &= flight->count > 0;
    return cargo;
}

void solo_flight_fence(struct solo_flight *flight, unsigned context, bool orders_stores)
{
    for (int i = 0; i < flight->count; i++) {
        struct solo_in_flight *operation = &flight->operations[i];
        if (operation->lane.context != context || operation->fenced_after) continue;
        flight->has_fences = true;
        operation->fenced_after = flight->issued;
        operation->precedes_stores = orders_stores && operation->lane.obeys_fences;
    }
}

void solo_flight_expose(struct solo_flight *flight, int target)
{
    flight->exposed[target / 64] |= (uint64_t)1 << target % 64;
}

/* The oldest has nothing in its own way: whatever had would be in the later one's way too. */
static int oldest_in_the_way(const struct solo_flight *flight, struct solo_lane lane,
                             uint64_t number)
{
    if (!flight->has_fences) return SOLO_NONE;
    for (int i = 0; i < flight->count; i++) {
        const struct solo_in_flight *earlier = &flight->operations[i];
        if (earlier->fenced_after && earlier->fenced_after < number &&
            solo_fence_orders(earlier->lane, lane))
            return i;
    }
    return SOLO_NONE;
}

int solo_flight_before_landing(const struct solo_flight *flight, int position)
{
    return oldest_in_the_way(flight, flight->operations[position].lane,
                             flight->operations[position].number);
}

int solo_flight_before_issue(const struct solo_flight *flight, struct solo_lane lane)
{
    return oldest_in_the_way(flight, lane, flight->issued + 1);
}

int solo_flight_before_quiet(const struct solo_flight *flight, unsigned context, int target)
{
    for (int i = flight->count; i--;) {
        if (!solo_quiet_completes(context, target, flight->operations[i].lane)) continue;
        int first = solo_flight_before_landing(flight, i);
        return first == SOLO_NONE ? i : first;
    }
    return SOLO_NONE;
}

int solo_flight_before_stores(const struct solo_flight *flight)
{
    for (int i = 0; i < flight->count; i++) {
        int target = flight->operations[i].lane.target;
        if (flight->operations[i].precedes_stores &&
            flight->exposed[target / 64] >> target % 64 & 1)
            return i;
    }
    return SOLO_NONE;
}
