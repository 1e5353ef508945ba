/* Chooses the way of carrying calls out. */
#include "sim/carriers.h"

#include "sim/clocks.h"
#include "sim/forks.h"

const struct solo_carrier *solo_choose_carrier(void)
{
    static const struct solo_carrier *const carriers[] = {
        &solo_scheduled_carrier, &solo_network_carrier, &solo_chaos_carrier, NULL};
    for (size_t i = 0; carriers[i]; i++)
        if (carriers[i]->is_on()) return carriers[i];
    return &solo_direct_carrier;
}

void solo_sim_load(void)
{
    solo_clocks_redirect();
    if (solo_config.scheduling == SOLO_SEARCHING) solo_fork_for_each_run();
}
