/* Makes loops that poll finite. */
#include "engine/scheduler/exploring/polling.h"

#include "base/state_hash.h"
#include "engine/scheduler/exploring/choosing.h"
#include "engine/scheduler/exploring/recurrence.h"
#include "engine/stores.h"

#include <string.h>
#include <sys/wait.h>

enum {
    /* Programs that give up by count nearly always do so after a handful of tries. */
    LOOKS_BEFORE_YIELDING = 8,
    /* A few milliseconds. A watchdog that counts usually counts to a million or more. */
    BRIEF_LOOKS = 20000,
    /* A second or so for a loop that seems stuck, and several for one that visibly counts. */
    STUCK_LOOKS = 5000000,
    CHANGING_LOOKS = 50000000,
    /* Finding a loop of loads takes as long as this many calls. */
    WEIGHT_OF_LOADS = 5000,
    /* Of a millisecond each, for a loop that may be waiting for something outside the job. */
    MOST_NAPS = 2000,
    /* No program times that many things between two calls. */
    CLOCK_READINGS_OF_A_LOOP = 64,
};

static struct loop {
    struct solo_entry_state entry;
    uint32_t choice_to_run_alone; /* 1 + its index, once it has been made */
    uint32_t changes;             /* of what it has looked at, or of which things those are */
    unsigned clock_readings, differing_rounds, loads;
    bool seems_stuck, has_recurred, has_read_clock, has_slept;

    /* While it runs alone. */
    bool is_by_choice;
    uint64_t looks;
    unsigned naps;
    double since, until;

    struct solo_recurrence recurrence;
} loops[SOLO_MOST_THREADS];

static struct loop *loop_of(const struct solo_actor *actor) { return &loops[actor->id.thread]; }

void solo_polling_enter(struct solo_actor *actor, struct solo_entry_state state)
{
    loop_of(actor)->entry = state;
}

bool solo_polling_wants_stores(const struct solo_actor *actor)
{
    return loop_of(actor)->recurrence.arrival_count;
}

bool solo_polling_wants_loads(const struct solo_actor *actor)
{
    const struct solo_recurrence *test = &loop_of(actor)->recurrence;
    return test->arrival_count && !test->has_other_accesses &&
           solo_may_cut_futile_rounds(solo_plan_premises());
}

void solo_polling_note_store(struct solo_actor *actor, const void *address, size_t bytes)
{
    solo_recurrence_note_store(&loop_of(actor)->recurrence, address, bytes);
}

void solo_polling_note_load(struct solo_actor *actor, const void *address, size_t bytes)
{
    /* So that a computation soon goes at full speed again. */
    enum { MOST_LOADS_IN_A_ROUND = 256 };
    struct loop *loop = loop_of(actor);
    solo_recurrence_note_load(&loop->recurrence, address, bytes);
    loop->recurrence.has_other_accesses |= ++loop->loads > MOST_LOADS_IN_A_ROUND;
}

void solo_polling_note_hidden_state(void)
{
    if (!solo_this_actor) return;
    solo_recurrence_forget(&loop_of(solo_this_actor)->recurrence);
    loop_of(solo_this_actor)->has_recurred = false;
}

/* In an ordinary build a loop that seems to recur may still be counting, in a global. */
static bool is_surely_stuck(const struct loop *loop)
{
    return loop->has_recurred && solo_sees_every_store;
}

static void note_change(struct solo_actor *actor)
{
    struct loop *loop = loop_of(actor);
    loop->changes++;
    loop->differing_rounds = 0;
    loop->seems_stuck = loop->has_recurred = false;
    actor->running_alone = SOLO_TAKES_TURNS;
}

void solo_polling_note_progress(struct solo_actor *actor)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < actor->look_count; i++)
        if (!actor->looks[i].is_get) actor->looks[kept++] = actor->looks[i];
    actor->look_count = kept;
    loop_of(actor)->clock_readings = 0;
    solo_recurrence_forget(&loop_of(actor)->recurrence);
    note_change(actor);
}

