/* The seeded choices that chaos makes, and what it does to collectives and to fresh memory. */
#include "engine/chaos/choices.h"

#include "coll/group.h"
#include "engine/engines.h"

#include <string.h>

static uint64_t draw(void)
{
    static _Atomic uint64_t draws;
    return solo_mix(solo_mix(solo_mix(solo_config.chaos_seed) + (uint64_t)solo.me) + draws++);
}

uint64_t solo_chaos_delay(const struct solo_call *call)
{
    enum { FRESH_USES = 4, STEADY_USES = 256 };
    static _Atomic uint32_t uses_by_site[4096];
    /* A call's offset in its page is the same in every run, wherever its module is loaded. */
    uint64_t uses = uses_by_site[(uintptr_t)call->caller % SOLO_COUNT(uses_by_site)]++;
    uint64_t choice = draw(), length = draw();
    if (choice % 2 == 0 && (uses < FRESH_USES || choice / 2 % (uses * uses) < FRESH_USES))
        return 5 * SOLO_MS + length % (15 * SOLO_MS);
    if (choice / 8 % (4 + uses / STEADY_USES) == 0) return 20 * SOLO_US + length % (200 * SOLO_US);
    return 0;
}

void solo_chaos_shuffle(struct solo_collective *collective, uint64_t round)
{
    const struct solo_routine *routine = collective->call.routine;
    if (routine->family == SOLO_REDUCE && solo_is_floating(routine->type) &&
        (routine->op == SOLO_SUM || routine->op == SOLO_PROD) && !(routine->traits & SOLO_ORDERED))
        collective->shuffle = solo_mix(solo_mix(solo_config.chaos_seed) ^ round) | (uint64_t)1
                                                                                       << 63;
}

void solo_chaos_collective(struct solo_collective *collective)
{
    solo_chaos_shuffle(collective, collective->group->round);
    solo_direct_collective(collective);
}

static bool is_collective(const struct solo_routine *routine)
{
    return routine->family >= SOLO_BARRIER && routine->family <= SOLO_SPLIT_2D;
}

void solo_chaos_leave(const struct solo_call *call)
{
    /* Shorter than an operation is held, so that a missing quiet still shows after a sync. */
    uint64_t delay = is_collective(call->routine) ? solo_chaos_delay(call) / 16 : 0;
    if (delay > 10 * SOLO_US) solo_nap(delay);
}

void solo_chaos_fill_with_junk(const struct solo_allocation *allocation)
{
    /* Only the ends of a huge block, which a program may mean to leave sparse. */
    size_t bytes = allocation->fresh.piece_bytes, each_end = solo_min(bytes, SOLO_JUNK_BYTES);
    if (!bytes) return;
    int junk = (int)(0x41 + draw() % 0x3e);
    memset(allocation->fresh.start, junk, each_end);
    memset(allocation->fresh.start + bytes - each_end, junk, each_end);
}
