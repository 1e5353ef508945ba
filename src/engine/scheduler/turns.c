/* How a PE takes its turns. */
#include "engine/scheduler/turns.h"

#include "engine/engines.h"
#include "engine/scheduler/polling.h"
#include "engine/scheduler/spinning.h"
#include "engine/scheduler/story.h"
#include "pe/launcher.h"
#include "pe/sites.h"
#include "sync/remote.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

_Static_assert((int)SOLO_PENDING_CAPACITY <= (int)SOLO_MOST_LANDINGS, "all may be free to land");

struct solo_pending solo_own_flight;
const void *solo_idle_caller;

bool solo_is_exploring(void)
{
    return solo_config.scheduling == SOLO_REPLAYING || solo_config.scheduling == SOLO_SEARCHING;
}

struct solo_step solo_step_of(const struct solo_call *call, enum solo_step_kind kind,
                              struct solo_footprint footprint)
{
    SOLO_ASSERT(call->routine);
    static struct named {
        const struct solo_routine *routine;
        uint32_t hash;
    } recent[64];
    struct named *known =
        &recent[(uintptr_t)call->routine / sizeof *call->routine % SOLO_COUNT(recent)];
    if (known->routine != call->routine) {
        *known = (struct named){call->routine, solo_routine_hash(call->routine->name)};
        memcpy(solo_stage_name(solo_stage->routine_names, known->hash), call->routine->name,
               SOLO_NAME_BYTES);
    }
    uint32_t routine = known->hash;
    return (struct solo_step){solo.me,
                              0,
                              routine,
                              (uint8_t)kind,
                              .issued_after = (uint32_t)solo_stage->run.step_count,
                              .footprint = footprint,
                              .site = solo_config.scheduling == SOLO_REPLAYING
                                          ? solo_stack_of(call->caller)
                                          : solo_site_of(call->caller)};
}

struct solo_footprint solo_access_footprint(const struct solo_access *access)
{
    struct solo_footprint footprint =
        solo_footprint_of(access->remote, solo_extent(access->remote_span), access->target,
                          solo_writes_remote(access->call.routine));
    if (!access->signal) return footprint;
    uint64_t signal = solo_place(access->signal);
    return (struct solo_footprint){
        footprint.start < footprint.end ? solo_min(footprint.start, signal) : signal,
        solo_max(footprint.start < footprint.end ? footprint.end : 0, signal + sizeof signal),
        footprint.pe, true};
}

/* Whether performing it would change any memory. */
bool solo_would_change(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    uint64_t old = 0, mask = UINT64_MAX >> (routine->size == 4 ? 32 : 0);
    if (routine->family != SOLO_ATOMIC)
        return routine->family == SOLO_PUT &&
               (access->signal || access->remote_span.pieces > 1 || access->local_span.pieces > 1 ||
                (access->remote_span.piece_bytes && memcmp(access->mapped, access->local_span.start,
                                                           access->remote_span.piece_bytes) != 0));
    memcpy(&old, access->mapped, routine->size);
    return !solo_atomic_only_looked(routine->op, old, access->value & mask,
                                    access->condition & mask);
}

void solo_note_effect(const struct solo_access *access)
{
    if (!solo_would_change(access)) return;
    solo_polling_note_write(solo_access_footprint(access));
    if (access->call.routine->family == SOLO_ATOMIC)
        solo_stage->run.fingerprint += solo_mix(access->value);
}

static void land(int position)
{
    struct solo_deferred *deferred = solo_deferred_at(&solo_own_flight, position);
    uint32_t number = (uint32_t)solo_own_flight.operations[position].number;
    solo_pending_remove(&solo_own_flight, position);
    solo_note_effect(&deferred->access);
    solo_perform(&deferred->access);
    solo_tell_landing(number, &deferred->access);
    free(deferred);
    solo_self()->held_operations = (unsigned)solo_own_flight.count;
}

static void publish(struct solo_need need)
{
    struct solo_player *player = solo_player();
    if (need.is_met) player->state = need.is_met(need.subject) ? SOLO_READY : SOLO_HELD;
    player->must_look = false;
    player->landing_count = 0;
    for (int i = 0; i < solo_own_flight.count; i++) {
        if (solo_pending_before_landing(&solo_own_flight, i) != SOLO_NONE) continue;
        const struct solo_deferred *deferred = solo_deferred_at(&solo_own_flight, i);
        struct solo_step *step = &player->landings[player->landing_count++];
        *step = solo_step_of(&deferred->access.call, SOLO_STEP_LANDING,
                             solo_access_footprint(&deferred->access));
        step->operation = (uint32_t)solo_own_flight.operations[i].number;
        step->context = (uint16_t)solo_own_flight.operations[i].lane.context;
        step->issued_after = (uint32_t)deferred->due;
    }
}

void solo_await_turn(struct solo_need need, bool holds_baton)
{
    const struct solo_run *run = &solo_stage->run;
    for (;; holds_baton = true) {
        if (holds_baton) publish(need);
        int next = holds_baton ? solo_choose_step() : solo.me;
        if (next >= 0 && next != solo.me) solo_baton_pass(next);
        if (solo_player()->state == SOLO_GONE) return;
        if (next >= 0 && (next != solo.me || !holds_baton) && !solo_baton_await()) continue;
        if (run->ending == SOLO_DIVERGED && solo_config.scheduling == SOLO_REPLAYING) {
            solo_alert_launcher();
            for (;;) pause();
        }
        if (run->ending) {
            solo_baton_drop();
            while (solo_own_flight.count) land(0);
            return;
        }
        if (run->only_look) continue;
        if (!run->order) return;
        int position = 0;
        while (solo_own_flight.operations[position].number != run->order) position++;
        land(position);
    }
}

void solo_stall(const void *code)
{
    static const struct solo_routine computing = {"(computing)"};
    solo_player()->next =
        solo_step_of(&(struct solo_call){&computing, code}, SOLO_STEP_STALL, SOLO_ALL_MEMORY);
    solo_player()->state = SOLO_READY;
    solo_await_turn((struct solo_need){0}, true);
}

/* Where the script has a stall that this run was too quick for, it is taken late. */
struct solo_player *solo_prepare_step(struct solo_step step)
{
    while (solo_is_scheduled && solo_script_expects_stall()) solo_stall(NULL);
    solo_player()->next = step;
    solo_player()->state = SOLO_READY;
    return solo_player();
}

void solo_take_step(struct solo_need need)
{
    if (solo_is_scheduled) solo_await_turn(need, true);
    solo_polling_after_turn();
    solo_spinning_reset();
    solo_idle_caller = NULL;
}

void solo_take_look(struct solo_step step, bool is_stuck)
{
    solo_prepare_step(step);
    /* What a loop has issued must get its chance to land. */
    if (solo_own_flight.count) solo_polling_note_progress();
    if (solo_polling_before_look(is_stuck)) solo_take_step((struct solo_need){0});
}
