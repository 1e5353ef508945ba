/* The program's own clocks and sleeps, in a scheduled job. */
#pragma once

#include "base/system.h"

/* While these are NULL, the program gets the real thing. */
extern SOLO_HIDDEN struct solo_clock_hooks {
    /* What to add to every wall clock, given the real monotonic time. */
    int64_t (*offset)(uint64_t now);
    /* Returns false to have the thread really sleep. A yield is a sleep of no length. */
    bool (*sleep)(uint64_t ns, const void *caller);
} solo_clock_hooks;

void solo_clocks_redirect(void);
