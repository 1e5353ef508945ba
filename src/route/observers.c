/* The observers. */
#include "route/observers.h"

#define OBSERVERS(X) \
    X(trace)         \
    X(check)         \
    X(serialized)    \
    X(race)

#define DECLARE(name) extern const struct solo_observer solo_##name##_observer;
#define LIST(name) &solo_##name##_observer,

OBSERVERS(DECLARE)
const struct solo_observer *const solo_observers[] = {OBSERVERS(LIST) NULL};
