/* The groups of the deprecated active sets, which each call names anew. */
#pragma once

#include "coll/group.h"

/* pSync only tells apart collectives that run at once. NULL if there is no room. */
struct solo_group *solo_active_set_enter(struct solo_triplet members, const long *psync);
void solo_active_set_exit(struct solo_group *group);
void solo_active_sets_close(void);
