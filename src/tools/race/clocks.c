/* Vector clocks, and the synchronisation objects that carry them between actors. */
#include "tools/race/clocks.h"

#include "tools/race/port.h"

enum { ACTORS_PER_PE = 128, SYNC_OBJECTS = 16384 };

/* Keys that share an object only synchronise more than they should. */
static struct shared {
    _Atomic unsigned thread_actors;
    _Atomic uint64_t ended_eras, forgotten_eras;
    _Alignas(SOLO_LINE) solo_clock forgotten;
    struct {
        _Alignas(SOLO_LINE) solo_spinlock lock;
        solo_clock clock;
    } objects[SYNC_OBJECTS];
    struct solo_actor actors[]; /* each PE's first, and then those of further threads */
} * shared;

_Atomic uint64_t *solo_forgotten_ticks;

static solo_spinlock lock;
static SOLO_THREAD_LOCAL struct solo_actor *own;
static SOLO_THREAD_LOCAL volatile bool inside;
static struct solo_actor *retired[SOLO_MAX_ACTORS];
static size_t retired_count;
static bool has_thread_actors;

static size_t actor_limit(int npes)
{
    return solo_min((size_t)npes * ACTORS_PER_PE, SOLO_MAX_ACTORS);
}
static size_t actor_count(void)
{
    return solo_min((size_t)solo.npes + shared->thread_actors, actor_limit(solo.npes));
}

size_t solo_clocks_bytes(int npes)
{
    return sizeof *shared + actor_limit(npes) * sizeof *shared->actors;
}
struct solo_actor *solo_actor_of(solo_epoch epoch)
{
    return &shared->actors[solo_epoch_actor(epoch)];
}
bool solo_has_thread_actors(void) { return has_thread_actors; }
uint64_t solo_era(void) { return shared->ended_eras + 1; }
bool solo_era_is_forgotten(uint64_t era) { return era <= shared->forgotten_eras; }

void solo_actor_advance(struct solo_actor *actor)
{
    uint64_t tick = solo_peek(&actor->tick) + 1;
    solo_poke(&actor->tick, tick);
    solo_poke(&actor->clock[actor->number], tick);
}

static struct solo_actor *start_actor(size_t number)
{
    struct solo_actor *actor = &shared->actors[number];
    actor->number = (unsigned)number;
    actor->pe = solo.me;
    solo_actor_advance(actor);
    return actor;
}

void solo_clocks_open(char *memory)
{
    shared = (void *)memory;
    solo_forgotten_ticks = shared->forgotten;
    own = start_actor((size_t)solo.me);
}

static struct solo_actor *actor_for_new_thread(void)
{
    /* Without hooks, how threads synchronise is unknown, so they count as one. */
    if (!shmemx_race_port.flush) return &shared->actors[solo.me];
    has_thread_actors = true;
    /* A retired actor is known to have done its past, so a few fresh ones come first. */
    enum { RETIRED_BEFORE_REUSE = 8 };
    if (retired_count < RETIRED_BEFORE_REUSE && actor_count() < actor_limit(solo.npes)) {
        size_t number = (size_t)solo.npes + shared->thread_actors++;
        if (number < actor_limit(solo.npes)) return start_actor(number);
    }
    return retired_count ? retired[--retired_count] : &shared->actors[solo.me];
}

struct solo_actor *solo_actor_enter(void)
{
    if (inside) return NULL;
    inside = true;
    solo_private_lock(&lock);
    if (SOLO_UNLIKELY(!own)) own = actor_for_new_thread();
    return own;
}

void solo_actor_leave(void)
{
    solo_spin_unlock(&lock);
    inside = false;
}

void solo_actor_retire(struct solo_actor *actor)
{
    if (actor != &shared->actors[solo.me]) retired[retired_count++] = actor;
    own = &shared->actors[solo.me];
}

static bool join(_Atomic uint64_t *into, const _Atomic uint64_t *from)
{
    bool changed = false;
    for (size_t i = 0, count = actor_count(); i < count; i++) {
        uint64_t tick = solo_peek(&from[i]);
        if (tick <= solo_peek(&into[i])) continue;
        solo_poke(&into[i], tick);
        changed = true;
    }
    return changed;
}

/* Clocks only grow, so a reader of a snapshot that has been reused merely learns too much. */
unsigned solo_actor_snapshot(struct solo_actor *actor)
{
    if (actor->has_learnt) {
        actor->snapshot = (actor->snapshot + 1) % SOLO_SNAPSHOTS;
        join(actor->snapshots[actor->snapshot], actor->clock);
        actor->has_learnt = false;
    }
    return actor->snapshot;
}

void solo_actor_learn(struct solo_actor *actor, solo_epoch epoch, unsigned snapshot)
{
    _Atomic uint64_t *known = &actor->clock[solo_epoch_actor(epoch)];
    if (solo_epoch_tick(epoch) <= solo_peek(known)) return;
    solo_poke(known, solo_epoch_tick(epoch));
    join(actor->clock, solo_actor_of(epoch)->snapshots[snapshot]);
    actor->has_learnt = true;
}

void solo_actor_release(struct solo_actor *actor, uint64_t key)
{
    size_t index = solo_mix(key) % SYNC_OBJECTS;
    solo_spin_lock(&shared->objects[index].lock);
    join(shared->objects[index].clock, actor->clock);
    solo_spin_unlock(&shared->objects[index].lock);
    solo_actor_advance(actor);
}

void solo_actor_acquire(struct solo_actor *actor, uint64_t key)
{
    size_t index = solo_mix(key) % SYNC_OBJECTS;
    solo_spin_lock(&shared->objects[index].lock);
    actor->has_learnt |= join(actor->clock, shared->objects[index].clock);
    solo_spin_unlock(&shared->objects[index].lock);
}

static void raise_to(_Atomic uint64_t *word, uint64_t value)
{
    uint64_t before = *word;
    while (before < value && !atomic_compare_exchange_weak(word, &before, value)) {}
}

void solo_forget_the_past(void)
{
    _Static_assert((int)SOLO_MAX_RACE_PES <= (int)SOLO_MAX_ACTORS, "every PE needs an actor");
    /* The era ends first, so that what happens while the ticks are read belongs to the next. */
    uint64_t era = ++shared->ended_eras;
    for (size_t i = 0, count = actor_count(); i < count; i++)
        raise_to(&shared->forgotten[i], shared->actors[i].tick);
    raise_to(&shared->forgotten_eras, era);
}
