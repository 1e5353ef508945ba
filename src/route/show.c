/* Connects the tools that are on, and takes the steps that several routes share. */
#include "route/show.h"

#include "coll/group.h"
#include "engine/engines.h"
#include "sync/job_barrier.h"

struct solo_hook_lists solo_before, solo_after;
const struct solo_engine *solo_engine = &solo_direct_engine;

static size_t bytes_for(const struct solo_observer *tool, size_t budget)
{
    return tool->is_on() && tool->shared_bytes
               ? solo_round_up(tool->shared_bytes(budget), solo_page_size())
               : 0;
}

size_t solo_observers_bytes(size_t budget)
{
    size_t bytes = 0;
    for (size_t i = 0; solo_observers[i]; i++) bytes += bytes_for(solo_observers[i], budget);
    return bytes;
}

static void connect(struct solo_hook_lists *lists, const struct solo_hooks *hooks)
{
#define APPEND(event, description)          \
    for (size_t i = 0; hooks->event; i++) { \
        if (lists->event[i]) continue;      \
        lists->event[i] = hooks->event;     \
        break;                              \
    }
    SOLO_EVENTS(APPEND)
}

void solo_observers_open(void)
{
    size_t count = 0, used = 0, budget = solo.job->address_budget / 2;
    for (; solo_observers[count]; count++) {
        const struct solo_observer *tool = solo_observers[count];
        if (!tool->is_on()) continue;
        size_t bytes = bytes_for(tool, budget);
        SOLO_ASSERT(bytes <= solo.tool_bytes - used);
        if (tool->open) tool->open(bytes ? solo.tool_memory + used : NULL, bytes);
        used += bytes;
        connect(&solo_before, &tool->before);
        solo.is_watched = true;
    }
    while (count--)
        if (solo_observers[count]->is_on()) connect(&solo_after, &solo_observers[count]->after);
    solo_engine = solo_choose_engine();
    solo.is_watched |= solo_engine != &solo_direct_engine;
}

void solo_observers_detach(void)
{
    solo_before = solo_after = (struct solo_hook_lists){0};
    solo_engine = &solo_direct_engine;
    solo.is_watched = false;
}

void solo_step_order(const struct solo_order *order)
{
    SOLO_SHOW(solo_before.order, order);
    solo_engine->order(order);
    SOLO_SHOW(solo_after.order, order);
}

void solo_step_quiet(const struct solo_call *call, struct solo_context *context)
{
    solo_step_order(&(struct solo_order){*call, context, -1, .is_implied = true});
}

/* In a plain run the round's release and acquire are all the completion that is needed. */
void solo_step_complete(const struct solo_call *call)
{
    if (solo.is_watched)
        solo_step_order(&(struct solo_order){*call, solo_default_context(), -1, .is_implied = true,
                                             .starts_barrier = true});
}

void solo_step_meet(const struct solo_call *call, struct solo_group *group)
{
    struct solo_meeting meeting = {*call, group};
    SOLO_SHOW(solo_before.meeting, &meeting);
    if (group) solo_group_sync(group);
    else solo_job_barrier(NULL);
    SOLO_SHOW(solo_after.meeting, &meeting);
}
