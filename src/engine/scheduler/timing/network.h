/* What the point-to-point calls of --network share with the rest of its engine. */
#pragma once

#include "engine/scheduler/timing/timeline.h"

SOLO_INLINE int solo_host_of(int pe) { return solo_block_owner(solo.npes, solo_config.hosts, pe); }

void solo_time_access(struct solo_access *access);
void solo_time_order(const struct solo_order *order);
void solo_time_watch(struct solo_watch *watch);
void solo_time_locking(struct solo_locking *locking);
void solo_time_poll(const struct solo_poll *poll);
void solo_time_exposure(int pe);

void solo_network_catch_up(void);
/* Until its call ends, the PE answers others even if the network has no progress of its own. */
void solo_start_serving(void);
/* Charges the time since the thread last left the library. */
void solo_charge_computing(double most);
void solo_stop_serving(void);
double solo_last_computing(void);
/* The thread has looked, and found nothing new. */
void solo_note_futile_look(struct solo_footprint range);
struct solo_footprint solo_own_memory(void);
/* To await it is to wait, and not to sleep, for a fixed time. */
struct solo_footprint solo_unwritten_range(void);
/* Whether another PE may store into this one through shmem_ptr. */
bool solo_may_get_stores(void);
/* An engine's `take_wire_time`. */
uint64_t solo_take_wire_time(void);
