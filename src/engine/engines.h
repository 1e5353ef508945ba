/* The ways of carrying calls out. */
#pragma once

#include "pe/seam.h"

/* Does everything at once. The others call on it when the time has come. */
extern SOLO_HIDDEN const struct solo_engine solo_direct_engine;

void solo_direct_access(struct solo_access *access);
void solo_direct_order(const struct solo_order *order);
void solo_direct_watch(struct solo_watch *watch);
void solo_direct_locking(struct solo_locking *locking);
void solo_direct_exchange(struct solo_exchange *exchange);
void solo_direct_collective(struct solo_collective *collective);
void solo_direct_meet(const struct solo_meeting *meeting);
void solo_direct_poll(const struct solo_poll *poll);

extern SOLO_HIDDEN const struct solo_engine solo_chaos_engine, solo_exploring_engine,
    solo_timing_engine;

/* The one that the job's settings ask for. */
const struct solo_engine *solo_choose_engine(void);
