/* Routes that make, query and destroy teams and contexts. */
#include "route/show.h"

#include "coll/teams.h"

void solo_route_require_initialized(struct solo_call call) { solo_require_initialized(&call); }

void solo_route_require_pointer(struct solo_call call, const char *argument, const void *pointer)
{
    if (!pointer) solo_fail(&call, SOLO_INVALID_ARGUMENT, NULL, "with a null %s", argument);
}

struct solo_team *solo_route_team(struct solo_call call, shmem_team_t handle)
{
    solo_require_initialized(&call);
    return handle ? solo_require_team(&call, handle) : NULL;
}

struct solo_context *solo_route_context(struct solo_call call, shmem_ctx_t handle)
{
    solo_require_initialized(&call);
    if (!handle) return NULL;
    struct solo_context_use use = {call, solo_require_context(&call, handle)};
    SOLO_SHOW(solo_before.context_use, &use);
    return use.context;
}

void *solo_route_pointer(struct solo_call call, shmem_team_t handle, const void *address, int pe)
{
    const struct solo_team *team = solo_route_team(call, handle);
    if (!team || pe < 0 || pe >= team->members.size) return NULL;
    int target = solo_triplet_pe(team->members, pe);
    if (target != solo.me && solo.is_watched) solo.job->could_tell_hosts = true;
    if (solo_triplet_index(solo_host(), target) < 0 ||
        !(solo_is_writable(address, 1) || solo_is_in_image(address, 1)))
        return NULL;
    if (solo.engine->expose) solo.engine->expose(target);
    return solo_peer(address, target);
}

static int split(const struct solo_call *call, struct solo_team *parent, int count,
                 const struct solo_triplet *triplets, const struct solo_new_team *wanted)
{
    static _Atomic bool warned;
    struct solo_team *teams[2];
    if (solo.is_watched) solo_step_meet(call, parent->group);
    if (!solo_team_split(parent, count, triplets, teams)) {
        if (parent->index == 0 && !atomic_exchange(&warned, true))
            solo_warn(
                call, SOLO_OUT_OF_MEMORY, "destroy teams that are no longer needed",
                "and it failed on all PEs: a PE can be in %d teams, and fewer under `ulimit -v`",
                SOLO_MAX_TEAMS);
        return -1;
    }
    for (int i = 0; i < count; i++) {
        if (!teams[i]) continue;
        if (wanted[i].mask & SHMEM_TEAM_NUM_CONTEXTS && wanted[i].config)
            teams[i]->num_contexts = wanted[i].config->num_contexts;
        *wanted[i].handle = (shmem_team_t)teams[i]->entry.handle;
    }
    return 0;
}

/* Returns whether a mask has come without its configuration. */
static bool prepare(struct solo_call call, const char *argument, struct solo_new_team wanted)
{
    solo_route_require_pointer(call, argument, wanted.handle);
    *wanted.handle = SHMEM_TEAM_INVALID;
    return wanted.mask && !wanted.config;
}

int solo_route_split_strided(struct solo_call call, shmem_team_t handle,
                             struct solo_triplet triplet, struct solo_new_team team)
{
    struct solo_team *parent = solo_route_team(call, handle);
    struct solo_team_change change = {call, parent, triplet, 0, prepare(call, "new_team", team)};
    if (!parent) return -1;
    solo_current_call = call;
    SOLO_BEFORE(team_change, &change);
    solo_step_exchange(&call, change.team->group, NULL);
    int status = solo_triplet_fits(triplet, parent->members.size)
                     ? split(&call, parent, 1, &triplet, &team)
                     : -1;
    SOLO_AFTER(team_change, &change);
    return status;
}

static int split_2d(const struct solo_call *call, struct solo_team *parent, int xrange,
                    const struct solo_new_team wanted[2])
{
    int size = parent->members.size, width = xrange < size ? xrange : size,
        column = parent->index % width, row_start = parent->index - column;
    struct solo_triplet axes[] = {
        {row_start, 1, size - row_start < width ? size - row_start : width},
        {column, width, (size - column + width - 1) / width}};
    return split(call, parent, 2, axes, wanted);
}

int solo_route_split_2d(struct solo_call call, shmem_team_t handle, int xrange,
                        struct solo_new_team x, struct solo_new_team y)
{
    struct solo_team_change change = {call, solo_route_team(call, handle), .xrange = xrange};
    change.lacks_config = prepare(call, "xaxis_team", x);
    change.lacks_config |= prepare(call, "yaxis_team", y);
    if (!change.team) return -1;
    solo_current_call = call;
    SOLO_BEFORE(team_change, &change);
    solo_step_exchange(&call, change.team->group, NULL);
    int status =
        xrange < 1 ? -1 : split_2d(&call, change.team, xrange, (struct solo_new_team[]){x, y});
    SOLO_AFTER(team_change, &change);
    return status;
}

void solo_route_destroy_team(struct solo_call call, shmem_team_t handle)
{
    struct solo_team *team = handle && !solo.exiting ? solo_route_team(call, handle) : NULL;
    struct solo_team_change change = {call, team};
    if (!team) return;
    if (handle == SHMEM_TEAM_WORLD || handle == SHMEM_TEAM_SHARED)
        solo_fail(&call, SOLO_INVALID_HANDLE, "only teams that a split has made can be destroyed",
                  "with a predefined team");
    solo_current_call = call;
    SOLO_BEFORE(team_change, &change);
    solo_step_exchange(&call, change.team->group, NULL);
    for (struct solo_context *context = team->contexts; context; context = context->next)
        solo_step_quiet(&call, context);
    solo_team_destroy(team, call.caller);
    change.team = NULL;
    SOLO_AFTER(team_change, &change);
}

int solo_route_create_context(struct solo_call call, shmem_team_t team_handle, long options,
                              shmem_ctx_t *handle)
{
    struct solo_team *team = solo_route_team(call, team_handle);
    struct solo_context_use use = {call, NULL, options, team};
    solo_route_require_pointer(call, "ctx", handle);
    SOLO_BEFORE(context_use, &use);
    use.context = team ? solo_context_add(team, options, call.caller) : NULL;
    *handle = use.context ? (shmem_ctx_t)use.context->entry.handle : SHMEM_CTX_INVALID;
    if (team && !use.context)
        solo_warn(&call, SOLO_OUT_OF_MEMORY, "destroy contexts that are no longer needed",
                  "and it failed: a PE can have %d contexts at once", SOLO_CONTEXT_SLOTS - 2);
    SOLO_AFTER(context_use, &use);
    return use.context ? 0 : -1;
}

void solo_route_destroy_context(struct solo_call call, shmem_ctx_t handle)
{
    if (!handle || solo.exiting) return;
    struct solo_context_use use = {call, solo_require_context(&call, handle)};
    if (handle == SHMEM_CTX_DEFAULT)
        solo_fail(&call, SOLO_INVALID_HANDLE,
                  "only contexts that the program has created can be destroyed",
                  "with SHMEM_CTX_DEFAULT");
    SOLO_BEFORE(context_use, &use);
    solo_step_quiet(&call, use.context);
    solo_context_remove(use.context, call.caller);
    SOLO_AFTER(context_use, &use);
}
