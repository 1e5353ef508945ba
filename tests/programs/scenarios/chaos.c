/* Programs that lean on what the standard does not promise. Each prints what it saw. */
#include "cases.h"

static long cell, flag;

static void show(bool as_hoped) { puts(as_hoped ? "as hoped" : "surprised"); }

CASE(sync_without_quiet)
{
    shmem_long_p(&cell, 1, right);
    shmem_sync_all();
    show(shmem_long_atomic_fetch(&cell, me) == 1);
}

CASE(atomic_without_quiet)
{
    shmem_long_atomic_add(&cell, 1, right);
    show(shmem_long_atomic_fetch(&cell, right) == 1);
}

CASE(fetch_without_quiet)
{
    static long fetched = -1;
    shmem_long_atomic_fetch_nbi(&fetched, &cell, right);
    show(*(volatile long *)&fetched == 0);
}

CASE(fence_on_another_context)
{
    shmem_ctx_t ctx;
    shmem_ctx_create(0, &ctx);
    shmem_ctx_long_p(ctx, &cell, 1, right);
    shmem_fence();
    shmem_long_atomic_set(&flag, 1, right);
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    show(cell == 1);
}

CASE(malloc_taken_for_zeroed) { show(*(long *)shmem_malloc(sizeof(long)) == 0); }

CASE(sum_in_team_order)
{
    static double term, sum;
    term = me == 0 ? 1 : me == 1 ? 1e100 : me == 2 ? -1e100 : 0;
    shmem_double_sum_reduce(SHMEM_TEAM_WORLD, &sum, &term, 1);
    show(sum == 0);
}

/* The sender makes no further call, so only the progress thread can deliver. */
CASE(put_then_silence)
{
    shmem_long_p(&cell, 1, right);
    while (!*(volatile long *)&cell) sleep_ms(1);
}

CASE(print_choices)
{
    if (me == 0)
        for (int i = 0; i < 4; i++) printf("%x\n", *(int *)shmem_malloc(4));
    else
        for (int i = 0; i < 4; i++) shmem_malloc(4);
}

CASE(flag_by_put)
{
    shmem_long_p(&cell, 1, right);
    shmem_fence();
    shmem_long_p(&flag, 1, right);
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    CHECK_EQUAL(shmem_long_g(&cell, me), 1);
}

CASE(long_run)
{
    size_t before = 0;
    for (int round = 0; round < 600000; round++) {
        shmem_long_atomic_inc(&cell, right);
        if (round % 4 == 0 && round < 400000) shmem_barrier_all();
        if (round == 200000) before = RESIDENT_BYTES;
    }
    CHECK_THAT(RESIDENT_BYTES, <, before + 4 * SOLO_MIB);
}
