/* Steps that several routes share. */
#include "route/steps.h"

#include "sync/remote.h"

void solo_step_quiet(const struct solo_context *context, int target)
{
    if (solo_is_chaotic()) solo_chaos_quiet(context, target);
    if (solo_is_finding_races()) solo_race_quiet(context, target);
    solo_quiet();
}

/* In a plain run the round's release and acquire are all the completion that is needed. */
void solo_step_complete(void)
{
    if (!solo.tools) return;
    solo_step_quiet(solo_default_context(), -1);
    if (solo_is_finding_races()) solo_race_barrier();
}

void solo_step_meet(struct solo_group *group)
{
    if (!solo_is_finding_races()) {
        solo_group_sync(group);
        return;
    }
    uint64_t key = solo_race_round_key(group->state->registered.serial, group->round);
    solo_race_release(key);
    solo_group_sync(group);
    solo_race_acquire(key);
}

void solo_step_enter(const struct solo_call *call, struct solo_group *group,
                     const struct solo_term *terms, size_t count)
{
    solo_current_call = *call;
    if (!solo_is_checking()) return;
    /* Before the wait for the others, so that a race is reported even if they never come. */
    if (solo_is_finding_races()) solo_race_flush();
    solo_check_entry(call, group, terms, count);
    solo_check_synchronised(group->members);
}

void solo_step_exit(const struct solo_call *call, struct solo_group *group)
{
    if (solo_is_checking()) solo_check_exit(group);
    if (solo_is_chaotic()) solo_chaos_delay_leaving(call);
}
