/* Every kind of bad buffer, PE, handle and timing, given to a routine of every family.
 *
 * A case's expectation is: when it is found, its kind, and words in the
 * message. The blamed line says BUG. Each buffer below is meant to hold four longs, and the job has
 * two PEs. */
#include "cases.h"

static long good[16], other[16], psync[SHMEM_SYNC_SIZE];
static uint64_t signal_word;
static long *bad = good;
static int pe;
static shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;
static shmem_team_t team = SHMEM_TEAM_WORLD;

/* What a call takes from the variables above. */
enum {
    LOCAL = 1,
    SYMMETRIC = 2 | LOCAL,
    WRITTEN = 4 | SYMMETRIC,
    TYPED = 8,
    PE = 16,
    CTX = 32,
    TEAM = 64
};
#define LAST (bad ? bad + 3 : NULL)

/* clang-format off */
#define CALLS(X) \
    X(put_dest, WRITTEN | TYPED | PE, shmem_long_put, bad, good, 4, pe) \
    X(put_source, LOCAL | TYPED, shmem_long_put_nbi, good, bad, 4, 1) \
    X(putmem, WRITTEN | PE | CTX, shmem_ctx_putmem, ctx, bad, good, 32, pe) \
    X(p, WRITTEN | TYPED | PE | CTX, shmem_ctx_long_p, ctx, LAST, 1, pe) \
    X(get_source, SYMMETRIC | PE, shmem_get64, good, bad, 4, pe) \
    X(get_dest, LOCAL | TYPED | CTX, shmem_ctx_long_get_nbi, ctx, bad, good, 4, 1) \
    X(g, SYMMETRIC | TYPED | PE, shmem_long_g, LAST, pe) \
    X(iput_dest, WRITTEN | TYPED | PE, shmem_long_iput, bad, good, 3, 1, 2, pe) \
    X(iput_source, LOCAL | TYPED, shmem_long_iput, good, bad, 1, 3, 2, 1) \
    X(ibget_source, SYMMETRIC | PE | CTX, shmem_ctx_ibget32, ctx, good, bad, 3, 5, 3, 2, pe) \
    X(signal_dest, WRITTEN | TYPED | PE, shmem_long_put_signal, bad, good, 4, &signal_word, 1, SHMEM_SIGNAL_SET, pe) \
    X(signal_word, WRITTEN | TYPED, shmem_putmem_signal, good, other, 8, (uint64_t *)LAST, 1, SHMEM_SIGNAL_ADD, 1) \
    X(signal_add, WRITTEN | TYPED | PE | CTX, shmem_ctx_signal_add, ctx, (uint64_t *)LAST, 1, pe) \
    X(atomic_add, WRITTEN | TYPED | PE | CTX, shmem_ctx_long_atomic_add, ctx, LAST, 1, pe) \
    X(atomic_fetch, SYMMETRIC | TYPED | PE, shmem_long_atomic_fetch, LAST, pe) \
    X(old_atomic, WRITTEN | TYPED | PE, shmem_long_cswap, LAST, 0, 1, pe) \
    X(atomic_result, LOCAL | TYPED, shmem_long_atomic_fetch_inc_nbi, LAST, good, 1) \
    X(wait, SYMMETRIC | TYPED, shmem_long_wait_until, LAST, SHMEM_CMP_EQ, 0) \
    X(test_all, SYMMETRIC | TYPED, shmem_long_test_all, bad, 4, NULL, SHMEM_CMP_EQ, 0) \
    X(test_values, LOCAL | TYPED, shmem_long_test_any_vector, good, 4, NULL, SHMEM_CMP_EQ, bad) \
    X(test_indices, LOCAL, shmem_long_test_some, good, 4, (size_t *)bad, NULL, SHMEM_CMP_EQ, 0) \
    X(lock, WRITTEN | TYPED, shmem_test_lock, LAST) \
    X(broadcast_dest, WRITTEN | TYPED | TEAM, shmem_long_broadcast, team, bad, good, 4, 0) \
    X(broadcast_source, SYMMETRIC, shmem_broadcast64, good, bad, 4, 0, 0, 0, 2, psync) \
    X(collect_dest, WRITTEN | TYPED | TEAM, shmem_long_collect, team, bad, good, 1 + 2 * (size_t)me) \
    X(fcollect_dest, WRITTEN | TEAM, shmem_fcollectmem, team, bad, good, 16) \
    X(alltoall_source, SYMMETRIC | TYPED | TEAM, shmem_long_alltoall, team, good, bad, 2) \
    X(alltoalls_dest, WRITTEN, shmem_alltoalls64, bad, good, 3, 1, 1, 0, 0, 2, psync) \
    X(reduce_dest, WRITTEN | TYPED | TEAM, shmem_long_sum_reduce, team, bad, good, 4) \
    X(to_all_source, SYMMETRIC | TYPED, shmem_long_max_to_all, good, bad, 4, 0, 0, 2, other, psync) \
    X(scan_source, SYMMETRIC | TYPED | TEAM, shmem_long_sum_exscan, team, good, bad, 4) \
    X(exact_values, LOCAL | TYPED | TEAM, shmemx_double_sum_exact, team, &(double){0}, (double *)bad, 4) \
    X(keys, LOCAL | TEAM, shmemx_long_sum_inscan_by_key, team, good, bad, other, 3, 1, 2) \
    X(values_out, LOCAL | TYPED, shmemx_long_min_reduce_by_key, team, other, bad, &(size_t){0}, good, good, 1, 1, 4) \
    X(quiet, CTX, shmem_ctx_quiet, ctx) \
    X(pe_quiet, PE, shmem_pe_quiet, &pe, 1) \
    X(sync, TEAM, shmem_team_sync, team) \
    X(split, TEAM, shmem_team_split_strided, team, 0, 1, 1, NULL, 0, &(shmem_team_t){0}) \
    X(create_ctx, TEAM, shmem_team_create_ctx, team, 0, &ctx) \
    X(barrier, 0, shmem_barrier, 0, 0, 2, psync) \
    X(calloc, 0, shmem_calloc, 1, 8)
