/* The tables of teams and contexts. */
#include "pe/handles.h"

#include "pe/sites.h"

struct solo_team solo_teams[SOLO_TEAM_SLOTS];
struct solo_context solo_contexts[SOLO_CONTEXT_SLOTS];

/* Entry 0 stands for the invalid handle, and the predefined ones come next. */
static struct table {
    char *entries;
    size_t entry_bytes, slots, predefined, used;
    struct solo_entry *unused;
} teams = {(char *)solo_teams, sizeof *solo_teams, SOLO_TEAM_SLOTS, 3, 3, NULL},
  contexts = {(char *)solo_contexts, sizeof *solo_contexts, SOLO_CONTEXT_SLOTS, 2, 2, NULL};
static solo_spinlock lock;

static void *take(struct table *table)
{
    struct solo_entry *entry = table->unused;
    if (entry) {
        table->unused = entry->next_unused;
        entry->handle = entry->last_handle + table->slots;
    } else if (table->used < table->slots) {
        entry = (void *)(table->entries + table->used * table->entry_bytes);
        entry->handle = table->slots + table->used++;
    }
    return entry;
}

/* A run with no observer does not pay for callers. */
static const void *kept(const void *caller)
{
    return solo_config.tools ? solo_keep_caller(caller) : caller;
}

static void give_back(struct table *table, struct solo_entry *entry, const void *caller)
{
    *entry = (struct solo_entry){
        .last_handle = entry->handle, .destroyed_by = kept(caller), .next_unused = table->unused};
    if (entry->last_handle >= table->predefined) table->unused = entry;
}

static void fill_team(struct solo_team *team, struct solo_triplet members)
{
    *team = (struct solo_team){
        .entry = team->entry, .members = members, .index = solo_triplet_index(members, solo.me)};
}

static void fill_context(struct solo_context *context, struct solo_team *team, long options,
                         const void *caller)
{
    *context = (struct solo_context){.entry = context->entry,
                                     .gate = solo.is_watched ? 0 : (unsigned)team->members.size,
                                     .members = team->members,
                                     .team = team,
                                     .next = team->contexts,
                                     .link = &team->contexts,
                                     .options = options,
                                     .creator = pthread_self(),
                                     .created_by = kept(caller)};
    if (context->next) context->next->link = &context->next;
    team->contexts = context;
}

void solo_handles_open(void)
{
    solo_world()->entry.handle = (uintptr_t)SHMEM_TEAM_WORLD;
    fill_team(solo_world(), (struct solo_triplet){0, 1, solo.npes});
    solo_team_slot(SHMEM_TEAM_SHARED)->entry.handle = (uintptr_t)SHMEM_TEAM_SHARED;
    fill_team(solo_team_slot(SHMEM_TEAM_SHARED), solo_host());
    solo_team_slot(SHMEM_TEAM_SHARED)->in_shared_domain = true;
    solo_default_context()->entry.handle = (uintptr_t)SHMEM_CTX_DEFAULT;
    fill_context(solo_default_context(), solo_world(), 0, NULL);
}

struct solo_team *solo_team_add(struct solo_triplet members)
{
    solo_private_lock(&lock);
    struct solo_team *team = take(&teams);
    if (team) fill_team(team, members);
    solo_spin_unlock(&lock);
    return team;
}

struct solo_context *solo_context_add(struct solo_team *team, long options, const void *caller)
{
    solo_private_lock(&lock);
    struct solo_context *context = take(&contexts);
    if (context) fill_context(context, team, options, caller);
    solo_spin_unlock(&lock);
    return context;
}

static void unlink_context(struct solo_context *context, const void *caller)
{
    *context->link = context->next;
    if (context->next) context->next->link = context->link;
    context->gate = 0;
    give_back(&contexts, &context->entry, caller);
}

void solo_context_remove(struct solo_context *context, const void *caller)
{
    solo_private_lock(&lock);
    unlink_context(context, caller);
    solo_spin_unlock(&lock);
}

void solo_team_remove(struct solo_team *team, const void *caller)
{
    solo_private_lock(&lock);
    while (team->contexts) unlink_context(team->contexts, caller);
    give_back(&teams, &team->entry, caller);
    solo_spin_unlock(&lock);
}

struct solo_team *solo_teams_end(void) { return solo_teams + teams.used; }
