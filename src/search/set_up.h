/* Finds a program's set-up: a long start, up to some collective of all PEs, that most runs of a
 * search need not vary. */
#pragma once

#include "base/platform.h"

/* What a run had done by the time that all PEs were in a collective, or by its end. */
struct solo_milestone {
    uint64_t cpu_time;
    uint64_t synchronisations; /* fetching atomics, waits, locks, polls and calls on threads */
    uint32_t steps;
};

/* Returns how many of the milestones the set-up takes, or 0 if the run has none. */
uint32_t solo_find_set_up(const struct solo_milestone *milestones, uint32_t count,
                          struct solo_milestone end);

/* How many of a random search's runs may leave a set-up with no synchronisation as it is. `sites`
 * counts the lines that have issued operations. */
uint64_t solo_most_late_runs(uint64_t schedules, size_t sites);
