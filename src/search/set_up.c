/* Finds a program's set-up. */
#include "search/set_up.h"

#include "base/system.h"

uint32_t solo_find_set_up(const struct solo_milestone *milestones, uint32_t count,
                          struct solo_milestone end)
{
    /* About ten times what a whole run of a small program takes. */
    const uint64_t shortest = 20 * SOLO_MS;
    /* The rest of the run is then at least four times cheaper than all of it. */
    uint64_t least = solo_max(shortest, end.cpu_time / 4 * 3);
    uint32_t last = 0;
    while (last < count && milestones[last].cpu_time < least) last++;
    if (last == count) return 0;
    /* It lasts until the PEs next synchronise, if they ever do. */
    uint64_t so_far = milestones[last].synchronisations;
    while (so_far < end.synchronisations && last + 1 < count &&
           milestones[last + 1].synchronisations == so_far)
        last++;
    return last + 1;
}

/* All that can go wrong there is a missing barrier or quiet. The first few runs show that, or else
 * the one that holds back the line's operations, which is one in three. */
uint64_t solo_most_late_runs(uint64_t schedules, size_t sites)
{
    enum { FEWEST_WHOLE_RUNS = 16, ONE_WHOLE_RUN_IN = 16, RUNS_FOR_A_SITE = 3 };
    uint64_t whole_runs = solo_max(
        FEWEST_WHOLE_RUNS, solo_max(schedules / ONE_WHOLE_RUN_IN, RUNS_FOR_A_SITE * (sites + 1)));
    return schedules - solo_min(whole_runs, schedules);
}