/* clang-format on */

#define DEFINE(name, takes, routine, ...) \
    static void call_##name(void) { (void)routine(__VA_ARGS__); }
CALLS(DEFINE) /* BUG */

#define ROW(name, takes, routine, ...) {#name, #routine, takes, call_##name},
static const struct call {
    const char *name, *routine;
    int takes;
    void (*make)(void);
} calls[] = {CALLS(ROW)};

static long three_longs[3];
static const long constants[4];

static void in_a_short_block(void) { bad = shmem_calloc(3, sizeof *bad); }
static void in_a_short_global(void) { bad = three_longs; }
static void in_a_constant(void) { bad = (long *)constants; }
static void in_a_freed_block(void) { shmem_free(bad = shmem_calloc(4, sizeof *bad)); }
static void misaligned(void) { bad = (long *)((char *)shmem_calloc(5, sizeof *bad) + 4); }
static void from_malloc(void) { bad = calloc(4, sizeof *bad); }
static void null(void) { bad = NULL; }
static void past_the_last_pe(void) { pe = 2; }
static void negative_pe(void) { pe = -1; }
static void outside_the_team(void)
{
    pe = 1, shmem_team_create_ctx(split_world(0, 1, 1), 0, &ctx), ctx ? (void)0 : sleep_ms(9999);
}
static void destroyed_context(void) { shmem_ctx_create(0, &ctx), shmem_ctx_destroy(ctx); }
static void destroyed_team(void) { shmem_team_destroy(team = split_world(0, 1, 2)); }

static const struct fault {
    const char *name, *found;
    int needs;
    void (*prepare)(void);
} faults[] = {
    {"short_block", "check out-of-bounds", LOCAL, in_a_short_block},
    {"short_global", "check out-of-bounds", LOCAL, in_a_short_global},
    {"constant", "always out-of-bounds", WRITTEN, in_a_constant},
    {"freed", "check use-after-free", LOCAL, in_a_freed_block},
    {"misaligned", "check misaligned", TYPED, misaligned},
    {"malloc", "always not-symmetric", SYMMETRIC, from_malloc},
    {"null", "always invalid-argument", LOCAL, null},
    {"past_the_last_pe", "always invalid-pe", PE, past_the_last_pe},
    {"negative_pe", "always invalid-pe", PE, negative_pe},
    {"outside_the_team", "always invalid-pe", PE | CTX, outside_the_team},
    {"destroyed_context", "always invalid-handle", CTX, destroyed_context},
    {"destroyed_team", "always invalid-handle", TEAM, destroyed_team},
    {"after_finalize", "always not-initialized", 0, shmem_finalize},
    {"before_init", "always not-initialized", 0, NULL},
};

static struct cell {
    struct test_case entry;
    const struct call *call;
    const struct fault *fault;
    char name[64], expectation[128];
} cells[SOLO_COUNT(calls) * SOLO_COUNT(faults)];

static void run_cell(void)
{
    const struct cell *cell = (const struct cell *)running_case;
    if (cell->fault->prepare) cell->fault->prepare();
    cell->call->make();
}

__attribute__((constructor)) static void register_cells(void)
{
    struct cell *cell = cells;
    EACH(call, calls) {
        EACH(fault, faults) {
            if ((call->takes & fault->needs) != fault->needs) continue;
            *cell = (struct cell){
                {cell->name, cell->expectation, run_cell, !fault->prepare}, call, fault};
            snprintf(cell->name, sizeof cell->name, "%s.%s", call->name, fault->name);
            snprintf(cell->expectation, sizeof cell->expectation, "%s called %s ", fault->found,
                     call->routine);
            register_case(&cell++->entry);
        }
    }
}
