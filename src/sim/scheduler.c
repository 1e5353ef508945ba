/* The carrier of --explore and --replay. It makes each call that others can see a step, and has the
 * PE wait for its turn to take it. Issuing an operation is no step, since nobody can see that, but
 * its landing is. Operations stay with the PE that issued them, which lands them while it waits. */
#include "coll/group.h"
#include "pe/launcher.h"
#include "pe/sites.h"
#include "sim/carriers.h"
#include "sim/choosing.h"
#include "sim/clocks.h"
#include "sim/parcel.h"
#include "sim/polling.h"
#include "sim/spinning.h"
#include "sim/story.h"
#include "sync/remote.h"
#include "sync/watch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

_Static_assert((int)SOLO_FLIGHT_CAPACITY <= (int)SOLO_MOST_LANDINGS, "all may be free to land");
#define EVERYTHING ((struct solo_footprint){0, UINT64_MAX, -1})

static struct solo_flight flight;
static struct solo_triplet awaited_members;
static const void *idle_caller; /* of the last fence or quiet that had nothing to do */

/* What the PE needs before it can take its next step, where only it can tell. */
struct need {
    bool (*is_met)(const void *subject);
    const void *subject;
};

static bool is_on(void)
{
    return solo_config.scheduling == SOLO_REPLAYING || solo_config.scheduling == SOLO_SEARCHING;
}

static struct solo_step step_of(const struct solo_call *call, enum solo_step_kind kind,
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
                              .site = solo_site_of(call->caller)};
}

static struct solo_footprint footprint_of(const struct solo_access *access)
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
static bool would_change(const struct solo_access *access)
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

static void note_effect(const struct solo_access *access)
{
    if (!would_change(access)) return;
    solo_polling_note_write(footprint_of(access));
    if (access->call.routine->family == SOLO_ATOMIC)
        solo_stage->run.fingerprint += solo_mix(access->value);
}

static void land(int position)
{
    struct solo_parcel *parcel = solo_parcel_at(&flight, position);
    uint32_t number = (uint32_t)flight.operations[position].number;
    solo_flight_remove(&flight, position);
    note_effect(&parcel->access);
    solo_perform(&parcel->access);
    solo_tell_landing(number, &parcel->access);
    free(parcel);
    solo_self()->held_operations = (unsigned)flight.count;
}

static void publish(struct need need)
{
    struct solo_player *player = solo_player();
    if (need.is_met) player->state = need.is_met(need.subject) ? SOLO_READY : SOLO_HELD;
    player->must_look = false;
    player->landing_count = 0;
    for (int i = 0; i < flight.count; i++) {
        if (solo_flight_before_landing(&flight, i) != SOLO_NONE) continue;
        const struct solo_parcel *parcel = solo_parcel_at(&flight, i);
        struct solo_step *step = &player->landings[player->landing_count++];
        *step = step_of(&parcel->access.call, SOLO_STEP_LANDING, footprint_of(&parcel->access));
        step->operation = (uint32_t)flight.operations[i].number;
        step->context = (uint16_t)flight.operations[i].lane.context;
        step->issued_after = (uint32_t)parcel->due;
    }
}

static void await_turn(struct need need, bool holds_baton)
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
            while (flight.count) land(0);
            return;
        }
        if (run->only_look) continue;
        if (!run->order) return;
        int position = 0;
        while (flight.operations[position].number != run->order) position++;
        land(position);
    }
}

static void stall(const void *code)
{
    static const struct solo_routine computing = {"(computing)"};
    solo_player()->next =
        step_of(&(struct solo_call){&computing, code}, SOLO_STEP_STALL, EVERYTHING);
    solo_player()->state = SOLO_READY;
    await_turn((struct need){0}, true);
}

/* Where the script has a stall that this run was too quick for, it is taken late. */
static struct solo_player *prepare(struct solo_step step)
{
    while (solo_is_scheduled && solo_script_expects_stall()) stall(NULL);
    solo_player()->next = step;
    solo_player()->state = SOLO_READY;
    return solo_player();
}

static void take_step(struct need need)
{
    if (solo_is_scheduled) await_turn(need, true);
    solo_polling_after_turn();
    solo_spinning_reset();
    idle_caller = NULL;
}

static void look(struct solo_step step, bool is_stuck)
{
    prepare(step);
    /* What a loop has issued must get its chance to land. */
    if (flight.count) solo_polling_note_progress();
    if (solo_polling_before_look(is_stuck)) take_step((struct need){0});
}

