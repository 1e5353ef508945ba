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
    if (is_first) solo_note_foreign_write(solo_all_memory_of(pe, SOLO_EFFECT_WRITE));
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
        wait->is_bypassed = wait->state == SOLO_ACTOR_AWAITS_NEED && !wait->is_over &&
                            wait->any_need.is_met && wait->any_need.is_met(wait->any_need.subject);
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
        solo_wake_pollers(
            &solo_execution, actor,
            solo_all_memory_of(has_exposed_a_peer ? SOLO_EVERY_PE : solo.me, SOLO_EFFECT_WRITE),
            solo_scheduler->run.recording.last_taken);
    await_turn(actor);
}

void solo_take_look(struct solo_actor *actor, struct solo_footprint range, uint64_t question)
{
    if (!solo_is_scheduled) return;
    /* What a loop has issued must get its chance to land. */
    if (solo_own_pending.count) actor->running_alone = SOLO_TAKES_TURNS;
    if (solo_polling_before_look(actor, range, SOLO_LOOK_BY_CALL, question)) await_turn(actor);
}

static struct solo_footprint anything(void)
{
    return solo_all_memory_of(SOLO_EVERY_PE, SOLO_EFFECT_READ);
}

static void step(struct solo_actor *actor, bool is_look)
{
    solo_scheduler->run.synchronisations++;
    if (is_look) solo_take_look(actor, actor->next.remote, 0);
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
    solo_take_look(actor, anything(), 0);
    if (!actor->wait.is_over)
        solo_scheduler->run.time.now = solo_most(solo_scheduler->run.time.now, deadline);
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
        solo_scheduler->run.was_interrupted = true;
        if (solo_polling_before_look(actor, anything(), SOLO_LOOK_BY_LOADS, 0)) await_turn(actor);
        return;
    }
    stalls.count = stalls.steps_taken == actor->steps_taken ? stalls.count + 1 : 1;
    stalls.steps_taken = actor->steps_taken;
    if (solo_scheduler->plan.interrupting != SOLO_INTERRUPT_SOON &&
        stalls.count < STALLS_IN_A_SECOND)
        return;
    solo_scheduler->run.was_interrupted = true;
    solo_note_gap(SOLO_GAP_STALLS);
    solo_scheduler->run.time.now += (double)stalls.count * SOLO_SECOND / STALLS_IN_A_SECOND;
    solo_prepare_step(actor, &(struct solo_call){&computing, how->code}, SOLO_NO_BYTES)->kind =
        SOLO_STEP_STALL;
    actor->polling = SOLO_HAS_YIELDED;
    await_turn(actor);
    actor->running_alone = SOLO_TAKES_TURNS;
}

static double now(const struct solo_actor *actor)
{
    return (void)actor, solo_scheduler->run.time.now;
}

static double read_clock(struct solo_actor *actor, const void *caller)
{
    static const struct solo_routine clock = {"(clock)"};
    solo_assume(SOLO_ASSUMES_CLOCKS);
    if (solo_polling_note_clock(actor)) {
        solo_prepare_step(actor, &(struct solo_call){&clock, caller}, SOLO_NO_BYTES);
        solo_take_look(actor, anything(), 0);
    }
    return solo_scheduler->run.time.now;
}

/* Only the thread that has the turn may touch what is pending. */
static struct solo_actor *running_actor(void)
{
    struct solo_actor *actor = solo_this_actor;
    return actor && solo_is_scheduled && actor->presence == SOLO_IN_PROGRAM ? actor : NULL;
}

static void before_store(const void *address, size_t bytes);
static void before_load(const void *address, size_t bytes);

static void watch_accesses(struct solo_actor *actor)
{
    bool stores_matter = solo_operations_precede_stores() || solo_polling_wants_stores(actor);
    solo_watch_accesses(stores_matter ? before_store : NULL,
                        solo_polling_wants_loads(actor) ? before_load : NULL);
}

static void before_store(const void *address, size_t bytes)
{
    struct solo_actor *actor = running_actor();
    if (!actor) return;
    solo_make_way_for_store(&solo_own_pending, address);
    if (!solo_polling_wants_stores(actor)) return;
    solo_polling_note_store(actor, address, bytes);
    if (!solo_polling_wants_stores(actor)) watch_accesses(actor);
}

static void before_load(const void *address, size_t bytes)
{
    struct solo_actor *actor = running_actor();
    if (!actor) return;
    solo_polling_note_load(actor, address, bytes);
    if (!solo_polling_wants_loads(actor)) watch_accesses(actor);
}

static void enter(struct solo_actor *actor, struct solo_entry_state state)
{
    solo_polling_enter(actor, state);
    solo_operations_land_overtaken();
}

static void look_again(void)
{
    SOLO_EACH_ACTOR(actor) actor->wait.must_look = actor->wait.state == SOLO_ACTOR_AWAITS_NEED;
}

static void note_write(struct solo_footprint written)
{
    /* A look that has written, as a trylock does, has made its round worth while. */
    if (solo_this_actor->action == SOLO_GO_ON) solo_polling_note_hidden_state();
    solo_wake_pollers(&solo_execution, NULL, written, solo_scheduler->run.recording.last_taken);
}

const struct solo_policy solo_exploring_policy = {
    .choose = solo_choose_step,
    .step = step,
    .await = await,
    .spin = spin,
    .now = now,
    .read_clock = read_clock,
    .enter = enter,
    .leave = watch_accesses,
    .choose_among = solo_choose,
    .note_write = note_write,
    .publish = publish,
    .land = solo_operations_land,
    .look_again = look_again,
    .abandon = solo_operations_land_all,
};
