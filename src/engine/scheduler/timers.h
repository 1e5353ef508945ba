/* Alarms and interval timers, on the virtual clock. */
#pragma once

#include "engine/scheduler/actors.h"

#include <signal.h>

struct solo_timer_setting {
    double left, interval; /* in nanoseconds; no time left disarms it */
};

/* Returns the setting that it had. `info` is the signal to send. */
struct solo_timer_setting solo_timer_set(struct solo_actor *actor, unsigned number,
                                         struct solo_timer_setting setting, const siginfo_t *info,
                                         const struct solo_call *call);
struct solo_timer_setting solo_timer_get(const struct solo_actor *actor, unsigned number);

/* The armed timer of these PEs that is due first, or NULL. */
const struct solo_timer *solo_first_timer(int first_pe, int end_pe);
/* Gives a thread of the timer's PE the action of firing it. Returns NULL if all are in the kernel.
 */
struct solo_actor *solo_timer_assign(const struct solo_timer *timer);
/* Carries that action out. */
void solo_timer_fire(struct solo_actor *actor);
