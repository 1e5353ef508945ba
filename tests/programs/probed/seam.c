/* Shows that a tool which the routes have never heard of sees every kind of call, once. */
#include "cases.h"
#include "probes/probes.h"

static long word, total, lock;

#define COUNTED(call)                                         \
    do {                                                      \
        long before = shmemx_calls_before;                    \
        subject = #call;                                      \
        call;                                                 \
        CHECK_EQUAL(shmemx_calls_before, before + 1);         \
        CHECK_EQUAL(shmemx_calls_after, shmemx_calls_before); \
    } while (0)

CASE(counted)
{
    void *block;
    shmem_team_t team;
    shmem_ctx_t ctx;
    COUNTED(shmem_long_p(&word, 1, right));
    COUNTED(shmem_long_iget(&total, &word, 1, 1, 1, right));
    COUNTED(shmem_ulong_atomic_fetch_or((unsigned long *)&word, 1, right));
    COUNTED(shmem_long_wait_until(&word, SHMEM_CMP_EQ, 1));
    COUNTED(shmem_fence());
    COUNTED(shmem_quiet());
    COUNTED(shmem_set_lock(&lock));
    COUNTED(shmem_clear_lock(&lock));
    COUNTED(shmem_barrier_all());
    COUNTED(shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &total, &word, 1));
    COUNTED(block = shmem_malloc(8));
    COUNTED(block = shmem_realloc(block, 800));
    COUNTED(shmem_free(block));
    COUNTED(team = split_world(0, 1, npes));
    COUNTED(shmem_team_create_ctx(team, 0, &ctx));
    COUNTED(shmem_ctx_destroy(ctx));
    COUNTED(shmem_team_destroy(team));
    CHECK_EQUAL(total, npes);
}