/* Samples fall anywhere in a loop of loads, so those are all one look. */
static struct solo_look *find_look(struct solo_actor *actor, struct solo_footprint range,
                                   enum solo_look_kind kind)
{
    solo_site site = kind == SOLO_LOOK_BY_LOADS ? 0 : actor->next.site;
    for (struct solo_look *look = actor->looks; look < actor->looks + actor->look_count; look++)
        if (look->site == site && look->range.start == range.start && look->range.pe == range.pe)
            return look;
    if (actor->look_count == SOLO_MOST_LOOKS) return NULL;
    actor->looks[actor->look_count] =
        (struct solo_look){range, site, .is_get = kind == SOLO_LOOK_BY_GET};
    return &actor->looks[actor->look_count++];
}

/* Only a hint, since a count may be anywhere in memory. */
static void compare_states(struct loop *loop, struct solo_look *look, enum solo_look_kind kind)
{
    uint64_t state = loop->entry.registers + solo_hash_top_of_stack(loop->entry.stack);
    loop->seems_stuck = kind == SOLO_LOOK_BY_LOADS || state == look->state_hash;
    look->state_hash = state;
}

static void begin_running_alone(struct solo_actor *actor, bool is_by_choice)
{
    const struct solo_run *run = &solo_scheduler->run;
    struct loop *loop = loop_of(actor);
    loop->is_by_choice = is_by_choice;
    loop->looks = loop->naps = 0;
    loop->has_read_clock = loop->has_slept = false;
    loop->since = run->time.now;
    loop->until =
        is_by_choice ? run->time.calm_at + SOLO_LONGEST_STALL : solo_next_timer_but(actor);
}

void solo_polling_after_turn(struct solo_actor *actor)
{
    actor->polling = SOLO_NOT_POLLING;
    if (actor->running_alone) begin_running_alone(actor, false);
}

static bool has_children(void)
{
    return waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
}

void solo_polling_before_sleep(struct solo_actor *actor, double deadline)
{
    struct loop *loop = loop_of(actor);
    double length = deadline - solo_scheduler->run.time.now;
    loop->has_slept |= length > 0;
    if (!actor->running_alone) return;
    if (deadline > loop->until) loop->until = solo_scheduler->run.time.now;
}

bool solo_polling_note_clock(struct solo_actor *actor)
{
    struct loop *loop = loop_of(actor);
    double *clock = &solo_scheduler->run.time.now, taken = SOLO_US;
    /* Time speeds up, so that any deadline passes within a few hundred looks. */
    if (actor->running_alone)
        taken += solo_most(
            solo_least(solo_least((*clock - loop->since) / 16, SOLO_SECOND), loop->until - *clock),
            0);
    *clock += taken;
    loop->has_read_clock = true;
    solo_polling_note_hidden_state();
    return ++loop->clock_readings > CLOCK_READINGS_OF_A_LOOP;
}

static bool is_stuck(struct loop *loop, enum solo_look_kind kind)
{
    bool is_proven = is_surely_stuck(loop);
    if (loop->has_slept && !loop->has_read_clock && (is_proven || loop->seems_stuck)) {
        solo_nap(SOLO_MS);
        if (++loop->naps < MOST_NAPS) return false;
    } else if (!is_proven && ((kind == SOLO_LOOK_BY_LOADS && !loop->has_recurred) ||
                              loop->looks < (loop->seems_stuck ? STUCK_LOOKS : CHANGING_LOOKS))) {
        return false;
    }
    if (!has_children()) return true;
    solo_nap(SOLO_MS);
    return false;
}

/* A look that is about to be made. */
struct attempt {
    struct solo_look *look;
    enum solo_look_kind kind;
    uint64_t question;
};

