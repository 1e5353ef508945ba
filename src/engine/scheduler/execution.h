/* The run that this process takes part in, and how to go through its actors. */
#pragma once

#include "job/scheduling.h"
#include "pe/runtime.h"

extern SOLO_HIDDEN struct solo_scheduler *solo_scheduler;
/* From the loading of the library, until the run is given up. */
extern SOLO_HIDDEN bool solo_is_scheduled;
/* NULL in a thread that takes no turns. */
extern SOLO_HIDDEN SOLO_THREAD_LOCAL struct solo_actor *solo_this_actor;

SOLO_INLINE struct solo_scheduled_pe *solo_own_scheduled_pe(void)
{
    return &solo_scheduler->pes[solo.me];
}
SOLO_INLINE bool solo_has_threads(void) { return solo_own_scheduled_pe()->thread_limit > 1; }

/* The first living actor at or after this position, of a PE before `end_pe`. */
SOLO_INLINE struct solo_actor *solo_actor_from(int pe, unsigned thread, int end_pe)
{
    for (; pe < end_pe; pe++, thread = 0) {
        for (; thread < solo_scheduler->pes[pe].thread_limit; thread++) {
            struct solo_actor *actor = solo_scheduler_actor(solo_scheduler, pe, thread);
            if (actor->wait.state != SOLO_ACTOR_UNUSED) return actor;
        }
    }
    return NULL;
}
#define SOLO_EACH_ACTOR_OF(actor, first_pe, end_pe)                              \
    for (struct solo_actor *actor = solo_actor_from(first_pe, 0, end_pe); actor; \
         (actor) = solo_actor_from((actor)->id.pe, (actor)->id.thread + 1U, end_pe))
#define SOLO_EACH_ACTOR(actor) SOLO_EACH_ACTOR_OF(actor, 0, solo.npes)
#define SOLO_EACH_OWN_ACTOR(actor) SOLO_EACH_ACTOR_OF(actor, solo.me, solo.me + 1)
