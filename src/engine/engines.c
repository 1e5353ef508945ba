/* Chooses the way of carrying calls out. */
#include "engine/engines.h"

#include "engine/scheduler/clocks.h"
#include "engine/scheduler/forks.h"

const struct solo_engine *solo_choose_engine(void)
{
    static const struct solo_engine *const engines[] = {
        &solo_scheduled_engine, &solo_network_engine, &solo_chaos_engine, NULL};
    for (size_t i = 0; engines[i]; i++)
        if (engines[i]->is_on()) return engines[i];
    return &solo_direct_engine;
}

void solo_sim_load(void)
{
    solo_clocks_redirect();
    if (solo_config.scheduling == SOLO_SEARCHING) solo_fork_for_each_run();
}