/* Returns the earlier arrival that the actor's state is back at, or one with no look. */
static struct solo_arrival arrive(struct solo_actor *actor, struct attempt attempt)
{
    /* Most first looks are of no loop, and must cost little. The first rounds of one may still
     * leave new litter in the unused parts of its frames. */
    enum { MOST_STACK_AT_FIRST = 32 << 10, MOST_STACK = 8 << 20, MOST_DIFFERING_ROUNDS = 128 };
    struct loop *loop = loop_of(actor);
    const struct solo_look *look = attempt.look;
    struct solo_arrival arrival = {
        .look = solo_mix(solo_mix(solo_mix(look->site) + look->range.start) +
                         (uint64_t)look->range.pe) |
                1,
        .steps_taken = actor->steps_taken,
        .last_step = actor->last_step,
        .step_count = (uint32_t)solo_scheduler->run.recording.step_count,
        .changes = loop->changes,
        .is_repeated = look->count > 1 || attempt.kind == SOLO_LOOK_BY_LOADS};
    bool is_known =
        loop->differing_rounds < MOST_DIFFERING_ROUNDS &&
        solo_recurrence_capture(
            &loop->recurrence, attempt.kind == SOLO_LOOK_BY_LOADS ? &loop->entry : NULL,
            actor->caller, arrival.is_repeated ? MOST_STACK : MOST_STACK_AT_FIRST, &arrival.state);
    if (!is_known) {
        solo_recurrence_forget(&loop->recurrence);
        return (struct solo_arrival){0};
    }
    arrival.state.hash += attempt.question;
    const struct solo_arrival *found = solo_recurrence_find(&loop->recurrence, &arrival);
    struct solo_arrival earlier = found ? *found : (struct solo_arrival){0};
    loop->differing_rounds += !found;
    loop->has_recurred = found && earlier.changes == loop->changes;

    const struct solo_recurrence *test = &loop->recurrence;
    if (found && actor->steps_taken == earlier.steps_taken + 1 &&
        earlier.steps_taken >= actor->unlisted_until && attempt.kind == SOLO_LOOK_BY_CALL &&
        solo_sees_every_load && !test->has_other_accesses &&
        solo_may_erase_round(solo_plan_premises(), test->load_count) &&
        solo_erase_last_step(actor, earlier.last_step)) {
        for (unsigned i = 0; i < test->load_count; i++)
            solo_constants_add(solo_record()->constants.loaded, test->loads[i]);
        arrival.last_step = earlier.last_step;
    }
    solo_recurrence_add(&loop->recurrence, &arrival);
    loop->loads = 0;
    return earlier;
}

/* Such a thread can go on only when the turn is next given out. */
static bool has_one_come_back_from_kernel(void)
{
    if (!solo.job->gaps[SOLO_GAP_KERNEL]) return false;
    SOLO_EACH_ACTOR(other)
        if (other->presence == SOLO_CAME_BACK) return true;
    return false;
}

/* Returns the level at which the loop stops running alone, or SOLO_NOT_POLLING if it goes on. */
static enum solo_polling_level run_alone(struct solo_actor *actor, struct attempt attempt)
{
    enum { LOOKS_BETWEEN_COMPARISONS = 1024, LOOKS_WORTH_A_PROOF = 16 * SOLO_MOST_LOOKS };
    struct loop *loop = loop_of(actor);
    bool is_by_loads = attempt.kind == SOLO_LOOK_BY_LOADS, is_first = attempt.look == actor->looks;
    if (has_one_come_back_from_kernel()) return SOLO_HAS_YIELDED;
    loop->looks += is_by_loads ? WEIGHT_OF_LOADS : 1;
    bool is_out_of_time = solo_scheduler->run.time.now >= loop->until;
    if (actor->running_alone == SOLO_ALONE_BRIEFLY) {
        uint64_t most = is_surely_stuck(loop) ? 2 * SOLO_MOST_LOOKS : BRIEF_LOOKS;
        solo_recurrence_forget(&loop->recurrence);
        if (loop->looks < most && !is_out_of_time) return SOLO_NOT_POLLING;
        return loop->is_by_choice ? SOLO_HAS_YIELDED : SOLO_HAS_RUN_ALONE;
    }
    if (is_out_of_time) return SOLO_HAS_RUN_ALONE;
    if (is_first && (attempt.look->count % LOOKS_BETWEEN_COMPARISONS < 2 ||
                     loop->looks < LOOKS_WORTH_A_PROOF || is_by_loads))
        compare_states(loop, attempt.look, attempt.kind);
    if (is_first && loop->seems_stuck && !loop->has_recurred) arrive(actor, attempt);
    if (loop->has_recurred) solo_recurrence_forget(&loop->recurrence);
    if (loop->looks < 2 * (uint64_t)SOLO_MOST_LOOKS) return SOLO_NOT_POLLING;
    if (is_stuck(loop, attempt.kind)) return SOLO_IS_STUCK;
    /* Others may have been waiting for a store of its own, which we have not seen. */
    return is_by_loads && loop->looks > STUCK_LOOKS ? SOLO_HAS_RUN_ALONE : SOLO_NOT_POLLING;
}

