/* Compares the race detector with the oracle on random programs, step by step.
 *
 * The PEs take their steps in the program's order, by a counter that the detector does not see.
 * Most steps that would race are drawn again, so that programs get deep. One ends at its first
 * race. */
#include "cases.h"
#include "oracle.h"
#include "pe/port.h"
#include "probes/probes.h"

#include <sched.h>

/* The flags and the data share cache lines. */
static _Alignas(64) struct {
    uint64_t flags[FLAGS];
    long data[DATA_WORDS];
} memory;
static long locks[LOCKS], sums[MOST_STEPS], one = 1;
static _Atomic long turn;
static shmem_ctx_t contexts[CONTEXTS];

static int below(int limit) { return (int)random_below((size_t)limit); }

static bool draw(const struct oracle *oracle, int spread, struct step *drawn)
{
    enum { MOST_ADDITIONS = 7 };
    struct step step = {below(ACTIONS),    below(PES),   below(1 + spread % PES),  below(4) == 0,
                        below(1 + spread), 1 + below(3), below(1 + spread % FLAGS)};
    if (step.word + step.words > DATA_WORDS || step.action == ADD_TO_DATA) step.words = 1;
    if (step.action == WAIT) step.pe = step.target;
    int value = oracle->flag_values[step.target][step.flag];
    step.awaited = value ? 1 + below(value) : 0;
    if (step.action == LOCK || step.action == UNLOCK) step.flag %= LOCKS;
    if (step.action == UNLOCK) step.pe = oracle->holders[step.flag] - 1;
    *drawn = step;
    if (step.action == PUT_SIGNAL || step.action == ADD || step.action == FETCH_ADD)
        return value < MOST_ADDITIONS;
    return is_collective(step.action) ? below(8) == 0
           : step.action == LOCK      ? !oracle->holders[step.flag]
                                      : step.pe >= 0;
}

static void perform(struct step step, int number)
{
    static long *buffers;
    if (!buffers) buffers = calloc((size_t)4 * MOST_STEPS, sizeof *buffers);
    shmem_ctx_t ctx = contexts[step.context];
    long *data = &memory.data[step.word], *buffer = &buffers[(size_t)4 * (size_t)number];
    uint64_t *flag = &memory.flags[step.flag];
    size_t words = (size_t)step.words;
    int pe = step.target;
    switch (step.action) {
    case STORE:
    case LOAD:
        shmemx_race_port.access(shmem_ptr(data, pe), words * sizeof *data, step.action == STORE,
                                (void *)perform);
        break;
    case PUT: shmem_ctx_long_put(ctx, data, buffer, words, pe); break;
    case PUT_NBI: shmem_ctx_long_put_nbi(ctx, data, buffer, words, pe); break;
    case GET: shmem_ctx_long_get(ctx, buffer, data, words, pe); break;
    case GET_NBI: shmem_ctx_long_get_nbi(ctx, buffer, data, words, pe); break;
    case ADD_TO_DATA: shmem_ctx_long_atomic_inc(ctx, data, pe); break;
    case PUT_SIGNAL:
        shmem_ctx_long_put_signal(ctx, data, buffer, words, flag, 1, SHMEM_SIGNAL_ADD, pe);
        break;
    case ADD: shmem_ctx_uint64_atomic_inc(ctx, flag, pe); break;
    case FETCH_ADD: shmem_ctx_uint64_atomic_fetch_inc(ctx, flag, pe); break;
    case FETCH: shmem_ctx_uint64_atomic_fetch(ctx, flag, pe); break;
    case WAIT: shmem_uint64_wait_until(flag, SHMEM_CMP_GE, (uint64_t)step.awaited); break;
    case FENCE: shmem_ctx_fence(ctx); break;
    case QUIET: shmem_ctx_quiet(ctx); break;
    case PE_QUIET: shmem_ctx_pe_quiet(ctx, &pe, 1); break;
    case LOCK: shmem_set_lock(&locks[step.flag]); break;
    case UNLOCK: shmem_clear_lock(&locks[step.flag]); break;
    case BARRIER: shmem_barrier_all(); break;
    case SYNC: shmem_sync_all(); break;
    case REDUCE: shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &sums[number], &one, 1); break;
    case BROADCAST: shmem_long_broadcast(SHMEM_TEAM_WORLD, &sums[number], &one, 1, step.pe); break;
    default: shmem_long_sum_inscan(SHMEM_TEAM_WORLD, &sums[number], &one, 1);
    }
}

static void print_program(const struct oracle *oracle)
{
    static const char *const names[] = {
        "store",       "load",       "put",       "put_nbi",   "get",    "get_nbi",
        "add_to_data", "put_signal", "add",       "fetch_add", "fetch",  "wait",
        "fence",       "quiet",      "pe_quiet",  "lock",      "unlock", "barrier",
        "sync",        "reduce",     "broadcast", "scan"};
    for (const struct done *done = oracle->done; done < oracle->done + oracle->count; done++)
        printf("PE %d: %s to %d, context %d, words %d+%d, flag %d, awaiting %d\n", done->step.pe,
               names[done->step.action], done->step.target, done->step.context, done->step.word,
               done->step.words, done->step.flag, done->step.awaited);
}

static void take_turn(const struct oracle *oracle, struct step step, bool races)
{
    static long turns;
    _Atomic long *shared_turn = shmem_ptr(&turn, 0);
    long mine = turns, before = shmemx_races_found;
    turns += is_collective(step.action) ? PES : 1;
    if (step.pe != me && !is_collective(step.action)) return;
    while (*shared_turn < mine) sched_yield();
    perform(step, oracle->count - 1);
    if ((shmemx_races_found > before) != races) print_program(oracle);
    CHECK_EQUAL(shmemx_races_found > before, races);
    ++*shared_turn;
}

/* Returns whether it had a race. */
static bool run_program(void)
{
    static struct oracle oracle, trial;
    bool races = false;
    int spread = below(DATA_WORDS), daring = 5 + below(60);
    oracle = (struct oracle){0};
    for (struct step step; !races && oracle.count < MOST_STEPS - LOCKS - CONTEXTS;) {
        if (!draw(&oracle, spread, &step)) continue;
        trial = oracle;
        if ((oracle_add(&trial, step) && below(daring)) || trial.has_several_routes) continue;
        races = oracle_add(&oracle, step);
        take_turn(&oracle, step, races);
    }
    struct step last = {SYNC};
    oracle_add(&oracle, last);
    take_turn(&oracle, last, false);
    for (int i = 0; i < LOCKS; i++)
        if (oracle.holders[i] == 1 + me) shmem_clear_lock(&locks[i]);
    shmem_ctx_quiet(contexts[1]);
    shmem_barrier_all();
    memset(&memory, 0, sizeof memory);
    shmemx_race_port.access(&memory, sizeof memory, true, (void *)perform);
    shmem_barrier_all();
    return races;
}

CASE(generated)
{
    long racy = 0, programs = number_argument();
    CHECK_EQUAL(npes, PES);
    contexts[0] = SHMEM_CTX_DEFAULT;
    shmem_ctx_create(0, &contexts[1]);
    for (long i = 0; i < programs; i++) racy += run_program();
    CHECK_THAT(racy, >, programs / 8);
    CHECK_THAT(racy, <, programs * 7 / 8);
}