static void await_landings(const struct solo_call *call, struct need need, unsigned context,
                           int target)
{
    struct solo_player *player =
        prepare(step_of(call, SOLO_STEP_QUIET, (struct solo_footprint){.pe = -1}));
    player->next.context = (uint16_t)context;
    player->next.target = target;
    take_step(need);
}

/* A step must not come and go with the order of earlier ones, so these ask what has been issued,
 * and not what is still in flight. */
static bool has_issued_since_quiet, has_fenced_since_quiet;
static bool has_issued_on_contexts;
static uint64_t issued_at_last_room, issued_to[SOLO_MAX_PES / 64];

static bool has_issued_to_exposed(void)
{
    for (int i = 0; i * 64 < solo.npes; i++)
        if (issued_to[i] & flight.exposed[i]) return true;
    return false;
}

static bool lane_is_clear(const void *lane)
{
    return solo_flight_before_issue(&flight, *(const struct solo_lane *)lane) == SOLO_NONE;
}
static bool has_room(const void *unused)
{
    return (void)unused, flight.count <= SOLO_FLIGHT_CAPACITY / 2;
}
static bool stores_are_free(const void *unused)
{
    return (void)unused, solo_flight_before_stores(&flight) == SOLO_NONE;
}
static bool is_quiet(const void *request)
{
    const struct solo_order *order = request;
    return solo_flight_before_quiet(&flight, solo_order_context(order), order->target) == SOLO_NONE;
}

/* A nonblocking read is a look too. While its PE persists, what changes nothing need not travel. */
static bool is_part_of_futile_loop(const struct solo_access *access)
{
    if (solo_writes_remote(access->call.routine))
        return solo_polling_persists() && !flight.count && !would_change(access);
    solo_player()->next = step_of(&access->call, SOLO_STEP_CALL, footprint_of(access));
    return !solo_polling_before_look(false) && !flight.count;
}

static void carry_access(struct solo_access *access)
{
    struct solo_lane lane = solo_access_lane(access);
    bool is_deferred = solo_is_deferred(access->call.routine);
    if (is_deferred && flight.issued - issued_at_last_room == SOLO_FLIGHT_CAPACITY / 2 &&
        solo_is_scheduled) {
        solo_stage->run.has_filled_a_flight = true;
        issued_at_last_room = flight.issued;
        await_landings(&access->call, (struct need){has_room}, SOLO_NO_CONTEXT, 0);
    }
    idle_caller = NULL;
    if (!solo_is_scheduled) {
        solo_direct_access(access);
    } else if (is_deferred && is_part_of_futile_loop(access)) {
        solo_perform(access);
    } else if (solo_can_be_put_off(access)) {
        solo_parcel_send(&flight, access)->due = solo_stage->run.step_count;
        solo_self()->held_operations = (unsigned)flight.count;
        has_issued_since_quiet = true;
        has_issued_on_contexts |= access->context != solo_default_context();
        issued_to[access->target / 64] |= (uint64_t)1 << access->target % 64;
        solo_tell_access(access, (uint32_t)flight.issued);
    } else {
        prepare(step_of(&access->call, SOLO_STEP_CALL, footprint_of(access)));
        if (flight.count || is_deferred) solo_polling_note_progress();
        if (is_deferred || solo_polling_before_look(false))
            take_step((struct need){lane_is_clear, &lane});
        if (would_change(access)) solo_polling_note_progress();
        note_effect(access);
        solo_perform(access);
        solo_tell_access(access, 0);
    }
}

static void make_way_for_stores(const struct solo_call *call)
{
    if (solo_is_scheduled && has_fenced_since_quiet)
        await_landings(call, (struct need){stores_are_free}, SOLO_NO_CONTEXT, 0);
}

static void carry_order(const struct solo_order *order)
{
    /* One that comes round again with nothing between is in a loop of plain loads. */
    bool is_idling = solo_is_scheduled && !order->is_implied && order->call.caller &&
                     order->call.caller == idle_caller;
    if (is_idling) look(step_of(&order->call, SOLO_STEP_IDLING, EVERYTHING), false);
    if (order->is_fence) {
        solo_flight_fence(&flight, solo_order_context(order),
                          solo_fence_orders_stores(order->context->options));
        has_fenced_since_quiet |= has_issued_since_quiet;
        if (has_issued_to_exposed()) make_way_for_stores(&order->call);
    } else if (solo_is_scheduled && has_issued_since_quiet) {
        await_landings(&order->call, (struct need){is_quiet, order}, solo_order_context(order),
                       order->target);
        if (!order->context || (order->target < 0 && !has_issued_on_contexts &&
                                order->context == solo_default_context())) {
            has_issued_since_quiet = has_fenced_since_quiet = has_issued_on_contexts = false;
            issued_at_last_room = flight.issued;
            memset(issued_to, 0, sizeof issued_to);
        }
    }
    idle_caller = order->target < 0 ? order->call.caller : NULL;
    solo_direct_order(order);
}

