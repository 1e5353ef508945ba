/* Logs the steps of a replayed run in words. The launcher picks those that explain a failure, and
 * adds the source lines. */
#pragma once

#include "engine/scheduler/exploring/set_up.h"

/* A set-up is logged only if the failure lies in it, so that no steps follow. */
SOLO_INLINE bool solo_is_logging(void)
{
    return solo_config.scheduling == SOLO_REPLAYING && solo_is_scheduled &&
           !(solo_is_in_fixed_set_up() && solo_scheduler->plan.script_length);
}

SOLO_PRINTF(3)
void solo_log(const struct solo_call *call, enum solo_log_kind kind, const char *format, ...);
/* Of the pending operations that have not been logged yet. */
void solo_log_issues(void);
void solo_log_landing(const struct solo_deferred *deferred, bool source_has_changed);
void solo_log_access(const struct solo_access *access);
void solo_log_order(const struct solo_order *order);
void solo_log_watch(const struct solo_watch *watch);
void solo_log_locking(const struct solo_locking *locking);
void solo_log_choice(const struct solo_actor *actor, enum solo_choice_kind kind);
