/* Puts, gets and puts with a signal, for every type and form. */
#include "layout.h"

typedef void copy(void *, const void *, size_t, int);
typedef void ctx_copy(shmem_ctx_t, void *, const void *, size_t, int);
typedef void icopy(void *, const void *, ptrdiff_t, ptrdiff_t, size_t, int);
typedef void ctx_icopy(shmem_ctx_t, void *, const void *, ptrdiff_t, ptrdiff_t, size_t, int);
typedef void ibcopy(void *, const void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
typedef void ctx_ibcopy(shmem_ctx_t, void *, const void *, ptrdiff_t, ptrdiff_t, size_t, size_t,
                        int);
typedef void signalled(void *, const void *, size_t, uint64_t *, uint64_t, int, int);
typedef void ctx_signalled(shmem_ctx_t, void *, const void *, size_t, uint64_t *, uint64_t, int,
                           int);

enum shape { CONTIGUOUS, SIGNALLED, STRIDED, BLOCKS };
#define ROW(tail, size, shape, puts) \
    {#tail, size, shape, puts, AS(void, shmem_##tail), AS(void, shmem_ctx_##tail)},
#define UNSTRIDED(head, tail, size)                      \
    ROW(head##put##tail, size, CONTIGUOUS, true)         \
    ROW(head##put##tail##_nbi, size, CONTIGUOUS, true)   \
    ROW(head##get##tail, size, CONTIGUOUS, false)        \
    ROW(head##get##tail##_nbi, size, CONTIGUOUS, false)  \
    ROW(head##put##tail##_signal, size, SIGNALLED, true) \
    ROW(head##put##tail##_signal_nbi, size, SIGNALLED, true)
#define FORMS(head, tail, size)                 \
    UNSTRIDED(head, tail, size)                 \
    ROW(head##iput##tail, size, STRIDED, true)  \
    ROW(head##iget##tail, size, STRIDED, false) \
    ROW(head##ibput##tail, size, BLOCKS, true) ROW(head##ibget##tail, size, BLOCKS, false)
#define TYPED(NAME, TYPE, ...) FORMS(NAME##_, , sizeof(TYPE))
#define SIZED(bits, size) FORMS(, bits, size)

static const struct transfer {
    const char *name;
    size_t size;
    enum shape shape;
    bool puts;
    void *plain, *on_context;
} transfers[] = {SOLO_RMA_TYPES(TYPED, ) SOLO_SIZES(SIZED) UNSTRIDED(, mem, 1)};

enum { BLOCK = 3 };
static uint64_t arrivals;

#define CALL(type, ...)                                          \
    (ctx ? ((ctx_##type *)routine->on_context)(ctx, __VA_ARGS__) \
         : ((type *)routine->plain)(__VA_ARGS__))

static void transfer(const struct transfer *routine, shmem_ctx_t ctx, struct buffer dest,
                     struct buffer source, int pe)
{
    switch (routine->shape) {
    case CONTIGUOUS: CALL(copy, dest.data, source.data, dest.count, pe); break;
    case SIGNALLED:
        CALL(signalled, dest.data, source.data, dest.count, &arrivals, 2, SHMEM_SIGNAL_ADD, pe);
        break;
    case STRIDED:
        CALL(icopy, dest.data, source.data, dest.stride, source.stride, dest.count, pe);
        break;
    case BLOCKS:
        CALL(ibcopy, dest.data, source.data, BLOCK * dest.stride, BLOCK * source.stride, BLOCK,
             dest.count, pe);
    }
}

static void try_transfer(const struct transfer *routine, shmem_ctx_t ctx, int pe, int turn)
{
    static uint64_t signalled_so_far;
    /* A block counts as one element of the buffer, so its pattern is as long as an element's. */
    size_t size = routine->size * (routine->shape == BLOCKS ? BLOCK : 1),
           count = 1 + random_below(40);
    enum layout remote = turn % SYMMETRIC_LAYOUTS, local = (turn / SYMMETRIC_LAYOUTS) % LAYOUTS;
    size_t most_stride = routine->shape >= STRIDED ? 4 : 1;
    struct buffer source = buffer_make(routine->puts ? local : remote, size, count,
                                       1 + (ptrdiff_t)random_below(most_stride));
    struct buffer dest = buffer_make(routine->puts ? remote : local, size, count,
                                     1 + (ptrdiff_t)random_below(most_stride));
    buffer_fill(source);
    shmem_barrier_all();
    transfer(routine, ctx, dest, source, pe);
    if (routine->shape == SIGNALLED) {
        signalled_so_far += 2;
        CHECK_EQUAL(shmem_signal_wait_until(&arrivals, SHMEM_CMP_GE, signalled_so_far),
                    signalled_so_far);
    } else {
        shmem_ctx_quiet(ctx ? ctx : SHMEM_CTX_DEFAULT);
        shmem_barrier_all();
    }
    for (size_t i = 0; i < count; i++)
        CHECK(buffer_holds(dest, i, routine->puts ? left : right, i));
    shmem_ctx_quiet(ctx ? ctx : SHMEM_CTX_DEFAULT);
    buffer_release(dest);
    buffer_release(source);
}

CASE(transfers_of_every_type_and_form)
{
    /* A team's context numbers PEs by the team, which here runs backwards. */
    shmem_team_t reversed = team_of_shape(1);
    shmem_ctx_t ctx;
    CHECK_EQUAL(shmem_team_create_ctx(reversed, 0, &ctx), 0);
    int turn = 0;
    EACH(routine, transfers) {
        subject = routine->name;
        try_transfer(routine, NULL, right, turn++);
        try_transfer(routine, ctx, npes - 1 - right, turn++);
        turn++;
    }
    shmem_team_destroy(reversed);
}

#define SINGLE(NAME, TYPE, ...)                                                                    \
    {                                                                                              \
        static TYPE cells[4];                                                                      \
        subject = #NAME;                                                                           \
        shmem_##NAME##_p(&cells[0], (TYPE)(me + 1), right);                                        \
        shmem_ctx_##NAME##_p(SHMEM_CTX_DEFAULT, &cells[1], (TYPE) - (me + 2), right);              \
        shmem_p(&cells[2], (TYPE)(me + 3), right);                                                 \
        shmem_barrier_all();                                                                       \
        CHECK(cells[0] == (TYPE)(left + 1) && cells[1] == (TYPE) - (left + 2) &&                   \
              cells[2] == (TYPE)(left + 3) && !cells[3]);                                          \
        CHECK_EQUAL(shmem_##NAME##_g(&cells[0], right), (TYPE)(me + 1));                           \
        CHECK_EQUAL(shmem_ctx_##NAME##_g(SHMEM_CTX_DEFAULT, &cells[1], right), (TYPE) - (me + 2)); \
        CHECK_EQUAL(shmem_g(SHMEM_CTX_DEFAULT, (const TYPE *)&cells[2], right), (TYPE)(me + 3));   \
    }

CASE(single_elements_of_every_type){SOLO_RMA_TYPES(SINGLE, )}

CASE(empty_transfers_take_null_pointers_and_still_signal)
{
    static uint64_t signal;
    shmem_putmem(NULL, NULL, 0, right);
    shmem_getmem_nbi(NULL, NULL, 0, right);
    shmem_long_iput(NULL, NULL, 1, 1, 0, right);
    shmem_long_ibget(NULL, NULL, 1, 1, 0, 5, right);
    shmem_putmem_signal(NULL, NULL, 0, &signal, 7, SHMEM_SIGNAL_SET, right);
    CHECK_EQUAL(shmem_signal_wait_until(&signal, SHMEM_CMP_NE, 0), 7);
}

CASE(signals_alone)
{
    static uint64_t sum, latest;
    shmem_signal_add(&sum, 3, 0);
    shmem_signal_set(SHMEM_CTX_DEFAULT, &latest, (uint64_t)me + 1, right);
    shmem_barrier_all();
    CHECK_EQUAL(shmem_signal_fetch(&sum), (me ? 0 : 3 * (uint64_t)npes));
    CHECK_EQUAL(shmem_signal_fetch(&latest), (uint64_t)left + 1);
}

CASE(a_fence_or_a_quiet_orders_data_before_its_flag)
{
    static long data[64], flag, acknowledged;
    for (long round = 1; round <= 30; round++) {
        long values[64];
        for (int i = 0; i < 64; i++) values[i] = round * 100 + i;
        shmem_long_put(data, values, 64, right);
        if (round % 3 == 0) shmem_fence();
        if (round % 3 == 1) shmem_quiet();
        if (round % 3 == 2) shmem_pe_quiet(&right, 1);
        shmem_long_atomic_set(&flag, round, right);
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
        CHECK_EQUAL(memcmp(data, values, sizeof data), 0);
        shmem_long_atomic_inc(&acknowledged, left);
        shmem_long_wait_until(&acknowledged, SHMEM_CMP_GE, round);
    }
}

/* With no full fence in a quiet, both PEs could read before either one's put had landed. */
PLAIN_CASE(a_get_does_not_overtake_a_quiet)
{
    enum { ROUNDS = 20000 };
    static int raised[ROUNDS], saw[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        shmem_sync_all();
        shmem_int_atomic_set(&raised[i], 1, me);
        shmem_quiet();
        saw[i] = shmem_int_atomic_fetch(&raised[i], right);
    }
    shmem_int_max_reduce(SHMEM_TEAM_WORLD, saw, saw, ROUNDS);
    for (int i = 0; i < ROUNDS; i++) CHECK(saw[i]);
}

/* Large enough to bypass the cache, with ends at every kind of alignment. */
PLAIN_CASE(transfers_larger_than_the_cache_keep_their_ends)
{
    const size_t room = 40 * SOLO_MIB;
    unsigned char *block = shmem_malloc(room), *own = me ? NULL : malloc(2 * room);
    for (size_t i = 0; own && i < room; i++) own[i] = (unsigned char)(1 + i % 251);
    for (size_t start = 1; own && start < 100; start += 31) {
        size_t bytes = room - 9 * start;
        shmem_uchar_p(block + start - 1, 0, right);
        shmem_uchar_p(block + start + bytes, 0, right);
        shmem_putmem(block + start, own + 7, bytes - 7, right);
        shmem_putmem(block + start + bytes - 7, own + bytes, 7, right);
        shmem_quiet();
        shmem_getmem(own + room, block + start - 1, bytes + 2, right);
        CHECK(!own[room] && !own[room + bytes + 1] && memcmp(own + room + 1, own + 7, bytes) == 0);
    }
    free(own);
    shmem_free(block);
}
