/* The run that this process takes part in, and how to go through its actors. */
#pragma once

#include "job/scheduling.h"
#include "pe/runtime.h"

/* What the scheduler needs of those who intercept the program. */
struct solo_host {
    /* An actor goes back to the program from a call with this return address. */
    void (*return_to_program)(const void *caller);
    void (*fire_timer)(struct solo_actor *actor);
    /* In each thread, when its run is given up. A PE with a timer is never called deadlocked. */
    void (*give_up)(void);
    /* Starts again what a fork does not pass on. */
    void (*resume)(void);
};

extern SOLO_HIDDEN struct solo_scheduler *solo_scheduler;
extern SOLO_HIDDEN struct solo_execution solo_execution;
extern SOLO_HIDDEN const struct solo_host *solo_scheduler_host;
/* From the loading of the library, until the run is given up. */
extern SOLO_HIDDEN bool solo_is_scheduled;
/* NULL in a thread that takes no turns. */
extern SOLO_HIDDEN SOLO_THREAD_LOCAL struct solo_actor *solo_this_actor;

/* Once the PE has joined its job. */
void solo_execution_open(const struct solo_host *host);

SOLO_INLINE struct solo_scheduled_pe *solo_own_scheduled_pe(void)
{
    return &solo_scheduler->pes[solo.me];
}
SOLO_INLINE bool solo_has_threads(void) { return solo_own_scheduled_pe()->thread_limit > 1; }

SOLO_INLINE struct solo_actor *solo_first_actor(int first_pe, int end_pe)
{
    return solo_actor_from(&solo_execution, first_pe, 0, end_pe);
}
#define SOLO_EACH_ACTOR_OF(actor, first_pe, end_pe) \
    SOLO_EACH_ACTOR_BETWEEN(&solo_execution, actor, first_pe, end_pe)
#define SOLO_EACH_ACTOR(actor) SOLO_EACH_ACTOR_IN(&solo_execution, actor)
#define SOLO_EACH_OWN_ACTOR(actor) SOLO_EACH_ACTOR_OF(actor, solo.me, solo.me + 1)
