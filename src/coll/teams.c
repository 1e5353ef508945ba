/* The two ways to come by a group: teams, and the deprecated active sets. */
#include "coll/teams.h"

#include "coll/reduce.h"
#include "pe/report.h"

#include <stdlib.h>

/* Keys' parents below these are the serials of teams. */
#define PREDEFINED_TEAM UINT64_MAX
#define ACTIVE_SET (UINT64_MAX - 1)

static _Atomic int live_teams;

/* The active sets that this PE has used lately, so that it need not look them up again. */
static struct cached_set {
    struct solo_group group;
    const long *psync; /* NULL while the entry is empty */
    _Atomic bool in_use;
    uint64_t last_use;
} cache[256];
static size_t cached;
static solo_spinlock cache_lock;

static bool give_group(struct solo_team *team, uint64_t parent, uint64_t which)
{
    team->group = solo_resize(NULL, sizeof *team->group);
    if (solo_group_join(team->group, team->members, parent, which)) return true;
    free(team->group);
    team->group = NULL;
    return false;
}

void solo_teams_open(void)
{
    static uint64_t openings;
    solo_handles_open();
    live_teams = 2;
    if (!give_group(solo_world(), PREDEFINED_TEAM, ++openings) ||
        !give_group(solo_team_slot(SHMEM_TEAM_SHARED), PREDEFINED_TEAM, ++openings))
        solo_fail_setup(
            "has no address space for the predefined teams: raise `ulimit -v` and `ulimit -f`");
}

void solo_team_destroy(struct solo_team *team, const void *caller)
{
    if (team->group) solo_group_leave(team->group);
    free(team->group);
    solo_team_remove(team, caller);
    live_teams--;
}

void solo_teams_close(const void *caller)
{
    for (struct solo_team *team = solo_teams; team < solo_teams_end(); team++)
        if (team->entry.handle) solo_team_destroy(team, caller);
    while (cached--)
        if (cache[cached].psync) solo_group_leave(&cache[cached].group);
    cached = 0;
}

bool solo_triplet_fits(struct solo_triplet triplet, int parent_size)
{
    int64_t last = triplet.start + ((int64_t)triplet.size - 1) * triplet.stride;
    return triplet.size >= 1 && (triplet.stride || triplet.size == 1) && triplet.start >= 0 &&
           triplet.start < parent_size && last >= 0 && last < parent_size;
}

bool solo_team_split(struct solo_team *parent, int count, const struct solo_triplet *triplets,
                     struct solo_team **teams)
{
    uint8_t failed = false, any_failed;
    for (int i = 0; i < count; i++) {
        struct solo_triplet part = triplets[i];
        uint64_t which = parent->splits++;
        teams[i] = NULL;
        if (solo_triplet_index(part, parent->index) < 0) continue;
        struct solo_triplet members = {solo_triplet_pe(parent->members, part.start),
                                       part.size > 1 ? part.stride * parent->members.stride : 1,
                                       part.size};
        if (live_teams < SOLO_MAX_TEAMS && (teams[i] = solo_team_add(members))) {
            live_teams++;
            teams[i]->in_shared_domain = parent->in_shared_domain;
        }
        failed |=
            !teams[i] || !give_group(teams[i], parent->group->state->registered.serial, which);
    }
    solo_reduce_small(parent->group, &any_failed, &failed, 1, SOLO_U8, SOLO_OR);
    for (int i = 0; i < count && any_failed; i++) {
        if (teams[i]) solo_team_destroy(teams[i], NULL);
        teams[i] = NULL;
    }
    return !any_failed;
}

static struct cached_set *make_room(void)
{
    enum { USUAL_ENTRIES = 32 };
    struct cached_set *oldest = NULL;
    for (struct cached_set *entry = cache; cached >= USUAL_ENTRIES && entry < cache + cached;
         entry++)
        if (!entry->in_use && (!oldest || entry->last_use < oldest->last_use)) oldest = entry;
    if (!oldest) return cached < SOLO_COUNT(cache) ? &cache[cached++] : NULL;
    if (oldest->psync) solo_group_leave(&oldest->group);
    return oldest;
}

static struct cached_set *look_up(struct solo_triplet members, const long *psync)
{
    for (struct cached_set *entry = cache; entry < cache + cached; entry++) {
        struct solo_triplet known = entry->group.members;
        if (entry->psync == psync && known.start == members.start &&
            known.stride == members.stride && known.size == members.size)
            return entry;
    }
    struct cached_set *entry = make_room();
    if (!entry) return NULL;
    entry->psync =
        solo_group_join(&entry->group, members, ACTIVE_SET, solo_place(psync)) ? psync : NULL;
    entry->group.is_active_set = true;
    return entry->psync ? entry : NULL;
}

struct solo_group *solo_active_set_enter(struct solo_triplet members, const long *psync)
{
    static uint64_t uses;
    solo_private_lock(&cache_lock);
    struct cached_set *entry = look_up(members, psync);
    if (entry) {
        /* One thread at a time may use a set with a given pSync, so no count is needed. */
        atomic_store_explicit(&entry->in_use, true, memory_order_relaxed);
        entry->last_use = ++uses;
    }
    solo_spin_unlock(&cache_lock);
    return entry ? &entry->group : NULL;
}

void solo_active_set_exit(struct solo_group *group)
{
    /* Release pairs with the load in make_room, which then may overwrite the group. */
    atomic_store_explicit(&((struct cached_set *)group)->in_use, false, memory_order_release);
}
