/* What the engine of --network shares with its tool. */
#pragma once

#include "engine/scheduler/timeline.h"

bool solo_is_timing(void);
SOLO_INLINE double solo_clock_now(void) { return solo_timed_self()->clock; }
SOLO_INLINE double solo_later(double a, double b) { return a > b ? a : b; }
SOLO_INLINE int solo_host_of(int pe) { return solo_block_owner(solo.npes, solo_config.hosts, pe); }

/* Around each call: the time outside is charged as computing. */
void solo_timed_enter(void);
void solo_timed_resume(void);
void solo_charge_computing(void);
void solo_network_catch_up(void);
/* Until its call ends, the PE answers others even if the network has no progress of its own. */
void solo_start_serving(void);
/* Whether it has done next to nothing since its last call. */
bool solo_is_idle(void);
void solo_note_futile_look(struct solo_footprint range, bool does_nothing_else);
