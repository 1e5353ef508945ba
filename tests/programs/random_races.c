/* Runs the random program that a seed names. Usage: random_races SEED whole|broken
 *
 * A program is a relay. In each leg one PE touches a cell, completes that access, and hands over to
 * the next PE. Whole, every access happens before the next. Broken, one leg lacks its completion or
 * its hand-over, and both its access and the next one write, so the program is racy by
 * construction. */
#include <shmem.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { LEGS = 8 };
enum access { PUT, PUT_NBI, IPUT, STORE, MEMCPY, WRITES, GET = WRITES, GET_NBI, LOAD, ACCESSES };
enum handover { BARRIER, SYNC, FLAG, SIGNAL, POLLED_FLAG, LOCK, REDUCTION, BROADCAST, HANDOVERS };

static long global_cell, flags[LEGS], locks[LEGS], sums[LEGS], zero, buffers[LEGS];
static uint64_t signals[LEGS];
static unsigned seed;
static int me;

static int below(int limit) { return rand_r(&seed) / 16 % limit; }

static void touch(enum access access, long *cell, int owner, shmem_ctx_t ctx, long *buffer)
{
    long *direct = shmem_ptr(cell, owner);
    switch (access) {
    case PUT: shmem_ctx_long_p(ctx, cell, 1, owner); break;
    case PUT_NBI: shmem_ctx_long_put_nbi(ctx, cell, buffer, 1, owner); break;
    case IPUT: shmem_ctx_long_iput(ctx, cell, buffer, 2, 2, 1, owner); break;
    case STORE: *direct = 2; break;
    case MEMCPY: memcpy(direct, buffer, sizeof *cell); break;
    case GET: *buffer = shmem_ctx_long_g(ctx, cell, owner); break;
    case GET_NBI: shmem_ctx_long_get_nbi(ctx, buffer, cell, 1, owner); break;
    default: *buffer = *direct;
    }
}

static void hand_over(enum handover how, int leg, int from, int to)
{
    switch (how) {
    case BARRIER: shmem_barrier_all(); break;
    case SYNC: shmem_sync_all(); break;
    case REDUCTION: shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &sums[leg], &zero, 1); break;
    case BROADCAST: shmem_long_broadcast(SHMEM_TEAM_WORLD, &sums[leg], &zero, 1, from); break;
    case SIGNAL:
        if (me == from) shmem_signal_set(&signals[leg], 1, to);
        if (me == to) shmem_signal_wait_until(&signals[leg], SHMEM_CMP_EQ, 1);
        break;
    case LOCK:
        if (me == from) shmem_clear_lock(&locks[leg]);
        if (me == to) shmem_set_lock(&locks[leg]);
        break;
    default:
        if (me == from) shmem_long_atomic_set(&flags[leg], 1, to);
        if (me == to && how == FLAG) shmem_long_wait_until(&flags[leg], SHMEM_CMP_EQ, 1);
        while (me == to && !shmem_long_atomic_fetch(&flags[leg], me)) {}
    }
}

int main(int count, char **arguments)
{
    if (count != 3) return 2;
    seed = (unsigned)strtoul(arguments[1], NULL, 10) * 7919;
    shmem_init();
    me = shmem_my_pe();
    int npes = shmem_n_pes(), owner = below(npes), runners[LEGS + 1] = {0}, gap = below(LEGS - 1);
    if (strcmp(arguments[2], "broken") != 0) gap = -2;
    long *cell = below(2) ? shmem_calloc(1, sizeof *cell) : &global_cell;
    shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;
    if (below(2)) shmem_ctx_create(0, &ctx);
    for (int leg = 0; leg < LEGS; leg++) {
        runners[leg + 1] = (runners[leg] + 1 + below(npes - 1)) % npes;
        if (me == runners[leg]) shmem_set_lock(&locks[leg]);
    }
    shmem_barrier_all();

    for (int leg = 0; leg < LEGS; leg++) {
        enum access access = below(leg == gap || leg == gap + 1 ? WRITES : ACCESSES);
        enum handover how = below(HANDOVERS);
        /* A store needs no completion, and a barrier or an unlock supplies one. */
        bool drops_quiet =
            leg == gap && access < STORE && how != BARRIER && how != LOCK && below(2);
        if (me == runners[leg]) touch(access, cell, owner, ctx, &buffers[leg]);
        if (me == runners[leg] && !drops_quiet) shmem_ctx_quiet(ctx);
        if (leg != gap || drops_quiet) hand_over(how, leg, runners[leg], runners[leg + 1]);
        /* The runner's later quiets must not be taken for the missing one. */
        if (leg == gap + 1) break;
    }
    shmem_finalize();
    return 0;
}
