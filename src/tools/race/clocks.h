/* Who knows what: vector clocks over actors, which are threads, or whole PEs in a build with no
 * hooks. An epoch names one tick of one actor. An actor knows an epoch if it happened before.
 *
 * All state is bounded. Whatever is dropped is treated as known, so that the detector may miss a
 * race in a long run but never invents one. */
#pragma once

#include "pe/runtime.h"

typedef uint64_t solo_epoch; /* 0 is none, and is never known */
enum {
    SOLO_MAX_ACTORS = 1024,
    SOLO_TICK_BITS = 52,
    SOLO_OPERATION_RING = 32768,
    SOLO_SNAPSHOTS = 256
};

SOLO_INLINE unsigned solo_epoch_actor(solo_epoch epoch)
{
    return (unsigned)(epoch >> SOLO_TICK_BITS);
}
SOLO_INLINE uint64_t solo_epoch_tick(solo_epoch epoch)
{
    return epoch & (((uint64_t)1 << SOLO_TICK_BITS) - 1);
}

typedef _Atomic uint64_t solo_clock[SOLO_MAX_ACTORS];

/* Actors that have seen an operation land. With more than fit, it counts as seen by all. */
struct solo_witnesses {
    _Atomic solo_epoch epochs[2];
};

/* A call that writes to symmetric memory or is nonblocking, named by the epoch of its issue. Its
 * own PE writes all but the witnesses. */
struct solo_operation {
    _Atomic solo_epoch issued, completed, fenced;
    _Atomic solo_epoch barriered; /* a barrier passed, but not a quiet on its context */
    struct solo_witnesses seen, implied;
    solo_epoch previous_on_word, previous_to_target, last_fenced;
    uint16_t snapshot, context, target;
    _Atomic bool seen_by_all, implied_for_all;
};

/* In shared memory. Its thread writes it. */
struct solo_actor {
    _Alignas(SOLO_LINE) int pe; /* others read this often, so it has a line to itself */
    _Alignas(SOLO_LINE) _Atomic uint64_t tick;
    unsigned number, snapshot;
    bool has_learnt; /* since its last snapshot */
    _Alignas(SOLO_LINE) solo_clock clock;
    solo_clock snapshots[SOLO_SNAPSHOTS];
    struct solo_operation operations[SOLO_OPERATION_RING];
};

size_t solo_clocks_bytes(int npes);
void solo_clocks_open(char *memory);

/* Takes this PE's detector lock and returns the thread's actor, or NULL if the thread is inside
 * already, as in a signal handler. Everything below needs the lock. */
struct solo_actor *solo_actor_enter(void);
void solo_actor_leave(void);
/* Lets a later thread take over this one's actor. */
void solo_actor_retire(struct solo_actor *actor);
struct solo_actor *solo_actor_of(solo_epoch epoch);
bool solo_has_thread_actors(void);

SOLO_INLINE uint64_t solo_peek(const _Atomic uint64_t *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}
SOLO_INLINE void solo_poke(_Atomic uint64_t *word, uint64_t value)
{
    atomic_store_explicit(word, value, memory_order_relaxed);
}
SOLO_INLINE solo_epoch solo_actor_now(const struct solo_actor *actor)
{
    return (solo_epoch)actor->number << SOLO_TICK_BITS | solo_peek(&actor->tick);
}

/* Ticks up to these are known to all. */
extern SOLO_HIDDEN _Atomic uint64_t *solo_forgotten_ticks;
SOLO_INLINE bool solo_is_forgotten(solo_epoch epoch)
{
    return solo_epoch_tick(epoch) <= solo_peek(&solo_forgotten_ticks[solo_epoch_actor(epoch)]);
}

SOLO_INLINE bool solo_knows(const struct solo_actor *actor, solo_epoch epoch)
{
    return epoch && (solo_epoch_tick(epoch) <= solo_peek(&actor->clock[solo_epoch_actor(epoch)]) ||
                     solo_is_forgotten(epoch));
}

void solo_actor_advance(struct solo_actor *actor);
/* The index of a snapshot of what the actor knows now. */
unsigned solo_actor_snapshot(struct solo_actor *actor);
/* Learns an epoch, and what its actor knew at the snapshot. */
void solo_actor_learn(struct solo_actor *actor, solo_epoch epoch, unsigned snapshot);
void solo_actor_release(struct solo_actor *actor, uint64_t key);
void solo_actor_acquire(struct solo_actor *actor, uint64_t key);

/* For when a dropped record may have carried synchronisation: makes all the past known to all. */
void solo_forget_the_past(void);
/* Each time that is done ends an era. They count from 1. */
uint64_t solo_era(void);
bool solo_era_is_forgotten(uint64_t era);
