/* The engine of --explore and --replay. It makes each call that others can see a step, and has the
 * PE wait for its turn to take it. Issuing an operation is no step, since nobody can see that, but
 * its landing is. */
#include "engine/engines.h"
#include "engine/scheduler/polling.h"
#include "engine/scheduler/spinning.h"
#include "engine/scheduler/story.h"
#include "engine/scheduler/turns.h"
#include "sync/watch.h"

#include <string.h>

static void await_landings(const struct solo_call *call, struct solo_need need, unsigned context,
                           int target)
{
    struct solo_player *player =
        solo_prepare_step(solo_step_of(call, SOLO_STEP_QUIET, (struct solo_footprint){.pe = -1}));
    player->next.context = (uint16_t)context;
    player->next.target = target;
    solo_take_step(need);
}

/* A step must not come and go with the order of earlier ones, so these ask what has been issued,
 * and not what is still in flight. */
static bool has_issued_since_quiet, has_fenced_since_quiet;
static bool has_issued_on_contexts;
static uint64_t issued_at_last_room, issued_to[SOLO_MAX_PES / 64];

static bool has_issued_to_exposed(void)
{
    for (int i = 0; i * 64 < solo.npes; i++)
        if (issued_to[i] & solo_own_flight.exposed[i]) return true;
    return false;
}

static bool lane_is_clear(const void *lane)
{
    return solo_pending_before_issue(&solo_own_flight, *(const struct solo_lane *)lane) ==
           SOLO_NONE;
}
static bool has_room(const void *unused)
{
    return (void)unused, solo_own_flight.count <= SOLO_PENDING_CAPACITY / 2;
}
static bool stores_are_free(const void *unused)
{
    return (void)unused, solo_pending_before_stores(&solo_own_flight) == SOLO_NONE;
}
static bool is_quiet(const void *request)
{
    const struct solo_order *order = request;
    return solo_pending_before_quiet(&solo_own_flight, solo_order_context(order), order->target) ==
           SOLO_NONE;
}

/* A nonblocking read is a look too. While its PE persists, what changes nothing need not travel. */
static bool is_part_of_futile_loop(const struct solo_access *access)
{
    if (solo_writes_remote(access->call.routine))
        return solo_polling_persists() && !solo_own_flight.count && !solo_would_change(access);
    solo_player()->next =
        solo_step_of(&access->call, SOLO_STEP_CALL, solo_access_footprint(access));
    return !solo_polling_before_look(false) && !solo_own_flight.count;
}

static void carry_access(struct solo_access *access)
{
    struct solo_lane lane = solo_access_lane(access);
    bool is_deferred = solo_is_deferred(access->call.routine);
    if (is_deferred && solo_own_flight.issued - issued_at_last_room == SOLO_PENDING_CAPACITY / 2 &&
        solo_is_scheduled) {
        solo_stage->run.has_filled_a_flight = true;
        issued_at_last_room = solo_own_flight.issued;
        await_landings(&access->call, (struct solo_need){has_room}, SOLO_NO_CONTEXT, 0);
    }
    solo_idle_caller = NULL;
    if (!solo_is_scheduled) {
        solo_direct_access(access);
    } else if (is_deferred && is_part_of_futile_loop(access)) {
        solo_perform(access);
    } else if (solo_can_be_put_off(access)) {
        solo_deferred_issue(&solo_own_flight, access)->due = solo_stage->run.step_count;
        solo_self()->held_operations = (unsigned)solo_own_flight.count;
        has_issued_since_quiet = true;
        has_issued_on_contexts |= access->context != solo_default_context();
        issued_to[access->target / 64] |= (uint64_t)1 << access->target % 64;
        solo_tell_access(access, (uint32_t)solo_own_flight.issued);
    } else {
        solo_prepare_step(
            solo_step_of(&access->call, SOLO_STEP_CALL, solo_access_footprint(access)));
        if (solo_own_flight.count || is_deferred) solo_polling_note_progress();
        if (is_deferred || solo_polling_before_look(false))
            solo_take_step((struct solo_need){lane_is_clear, &lane});
        if (solo_would_change(access)) solo_polling_note_progress();
        solo_note_effect(access);
        solo_perform(access);
        solo_tell_access(access, 0);
    }
}

static void make_way_for_stores(const struct solo_call *call)
{
    if (solo_is_scheduled && has_fenced_since_quiet)
        await_landings(call, (struct solo_need){stores_are_free}, SOLO_NO_CONTEXT, 0);
}

