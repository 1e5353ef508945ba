/* The groups of the deprecated active sets, which each call names anew. */
#include "coll/active_sets.h"

#include <string.h>

/* As a key's parent, it is no team's serial. */
#define ACTIVE_SET (UINT64_MAX - 1)

/* The active sets that this PE has used lately, so that it need not join them again. */
static struct cached_set {
    struct solo_group group;
    const long *psync; /* NULL while the entry is empty */
    _Atomic bool in_use;
    struct cached_set *next_in_bucket;
} cache[1024], *buckets[SOLO_COUNT(cache)];
static size_t cached;
static solo_spinlock cache_lock;

/* The link that holds the set's entry, or else NULL. */
static struct cached_set **link_to(struct solo_triplet members, const long *psync)
{
    uint64_t key =
        (uintptr_t)psync + ((uint64_t)members.start << 48) + ((uint64_t)members.size << 36);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers. */
    struct cached_set **link = &buckets[(key * 0x9e3779b97f4a7c15U >> 48) % SOLO_COUNT(buckets)];
    while (*link && ((*link)->psync != psync ||
                     memcmp(&(*link)->group.members, &members, sizeof members) != 0))
        link = &(*link)->next_in_bucket;
    return link;
}

static void drop(struct cached_set *entry)
{
    if (!entry->psync) return;
    *link_to(entry->group.members, entry->psync) = entry->next_in_bucket;
    solo_group_leave(&entry->group);
    entry->psync = NULL;
}

/* The victim is drawn at random, or a cycle through one set too many would never find any. */
static struct cached_set *make_room(void)
{
    static uint64_t draws;
    /* Under a limit on address space, most of it is left for teams. */
    size_t affordable =
        solo_max(solo.groups_bytes / (size_t)(solo.npes + 1) / (256 * SOLO_KIB), 32);
    if (cached < solo_min(affordable, SOLO_COUNT(cache))) return &cache[cached++];
    for (size_t first = solo_mix(draws++), n = 0; n < cached; n++) {
        struct cached_set *entry = &cache[(first + n) % cached];
        if (entry->in_use) continue;
        drop(entry);
        return entry;
    }
    return cached < SOLO_COUNT(cache) ? &cache[cached++] : NULL;
}

static SOLO_NOINLINE struct cached_set *join_set(struct solo_triplet members, const long *psync)
{
    struct cached_set *entry = make_room();
    if (!entry || !solo_group_join(&entry->group, members, ACTIVE_SET, solo_place(psync)))
        return NULL;
    entry->group.is_active_set = true;
    entry->psync = psync;
    entry->next_in_bucket = NULL;
    return *link_to(members, psync) = entry;
}

SOLO_HOT struct solo_group *solo_active_set_enter(struct solo_triplet members, const long *psync)
{
    solo_private_lock(&cache_lock);
    struct cached_set *entry = *link_to(members, psync);
    if (!entry) entry = join_set(members, psync);
    /* One thread at a time may use a set with a given pSync, so no count is needed. */
    if (entry) atomic_store_explicit(&entry->in_use, true, memory_order_relaxed);
    solo_spin_unlock(&cache_lock);
    return entry ? &entry->group : NULL;
}

SOLO_HOT void solo_active_set_exit(struct solo_group *group)
{
    /* Release pairs with the load in make_room, which then may overwrite the group. */
    atomic_store_explicit(&((struct cached_set *)group)->in_use, false, memory_order_release);
}

void solo_active_sets_close(void)
{
    while (cached) drop(&cache[--cached]);
}
