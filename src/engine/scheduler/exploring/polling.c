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
    struct solo_recurrence recurrence;
    uint32_t patience_choice; /* 1 + its index, once it has been made */
    unsigned clock_readings;
    bool seems_stuck, has_read_clock, has_slept;

    /* While it persists. */
    bool is_by_choice;
    uint64_t looks;
    unsigned naps;
    double since, until;
} loops[SOLO_MOST_THREADS];

static struct loop *loop_of(const struct solo_actor *actor) { return &loops[actor->id.thread]; }

void solo_polling_enter(struct solo_actor *actor, struct solo_entry_state state)
{
    loop_of(actor)->entry = state;
}

bool solo_polling_wants_stores(const struct solo_actor *actor)
{
    return solo_recurrence_is_open(&loop_of(actor)->recurrence);
}

void solo_polling_note_store(struct solo_actor *actor, const void *address, size_t bytes)
{
    solo_recurrence_note_store(&loop_of(actor)->recurrence, address, bytes);
}

void solo_polling_note_hidden_state(void)
{
    if (solo_this_actor) loop_of(solo_this_actor)->recurrence.has_failed = true;
}

/* In an ordinary build a loop that seems to recur may still be counting, in a global. */
static bool is_surely_stuck(const struct loop *loop)
{
    return loop->recurrence.has_recurred && solo_watch_stores;
}

static void start_afresh(struct solo_actor *actor)
{
    struct loop *loop = loop_of(actor);
    memset(&loop->recurrence, 0, offsetof(struct solo_recurrence, stores));
    loop->seems_stuck = false;
    actor->persistence = SOLO_YIELDS;
}

void solo_polling_note_progress(struct solo_actor *actor)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < actor->look_count; i++)
        if (!actor->looks[i].is_get) actor->looks[kept++] = actor->looks[i];
    actor->look_count = kept;
    loop_of(actor)->clock_readings = 0;
    start_afresh(actor);
}

