/* The engine of --explore and --replay. It makes each call that others can see a step, and has the
 * thread wait for its turn to take it. */
#include "engine/chaos/choices.h"
#include "engine/engines.h"
#include "engine/scheduler/exploring/collectives.h"
#include "engine/scheduler/exploring/log.h"
#include "engine/scheduler/exploring/operations.h"
#include "engine/scheduler/exploring/polling.h"
#include "engine/scheduler/exploring/steps.h"
#include "engine/scheduler/exploring/watches.h"
#include "engine/scheduler/gatherings.h"
#include "engine/scheduler/program.h"
#include "engine/stores.h"

#include <string.h>

/* A step must not come and go with the order of earlier ones, so these say what has been issued
 * since the last quiet, and not what is still pending. */
static struct {
    bool has_any, has_fenced, has_used_contexts;
    uint64_t targets[SOLO_MAX_PES / 64];
} issued;

/* The caller of the thread's last fence or quiet, and how many steps it had taken by its end. */
static SOLO_THREAD_LOCAL struct {
    const void *caller;
    uint64_t steps_taken;
} last_order;

/* Whether the thread's last call has read the same value again. */
static SOLO_THREAD_LOCAL bool is_repeating;

/* A call that must wait for some of the operations before it, but for none of another thread's that
 * are issued while it waits. */
struct place_in_line {
    struct solo_lane lane;
    uint64_t number;
};

static bool lane_is_clear(const void *subject)
{
    const struct place_in_line *place = subject;
    return solo_pending_before_number(&solo_own_pending, place->lane, place->number) == SOLO_NONE;
}

static bool needs_nothing(const void *unused) { return (void)unused, true; }

static bool stores_are_free(const void *unused)
{
    return (void)unused, !solo_operations_precede_stores();
}

static bool is_quiet(const void *subject)
{
    const struct place_in_line *place = subject;
    for (int i = 0;
         i < solo_own_pending.count && solo_own_pending.operations[i].number < place->number; i++)
        if (solo_quiet_completes(place->lane.context, place->lane.target,
                                 solo_own_pending.operations[i].lane))
            return false;
    return true;
}

static void await_landings(const struct solo_call *call, struct solo_footprint footprint,
                           struct solo_need need)
{
    struct solo_actor *actor = solo_this_actor;
    solo_prepare_step(actor, call, footprint)->kind = SOLO_STEP_QUIET;
    solo_give_need(actor, need);
    /* It may end a round of a loop of nonblocking reads, so it is no progress by itself. */
    solo_await_turn(actor);
    solo_polling_after_turn(actor);
}

/* Whether a fence or quiet covers another thread's operation depends on which came first. */
static struct solo_footprint use_of(const struct solo_context *context, enum solo_effect effect)
{
    return solo_has_threads() && context ? solo_footprint_at(context, 1, effect) : SOLO_NO_BYTES;
}

static void use_context(const struct solo_call *call, const struct solo_context *context,
                        enum solo_effect effect)
{
    if (!solo_has_threads() || context->options & SHMEM_CTX_PRIVATE) return;
    solo_prepare_step(solo_this_actor, call, use_of(context, effect));
    solo_take_step(solo_this_actor);
}

/* The same for a fetch, which may be one of a polling loop, and so is no progress. */
static void use_context_to_look(const struct solo_call *call, const struct solo_context *context)
{
    if (!solo_has_threads() || context->options & SHMEM_CTX_PRIVATE) return;
    solo_prepare_step(solo_this_actor, call, use_of(context, SOLO_EFFECT_OR));
    solo_await_turn(solo_this_actor);
}

/* A nonblocking read is a look too. While its thread runs alone, what changes nothing need not
 * travel. */
static bool is_part_of_futile_loop(struct solo_actor *actor, const struct solo_access *access)
{
    if (solo_writes_remote(access->call.routine))
        return actor->running_alone && !solo_own_pending.count && !solo_would_change(access);
    if (solo_own_pending.count) return false;
    struct solo_footprint range = solo_access_footprint(access);
    solo_prepare_step(actor, &access->call, range);
    return !solo_polling_before_look(actor, range, SOLO_LOOK_BY_NONBLOCKING_CALL, 0);
}

