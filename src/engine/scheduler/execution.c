/* The run that this process takes part in. */
#include "engine/scheduler/execution.h"

struct solo_scheduler *solo_scheduler;
bool solo_is_scheduled;
SOLO_THREAD_LOCAL struct solo_actor *solo_this_actor;