void solo_polling_wake_others(const struct solo_actor *writer, struct solo_footprint written)
{
    SOLO_EACH_ACTOR(actor) {
        for (unsigned i = 0; actor != writer && i < actor->look_count; i++) {
            if (!solo_footprints_overlap(written, actor->looks[i].range)) continue;
            if (actor->polling && actor->wait.state == SOLO_ACTOR_READY)
                actor->wait.ended_by = solo_scheduler->run.last_taken;
            actor->look_count = 0;
            actor->polling = SOLO_NOT_POLLING;
        }
    }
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

static void begin_persisting(struct solo_actor *actor, bool is_by_choice)
{
    const struct solo_run *run = &solo_scheduler->run;
    struct loop *loop = loop_of(actor);
    loop->is_by_choice = is_by_choice;
    loop->looks = loop->naps = 0;
    loop->has_read_clock = loop->has_slept = false;
    loop->since = run->clock;
    loop->until = is_by_choice ? run->calm_at + SOLO_LONGEST_STALL : solo_next_timer_but(actor);
}

void solo_polling_after_turn(struct solo_actor *actor)
{
    actor->polling = SOLO_NOT_POLLING;
    if (actor->persistence) begin_persisting(actor, false);
}

static bool has_children(void)
{
    return waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
}

void solo_polling_before_sleep(struct solo_actor *actor, double deadline)
{
    struct loop *loop = loop_of(actor);
    double length = deadline - solo_scheduler->run.clock;
    loop->has_slept |= length > 0;
    if (!actor->persistence) return;
    if (deadline > loop->until) loop->until = solo_scheduler->run.clock;
}

bool solo_polling_note_clock(struct solo_actor *actor)
{
    struct loop *loop = loop_of(actor);
    double *clock = &solo_scheduler->run.clock, taken = SOLO_US;
    /* Time speeds up, so that any deadline passes within a few hundred looks. */
    if (actor->persistence)
        taken += solo_most(
            solo_least(solo_least((*clock - loop->since) / 16, SOLO_SECOND), loop->until - *clock),
            0);
    *clock += taken;
    loop->has_read_clock = true;
    loop->recurrence.has_recurred = false;
    loop->recurrence.has_failed = true;
    return ++loop->clock_readings > CLOCK_READINGS_OF_A_LOOP;
}

static bool is_exhausted(struct loop *loop, enum solo_look_kind kind)
{
    bool is_proven = is_surely_stuck(loop);
    if (loop->has_slept && !loop->has_read_clock && (is_proven || loop->seems_stuck)) {
        solo_nap(SOLO_MS);
        if (++loop->naps < MOST_NAPS) return false;
    } else if (!is_proven && ((kind == SOLO_LOOK_BY_LOADS && !loop->recurrence.has_recurred) ||
                              loop->looks < (loop->seems_stuck ? STUCK_LOOKS : CHANGING_LOOKS))) {
        return false;
    }
    if (!has_children()) return true;
    solo_nap(SOLO_MS);
    return false;
}

/* Returns the level at which the loop stops persisting, or SOLO_NOT_POLLING if it goes on. */
static enum solo_polling_level persist(struct solo_actor *actor, struct solo_look *look,
                                       enum solo_look_kind kind)
{
    enum { LOOKS_BETWEEN_COMPARISONS = 1024, LOOKS_WORTH_A_PROOF = 16 * SOLO_MOST_LOOKS };
    struct loop *loop = loop_of(actor);
    loop->looks += kind == SOLO_LOOK_BY_LOADS ? WEIGHT_OF_LOADS : 1;
    bool is_out_of_time = solo_scheduler->run.clock >= loop->until;
    if (actor->persistence == SOLO_PERSISTS_BRIEFLY) {
        uint64_t most = is_surely_stuck(loop) ? 2 * SOLO_MOST_LOOKS : BRIEF_LOOKS;
        if (loop->looks < most && !is_out_of_time) return SOLO_NOT_POLLING;
        return loop->is_by_choice ? SOLO_POLLING : SOLO_TIRED;
    }
    if (is_out_of_time) return SOLO_TIRED;
    if (look == actor->looks && (look->count % LOOKS_BETWEEN_COMPARISONS < 2 ||
                                 loop->looks < LOOKS_WORTH_A_PROOF || kind == SOLO_LOOK_BY_LOADS))
        compare_states(loop, look, kind);
    if (look == actor->looks && loop->seems_stuck)
        solo_recurrence_note_look(&loop->recurrence, look, loop->entry, 0);
    if (loop->looks < 2 * (uint64_t)SOLO_MOST_LOOKS) return SOLO_NOT_POLLING;
    if (is_exhausted(loop, kind)) return SOLO_EXHAUSTED;
    /* Others may have been waiting for a store of its own, which we have not seen. */
    return kind == SOLO_LOOK_BY_LOADS && loop->looks > STUCK_LOOKS ? SOLO_TIRED : SOLO_NOT_POLLING;
}

static void set_redundant(uint32_t number, bool is_redundant)
{
    struct solo_step *step = solo_recorded_step(number);
    if (step) step->is_redundant = is_redundant;
}

static bool chooses_patience(struct solo_actor *actor)
{
    struct loop *loop = loop_of(actor);
    if (loop->patience_choice) return false;
    bool persists = solo_choose(actor, SOLO_CHOICE_PATIENCE, 2);
    loop->patience_choice = (uint32_t)solo_scheduler->run.step_count;
    set_redundant(loop->patience_choice, solo_watch_stores != NULL);
    if (!persists) return false;
    actor->persistence = SOLO_PERSISTS_BRIEFLY;
    solo_scheduler->run.loop_has_run_alone = true;
    begin_persisting(actor, true);
    return true;
}

/* For a complete search, which may not lose a behaviour without saying so. */
static bool must_yield(struct solo_actor *actor, struct solo_look *look)
{
    struct loop *loop = loop_of(actor);
    const struct solo_run *run = &solo_scheduler->run;
    solo_recurrence_note_look(&loop->recurrence, look, loop->entry, (uint32_t)run->step_count);
    if (loop->recurrence.has_recurred) {
        for (uint32_t number = loop->recurrence.steps_before + 1; number <= run->step_count;
             number++) {
            const struct solo_step *step = solo_recorded_step(number);
            if (step && solo_same_step(step->id, actor->id) && number != loop->patience_choice)
                set_redundant(number, true);
        }
        loop->recurrence.steps_before = (uint32_t)run->step_count;
        return true;
    }
    if (look->count <= LOOKS_BEFORE_YIELDING) return false;
    solo_note_gap(SOLO_GAP_POLLING);
    set_redundant(loop->patience_choice, false);
    return true;
}

bool solo_polling_before_look(struct solo_actor *actor, struct solo_footprint range,
                              enum solo_look_kind kind)
{
    const struct solo_plan *plan = &solo_scheduler->plan;
    struct loop *loop = loop_of(actor);
    if (!actor->look_count) {
        start_afresh(actor);
        loop->patience_choice = 0;
    }
    loop->clock_readings = 0;
    struct solo_look *look = find_look(actor, range, kind);
    /* In a loop over more words than there is room for, the first ones still recur. */
    if (!look) {
        actor->looks[SOLO_MOST_LOOKS - 1].range = solo_all_memory_of(SOLO_EVERY_PE, 0);
        return !actor->persistence;
    }
    if (++look->count == 1) {
        start_afresh(actor);
        if (kind != SOLO_LOOK_BY_LOADS) return true;
    }
    if (actor->persistence) {
        actor->polling = (uint8_t)persist(actor, look, kind);
        if (actor->polling) actor->persistence = SOLO_YIELDS;
        return actor->polling;
    }
    if (kind != SOLO_LOOK_BY_LOADS && chooses_patience(actor)) return false;
    unsigned extra_looks = plan->strategy.extra_looks;
    compare_states(loop, look, kind);
    bool yields = plan->is_complete_search
                      ? must_yield(actor, look)
                      : look->count > (loop->seems_stuck ? 0 : LOOKS_BEFORE_YIELDING) + extra_looks;
    if (yields) actor->polling = SOLO_POLLING;
    /* How often a loop of loads is sampled depends on timing, so only its last look is a step. */
    return yields || kind != SOLO_LOOK_BY_LOADS;
}
