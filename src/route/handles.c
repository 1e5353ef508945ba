/* Routes that make, query and destroy teams and contexts. */
#include "route/steps.h"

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
    solo_check_context(&call, solo_require_context(&call, handle));
    return solo_context_slot(handle);
}

void *solo_route_pointer(struct solo_call call, shmem_team_t handle, const void *address, int pe)
{
    const struct solo_team *team = solo_route_team(call, handle);
    if (!team || pe < 0 || pe >= team->members.size) return NULL;
    int target = solo_triplet_pe(team->members, pe);
    if (solo_triplet_index(solo_host(), target) < 0 ||
        !(solo_is_writable(address, 1) || solo_is_in_image(address, 1)))
        return NULL;
    return solo_peer(address, target);
}

static int split(const struct solo_call *call, struct solo_team *parent, int count,
                 const struct solo_triplet *triplets, const struct solo_new_team *wanted)
{
    static _Atomic bool warned;
    struct solo_team *teams[2];
    if (solo_is_finding_races()) solo_step_meet(parent->group);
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

static void prepare(struct solo_call call, const char *argument, struct solo_new_team wanted)
{
    solo_route_require_pointer(call, argument, wanted.handle);
    if (wanted.mask && solo_is_checking())
        solo_route_require_pointer(call, "config", wanted.config);
    *wanted.handle = SHMEM_TEAM_INVALID;
}

int solo_route_split_strided(struct solo_call call, shmem_team_t handle,
                             struct solo_triplet triplet, struct solo_new_team team)
{
    uint64_t started = solo_trace_begin();
    struct solo_team *parent = solo_route_team(call, handle);
    prepare(call, "new_team", team);
    if (!parent) return -1;
    bool fits = solo_triplet_fits(triplet, parent->members.size);
    /* Programs ask for an empty team at the end of a loop, and then test the handle. */
    if (!fits && solo_is_checking())
        (triplet.size ? solo_fail : solo_warn)(
            &call, SOLO_INVALID_ARGUMENT,
            "start + (size - 1) * stride must be in the parent team, and only a team of one may "
            "have stride 0",
            "with start = %d, stride = %d and size = %d, but the parent team has PEs 0 to %d",
            triplet.start, triplet.stride, triplet.size, parent->members.size - 1);
    solo_step_enter(&call, parent->group,
                    (struct solo_term[]){{"start", false, triplet.start},
                                         {"stride", false, triplet.stride},
                                         {"size", false, triplet.size}},
                    3);
    int status = fits ? split(&call, parent, 1, &triplet, &team) : -1;
    solo_step_exit(&call, parent->group);
    solo_trace_end(&call, started, SOLO_NO_TRAFFIC);
    return status;
}

int solo_route_split_2d(struct solo_call call, shmem_team_t handle, int xrange,
                        struct solo_new_team x, struct solo_new_team y)
{
    uint64_t started = solo_trace_begin();
    struct solo_team *parent = solo_route_team(call, handle);
    prepare(call, "xaxis_team", x);
    prepare(call, "yaxis_team", y);
    if (xrange < 1 && solo_is_checking())
        solo_fail(&call, SOLO_INVALID_ARGUMENT, NULL, "with xrange = %d, but it must be at least 1",
                  xrange);
    if (!parent || xrange < 1) return -1;
    solo_step_enter(&call, parent->group, &(struct solo_term){"xrange", false, xrange}, 1);
    int size = parent->members.size, width = xrange < size ? xrange : size,
        column = parent->index % width, row_start = parent->index - column;
    struct solo_triplet axes[] = {
        {row_start, 1, size - row_start < width ? size - row_start : width},
        {column, width, (size - column + width - 1) / width}};
    int status = split(&call, parent, 2, axes, (struct solo_new_team[]){x, y});
    solo_step_exit(&call, parent->group);
    solo_trace_end(&call, started, SOLO_NO_TRAFFIC);
    return status;
}

void solo_route_destroy_team(struct solo_call call, shmem_team_t handle)
{
    uint64_t started = solo_trace_begin();
    struct solo_team *team = handle && !solo.exiting ? solo_route_team(call, handle) : NULL;
    if (!team) return;
    if (handle == SHMEM_TEAM_WORLD || handle == SHMEM_TEAM_SHARED)
        solo_fail(&call, SOLO_INVALID_HANDLE, "only teams that a split has made can be destroyed",
                  "with a predefined team");
    if (solo_is_checking()) solo_check_team_can_go(&call, team);
    for (const struct solo_context *context = team->contexts; context; context = context->next)
        solo_step_quiet(context, -1);
    solo_step_enter(&call, team->group, NULL, 0);
    solo_team_destroy(team, call.caller);
    solo_trace_end(&call, started, SOLO_NO_TRAFFIC);
}

int solo_route_create_context(struct solo_call call, shmem_team_t team_handle, long options,
                              shmem_ctx_t *handle)
{
    uint64_t started = solo_trace_begin();
    struct solo_team *team = solo_route_team(call, team_handle);
    solo_route_require_pointer(call, "ctx", handle);
    if (solo_is_checking() &&
        options & ~(SHMEM_CTX_SERIALIZED | SHMEM_CTX_PRIVATE | SHMEM_CTX_NOSTORE))
        solo_fail(&call, SOLO_INVALID_ARGUMENT,
                  "options is 0, or SHMEM_CTX_ constants joined with |", "with options = %ld",
                  options);
    const struct solo_context *context = team ? solo_context_add(team, options, call.caller) : NULL;
    *handle = context ? (shmem_ctx_t)context->entry.handle : SHMEM_CTX_INVALID;
    solo_trace_end(&call, started, SOLO_NO_TRAFFIC);
    return context ? 0 : -1;
}

void solo_route_destroy_context(struct solo_call call, shmem_ctx_t handle)
{
    uint64_t started = solo_trace_begin();
    struct solo_context *context =
        handle && !solo.exiting ? solo_route_context(call, handle) : NULL;
    if (!context) return;
    if (handle == SHMEM_CTX_DEFAULT)
        solo_fail(&call, SOLO_INVALID_HANDLE,
                  "only contexts that the program has created can be destroyed",
                  "with SHMEM_CTX_DEFAULT");
    solo_step_quiet(context, -1);
    solo_context_remove(context, call.caller);
    solo_trace_end(&call, started, SOLO_NO_TRAFFIC);
}
