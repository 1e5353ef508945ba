/* The policy of --explore and --replay. */
#include "engine/scheduler/exploring/steps.h"

#include "engine/scheduler/exploring/operations.h"
#include "engine/scheduler/exploring/polling.h"
#include "engine/stores.h"

static bool has_exposed_a_peer;

bool solo_note_exposure(int pe)
{
    bool is_first = pe != solo.me && !has_exposed_a_peer;
    has_exposed_a_peer |= is_first;
    return is_first;
}

void solo_give_need(struct solo_actor *actor, struct solo_need need)
{
    actor->wait.state = SOLO_ACTOR_AWAITS_NEED;
    actor->wait.need = need;
}

static void publish(void)
{
    struct solo_footprint unseen = solo_footprint_of_code(
        solo_plan_premises(),
        (struct solo_reach){solo.me, has_exposed_a_peer, solo_operations_precede_stores()});
    solo_operations_publish();
    SOLO_EACH_OWN_ACTOR(actor) {
        struct solo_actor_wait *wait = &actor->wait;
        if (wait->state == SOLO_ACTOR_AWAITS_NEED)
            wait->is_over = wait->need.is_met(wait->need.subject);
        wait->must_look = false;
        if (unseen.end > actor->next.local.end) actor->next.local = unseen;
    }
}

static void await_turn(struct solo_actor *actor)
{
    solo_await_turn(actor);
    solo_polling_after_turn(actor);
}

void solo_take_step(struct solo_actor *actor)
{
    if (!solo_is_scheduled) return;
    solo_polling_note_progress(actor);
    /* Its stores since its last step may be what another is polling for. */
    if (solo_has_threads() || !(solo_plan_premises() & SOLO_NO_DATA_RACE))
        solo_polling_wake_others(
            actor,
            solo_all_memory_of(has_exposed_a_peer ? SOLO_EVERY_PE : solo.me, SOLO_EFFECT_WRITE));
    await_turn(actor);
}

void solo_take_look(struct solo_actor *actor, struct solo_footprint range)
{
    if (!solo_is_scheduled) return;
    /* What a loop has issued must get its chance to land. */
    if (solo_own_pending.count) actor->persistence = SOLO_YIELDS;
    if (solo_polling_before_look(actor, range, SOLO_LOOK_BY_CALL)) await_turn(actor);
}

static struct solo_footprint anything(void)
{
    return solo_all_memory_of(SOLO_EVERY_PE, SOLO_EFFECT_READ);
}

static void step(struct solo_actor *actor, bool is_look)
{
    solo_scheduler->run.synchronisations++;
    if (is_look) solo_take_look(actor, actor->next.remote);
    else solo_take_step(actor);
}

/* A wait with a deadline may be one of a loop, which then polls. */
static void await(struct solo_actor *actor)
{
    double deadline = actor->wait.wakes_at;
    if (isinf(deadline)) {
        solo_take_step(actor);
        return;
    }
    solo_polling_before_sleep(actor, deadline);
    solo_take_look(actor, anything());
    if (!actor->wait.is_over)
        solo_scheduler->run.clock = solo_most(solo_scheduler->run.clock, deadline);
}

static void spin(struct solo_actor *actor, const struct solo_spin *how)
{
    static const struct solo_routine loads = {"(loads)"}, computing = {"(computing)"};
    /* A complete search needs runs that repeat, so it lets a thread compute for much longer. */
    enum { STALLS_IN_A_SECOND = 16 };
    static SOLO_THREAD_LOCAL struct {
        uint64_t steps_taken;
        unsigned count;
    } stalls;
    if (how->is_stuck) {
        solo_scheduler->run.synchronisations++;
        solo_prepare_step(actor, &(struct solo_call){&loads, how->code}, anything())->kind =
            SOLO_STEP_STALL;
        if (solo_polling_before_look(actor, anything(), SOLO_LOOK_BY_LOADS)) await_turn(actor);
        return;
    }
    stalls.count = stalls.steps_taken == actor->steps_taken ? stalls.count + 1 : 1;
    stalls.steps_taken = actor->steps_taken;
    if (solo_scheduler->plan.is_complete_search && stalls.count < STALLS_IN_A_SECOND) return;
    solo_note_gap(SOLO_GAP_STALLS);
    solo_scheduler->run.clock += (double)stalls.count * SOLO_SECOND / STALLS_IN_A_SECOND;
    solo_prepare_step(actor, &(struct solo_call){&computing, how->code}, SOLO_NO_BYTES)->kind =
        SOLO_STEP_STALL;
    actor->polling = SOLO_POLLING;
    await_turn(actor);
    actor->persistence = SOLO_YIELDS;
}

static double now(const struct solo_actor *actor) { return (void)actor, solo_scheduler->run.clock; }

static double read_clock(struct solo_actor *actor, const void *caller)
{
    static const struct solo_routine clock = {"(clock)"};
    solo_assume(SOLO_ASSUMES_CLOCKS);
    if (solo_polling_note_clock(actor)) {
        solo_prepare_step(actor, &(struct solo_call){&clock, caller}, SOLO_NO_BYTES);
        solo_take_look(actor, anything());
    }
    return solo_scheduler->run.clock;
}

static void before_store(const void *address, size_t bytes)
{
    struct solo_actor *actor = solo_this_actor;
    /* Only the thread that has the turn may touch what is pending. */
    if (!actor || !solo_is_scheduled || actor->presence != SOLO_IN_PROGRAM) return;
    solo_make_way_for_store(&solo_own_pending, address);
    solo_polling_note_store(actor, address, bytes);
}

static void enter(struct solo_actor *actor, struct solo_entry_state state)
{
    solo_polling_enter(actor, state);
    solo_operations_land_overtaken();
}

static void leave(struct solo_actor *actor)
{
    bool stores_matter = solo_operations_precede_stores() || solo_polling_wants_stores(actor);
    if (solo_watch_stores) solo_watch_stores(stores_matter ? before_store : NULL);
}

static void look_again(void)
{
    SOLO_EACH_ACTOR(actor) actor->wait.must_look = actor->wait.state == SOLO_ACTOR_AWAITS_NEED;
}

static void note_write(struct solo_footprint written) { solo_polling_wake_others(NULL, written); }

const struct solo_policy solo_exploring_policy = {
    .choose = solo_choose_step,
    .step = step,
    .await = await,
    .spin = spin,
    .now = now,
    .read_clock = read_clock,
    .enter = enter,
    .leave = leave,
    .choose_among = solo_choose,
    .note_write = note_write,
    .publish = publish,
    .land = solo_operations_land,
    .look_again = look_again,
    .abandon = solo_operations_land_all,
};