/* Issuing is no step, but a loop that does nothing else must let others run, and time pass. */
static void pause_after_many(struct solo_actor *actor, const struct solo_call *call, uint32_t count)
{
    enum { OPERATIONS_IN_A_TURN = 4096 };
    if (count % OPERATIONS_IN_A_TURN) return;
    solo_scheduler->run.time.now += (double)OPERATIONS_IN_A_TURN * SOLO_US;
    if (solo_is_in_fixed_set_up()) solo_strategy_end_turn(&solo_scheduler->run.strategy);
    solo_prepare_step(actor, call, SOLO_NO_BYTES);
    solo_take_step(actor);
}

static void issue(struct solo_actor *actor, const struct solo_access *access)
{
    if (solo_writes_remote(access->call.routine)) solo_polling_note_progress(actor);
    use_context(&access->call, access->context, SOLO_EFFECT_OR);
    solo_operations_issue(actor, access);
    if (!solo_writes_remote(access->call.routine)) solo_note_effect(actor);
    issued.has_any = true;
    issued.has_used_contexts |= access->context != solo_default_context();
    issued.targets[access->target / 64] |= (uint64_t)1 << access->target % 64;
    pause_after_many(actor, &access->call, actor->operation_count);
}

/* A compare-and-swap that fails is only a read, and so is a swap of a value for itself. */
static void describe_atomic(struct solo_step *step, const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    bool compares = routine->op == SOLO_COMPARE_SWAP;
    uint64_t operand = compares ? access->condition : access->value;
    step->is_pure = true;
    step->is_conditional = compares || routine->op == SOLO_WRITE;
    step->type = routine->size == 4 ? SOLO_U32 : SOLO_U64;
    step->cmp = compares ? SHMEM_CMP_EQ : SHMEM_CMP_NE;
    step->operand = routine->size == 4 ? (uint32_t)operand : operand;
    if (!step->is_conditional && solo_atomic_only_looked(routine->op, 0, access->value, 0) &&
        routine->op != SOLO_AND)
        step->remote.effect = SOLO_EFFECT_READ;
}

static uint64_t question_of(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    if (routine->family != SOLO_ATOMIC || routine->op == SOLO_READ) return 0;
    return solo_mix(solo_mix(access->value) +
                    (routine->op == SOLO_COMPARE_SWAP ? access->condition : 0));
}

static void take_part(struct solo_actor *actor, struct solo_access *part,
                      const struct place_in_line *place, bool is_first)
{
    struct solo_footprint range = solo_access_footprint(part);
    struct solo_step *step = solo_prepare_step(actor, &part->call, range);
    if (solo_may_ignore_range(solo_plan_premises(), part, part->remote_span.pieces > 1))
        step->remote.end = step->remote.start;
    if (part->call.routine->family == SOLO_ATOMIC) describe_atomic(step, part);
    else
        step->is_pure =
            part->call.routine->family == SOLO_GET && part->call.routine->traits & SOLO_BY_VALUE;
    solo_give_need(actor, (struct solo_need){lane_is_clear, place});
    if (solo_own_pending.count) actor->running_alone = SOLO_TAKES_TURNS;
    bool is_get = part->call.routine->family == SOLO_GET;
    bool is_step = true;
    if (solo_is_deferred(part->call.routine)) solo_polling_note_progress(actor);
    else if (is_first)
        is_step = solo_polling_before_look(
            actor, range, is_get ? SOLO_LOOK_BY_GET : SOLO_LOOK_BY_CALL, question_of(part));
    else is_step = !actor->running_alone;
    if (is_step) {
        solo_await_turn(actor);
        solo_polling_after_turn(actor);
        solo_operations_follow_fences(place->lane, place->number);
    }
    actor->wait.state = SOLO_ACTOR_READY;
    solo_perform_in_turn(part, is_step);
}

static void carry_out_now(struct solo_actor *actor, struct solo_access *access)
{
    struct solo_access parts[SOLO_MOST_PARTS];
    unsigned count = solo_split_access(access, parts);
    bool is_backwards = false;
    if (access->is_held) *access->is_held = true;
    struct place_in_line place = {solo_access_lane(access)};
    if (place.lane.obeys_fences && !actor->running_alone)
        use_context_to_look(&access->call, access->context);
    place.number = solo_has_threads() ? ++solo_own_pending.issued : solo_own_pending.issued + 1;
    if (count > 1 && !actor->running_alone) {
        solo_prepare_step(actor, &access->call, SOLO_NO_BYTES);
        is_backwards = solo_choose(actor, SOLO_CHOICE_GET_ORDER, 2);
    }
    for (unsigned i = 0; i < count; i++)
        take_part(actor, &parts[is_backwards ? count - 1 - i : i], &place, i == 0);
    access->fetched = parts->fetched;
    solo_log_access(access);
}

