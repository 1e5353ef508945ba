/* The tables of teams and contexts.
 *
 * A handle is a table index below a generation count. Entries are recycled, but a stale handle
 * never matches the entry's new one. */
#pragma once

#include "pe/runtime.h"

#include <pthread.h>
#include <shmem.h>

enum { SOLO_TEAM_SLOTS = 4096, SOLO_CONTEXT_SLOTS = 65536 };

/* What both kinds of entry begin with. */
struct solo_entry {
    uintptr_t handle; /* 0 while it is unused */
    uintptr_t last_handle;
    const void *destroyed_by;
    struct solo_entry *next_unused;
};

struct solo_team {
    struct solo_entry entry;
    struct solo_triplet members;
    int index; /* of this PE */
    struct solo_group *group;
    int num_contexts;
    bool in_shared_domain; /* atomics on it are atomic only with SHMEM_TEAM_SHARED's */
    uint64_t splits;
    struct solo_context *contexts;
};

struct solo_context {
    struct solo_entry entry;
    unsigned gate; /* as solo.gate, for this context's team */
    struct solo_triplet members;
    struct solo_team *team;
    struct solo_context *next, **link; /* in the team's list */
    long options;
    pthread_t creator;
    const void *created_by;
};

extern SOLO_HIDDEN struct solo_team solo_teams[SOLO_TEAM_SLOTS];
extern SOLO_HIDDEN struct solo_context solo_contexts[SOLO_CONTEXT_SLOTS];

SOLO_INLINE struct solo_team *solo_team_slot(const void *handle)
{
    return &solo_teams[(uintptr_t)handle % SOLO_TEAM_SLOTS];
}
SOLO_INLINE struct solo_context *solo_context_slot(const void *handle)
{
    return &solo_contexts[(uintptr_t)handle % SOLO_CONTEXT_SLOTS];
}
SOLO_INLINE bool solo_entry_is(const struct solo_entry *entry, const void *handle)
{
    return handle && entry->handle == (uintptr_t)handle;
}
SOLO_INLINE unsigned solo_context_number(const struct solo_context *context)
{
    return (unsigned)(context - solo_contexts);
}
SOLO_INLINE struct solo_team *solo_world(void) { return solo_team_slot(SHMEM_TEAM_WORLD); }
SOLO_INLINE struct solo_context *solo_default_context(void)
{
    return solo_context_slot(SHMEM_CTX_DEFAULT);
}

/* Makes the predefined teams, still without their groups, and the default context. */
void solo_handles_open(void);
/* Returns NULL if the table is full. */
struct solo_team *solo_team_add(struct solo_triplet members);
struct solo_context *solo_context_add(struct solo_team *team, long options, const void *caller);
/* Removes the team's contexts too. */
void solo_team_remove(struct solo_team *team, const void *caller);
void solo_context_remove(struct solo_context *context, const void *caller);
/* One past the last team that has ever been used. */
struct solo_team *solo_teams_end(void);