static void carry_order(const struct solo_order *order)
{
    /* One that comes round again with nothing between is in a loop of plain loads. */
    bool is_idling = solo_is_scheduled && !order->is_implied && order->call.caller &&
                     order->call.caller == solo_idle_caller;
    if (is_idling)
        solo_take_look(solo_step_of(&order->call, SOLO_STEP_IDLING, SOLO_ALL_MEMORY), false);
    if (order->is_fence) {
        solo_pending_fence(&solo_own_flight, solo_order_context(order),
                           solo_fence_orders_stores(order->context->options));
        has_fenced_since_quiet |= has_issued_since_quiet;
        if (has_issued_to_exposed()) make_way_for_stores(&order->call);
    } else if (solo_is_scheduled && has_issued_since_quiet) {
        await_landings(&order->call, (struct solo_need){is_quiet, order}, solo_order_context(order),
                       order->target);
        if (!order->context || (order->target < 0 && !has_issued_on_contexts &&
                                order->context == solo_default_context())) {
            has_issued_since_quiet = has_fenced_since_quiet = has_issued_on_contexts = false;
            issued_at_last_room = solo_own_flight.issued;
            memset(issued_to, 0, sizeof issued_to);
        }
    }
    solo_idle_caller = order->target < 0 ? order->call.caller : NULL;
    solo_direct_order(order);
}

static void expose(int pe)
{
    static const struct solo_routine pointer = {"shmem_ptr"};
    if (!solo_baton_is_this_threads() || solo_own_flight.exposed[pe / 64] >> pe % 64 & 1) return;
    solo_is_in_call = true;
    solo_pending_expose(&solo_own_flight, pe);
    make_way_for_stores(&(struct solo_call){&pointer});
    solo_is_in_call = false;
}

static bool watch_holds(const void *watch) { return solo_watch_holds(watch); }

static void carry_watch(struct solo_watch *watch)
{
    const struct solo_routine *routine = watch->call.routine;
    if (solo_is_scheduled) {
        struct solo_step step = solo_step_of(
            &watch->call, SOLO_STEP_CALL,
            solo_footprint_of(watch->ivars, watch->count * routine->size, solo.me, false));
        bool is_simple = routine->op == SOLO_ONE;
        if (routine->traits & SOLO_TESTS) {
            solo_take_look(step, false);
        } else {
            solo_prepare_step(step)->is_watching = !is_simple;
            if (is_simple)
                solo_player_await_word(watch->ivars, solo.me, routine->type, watch->cmp,
                                       watch->value);
            solo_take_step((struct solo_need){is_simple ? NULL : watch_holds, watch});
            solo_player()->is_watching = false;
        }
    }
    solo_direct_watch(watch);
    if (solo_is_scheduled) solo_tell_watch(watch);
}

static void carry_locking(struct solo_locking *locking)
{
    enum solo_operator op = locking->call.routine->op;
    struct solo_footprint word = solo_footprint_of(locking->lock, sizeof *locking->lock, 0, true);
    if (solo_is_scheduled && op == SOLO_TEST_LOCK) {
        solo_take_look(solo_step_of(&locking->call, SOLO_STEP_CALL, word), false);
    } else if (solo_is_scheduled) {
        solo_prepare_step(solo_step_of(&locking->call, SOLO_STEP_CALL, word));
        if (op == SOLO_SET_LOCK)
            solo_player_await_word(locking->lock, 0, SOLO_I64, SHMEM_CMP_EQ, 0);
        solo_take_step((struct solo_need){0});
    }
    solo_direct_locking(locking);
    if (!solo_is_scheduled) return;
    if (!locking->was_busy) solo_polling_note_write(word);
    solo_tell_locking(locking);
}

static void stop(void)
{
    static const struct solo_routine ending = {"shmem_finalize"};
    solo_is_in_call = true;
    carry_order(&(struct solo_order){{&ending}, .target = SOLO_ALL_TARGETS});
}

/* A PE that fails before it has finalized keeps the baton, so that the job ends as it stands. */
static void leave_stage(int status)
{
    static const struct solo_routine exiting = {"exit"};
    if (!solo_baton_is_this_threads()) return;
    solo_is_in_call = true;
    if (status) solo_tell(&(struct solo_call){&exiting}, "exits with status %d", status);
    if (status && (solo.depth || solo_config.scheduling == SOLO_SEARCHING)) return;
    fflush(stdout);
    solo_prepare_step(solo_step_of(&(struct solo_call){&exiting}, SOLO_STEP_CALL,
                                   (struct solo_footprint){.pe = -1}))
        ->state = SOLO_GONE;
    solo_await_turn((struct solo_need){0}, true);
    solo_is_scheduled = false;
}

const struct solo_engine solo_scheduled_engine = {
    solo_is_exploring, carry_access, carry_order, carry_watch,
    carry_locking,     expose,       stop,        leave_stage};
