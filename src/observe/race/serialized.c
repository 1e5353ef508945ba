/* What a program has promised that its threads do one at a time. Calls that happen to take turns
 * may overlap in another run, so each must be ordered after the last. */
#include "observe/race/race.h"

#include "pe/handles.h"
#include "pe/map.h"
#include "pe/report.h"
#include "pe/sites.h"

struct last_call {
    solo_epoch epoch;
    solo_site site;
};

static void take_turn(struct solo_race_actor *actor, const struct solo_call *call,
                      struct last_call *last, const char *breach, const char *remedy)
{
    if (last->epoch && !solo_knows(&actor->clock, last->epoch)) {
        struct solo_finding finding;
        solo_finding_begin(&finding, call, SOLO_THREAD_LEVEL, SOLO_WARNING, "%s", breach);
        solo_finding_add(&finding, last->site, "nothing orders this call before it");
        solo_finding_add(&finding, 0, "hold a mutex around the calls, or %s", remedy);
        solo_report(&finding);
    }
    *last = (struct last_call){solo_race_actor_epoch(actor), solo_site_of(call->caller)};
}

void solo_race_check_thread_level(const struct solo_call *call)
{
    static struct last_call last;
    if (solo.thread_level != SHMEM_THREAD_SERIALIZED) return;
    SOLO_WITH_ACTOR(actor)
        take_turn(actor, call, &last,
                  "while another thread could be in a call, but the program asked for "
                  "SHMEM_THREAD_SERIALIZED",
                  "ask for SHMEM_THREAD_MULTIPLE");
}

void solo_race_check_context(const struct solo_call *call, const struct solo_context *context)
{
    static struct solo_map uses; /* by the context's slot, which a later one may take over */
    if (!(context->options & SHMEM_CTX_SERIALIZED)) return;
    SOLO_WITH_ACTOR(actor) {
        struct use {
            uintptr_t handle;
            struct last_call last;
        } *use = solo_map_obtain(&uses, solo_context_number(context), sizeof *use);
        if (use->handle != context->entry.handle) *use = (struct use){context->entry.handle};
        take_turn(actor, call, &use->last,
                  "while another thread could be using its context, which is SHMEM_CTX_SERIALIZED",
                  "give each thread a context of its own");
    }
}
