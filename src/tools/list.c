/* The tools. */
#include "tools/list.h"

#define TOOLS(X) \
    X(scheduler) \
    X(network)   \
    X(trace)     \
    X(check)     \
    X(race)      \
    X(chaos)

#define DECLARE(name) extern const struct solo_tool solo_##name##_tool;
#define LIST(name) &solo_##name##_tool,

TOOLS(DECLARE)
const struct solo_tool *const solo_tools[] = {TOOLS(LIST) NULL};