static void set_redundant(uint32_t number, bool is_redundant)
{
    struct solo_step *step = solo_recorded_step(number);
    if (step) step->is_redundant = is_redundant;
}

static bool chooses_to_run_alone(struct solo_actor *actor)
{
    struct loop *loop = loop_of(actor);
    if (loop->choice_to_run_alone) return false;
    bool runs_alone = solo_choose(actor, SOLO_CHOICE_RUN_ALONE, 2);
    loop->choice_to_run_alone = (uint32_t)solo_scheduler->run.recording.step_count;
    set_redundant(loop->choice_to_run_alone, solo_sees_every_store);
    if (!runs_alone) return false;
    actor->running_alone = SOLO_ALONE_BRIEFLY;
    solo_scheduler->run.time.loop_has_run_alone = true;
    begin_running_alone(actor, true);
    return true;
}

/* For a complete search, which may not lose a behaviour without saying so. */
static bool must_yield(struct solo_actor *actor, const struct solo_look *look,
                       struct solo_arrival earlier)
{
    struct loop *loop = loop_of(actor);
    if (loop->has_recurred) {
        /* The round before that one has had the same races. */
        for (uint32_t number = earlier.step_count + 1;
             earlier.is_repeated && number <= solo_scheduler->run.recording.step_count; number++) {
            const struct solo_step *step = solo_recorded_step(number);
            if (step && solo_same_step(step->id, actor->id) && number != loop->choice_to_run_alone)
                set_redundant(number, true);
        }
        return true;
    }
    if (look->count <= LOOKS_BEFORE_YIELDING) return false;
    solo_note_gap(SOLO_GAP_POLLING);
    set_redundant(loop->choice_to_run_alone, false);
    return true;
}

bool solo_polling_before_look(struct solo_actor *actor, struct solo_footprint range,
                              enum solo_look_kind kind, uint64_t question)
{
    const struct solo_plan *plan = &solo_scheduler->plan;
    struct loop *loop = loop_of(actor);
    if (!actor->look_count) loop->choice_to_run_alone = 0;
    loop->clock_readings = 0;
    struct solo_look *look = find_look(actor, range, kind);
    /* In a loop over more words than there is room for, the first ones still recur. */
    if (!look) {
        actor->looks[SOLO_MOST_LOOKS - 1].range = solo_all_memory_of(SOLO_EVERY_PE, 0);
        return !actor->running_alone;
    }
    bool is_first = ++look->count == 1 && kind != SOLO_LOOK_BY_LOADS;
    if (look->count == 1) note_change(actor);
    struct attempt attempt = {look, kind, question};
    if (actor->running_alone) {
        actor->polling = (uint8_t)run_alone(actor, attempt);
        if (actor->polling) actor->running_alone = SOLO_TAKES_TURNS;
        return actor->polling;
    }

    bool may_cut = solo_may_cut_futile_rounds(plan->premises) && kind == SOLO_LOOK_BY_CALL;
    struct solo_arrival earlier = {0};
    if (plan->is_complete_search && (may_cut || !is_first)) earlier = arrive(actor, attempt);
    if (actor->polling ||
        (may_cut && earlier.look && solo_end_futile_round(actor, earlier.steps_taken)))
        return true;
    if (is_first) return true;
    if (kind != SOLO_LOOK_BY_LOADS && chooses_to_run_alone(actor)) return false;
    compare_states(loop, look, kind);
    unsigned allowed = (loop->seems_stuck ? 0 : LOOKS_BEFORE_YIELDING) + plan->strategy.extra_looks;
    bool yields =
        plan->is_complete_search ? must_yield(actor, look, earlier) : look->count > allowed;
    if (yields) actor->polling = SOLO_HAS_YIELDED;
    /* How often a loop of loads is sampled depends on timing, so only its last look is a step. */
    return yields || kind != SOLO_LOOK_BY_LOADS;
}
