/* Shows events to the observers that are on. */
#pragma once

#include "route/bypass.h"
#include "route/observers.h"
#include "route/require.h"
#include "route/route.h"

/* For each event, the hooks that want it, ending with NULL. */
#define SOLO_HOOK_LIST(event, description) void (*event[SOLO_MOST_OBSERVERS + 3])(description *);
extern SOLO_HIDDEN struct solo_hook_lists {
    SOLO_EVENTS(SOLO_HOOK_LIST)
} solo_before, solo_after;

#define SOLO_SHOW(hooks, description) \
    for (__typeof__(&(hooks)[0]) hook = (hooks); *hook; hook++) (*hook)(description)

/* These two stand around the carrying out of a call that has been validated. */
#define SOLO_BEFORE(event, description)                    \
    do {                                                   \
        SOLO_SHOW(solo_before.call, &(description)->call); \
        SOLO_SHOW(solo_before.event, description);         \
    } while (0)
#define SOLO_AFTER(event, description)                    \
    do {                                                  \
        SOLO_SHOW(solo_after.event, description);         \
        SOLO_SHOW(solo_after.call, &(description)->call); \
    } while (0)

/* This thread's, for the classifier of polling calls. */
extern SOLO_HIDDEN SOLO_THREAD_LOCAL struct solo_loop solo_own_loop;

SOLO_INLINE void solo_show_poll(const struct solo_poll *poll)
{
    solo.engine->poll(poll);
    SOLO_SHOW(solo_after.poll, poll);
}

SOLO_INLINE void solo_show_action(const struct solo_call *call)
{
    struct solo_poll poll;
    solo_classify_action(&solo_own_loop, call, &poll);
    solo_show_poll(&poll);
}

/* Of shared memory, for the observers and the engine together. */
size_t solo_observers_bytes(size_t budget);
void solo_observers_open(void);
void solo_engine_start(const struct solo_life_event *event);
/* For a forked child. */
void solo_observers_detach(void);

/* Steps that calls imply. */
void solo_step_order(const struct solo_order *order);
void solo_step_quiet(const struct solo_call *call, struct solo_context *context);
/* What a barrier does before its members meet. */
void solo_step_complete(const struct solo_call *call);
/* Follows the `before` hooks of any call that all members of the group must make. */
void solo_step_exchange(const struct solo_call *call, struct solo_group *group,
                        const struct solo_collective *collective);
/* A null group stands for the whole job. */
void solo_step_meet(const struct solo_call *call, struct solo_group *group);
