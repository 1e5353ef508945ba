/* Connects the observers that are on, and takes the steps that several routes share. */
#include "route/show.h"

#include "engine/engines.h"
#include "pe/bindings.h"
#include "pe/sites.h"

struct solo_hook_lists solo_before, solo_after;
solo_element_hook *solo_quick_hook;
SOLO_THREAD_LOCAL struct solo_loop solo_own_loop;

static char *engine_memory;
static size_t engine_bytes;
static struct note_part {
    const struct solo_observer *observer;
    size_t offset;
} note_parts[SOLO_MOST_OBSERVERS];
static size_t note_part_count, note_bytes;

static size_t bytes_for(const struct solo_observer *tool, size_t budget)
{
    return tool->is_on() && tool->shared_bytes
               ? solo_round_up(tool->shared_bytes(budget), solo_page_size())
               : 0;
}

static size_t bytes_for_engine(size_t budget)
{
    const struct solo_engine *engine = solo_choose_engine();
    return engine->shared_bytes ? solo_round_up(engine->shared_bytes(budget), solo_page_size()) : 0;
}

size_t solo_observers_bytes(size_t budget)
{
    size_t bytes = bytes_for_engine(budget);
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

static void add_note_part(const struct solo_observer *observer)
{
    size_t bytes = observer->note_bytes ? observer->note_bytes() : 0;
    if (!bytes) return;
    note_parts[note_part_count++] = (struct note_part){observer, note_bytes};
    note_bytes += solo_round_up(bytes, sizeof(uint64_t));
}

/* Tools look at a call's site after it has returned, when a binding's frame is gone. Each
 * description is a variable of its route, and so may be changed. */
static void keep_users_line(const struct solo_call *call)
{
    if (solo_bindings_enter(solo_own_modules(), call->caller))
        ((struct solo_call *)call)->caller = solo_keep_caller(call->caller);
}

void solo_observers_open(void)
{
    const struct solo_engine *engine = solo_choose_engine();
    size_t count = 0, budget = solo.job->address_budget / 2;
    size_t used = engine_bytes = bytes_for_engine(budget);
    engine_memory = solo.tool_memory;
    solo.is_watched = engine != &solo_direct_engine;
    if (solo_has_bindings &&
        (solo.is_watched || solo_config.tools & (SOLO_TOOL_CHECK | SOLO_TOOL_TRACE)))
        connect(&solo_before, &(struct solo_hooks){.call = keep_users_line});
    connect(&solo_before, &(struct solo_hooks){.call = engine->enter});
    for (; solo_observers[count]; count++) {
        const struct solo_observer *observer = solo_observers[count];
        if (!observer->is_on()) continue;
        size_t bytes = bytes_for(observer, budget);
        SOLO_ASSERT(bytes <= solo.tool_bytes - used);
        if (observer->open) observer->open(bytes ? solo.tool_memory + used : NULL, bytes);
        used += bytes;
        connect(&solo_before, &observer->before);
        add_note_part(observer);
        solo_quick_hook = solo.is_watched ? NULL : observer->passes_element;
        solo.is_watched = true;
    }
    while (count--)
        if (solo_observers[count]->is_on()) connect(&solo_after, &solo_observers[count]->after);
    connect(&solo_after, &(struct solo_hooks){.call = engine->leave});
    if (solo_has_bindings && solo.is_watched)
        connect(&solo_after, &(struct solo_hooks){.call = solo_bindings_leave});
}

/* Until now the PEs have run freely, and waited for each other in the usual way. */
void solo_engine_start(const struct solo_life_event *event)
{
    static bool has_started;
    if (!has_started) solo.engine = solo_choose_engine();
    has_started = true;
    if (solo.engine->start) solo.engine->start(event, engine_memory, engine_bytes);
}

void solo_observers_detach(void)
{
    solo_before = solo_after = (struct solo_hook_lists){0};
    solo_quick_hook = NULL;
    note_part_count = 0;
    solo.engine = &solo_direct_engine;
    solo.is_watched = false;
}

static void write_notes(const struct solo_exchange *exchange, void *note)
{
    for (size_t i = 0; i < note_part_count; i++)
        note_parts[i].observer->write_note(exchange, (char *)note + note_parts[i].offset);
}

static void read_notes(const struct solo_exchange *exchange)
{
    struct solo_exchange view = *exchange;
    for (size_t i = 0; i < note_part_count; i++) {
        view.offset = note_parts[i].offset;
        note_parts[i].observer->read_notes(&view);
    }
}

void solo_step_exchange(const struct solo_call *call, struct solo_group *group,
                        const struct solo_collective *collective)
{
    if (!note_part_count && !solo.engine->needs_every_exchange) return;
    solo.engine->exchange(&(struct solo_exchange){
        *call, group, collective, note_part_count ? note_bytes : 0, write_notes, read_notes});
}

void solo_step_order(const struct solo_order *order)
{
    SOLO_SHOW(solo_before.order, order);
    solo.engine->order(order);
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
    solo.engine->meet(&meeting);
    if (solo.is_watched) solo_show_action(call);
    SOLO_SHOW(solo_after.meeting, &meeting);
}
