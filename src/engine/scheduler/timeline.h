/* Virtual time: each PE has a clock, and the one whose clock is earliest runs. Small writes wait in
 * a queue until the time at which they arrive. Clocks count nanoseconds from the end of shmem_init.
 */
#pragma once

#include "engine/scheduler/baton.h"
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
    double clock;
    double wakes_at;     /* its clock if it is ready, and infinity if it is waiting with no limit */
    double serving_from; /* since when it has been in a call that answers others */
    struct solo_footprint awaited;
    bool is_in_round, is_gone, is_serving, is_asked;
};

extern SOLO_HIDDEN struct solo_timeline {
    struct solo_timed_pe pes[SOLO_MAX_PES];
    struct solo_host_links hosts[SOLO_MAX_PES];
    double meeting; /* the latest clock to have entered a barrier of the whole job */
    uint64_t sent, arrival_count, turns, looked_at_turn;
    struct solo_arrival arrivals[1 << 18]; /* a binary heap */
} * solo_timeline;

SOLO_INLINE struct solo_timed_pe *solo_timed_self(void) { return &solo_timeline->pes[solo.me]; }

SOLO_INLINE void solo_spend(enum solo_time_use use, double ns)
{
    solo_timed_self()->clock += ns;
    solo_player()->spent[use] += ns;
}

SOLO_INLINE void solo_spend_until(enum solo_time_use use, double time)
{
    if (time > solo_timed_self()->clock) solo_spend(use, time - solo_timed_self()->clock);
}

void solo_timeline_join(void);
/* Returns once everything before this PE's clock has happened. */
void solo_timeline_catch_up(void);
/* Until something is written in the range, or for this long at most. It may return early. */
void solo_timeline_await(struct solo_footprint range, double longest);
void solo_timeline_leave(void);

void solo_timeline_send(struct solo_arrival arrival);
/* This PE has written to the range just now. */
void solo_timeline_note_write(struct solo_footprint range);
/* Carries out now what this PE has sent into the range, since it is about to overwrite that. */
void solo_timeline_hasten(struct solo_footprint range);
