/* Teams and contexts. */
#include "cases.h"

enum { MOST_PES = 64 };
struct model {
    int size, pes[MOST_PES];
};

static void check_team(shmem_team_t team, const struct model *model)
{
    int index = -1;
    for (int i = 0; i < model->size; i++)
        if (model->pes[i] == me) index = i;
    CHECK_EQUAL((team != SHMEM_TEAM_INVALID), (index >= 0));
    CHECK_EQUAL(shmem_team_my_pe(team), index);
    CHECK_EQUAL(shmem_team_n_pes(team), (team ? model->size : -1));
    CHECK_EQUAL(shmem_team_translate_pe(SHMEM_TEAM_WORLD, me, team), index);
    CHECK_EQUAL(world_pe(team, model->size), -1);
    for (int i = 0; team && i < model->size; i++) CHECK_EQUAL(world_pe(team, i), model->pes[i]);
    CHECK(!team || shmem_sync(team) == 0);
}

static void split_at_random(shmem_team_t parent, const struct model *model, int depth)
{
    int start = (int)random_below((size_t)model->size), stride = (int)random_below(7) - 3;
    int most = stride > 0   ? (model->size - 1 - start) / stride + 1
               : stride < 0 ? start / -stride + 1
                            : 1;
    struct model part = {random_below(2) ? most : 1 + (int)random_below((size_t)most)};
    for (int i = 0; i < part.size; i++) part.pes[i] = model->pes[start + i * stride];
    shmem_team_t team;
    CHECK_EQUAL((shmem_team_split_strided(parent, start, stride, part.size, NULL, 0, &team) == 0),
                (parent != SHMEM_TEAM_INVALID));
    check_team(team, &part);
    if (depth) split_at_random(team, &part, depth - 1);
    shmem_team_destroy(team);
}

CASE(splits_of_splits_compose)
{
    struct model world = {npes};
    for (int pe = 0; pe < npes; pe++) world.pes[pe] = pe;
    for (int round = 0; round < 60; round++) split_at_random(SHMEM_TEAM_WORLD, &world, 3);
}

CASE(splits_in_two_dimensions)
{
    for (int xrange = 1; xrange <= npes + 2; xrange++) {
        shmem_team_t row, column;
        struct model in_row = {0}, in_column = {0};
        for (int pe = 0; pe < npes; pe++) {
            if (pe / xrange == me / xrange) in_row.pes[in_row.size++] = pe;
            if (pe % xrange == me % xrange) in_column.pes[in_column.size++] = pe;
        }
        CHECK_EQUAL(shmem_team_split_2d(SHMEM_TEAM_WORLD, xrange, NULL, 0, &row, NULL, 0, &column),
                    0);
        check_team(row, &in_row);
        check_team(column, &in_column);
        shmem_team_destroy(row);
        shmem_team_destroy(column);
    }
}

PLAIN_CASE(a_bad_triplet_gives_no_team)
{
    const int triplets[][3] = {{-1, 1, 1},       {npes, 1, 1}, {0, 1, 0},        {0, 0, 2},
                               {0, 1, npes + 1}, {0, -1, 2},   {0, INT32_MAX, 3}};
    EACH(triplet, triplets) {
        shmem_team_t team = SHMEM_TEAM_WORLD;
        CHECK_THAT(shmem_team_split_strided(SHMEM_TEAM_WORLD, (*triplet)[0], (*triplet)[1],
                                            (*triplet)[2], NULL, 0, &team),
                   !=, 0);
        CHECK_EQUAL(team, SHMEM_TEAM_INVALID);
    }
}

CASE(teams_keep_their_configuration_and_contexts_their_team)
{
    static int cell;
    shmem_team_t team, owner;
    shmem_team_config_t config = {3};
    shmem_ctx_t ctx;
    CHECK_EQUAL(shmem_team_split_strided(SHMEM_TEAM_WORLD, npes - 1, -1, npes, &config,
                                         SHMEM_TEAM_NUM_CONTEXTS, &team),
                0);
    config.num_contexts = 0;
    CHECK_EQUAL(shmem_team_get_config(team, SHMEM_TEAM_NUM_CONTEXTS, &config), 0);
    CHECK_EQUAL(config.num_contexts, 3);
    CHECK_EQUAL(shmem_team_create_ctx(team, SHMEM_CTX_SERIALIZED, &ctx), 0);
    CHECK_EQUAL(shmem_ctx_get_team(ctx, &owner), 0);
    CHECK_EQUAL(owner, team);
    CHECK_EQUAL(shmem_ctx_get_team(SHMEM_CTX_DEFAULT, &owner), 0);
    CHECK_EQUAL(owner, SHMEM_TEAM_WORLD);
    CHECK_THAT(shmem_ctx_get_team(SHMEM_CTX_INVALID, &owner), !=, 0);
    CHECK_EQUAL(owner, SHMEM_TEAM_INVALID);
    shmem_ctx_session_start(ctx, SHMEM_CTX_SESSION_BATCH, NULL, 0);
    shmem_ctx_int_atomic_add(ctx, &cell, 1, 0);
    shmem_ctx_session_stop(ctx);
    shmem_ctx_destroy(ctx);
    shmem_barrier_all();
    CHECK_EQUAL(cell, (me == npes - 1 ? npes : 0));
    CHECK_EQUAL(shmem_team_ptr(team, &cell, 0), shmem_ptr(&cell, npes - 1));
    CHECK_THAT(shmem_team_create_ctx(SHMEM_TEAM_INVALID, 0, &ctx), !=, 0);
    CHECK_EQUAL(ctx, SHMEM_CTX_INVALID);
    shmem_team_destroy(team);
}

PLAIN_CASE(past_the_limit_a_split_fails_on_all_pes)
{
    static shmem_team_t teams[4096];
    static int made, fewest;
    /* Only PE 0 is in these teams, yet all must hear that it has no room. */
    while (shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 1, NULL, 0, &teams[made]) == 0)
        CHECK_THAT(++made, <, 4096);
    shmem_int_min_reduce(SHMEM_TEAM_WORLD, &fewest, &made, 1);
    CHECK_THAT(made, >=, 1024);
    CHECK_EQUAL(made, fewest);
    CHECK_EQUAL(teams[made], SHMEM_TEAM_INVALID);
    while (made--) shmem_team_destroy(teams[made]);
    CHECK_THAT(split_world(0, 1, npes), !=, SHMEM_TEAM_INVALID);
}

PLAIN_CASE(teams_and_contexts_are_recycled)
{
    size_t before = 0;
    for (int round = 0; round < 100000; round++) {
        shmem_team_t team = split_world(0, 1, npes);
        shmem_ctx_t ctx;
        CHECK_EQUAL(shmem_team_create_ctx(team, 0, &ctx), 0);
        if (round % 2) shmem_ctx_destroy(ctx);
        shmem_team_destroy(team);
        if (round == 1000) before = RESIDENT_BYTES;
    }
    CHECK_THAT(RESIDENT_BYTES, <, before + SOLO_MIB);
}