/* A call that may be one of a polling loop takes its steps, so that a livelock is noticed. */
static bool can_go_unscheduled(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    bool is_unclassified_read =
        routine->family == SOLO_GET && (routine->traits & SOLO_NONBLOCKING ||
                                        solo_bytes_in(access->remote_span) > sizeof(uint64_t));
    return solo_is_in_fixed_set_up() && !is_repeating && !is_unclassified_read &&
           !solo_own_pending.count;
}

static void carry_out_unscheduled(struct solo_actor *actor, struct solo_access *access)
{
    static uint32_t count;
    actor->operation_count += solo_is_deferred(access->call.routine);
    solo_perform_in_turn(access, false);
    solo_log_access(access);
    pause_after_many(actor, &access->call, ++count);
}

static void carry_access(struct solo_access *access)
{
    struct solo_actor *actor = solo_this_actor;
    bool is_deferred = solo_is_deferred(access->call.routine);
    last_order.caller = NULL;
    if (solo_is_scheduled && can_go_unscheduled(access)) carry_out_unscheduled(actor, access);
    else if (!solo_is_scheduled || (is_deferred && is_part_of_futile_loop(actor, access)))
        solo_direct_access(access);
    else if (is_deferred) issue(actor, access);
    else carry_out_now(actor, access);
}

static bool has_issued_to_exposed(void)
{
    for (int i = 0; i * 64 < solo.npes; i++)
        if (issued.targets[i] & solo_own_pending.exposed[i]) return true;
    return false;
}

/* From here on the program's stores matter, so here a new step starts. */
static void make_way_for_stores(const struct solo_call *call)
{
    if (!issued.has_fenced) return;
    if (solo_sees_every_store) {
        solo_prepare_step(solo_this_actor, call, SOLO_NO_BYTES);
        solo_take_step(solo_this_actor);
        return;
    }
    solo_assume(SOLO_ASSUMES_UNSEEN_ACCESSES);
    await_landings(call, SOLO_NO_BYTES, (struct solo_need){stores_are_free});
}

static void fence(const struct solo_order *order)
{
    use_context(&order->call, order->context, SOLO_EFFECT_READ);
    solo_operations_fence(solo_order_context(order),
                          solo_fence_orders_stores(order->context->options));
    issued.has_fenced |= issued.has_any;
    if (has_issued_to_exposed()) make_way_for_stores(&order->call);
}

static void quiet(const struct solo_order *order)
{
    if (!issued.has_any && !solo_has_threads()) return;
    if (solo_has_threads() && order->context)
        await_landings(&order->call, use_of(order->context, SOLO_EFFECT_READ),
                       (struct solo_need){needs_nothing});
    struct place_in_line place = {{solo_order_context(order), order->target},
                                  solo_own_pending.issued + 1};
    await_landings(&order->call, SOLO_NO_BYTES, (struct solo_need){is_quiet, &place});
    solo_operations_follow_quiet(place.lane.context, order->target, place.number);
    if (solo_own_pending.issued >= place.number) return;
    bool covers_all = !order->context || (order->target < 0 && !issued.has_used_contexts &&
                                          order->context == solo_default_context());
    if (!covers_all) return;
    memset(&issued, 0, sizeof issued);
}

static void carry_order(const struct solo_order *order)
{
    struct solo_actor *actor = solo_this_actor;
    /* One that comes round again with nothing between is in a loop of plain loads. */
    if (!order->is_implied && order->call.caller && order->call.caller == last_order.caller &&
        actor->steps_taken == last_order.steps_taken) {
        solo_prepare_step(actor, &order->call, SOLO_NO_BYTES);
        solo_take_look(actor, solo_all_memory_of(SOLO_EVERY_PE, SOLO_EFFECT_READ), 0);
    }
    if (order->is_fence) fence(order);
    else if (!actor->running_alone || solo_own_pending.count) quiet(order);
    solo_log_order(order);
    last_order.caller = order->target < 0 ? order->call.caller : NULL;
    last_order.steps_taken = actor->steps_taken;
    solo_direct_order(order);
}

static void note_poll(const struct solo_poll *poll)
{
    const struct solo_routine *routine = poll->call->routine;
    is_repeating = poll->kind == SOLO_SAME_VALUE;
    solo_scheduler->run.synchronisations +=
        routine->family == SOLO_WAIT || routine->family == SOLO_LOCK ||
        (routine->family == SOLO_ATOMIC && routine->traits & SOLO_FETCHING) ||
        poll->kind == SOLO_NEW_VALUE;
    /* A fetching atomic or a test of a lock has counted as a look until now. */
    if (poll->has_written) solo_polling_note_progress(solo_this_actor);
}

