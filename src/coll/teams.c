/* Teams, and their groups. */
#include "coll/teams.h"

#include "coll/active_sets.h"
#include "coll/reduce.h"
#include "pe/report.h"

#include <stdlib.h>

/* As a key's parent, it is no team's serial. */
#define PREDEFINED_TEAM UINT64_MAX

static _Atomic int live_teams;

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
    solo.world_group = solo_world()->group;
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
    solo_active_sets_close();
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
