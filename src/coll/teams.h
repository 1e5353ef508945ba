/* Teams, and their groups. */
#pragma once

#include "coll/group.h"
#include "pe/handles.h"

enum { SOLO_MAX_TEAMS = 2048 };

/* Set up and take down all teams, contexts and active sets. */
void solo_teams_open(void);
void solo_teams_close(const void *caller);

/* Whether a triplet names distinct members of a team of this size. */
bool solo_triplet_fits(struct solo_triplet triplet, int parent_size);
/* Collective over the parent. Makes `count` teams, given by triplets in the parent's numbering;
 * a PE outside one gets NULL. Returns false, on all PEs, if any has no room. */
bool solo_team_split(struct solo_team *parent, int count, const struct solo_triplet *triplets,
                     struct solo_team **teams);
void solo_team_destroy(struct solo_team *team, const void *caller);
