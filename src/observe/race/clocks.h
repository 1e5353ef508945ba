/* Who knows what: vector clocks over actors, which are threads, or whole PEs in a build with no
 * hooks. An epoch names one tick of one actor. A clock knows an epoch if that happened before. */
#pragma once

#include "pe/runtime.h"

typedef uint64_t solo_epoch; /* 0 is none, and is never known */
enum { SOLO_MAX_ACTORS = 1024, SOLO_TICK_BITS = 52 };
#define SOLO_NEVER (((solo_epoch)1 << SOLO_TICK_BITS) - 1)

SOLO_INLINE unsigned solo_epoch_actor(solo_epoch epoch)
{
    return (unsigned)(epoch >> SOLO_TICK_BITS);
}
SOLO_INLINE uint64_t solo_epoch_tick(solo_epoch epoch) { return epoch & SOLO_NEVER; }

struct solo_clock {
    uint64_t ticks[SOLO_MAX_ACTORS];
};

SOLO_INLINE bool solo_knows(const struct solo_clock *clock, solo_epoch epoch)
{
    return epoch && solo_epoch_tick(epoch) <= clock->ticks[solo_epoch_actor(epoch)];
}

struct solo_race_actor {
    unsigned number;
    uint32_t snapshot;
    unsigned last_flag_setter; /* 1 + the actor whose write it last learnt from, unless it has met
                                  others since */
    bool has_unfenced_stores;
    bool has_learnt; /* since its last snapshot */
    /* The routine by which others may have come to know its present tick, or NULL. */
    const struct solo_routine *published_by;
    unsigned issued_in_tick;
    struct solo_clock clock;
    struct solo_clock common; /* in a collective, what all of its senders knew as they entered */
};

/* What others may read of each actor. Its own PE writes it. */
struct solo_race_actor_table {
    _Atomic unsigned thread_actors;
    _Atomic bool has_lost_a_release, has_lost_a_write; /* for want of memory */
    _Atomic bool has_missed_a_write; /* a lost one may have been read, and have implied anything */
    _Atomic bool has_unrecorded_stores;                    /* to the heap, by C11 atomics */
    _Alignas(SOLO_LINE) _Atomic uint32_t last_alternative; /* any PE adds to it */
    _Alignas(SOLO_LINE) uint8_t pe[SOLO_MAX_ACTORS];
    uint32_t thread[SOLO_MAX_ACTORS]; /* its number in its PE */
    struct {
        _Alignas(SOLO_LINE) _Atomic uint64_t tick;
        _Atomic solo_epoch old_batches_done; /* whoever knows it knows that they have completed */
        _Alignas(SOLO_LINE) _Atomic uint64_t
            snapshots_end; /* for a PE's first actor: of the PE's ring */
    } actors[SOLO_MAX_ACTORS];
};
extern SOLO_HIDDEN struct solo_race_actor_table *solo_race_actor_table;

SOLO_INLINE int solo_epoch_pe(solo_epoch epoch)
{
    return solo_race_actor_table->pe[solo_epoch_actor(epoch)];
}
SOLO_INLINE size_t solo_race_actor_count(void)
{
    return solo_min((size_t)solo.npes + solo_race_actor_table->thread_actors, SOLO_MAX_ACTORS);
}

void solo_clocks_open(struct solo_race_actor_table *table, char *snapshots, size_t snapshot_bytes,
                      bool sees_threads, bool (*object_knows)(uint64_t key, solo_epoch epoch));

/* Takes this PE's detector lock and returns the thread's actor, or NULL if the thread is inside
 * already, as in a signal handler. The rest of the detector needs the lock. A new thread's first
 * call names the object that it acquires, if any. */
struct solo_race_actor *solo_race_actor_enter(uint64_t first_key);
void solo_race_actor_leave(void);
bool solo_race_is_inside(void);
#define SOLO_WITH_ACTOR(actor)                                            \
    for (struct solo_race_actor *actor = solo_race_actor_enter(0); actor; \
         solo_race_actor_leave(), (actor) = NULL)
/* Lets a later thread take over this one's actor. */
void solo_race_actor_retire(struct solo_race_actor *actor);
bool solo_has_thread_actors(void);
void solo_race_number_thread(unsigned number);

SOLO_INLINE void solo_race_actor_advance(struct solo_race_actor *actor)
{
    actor->published_by = NULL;
    actor->issued_in_tick = 0;
    atomic_store_explicit(&solo_race_actor_table->actors[actor->number].tick,
                          ++actor->clock.ticks[actor->number], memory_order_relaxed);
}
SOLO_INLINE solo_epoch solo_race_actor_epoch(const struct solo_race_actor *actor)
{
    return (solo_epoch)actor->number << SOLO_TICK_BITS | actor->clock.ticks[actor->number];
}
/* An epoch that nobody else knows yet. */
SOLO_INLINE solo_epoch solo_race_actor_now(struct solo_race_actor *actor)
{
    if (actor->published_by) solo_race_actor_advance(actor);
    return solo_race_actor_epoch(actor);
}

/* A fence moves an actor's clock on to a new stretch of ticks. So whoever knows a store, but no
 * later stretch, has been told of the store with no fence between. */
enum { SOLO_STRETCH_BITS = 14 };
SOLO_INLINE void solo_race_actor_order_stores(struct solo_race_actor *actor)
{
    if (!actor->has_unfenced_stores) return;
    actor->has_unfenced_stores = false;
    actor->clock.ticks[actor->number] |= (1U << SOLO_STRETCH_BITS) - 1;
    solo_race_actor_advance(actor);
}
SOLO_INLINE bool solo_knows_fence_after(const struct solo_clock *clock, solo_epoch store)
{
    return clock->ticks[solo_epoch_actor(store)] >> SOLO_STRETCH_BITS > solo_epoch_tick(store) >>
           SOLO_STRETCH_BITS;
}

/* An epoch, with all that its actor knew then. */
struct solo_moment {
    solo_epoch epoch;
    uint32_t snapshot;
};
uint32_t solo_race_actor_snapshot(struct solo_race_actor *actor);
/* SOLO_NEVER if the snapshot has been overwritten. */
uint64_t solo_moment_tick(struct solo_moment moment, unsigned actor);
void solo_race_actor_learn(struct solo_race_actor *actor, struct solo_moment moment);
/* For when what it should have learnt is lost: learns all that has happened, and notes the gap. */
void solo_race_actor_trust(struct solo_race_actor *actor);