static void expose(int pe)
{
    static const struct solo_routine pointer = {"shmem_ptr"};
    const struct solo_call call = {&pointer};
    if (solo_pending_is_exposed(&solo_own_pending, pe)) return;
    struct solo_actor *actor = solo_actor_enter();
    solo_pending_expose(&solo_own_pending, pe);
    bool reaches_further = solo_note_exposure(pe);
    if (!actor) return;
    if (issued.has_fenced) {
        make_way_for_stores(&call);
    } else if (reaches_further) {
        solo_prepare_step(actor, &call, SOLO_NO_BYTES);
        solo_take_step(actor);
    }
    solo_actor_leave(actor);
}

static void leave(const struct solo_call *call)
{
    solo_leave_watch();
    solo_leave_meeting(call);
    solo_scheduler_leave(call);
}

static void start(const struct solo_life_event *event, char *shared, size_t bytes)
{
    static const struct solo_routine init = {"shmem_init"};
    if (!solo_own_scheduled_pe()->has_started) {
        solo_gatherings_open(shared, bytes);
        solo_config.chaos_seed = solo_scheduler->plan.chaos_seed;
        if (solo_config.scheduling == SOLO_REPLAYING) solo_actors_share_one_cpu();
        solo_pending_expose(&solo_own_pending, solo.me);
        solo_prepare_step(solo_this_actor, &(struct solo_call){&init, event->call.caller},
                          SOLO_NO_BYTES);
        solo_exploring_policy.publish();
        solo_actors_join_job(solo_this_actor, &solo_exploring_policy);
    }
    leave(&event->call);
}

static void hand_out(const struct solo_allocation *allocation)
{
    if (solo_config.chaos_seed) solo_chaos_fill_with_junk(allocation);
}

static void stop(void)
{
    static const struct solo_routine ending = {"shmem_finalize"};
    struct solo_actor *actor = solo_actor_enter();
    if (solo_this_actor && solo_is_scheduled)
        quiet(&(struct solo_order){{&ending}, .target = SOLO_ALL_TARGETS});
    solo_actor_leave(actor);
}

/* A job that is called off succeeds, so it matters what the others had still to do. */
static void end_job(const struct solo_call *call, int status)
{
    struct solo_actor *actor = solo_actor_enter();
    if (!actor) return;
    if (!(uint8_t)status) {
        solo_prepare_step(actor, call, solo_all_memory_of(SOLO_EVERY_PE, SOLO_EFFECT_WRITE));
        solo_take_step(actor);
        solo_record_end_of_job();
    }
    solo_log(call, SOLO_LOGGED_END, "calls shmem_global_exit");
}

/* A PE that fails before it has finalized keeps the turn, so that the job ends as it stands. */
static void leave_job(int status)
{
    static const struct solo_routine exiting = {"exit"};
    const struct solo_call call = {&exiting};
    struct solo_actor *actor = solo_actor_enter();
    if (!actor) return;
    solo_own_scheduled_pe()->is_exiting = true;
    if (status) solo_log(&call, SOLO_LOGGED_END, "exits with status %d", status);
    if (status && (solo.depth || solo_config.scheduling == SOLO_SEARCHING)) return;
    /* The end of the process is the end of its other threads. */
    if (solo_has_threads() && solo.depth) {
        solo_prepare_step(actor, &call, solo_all_memory_of(solo.me, SOLO_EFFECT_WRITE));
        solo_take_step(actor);
    }
    solo_operations_land_all();
    solo_actors_leave_job(actor);
}

const struct solo_engine solo_exploring_engine = {
    .access = carry_access,
    .order = carry_order,
    .watch = solo_explore_watch,
    .locking = solo_explore_locking,
    .exchange = solo_explore_exchange,
    .needs_every_exchange = true,
    .collective = solo_explore_collective,
    .meet = solo_explore_meeting,
    .poll = note_poll,
    .shared_bytes = solo_gatherings_bytes,
    .start = start,
    .enter = solo_scheduler_enter,
    .leave = leave,
    .expose = expose,
    .hand_out = hand_out,
    .block = solo_block_in_round,
    .stop = stop,
    .end_job = end_job,
    .exit = leave_job,
};
