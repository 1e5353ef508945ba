/* Where a run's set-up ends. */
#include "search/set_up.h"

#include "base/system.h"

#include <criterion/criterion.h>

static uint32_t set_up_of(const struct solo_milestone *milestones, uint32_t count,
                          uint64_t milliseconds, uint64_t synchronisations)
{
    return solo_find_set_up(milestones, count,
                            (struct solo_milestone){milliseconds * SOLO_MS, synchronisations});
}

Test(set_ups, a_short_run_has_none)
{
    cr_assert_eq(set_up_of((struct solo_milestone[]){{9 * SOLO_MS}}, 1, 10, 5), 0);
}

Test(set_ups, it_is_most_of_a_long_run)
{
    const struct solo_milestone milestones[] = {{SOLO_MS}, {90 * SOLO_MS}, {91 * SOLO_MS, 4}};
    cr_assert_eq(set_up_of(milestones, 3, 100, 4), 2);
    cr_assert_eq(set_up_of(milestones, 3, 1000, 4), 0);
}

Test(set_ups, it_lasts_until_the_pes_synchronise)
{
    const struct solo_milestone milestones[] = {{80 * SOLO_MS}, {90 * SOLO_MS}, {99 * SOLO_MS}};
    cr_assert_eq(set_up_of(milestones, 3, 100, 1), 3);
    cr_assert_eq(set_up_of(milestones, 3, 100, 0), 1);
}

Test(set_ups, a_short_search_varies_all_of_every_run)
{
    cr_assert_eq(solo_most_late_runs(10, 1), 0);
    cr_assert_eq(solo_most_late_runs(200, 1), 184);
    cr_assert_eq(solo_most_late_runs(1600, 1), 1500);
    cr_assert_eq(solo_most_late_runs(200, 49), 50);
}