static void expose(int pe)
{
    static const struct solo_routine pointer = {"shmem_ptr"};
    if (!solo_baton_is_this_threads() || flight.exposed[pe / 64] >> pe % 64 & 1) return;
    solo_is_in_call = true;
    solo_flight_expose(&flight, pe);
    make_way_for_stores(&(struct solo_call){&pointer});
    solo_is_in_call = false;
}

static bool watch_holds(const void *watch) { return solo_watch_holds(watch); }

static void carry_watch(struct solo_watch *watch)
{
    const struct solo_routine *routine = watch->call.routine;
    if (solo_is_scheduled) {
        struct solo_step step =
            step_of(&watch->call, SOLO_STEP_CALL,
                    solo_footprint_of(watch->ivars, watch->count * routine->size, solo.me, false));
        bool is_simple = routine->op == SOLO_ONE;
        if (routine->traits & SOLO_TESTS) {
            look(step, false);
        } else {
            prepare(step)->is_watching = !is_simple;
            if (is_simple)
                solo_player_await_word(watch->ivars, solo.me, routine->type, watch->cmp,
                                       watch->value);
            take_step((struct need){is_simple ? NULL : watch_holds, watch});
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
        look(step_of(&locking->call, SOLO_STEP_CALL, word), false);
    } else if (solo_is_scheduled) {
        prepare(step_of(&locking->call, SOLO_STEP_CALL, word));
        if (op == SOLO_SET_LOCK)
            solo_player_await_word(locking->lock, 0, SOLO_I64, SHMEM_CMP_EQ, 0);
        take_step((struct need){0});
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
    prepare(
        step_of(&(struct solo_call){&exiting}, SOLO_STEP_CALL, (struct solo_footprint){.pe = -1}))
        ->state = SOLO_GONE;
    await_turn((struct need){0}, true);
    solo_is_scheduled = false;
}

const struct solo_carrier solo_scheduled_carrier = {
    is_on, carry_access, carry_order, carry_watch, carry_locking, expose, stop, leave_stage};

static void wait_in_round(struct solo_bell *bell)
{
    prepare(step_of(&solo_current_call, SOLO_STEP_LEAVING, (struct solo_footprint){.pe = -1}));
    bell->sleepers++;
    solo_player_listen(bell);
    await_turn((struct need){0}, true);
    bell->sleepers--;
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
        look(
            step_of(&(struct solo_call){&loads, first_seen_at(code)}, SOLO_STEP_IDLING, EVERYTHING),
            true);
    else if (!solo_script_is_binding() || solo_script_expects_stall()) stall(code);
    solo_is_in_call = false;
}

static bool on_sleep(uint64_t ns, const void *caller)
{
    static const struct solo_routine sleeping = {"(sleep)"};
    (void)ns;
    if (!solo_baton_is_this_threads() || solo_is_in_call) return false;
    solo_is_in_call = true;
    solo_polling_note_call();
    look(step_of(&(struct solo_call){&sleeping, caller}, SOLO_STEP_IDLING, EVERYTHING), false);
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
        struct solo_player *player =
            prepare(step_of(call, SOLO_STEP_LEAVING, (struct solo_footprint){.pe = -1}));
        player->next.members = awaited_members;
        player->look_count = 0;
        take_step((struct need){0});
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
        solo_flight_expose(&flight, solo.me);
        solo_spinning_watch(on_spinning);
        solo_clock_hooks.sleep = on_sleep;
        if (!solo_clock_hooks.offset) solo_clock_hooks.offset = on_clock;
        solo_player()->next = (struct solo_step){solo.me, 0, solo_routine_hash("shmem_init"),
                                                 SOLO_STEP_LEAVING, .footprint.pe = -1};
        solo_player()->state = SOLO_READY;
        await_turn((struct need){0}, solo_baton_join(wait_in_round));
        awaited_members.size = -1;
    }
    after_call(&event->call);
}

const struct solo_tool solo_scheduler_tool = {is_on,
                                              .before = {.call = before_call,
                                                         .collective = note_collective,
                                                         .meeting = note_meeting,
                                                         .life = before_life},
                                              .after = {.call = after_call, .life = after_life}};
