/* The tools. */
#include "route/observers.h"

#define TOOLS(X) \
    X(scheduler) \
    X(network)   \
    X(trace)     \
    X(check)     \
    X(race)      \
    X(chaos)

#define DECLARE(name) extern const struct solo_observer solo_##name##_observer;
#define LIST(name) &solo_##name##_observer,

TOOLS(DECLARE)
const struct solo_observer *const solo_observers[] = {TOOLS(LIST) NULL};
