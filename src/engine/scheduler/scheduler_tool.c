/* The steps that no engine sees: starting, leaving a collective, sleeping, and spinning. */
#include "coll/group.h"
#include "engine/scheduler/clocks.h"
#include "engine/scheduler/polling.h"
#include "engine/scheduler/spinning.h"
#include "engine/scheduler/story.h"
#include "engine/scheduler/turns.h"
#include "pe/seam.h"

#include <stdlib.h>

/* Of the call that the PE is in; the size is -1 unless it is a collective. */
static struct solo_triplet awaited_members;

static void wait_in_round(struct solo_eventcount *eventcount)
{
    solo_prepare_step(
        solo_step_of(&solo_current_call, SOLO_STEP_LEAVING, (struct solo_footprint){.pe = -1}));
    eventcount->sleepers++;
    solo_player_listen(eventcount);
    solo_await_turn((struct solo_need){0}, true);
    eventcount->sleepers--;
}

/* Samples fall anywhere in a loop, which is named by the first. */
static const void *first_seen_at(const char *code)
{
    enum { LONGEST_LOOP = 256 };
    static const char *known;
    if (!known || labs(code - known) > LONGEST_LOOP) known = code;
    return known;
}

static void on_spinning(bool is_stuck, const void *code)
{
    static const struct solo_routine loads = {"(loads)"};
    solo_is_in_call = true;
    if (is_stuck)
        solo_take_look(solo_step_of(&(struct solo_call){&loads, first_seen_at(code)},
                                    SOLO_STEP_IDLING, SOLO_ALL_MEMORY),
                       true);
    else if (!solo_script_is_binding() || solo_script_expects_stall()) solo_stall(code);
    solo_is_in_call = false;
}

static bool on_sleep(uint64_t ns, const void *caller)
{
    static const struct solo_routine sleeping = {"(sleep)"};
    (void)ns;
    if (!solo_baton_is_this_threads() || solo_is_in_call) return false;
    solo_is_in_call = true;
    solo_polling_note_call();
    solo_take_look(
        solo_step_of(&(struct solo_call){&sleeping, caller}, SOLO_STEP_IDLING, SOLO_ALL_MEMORY),
        false);
    solo_spinning_reset();
    solo_is_in_call = false;
    return solo_is_scheduled && !solo_polling_should_sleep();
}

static int64_t on_clock(uint64_t now)
{
    (void)now, solo_polling_note_clock();
    return 0;
}

static void before_call(const struct solo_call *call)
{
    solo_baton_require_thread(call);
    solo_is_in_call = true;
    awaited_members.size = -1;
    if (solo_is_scheduled) solo_polling_note_call();
}

static void note_collective(struct solo_collective *collective)
{
    const struct solo_group *group = collective->group;
    awaited_members = group->members;
    if (!solo_only_synchronises(collective->call.routine)) awaited_members.size = 0;
}

static void note_meeting(const struct solo_meeting *meeting)
{
    awaited_members =
        meeting->group ? meeting->group->members : (struct solo_triplet){0, 1, solo.npes};
}

/* Members leave a collective one by one, and operations may land in between. */
static void after_call(const struct solo_call *call)
{
    if (solo_is_scheduled && awaited_members.size >= 0 && solo.depth) {
        struct solo_player *player = solo_prepare_step(
            solo_step_of(call, SOLO_STEP_LEAVING, (struct solo_footprint){.pe = -1}));
        player->next.members = awaited_members;
        player->look_count = 0;
        solo_take_step((struct solo_need){0});
        solo_tell(call, "leaves %s", call->routine->name);
    }
    solo_is_in_call = false;
}

static void before_life(const struct solo_life_event *event)
{
    if (event->stage == SOLO_ENDS_JOB && solo_baton_is_this_threads())
        solo_tell(&event->call, "calls shmem_global_exit");
}

static void after_life(const struct solo_life_event *event)
{
    if (event->stage != SOLO_STARTS) return;
    solo_baton_require_thread(&event->call);
    if (solo_stage) {
        awaited_members.size = event->is_outermost ? 0 : -1;
    } else {
        solo_stage = solo_job_stage(solo.job);
        solo_is_in_call = true;
        solo_pending_expose(&solo_own_flight, solo.me);
        solo_spinning_watch(on_spinning);
        solo_clock_hooks.sleep = on_sleep;
        if (!solo_clock_hooks.offset) solo_clock_hooks.offset = on_clock;
        solo_player()->next = (struct solo_step){solo.me, 0, solo_routine_hash("shmem_init"),
                                                 SOLO_STEP_LEAVING, .footprint.pe = -1};
        solo_player()->state = SOLO_READY;
        solo_await_turn((struct solo_need){0}, solo_baton_join(wait_in_round));
        awaited_members.size = -1;
    }
    after_call(&event->call);
}

const struct solo_observer solo_scheduler_observer = {
    solo_is_exploring,
    .before = {.call = before_call,
               .collective = note_collective,
               .meeting = note_meeting,
               .life = before_life},
    .after = {.call = after_call, .life = after_life}};
