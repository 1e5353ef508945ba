/* The policy of --network: each actor has a clock, and the one whose clock is earliest runs. Small
 * writes wait in a queue until the time at which they arrive. */
#pragma once

#include "engine/scheduler/actors.h"
#include "network/links.h"

/* A write on its way. With no size it is only news of one, whose data has been moved already. */
struct solo_arrival {
    double time;
    uint64_t number; /* keeps the order of those that arrive together */
    uint64_t place, value;
    uint32_t extent;
    int16_t pe, sender;
    uint8_t size, op;
    bool is_atomic;
};

struct solo_timed_pe {
    double serving_from; /* since when it has been in a call that answers others */
    double served_until; /* when it last left one, which may lie ahead of the others' clocks */
    unsigned servers;    /* its threads that are in such a call */
    bool is_asked;
};

extern SOLO_HIDDEN struct solo_timeline {
    struct solo_timed_pe pes[SOLO_MAX_PES];
    struct solo_fabric fabric;
    double cores_free_at[SOLO_MAX_PES][SOLO_MOST_CORES]; /* by host, if they are limited */
    uint64_t sent, arrival_count;
    struct solo_arrival arrivals[1 << 18]; /* a binary heap */
} * solo_timeline;

SOLO_INLINE double solo_clock_now(void) { return solo_this_actor->clock; }

SOLO_INLINE void solo_spend(enum solo_time_use use, double ns)
{
    solo_this_actor->clock += ns;
    solo_this_actor->spent[use] += ns;
}

SOLO_INLINE void solo_spend_until(enum solo_time_use use, double time)
{
    if (time > solo_clock_now()) solo_spend(use, time - solo_clock_now());
}

struct solo_actor *solo_timeline_choose(void);
void solo_timeline_look_again(void);

/* Returns once everything before this actor's clock has happened. */
void solo_timeline_catch_up(void);
/* Until something is written in the range, or for this long at most. It may return early. */
void solo_timeline_await(struct solo_footprint range, double longest);

void solo_timeline_send(struct solo_arrival arrival);
/* Carries out now what this PE has sent into the range, since it is about to overwrite that. */
void solo_timeline_hasten(struct solo_footprint range);
