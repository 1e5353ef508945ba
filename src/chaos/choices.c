/* The seeded choices that chaos makes. */
#include "chaos/chaos.h"

#include <string.h>

uint64_t solo_chaos_draw(void)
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
    uint64_t choice = solo_chaos_draw(), length = solo_chaos_draw();
    if (choice % 2 == 0 && (uses < FRESH_USES || choice / 2 % (uses * uses) < FRESH_USES))
        return 5 * SOLO_MS + length % (15 * SOLO_MS);
    if (choice / 8 % (4 + uses / STEADY_USES) == 0) return 20 * SOLO_US + length % (200 * SOLO_US);
    return 0;
}

uint64_t solo_chaos_shuffle(uint64_t round)
{
    return solo_mix(solo_mix(solo_config.chaos_seed) ^ round) | (uint64_t)1 << 63;
}

void solo_chaos_delay_leaving(const struct solo_call *call)
{
    /* Shorter than an operation is held, so that a missing quiet still shows after a sync. */
    uint64_t delay = solo_chaos_delay(call) / 16;
    if (delay > 10 * SOLO_US) solo_nap(delay);
}

void solo_chaos_scribble(void *block, size_t bytes)
{
    /* Only the ends of a huge block, which a program may mean to leave sparse. */
    size_t each_end = solo_min(bytes, 8 * SOLO_MIB);
    int junk = (int)(0x41 + solo_chaos_draw() % 0x3e);
    memset(block, junk, each_end);
    memset((char *)block + bytes - each_end, junk, each_end);
}
