/* Actors, and snapshots of their clocks. */
#include "observe/race/clocks.h"

#include "observe/race/ring.h"
#include "pe/report.h"

#include <string.h>

_Static_assert(SOLO_MAX_RACE_PES <= UINT8_MAX + 1 && (int)SOLO_MAX_RACE_PES <= (int)SOLO_MAX_ACTORS,
               "every PE needs an actor");

struct solo_race_actor_table *solo_race_actor_table;

static solo_spinlock lock;
static SOLO_THREAD_LOCAL struct solo_race_actor *own;
static SOLO_THREAD_LOCAL volatile bool inside;
static struct solo_race_actor *first_actor, *retired[SOLO_MAX_ACTORS];
static size_t retired_count;
static bool (*object_knows)(uint64_t key, solo_epoch epoch);
static bool sees_threads, has_thread_actors;

/* For each PE, a ring of words. A snapshot is a count and that many ticks, named by its position.
 */
static struct solo_ring snapshots;

static SOLO_THREAD_LOCAL unsigned thread_number;

void solo_race_number_thread(unsigned number) { thread_number = number; }

bool solo_has_thread_actors(void) { return has_thread_actors; }

static struct solo_race_actor *start_actor(size_t number)
{
    struct solo_race_actor *actor = memset(solo_resize(NULL, sizeof *actor), 0, sizeof *actor);
    actor->number = (unsigned)number;
    actor->has_learnt = true;
    solo_race_actor_table->pe[number] = (uint8_t)solo.me;
    solo_race_actor_advance(actor);
    return actor;
}

void solo_clocks_open(struct solo_race_actor_table *table, char *memory, size_t bytes,
                      bool has_hooks, bool (*knows)(uint64_t key, solo_epoch epoch))
{
    object_knows = knows;
    solo_race_actor_table = table;
    sees_threads = has_hooks;
    snapshots = solo_ring_in(memory, bytes, sizeof(uint64_t));
    own = first_actor = start_actor((size_t)solo.me);
}

static struct solo_race_actor *actor_for_new_thread(uint64_t first_key)
{
    /* Without hooks, how threads synchronise is unknown, so they count as one. */
    if (!sees_threads) return first_actor;
    has_thread_actors = true;
    /* A thread that comes after all that another did can carry on under its name. */
    for (size_t i = retired_count; first_key && i--;) {
        struct solo_race_actor *actor = retired[i];
        if (!object_knows(first_key, solo_race_actor_epoch(actor) - 1)) continue;
        retired[i] = retired[--retired_count];
        return actor;
    }
    if (solo_race_actor_count() < SOLO_MAX_ACTORS) {
        size_t number = (size_t)solo.npes + solo_race_actor_table->thread_actors++;
        if (number < SOLO_MAX_ACTORS) return start_actor(number);
    }
    solo_note_gap(SOLO_GAP_RACE_THREADS);
    return retired_count ? retired[--retired_count] : first_actor;
}

struct solo_race_actor *solo_race_actor_enter(uint64_t first_key)
{
    if (inside) return NULL;
    inside = true;
    solo_private_lock(&lock);
    if (SOLO_UNLIKELY(!own)) {
        own = actor_for_new_thread(first_key);
        if (own != first_actor) solo_race_actor_table->thread[own->number] = thread_number;
    }
    return own;
}

bool solo_race_is_inside(void) { return inside; }

void solo_race_actor_leave(void)
{
    solo_spin_unlock(&lock);
    inside = false;
}

void solo_race_actor_retire(struct solo_race_actor *actor)
{
    if (actor != first_actor) retired[retired_count++] = actor;
    own = first_actor;
}

static _Atomic uint64_t *word_at(int pe, uint32_t position)
{
    return solo_ring_slot(&snapshots, pe, position);
}

static bool is_kept(int pe, uint32_t snapshot)
{
    /* Pairs with the fence in solo_race_actor_snapshot. */
    atomic_thread_fence(memory_order_acquire);
    return (uint32_t)solo_race_actor_table->actors[pe].snapshots_end - snapshot <=
           snapshots.capacity;
}

uint32_t solo_race_actor_snapshot(struct solo_race_actor *actor)
{
    if (!actor->has_learnt && snapshots.last - actor->snapshot <= snapshots.capacity / 2)
        return actor->snapshot;
    uint32_t count = (uint32_t)solo_race_actor_count();
    actor->snapshot = snapshots.last;
    actor->has_learnt = false;
    atomic_store_explicit(&solo_race_actor_table->actors[solo.me].snapshots_end,
                          snapshots.last += 1 + count, memory_order_relaxed);
    atomic_thread_fence(memory_order_release);
    atomic_store_explicit(word_at(solo.me, actor->snapshot), count, memory_order_relaxed);
    for (uint32_t i = 0; i < count; i++)
        atomic_store_explicit(word_at(solo.me, actor->snapshot + 1 + i), actor->clock.ticks[i],
                              memory_order_relaxed);
    return actor->snapshot;
}

uint64_t solo_moment_tick(struct solo_moment moment, unsigned actor)
{
    int pe = solo_epoch_pe(moment.epoch);
    if (actor == solo_epoch_actor(moment.epoch)) return solo_epoch_tick(moment.epoch);
    uint64_t tick =
        actor < *word_at(pe, moment.snapshot) ? *word_at(pe, moment.snapshot + 1 + actor) : 0;
    return is_kept(pe, moment.snapshot) ? tick : SOLO_NEVER;
}

void solo_race_actor_trust(struct solo_race_actor *actor)
{
    solo_note_gap(SOLO_GAP_RACE_ORDER);
    for (size_t i = 0, count = solo_race_actor_count(); i < count; i++)
        actor->clock.ticks[i] =
            solo_max(actor->clock.ticks[i], solo_race_actor_table->actors[i].tick);
    actor->has_learnt = true;
}

void solo_race_actor_learn(struct solo_race_actor *actor, struct solo_moment moment)
{
    if (solo_knows(&actor->clock, moment.epoch)) return;
    int pe = solo_epoch_pe(moment.epoch);
    uint64_t *ticks = actor->clock.ticks;
    uint32_t count = (uint32_t)solo_min(*word_at(pe, moment.snapshot), SOLO_MAX_ACTORS);
    static uint64_t copy[SOLO_MAX_ACTORS];
    for (uint32_t i = 0; i < count; i++)
        copy[i] = atomic_load_explicit(word_at(pe, moment.snapshot + 1 + i), memory_order_relaxed);
    if (!is_kept(pe, moment.snapshot)) {
        solo_race_actor_trust(actor);
        return;
    }
    for (uint32_t i = 0; i < count; i++) ticks[i] = solo_max(ticks[i], copy[i]);
    ticks[solo_epoch_actor(moment.epoch)] = solo_epoch_tick(moment.epoch);
    actor->has_learnt = true;
}
