/* Broadcasts, collects and all-to-alls against serial models, on teams and on active sets. */
#include "layout.h"

typedef int rooted(shmem_team_t, void *, const void *, size_t, int);
typedef int unrooted(shmem_team_t, void *, const void *, size_t);
typedef int strided(shmem_team_t, void *, const void *, ptrdiff_t, ptrdiff_t, size_t);

#define ROW(head, tail, size)            \
    {#head #tail,                        \
     size,                               \
     AS(rooted, head##broadcast##tail),  \
     AS(unrooted, head##collect##tail),  \
     AS(unrooted, head##fcollect##tail), \
     AS(unrooted, head##alltoall##tail), \
     AS(strided, head##alltoalls##tail)},
#define TYPED(NAME, TYPE, ...) ROW(shmem_##NAME##_, , sizeof(TYPE))
static const struct family {
    const char *name;
    size_t size;
    rooted *broadcast;
    unrooted *collect, *fcollect, *alltoall;
    strided *alltoalls;
} families[] = {SOLO_RMA_TYPES(TYPED, ) ROW(shmem_, mem, 1)};

/* A team's collectives, or with no family the active set of the same PEs. */
struct trial {
    const struct family *family;
    shmem_team_t team;
    int start, log_stride, stride, members, layout;
    size_t size, count;
};

static long psync[SHMEM_SYNC_SIZE];
#define RUN(name, ...)                                                          \
    (trial.family ? CHECK_EQUAL(trial.family->name(trial.team, __VA_ARGS__), 0) \
                  : (trial.size == 4 ? shmem_##name##32 : shmem_##name##64)(    \
                        __VA_ARGS__, trial.start, trial.log_stride, trial.members, psync))

static int pe_of(struct trial trial, int member) { return trial.start + member * trial.stride; }

static struct pair prepare(struct trial trial, size_t dest_count, size_t source_count)
{
    struct pair pair = pair_make(trial.layout, trial.size, dest_count, source_count);
    buffer_fill(pair.source);
    shmem_barrier_all();
    return pair;
}

static void try_broadcast(struct trial trial)
{
    int root = (int)random_below((size_t)trial.members);
    struct pair pair = prepare(trial, trial.count, trial.count);
    if (trial.team) RUN(broadcast, pair.dest.data, pair.source.data, trial.count, root);
    if (trial.team && (trial.family || me != pe_of(trial, root)))
        for (size_t i = 0; i < trial.count; i++)
            CHECK(buffer_holds(pair.dest, i, pe_of(trial, root), i));
    else CHECK(trial.layout == IN_PLACE || buffer_is_untouched(pair.dest));
    pair_release(pair);
}

static size_t share_of(struct trial trial, int member, bool is_fixed)
{
    return is_fixed     ? trial.count
           : member % 2 ? trial.count - trial.count / (size_t)(member + 2)
                        : 0;
}

static void try_collect(struct trial trial, bool is_fixed)
{
    size_t total = 0, at = 0;
    for (int member = 0; member < trial.members; member++)
        total += share_of(trial, member, is_fixed);
    struct pair pair = prepare(trial, total, trial.count);
    if (trial.team && is_fixed) RUN(fcollect, pair.dest.data, pair.source.data, trial.count);
    else if (trial.team)
        RUN(collect, pair.dest.data, pair.source.data,
            share_of(trial, shmem_team_my_pe(trial.team), false));
    for (int member = 0; trial.team && member < trial.members; member++)
        for (size_t i = 0; i < share_of(trial, member, is_fixed); i++)
            CHECK(buffer_holds(pair.dest, at++, pe_of(trial, member), i));
    pair_release(pair);
}

static void try_alltoall(struct trial trial, ptrdiff_t dest_stride, ptrdiff_t source_stride)
{
    size_t total = trial.count * (size_t)trial.members;
    struct buffer source =
        buffer_make((trial.layout + 1) % SYMMETRIC_LAYOUTS, trial.size, total, source_stride);
    struct buffer dest = buffer_make(trial.layout, trial.size, total, dest_stride);
    buffer_fill(source);
    shmem_barrier_all();
    if (trial.team && dest_stride * source_stride == 1)
        RUN(alltoall, dest.data, source.data, trial.count);
    else if (trial.team)
        RUN(alltoalls, dest.data, source.data, dest_stride, source_stride, trial.count);
    for (size_t i = 0; trial.team && i < total; i++)
        CHECK(buffer_holds(dest, i, pe_of(trial, (int)(i / trial.count)),
                           (size_t)shmem_team_my_pe(trial.team) * trial.count + i % trial.count));
    pair_release((struct pair){dest, source});
}

static void try_all(struct trial trial)
{
    /* Lengths on both sides of the cache line, and of the staging buffers. */
    static const size_t most_bytes[] = {16, 130, 2000, 40000};
    trial.team = split_world(trial.start, trial.stride, trial.members);
    trial.count = random_below(1 + most_bytes[random_below(npes > 8 ? 3 : 4)] / trial.size + 1);
    trial.layout = (int)random_below(SYMMETRIC_LAYOUTS);
    try_broadcast(trial);
    try_collect(trial, true);
    try_collect(trial, false);
    try_alltoall(trial, 1, 1);
    try_alltoall(trial, 2, 1 + (ptrdiff_t)random_below(3));
    trial.layout = IN_PLACE;
    try_broadcast(trial);
    shmem_team_destroy(trial.team);
}

CASE(exchanges_on_random_teams)
{
    for (int pass = 0; pass < (npes > 8 ? 1 : 3); pass++) {
        EACH(family, families) {
            int stride = 1 + (int)random_below(3) / 2, start = (int)random_below(2) % npes,
                members = (npes - 1 - start) / stride + 1;
            bool reversed = random_below(2);
            subject = family->name;
            try_all((struct trial){family, .start = reversed ? npes - 1 - start : start,
                                   .stride = reversed ? -stride : stride, .members = members,
                                   .size = family->size});
        }
    }
}

CASE(exchanges_on_random_active_sets)
{
    for (int round = 0; round < 20; round++) {
        int log_stride = (int)random_below(3), start = (int)random_below(3) % npes,
            most = ((npes - 1 - start) >> log_stride) + 1;
        try_all((struct trial){.start = start,
                               .log_stride = log_stride,
                               .stride = 1 << log_stride,
                               .members = round % 2 ? most : 1 + (int)random_below((size_t)most),
                               .size = round % 4 < 2 ? 4 : 8});
    }
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++) {
        CHECK_EQUAL(psync[i], 0);
        CHECK_EQUAL(SHMEM_SYNC_VALUE, 0);
    }
}

PLAIN_CASE(exchanges_of_several_blocks)
{
    struct trial trial = {families + 1,    SHMEM_TEAM_WORLD, .stride = 1,
                          .members = npes, .size = 8,        .count = 100003};
    try_broadcast(trial);
    try_collect(trial, false);
    try_alltoall(trial, 1, 1);
}

CASE(empty_collectives_take_null_pointers)
{
    shmem_team_t world = SHMEM_TEAM_WORLD;
    CHECK_EQUAL(shmem_broadcastmem(world, NULL, NULL, 0, npes - 1), 0);
    CHECK_EQUAL(shmem_collectmem(world, NULL, NULL, 0), 0);
    CHECK_EQUAL(shmem_fcollectmem(world, NULL, NULL, 0), 0);
    CHECK_EQUAL(shmem_alltoallmem(world, NULL, NULL, 0), 0);
    CHECK_EQUAL(shmem_alltoallsmem(world, NULL, NULL, 2, 3, 0), 0);
    CHECK_EQUAL(shmem_int_sum_reduce(world, NULL, NULL, 0), 0);
    CHECK_EQUAL(shmem_int_sum_exscan(world, NULL, NULL, 0), 0);
    shmem_int_max_to_all(NULL, NULL, 0, 0, 0, npes, NULL, psync);
}

CASE(every_active_set_synchronises_and_disjoint_ones_share_a_psync)
{
    static int arrived;
    int most = npes < 8 ? npes : 8;
    for (int log_stride = 0; log_stride < 3; log_stride++) {
        for (int stride = 1 << log_stride, first = 0; first < most; first++) {
            for (int size = 1; first + (size - 1) * stride < most; size++) {
                /* All the sets that begin within one stride of the first run at once. */
                int start = first + (me - first + stride * npes) % stride,
                    last = start + (size - 1) * stride;
                if (me >= first && me <= last && last < most) {
                    shmem_int_atomic_inc(&arrived, start);
                    shmem_barrier(start, log_stride, size, psync);
                    CHECK_EQUAL(shmem_int_atomic_fetch(&arrived, start), size);
                    shmem_sync(start, log_stride, size, psync);
                    if (me == start) shmem_int_atomic_set(&arrived, 0, me);
                }
                shmem_barrier_all();
            }
        }
    }
}

CASE(overlapping_teams_keep_apart_with_a_late_pe)
{
    enum { ROUNDS = 60 };
    static long values[ROUNDS][TEAM_SHAPES], results[ROUNDS][TEAM_SHAPES];
    shmem_team_t teams[TEAM_SHAPES];
    for (int shape = 0; shape < TEAM_SHAPES; shape++) teams[shape] = team_of_shape(shape);
    for (long round = 0; round < ROUNDS; round++) {
        for (int shape = 0; shape < TEAM_SHAPES; shape++) {
            if (random_below(12 * (size_t)npes) == (size_t)me) sleep_ms(3);
            if (!teams[shape]) continue;
            long *value = &values[round][shape], *result = &results[round][shape];
            *value = round * 10 + shape;
            if (round % 2) shmem_long_sum_reduce(teams[shape], result, value, 1);
            else shmem_long_broadcast(teams[shape], result, value, 1, 0);
            CHECK_EQUAL(*result, *value * (round % 2 ? shmem_team_n_pes(teams[shape]) : 1));
        }
    }
}

/* A small broadcast lets PEs run ahead of a late one, across more active sets than are cached. */
CASE(broadcasts_in_a_row_keep_apart_with_a_late_pe)
{
    enum { ROUNDS = 1500, SETS = 150 };
    static long sent[ROUNDS], heard[ROUNDS], psyncs[SETS][SHMEM_SYNC_SIZE];
    for (long round = 0; round < ROUNDS; round++) {
        int root = random_below(4) ? (int)(round / 100) % npes : (int)random_below((size_t)npes);
        if (random_below(100 * (size_t)npes) == (size_t)me) sleep_ms(2);
        sent[round] = 1000 * round + me;
        if (round < SETS)
            shmem_broadcast64(&heard[round], &sent[round], 1, root, 0, 0, npes, psyncs[round]);
        else if (random_below(10))
            shmem_long_broadcast(SHMEM_TEAM_WORLD, &heard[round], &sent[round], 1, root);
        else
            shmem_long_max_reduce(SHMEM_TEAM_WORLD, &heard[round], &sent[round], 1),
                root = npes - 1;
        if (random_below(20) == 0) shmem_sync_all();
        CHECK_EQUAL(heard[round], (round < SETS && me == root ? 0 : 1000 * round + root));
    }
}
