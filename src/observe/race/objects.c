/* Synchronisation objects. */
#include "observe/race/objects.h"

#include "observe/race/arena.h"

#include <string.h>

struct object {
    solo_spinlock lock;
    solo_ref more; /* its ticks, if they do not fit here */
    uint32_t count, size_class;
    uint64_t era;
    uint64_t ticks[11];
};

static uint64_t *ticks_of(struct object *object)
{
    return object->more ? solo_arena_at(object->more) : object->ticks;
}

static bool widen(struct object *object, size_t count)
{
    size_t room =
        object->more ? (size_t)SOLO_ARENA_UNIT << object->size_class : sizeof object->ticks;
    if (count * sizeof(uint64_t) > room) {
        unsigned size_class = 1;
        while ((size_t)SOLO_ARENA_UNIT << size_class < count * sizeof(uint64_t)) size_class++;
        solo_ref more = solo_arena_take(size_class);
        if (!more) return false;
        memcpy(solo_arena_at(more), ticks_of(object), object->count * sizeof(uint64_t));
        if (object->more) solo_arena_give_back(object->more, object->size_class);
        object->more = more;
        object->size_class = size_class;
    }
    memset(ticks_of(object) + object->count, 0, (count - object->count) * sizeof(uint64_t));
    object->count = (uint32_t)count;
    return true;
}

static void merge(const struct solo_clock *clock, uint64_t key, uint64_t era, bool intersects)
{
    struct object *object = solo_arena_obtain(key, sizeof *object);
    if (object) solo_spin_lock(&object->lock);
    if (!object || !widen(object, solo_race_actor_count())) {
        solo_race_actor_table->has_lost_a_release = true;
    } else {
        uint64_t *ticks = ticks_of(object);
        const uint64_t *mine = clock->ticks;
        for (size_t i = 0; i < object->count; i++)
            ticks[i] = object->era != era ? mine[i]
                       : intersects       ? solo_min(ticks[i], mine[i])
                                          : solo_max(ticks[i], mine[i]);
        object->era = era;
    }
    if (object) solo_spin_unlock(&object->lock);
}

void solo_object_release(struct solo_race_actor *actor, uint64_t key, uint64_t era)
{
    solo_race_actor_order_stores(actor);
    merge(&actor->clock, key, era, false);
    solo_race_actor_advance(actor);
}

void solo_object_intersect(const struct solo_race_actor *actor, uint64_t key, uint64_t era)
{
    merge(&actor->clock, key, era, true);
}

/* Returns whether the clock has changed. */
static bool join(struct solo_clock *clock, uint64_t key)
{
    struct object *object = solo_arena_find(key);
    bool has_changed = false;
    if (!object) return false;
    solo_spin_lock(&object->lock);
    const uint64_t *ticks = ticks_of(object);
    for (size_t i = 0; i < object->count; i++) {
        has_changed |= ticks[i] > clock->ticks[i];
        clock->ticks[i] = solo_max(clock->ticks[i], ticks[i]);
    }
    solo_spin_unlock(&object->lock);
    return has_changed;
}

static bool may_lack_a_release(uint64_t key)
{
    const struct object *object =
        solo_race_actor_table->has_lost_a_release ? solo_arena_find(key) : NULL;
    return solo_race_actor_table->has_lost_a_release &&
           (!object || object->count < solo_race_actor_count());
}

void solo_object_acquire(struct solo_race_actor *actor, uint64_t key)
{
    actor->last_flag_setter = 0;
    if (may_lack_a_release(key)) solo_race_actor_trust(actor);
    else actor->has_learnt |= join(&actor->clock, key);
}

void solo_object_read(struct solo_clock *clock, uint64_t key) { join(clock, key); }

void solo_object_forward(uint64_t from, uint64_t to)
{
    static struct solo_clock carried;
    memset(carried.ticks, 0, solo_race_actor_count() * sizeof *carried.ticks);
    if (join(&carried, from)) merge(&carried, to, 0, false);
}

void solo_object_read_common(struct solo_race_actor *actor, uint64_t key)
{
    memset(actor->common.ticks, may_lack_a_release(key) ? UINT8_MAX : 0,
           solo_race_actor_count() * sizeof(uint64_t));
    join(&actor->common, key);
}

bool solo_object_knows(uint64_t key, solo_epoch epoch)
{
    struct object *object = solo_arena_find(key);
    if (!object) return false;
    solo_spin_lock(&object->lock);
    unsigned actor = solo_epoch_actor(epoch);
    bool knows = actor < object->count && ticks_of(object)[actor] >= solo_epoch_tick(epoch);
    solo_spin_unlock(&object->lock);
    return knows;
}
