/* Chooses the way of carrying calls out. */
#include "engine/engines.h"

const struct solo_engine *solo_choose_engine(void)
{
    if (solo_config.scheduling == SOLO_TIMING) return &solo_timing_engine;
    if (solo_config.scheduling != SOLO_UNSCHEDULED) return &solo_exploring_engine;
    return solo_config.tools & SOLO_TOOL_CHAOS ? &solo_chaos_engine : &solo_direct_engine;
}
