/* Teams, contexts and sessions. */
#include "api/define.h"

#define LOCAL SOLO_IS(SOLO_LOCAL)

static int translate(const struct solo_team *from, int pe, const struct solo_team *to)
{
    if (!from || !to || pe < 0 || pe >= from->members.size) return -1;
    return solo_triplet_index(to->members, solo_triplet_pe(from->members, pe));
}

static int get_config(struct solo_call call, const struct solo_team *team, long mask,
                      shmem_team_config_t *config)
{
    if (!team) return -1;
    if (!(mask & SHMEM_TEAM_NUM_CONTEXTS)) return 0;
    solo_route_require_pointer(call, "config", config);
    config->num_contexts = team->num_contexts;
    return 0;
}

static int get_team(struct solo_call call, const struct solo_context *context, shmem_team_t *team)
{
    solo_route_require_pointer(call, "team", team);
    *team = context ? (shmem_team_t)context->team->entry.handle : SHMEM_TEAM_INVALID;
    return context ? 0 : -1;
}

SOLO_ROUTINE(int, shmem_team_my_pe, (shmem_team_t team), LOCAL,
             return solo_route_team(call, team) ? solo_team_slot(team)->index : -1)
SOLO_ROUTINE(int, shmem_team_n_pes, (shmem_team_t team), LOCAL,
             return solo_route_team(call, team) ? solo_team_slot(team)->members.size : -1)
SOLO_ROUTINE(int, shmem_team_translate_pe,
             (shmem_team_t src_team, int src_pe, shmem_team_t dest_team), LOCAL,
             return translate(solo_route_team(call, src_team), src_pe,
                              solo_route_team(call, dest_team)))
SOLO_ROUTINE(int, shmem_team_get_config,
             (shmem_team_t team, long config_mask, shmem_team_config_t *config), LOCAL,
             return get_config(call, solo_route_team(call, team), config_mask, config))

SOLO_ROUTINE(int, shmem_team_split_strided,
             (shmem_team_t parent_team, int start, int stride, int size,
              const shmem_team_config_t *config, long config_mask, shmem_team_t *new_team),
             SOLO_IS(SOLO_SPLIT),
             return solo_route_split_strided(call, parent_team,
                                             (struct solo_triplet){start, stride, size},
                                             (struct solo_new_team){config, config_mask, new_team}))
SOLO_ROUTINE(
    int, shmem_team_split_2d,
    (shmem_team_t parent_team, int xrange, const shmem_team_config_t *xaxis_config, long xaxis_mask,
     shmem_team_t *xaxis_team, const shmem_team_config_t *yaxis_config, long yaxis_mask,
     shmem_team_t *yaxis_team),
    SOLO_IS(SOLO_SPLIT_2D),
    return solo_route_split_2d(call, parent_team, xrange,
                               (struct solo_new_team){xaxis_config, xaxis_mask, xaxis_team},
                               (struct solo_new_team){yaxis_config, yaxis_mask, yaxis_team}))
SOLO_ROUTINE(void, shmem_team_destroy, (shmem_team_t team), SOLO_IS(SOLO_DESTROY_TEAM),
             solo_route_destroy_team(call, team))

SOLO_ROUTINE(int, shmem_ctx_create, (long options, shmem_ctx_t *ctx), SOLO_IS(SOLO_CREATE_CONTEXT),
             return solo_route_create_context(call, SHMEM_TEAM_WORLD, options, ctx))
SOLO_ROUTINE(int, shmem_team_create_ctx, (shmem_team_t team, long options, shmem_ctx_t *ctx),
             SOLO_IS(SOLO_CREATE_CONTEXT),
             return solo_route_create_context(call, team, options, ctx))
SOLO_ROUTINE(void, shmem_ctx_destroy, (shmem_ctx_t ctx), SOLO_IS(SOLO_DESTROY_CONTEXT),
             solo_route_destroy_context(call, ctx))
SOLO_ROUTINE(int, shmem_ctx_get_team, (shmem_ctx_t ctx, shmem_team_t *team), LOCAL,
             return get_team(call, solo_route_context(call, ctx), team))

/* A session is a hint to batch operations, and here each is a store that gains nothing by it. */
SOLO_ROUTINE(void, shmem_ctx_session_start,
             (shmem_ctx_t ctx, long options, const shmem_ctx_session_config_t *config,
              long config_mask),
             LOCAL, (void)options, (void)config, (void)config_mask;
             solo_route_context(call, ctx))
SOLO_ROUTINE(void, shmem_ctx_session_stop, (shmem_ctx_t ctx), LOCAL, solo_route_context(call, ctx))
