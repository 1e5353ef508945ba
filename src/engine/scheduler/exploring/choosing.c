/* Chooses and records the steps of an explored or replayed run.
 *
 * A script decides for as long as it lasts. A complete search gives departures from the plain
 * schedule instead. Everywhere else the strategy picks among the enabled steps that are awake. */
#include "engine/scheduler/exploring/choosing.h"

#include "engine/scheduler/exploring/log.h"
#include "engine/scheduler/exploring/options.h"
#include "engine/scheduler/exploring/script.h"
#include "engine/scheduler/exploring/set_up.h"
#include "engine/scheduler/timers.h"

/* About what a call takes on a cluster. */
#define TIME_OF_A_STEP ((double)SOLO_US)

static struct solo_run *run(void) { return &solo_scheduler->run; }
static bool is_recording(void)
{
    return run()->step_count < SOLO_MOST_STEPS && !solo_is_in_fixed_set_up();
}

struct solo_step *solo_recorded_step(uint32_t number)
{
    return number && number <= SOLO_MOST_STEPS ? &solo_record()->steps[number - 1] : NULL;
}

/* One that is left out only costs the search some runs. */
void solo_record_dependence(uint32_t number)
{
    if (number && solo_scheduler->plan.is_complete_search && is_recording() &&
        run()->edge_count < SOLO_MOST_EDGES)
        solo_record()->edges[run()->edge_count++] = number - 1;
}

/* A step stays listed once it has been woken, so that its record can say when it slept. */
static struct solo_step *find_sleeper(struct solo_step_id id)
{
    struct solo_step *asleep = solo_record()->asleep;
    for (uint32_t i = 0; i < run()->asleep_count; i++)
        if (solo_same_step(asleep[i].id, id)) return &asleep[i];
    return NULL;
}

static bool is_asleep(struct solo_step_id id)
{
    const struct solo_step *sleeper = find_sleeper(id);
    return sleeper && sleeper->asleep_until == UINT32_MAX;
}

static void put_to_sleep(struct solo_step_id id)
{
    const struct solo_step *step = solo_enabled_step(id);
    struct solo_step *sleeper = find_sleeper(id);
    if (!step || is_asleep(id) || (!sleeper && run()->asleep_count == SOLO_MOST_ASLEEP)) return;
    if (!sleeper) sleeper = &solo_record()->asleep[run()->asleep_count++];
    *sleeper = *step;
    sleeper->asleep_from = (uint32_t)run()->step_count;
    sleeper->asleep_until = UINT32_MAX;
}

static void wake_sleepers(const struct solo_step *taken)
{
    struct solo_step *asleep = solo_record()->asleep;
    for (uint32_t i = 0; i < run()->asleep_count; i++)
        if (asleep[i].asleep_until == UINT32_MAX &&
            (!solo_scheduler->plan.keeps_sleep_sets || solo_steps_conflict(&asleep[i], taken)))
            asleep[i].asleep_until = (uint32_t)run()->step_count + 1;
}

static struct solo_step with_history(const struct solo_step *step)
{
    struct solo_step copy = *step, *sleeper = find_sleeper(step->id);
    copy.first_edge = run()->edge_count;
    copy.fingerprint = run()->fingerprint;
    copy.asleep_from = sleeper ? sleeper->asleep_from : 0;
    copy.asleep_until = sleeper ? sleeper->asleep_until : 0;
    return copy;
}

static void append(struct solo_step step)
{
    if (solo_is_in_fixed_set_up()) return;
    if (is_recording()) solo_record()->steps[run()->step_count] = step;
    if (++run()->step_count == SOLO_MOST_STEPS) solo_note_gap(SOLO_GAP_STEPS);
}

static void add_untaken(const struct solo_step *step, bool ends_job)
{
    if (run()->step_count + run()->untaken_count >= SOLO_MOST_STEPS) return;
    struct solo_step copy = with_history(step);
    /* Whatever it would have done, it conflicts with the end of the job. */
    if (ends_job) copy.local = solo_all_memory_of(step->id.pe, SOLO_EFFECT_WRITE);
    copy.awaits_word = false;
    solo_record()->steps[run()->step_count + run()->untaken_count++] = copy;
}

void solo_record_untaken_steps(bool ends_job)
{
    SOLO_EACH_ACTOR(actor) {
        if (ends_job ? actor != solo_this_actor && solo_enabled_step(actor->id)
                     : actor->next.blocks && !actor->next.awaits_word &&
                           actor->wait.state != SOLO_ACTOR_IN_ROUND)
            add_untaken(&actor->next, ends_job);
    }
    for (int pe = 0; ends_job && pe < solo.npes; pe++)
        for (unsigned i = 0; i < solo_scheduler->pes[pe].landing_count; i++)
            if (solo_scheduler->pes[pe].landings[i].is_free)
                add_untaken(&solo_scheduler->pes[pe].landings[i].step, true);
}

static const struct solo_step *end_run(enum solo_ending ending)
{
    solo_record_untaken_steps(false);
    solo_scheduler_end(solo_scheduler, ending, 0);
    return NULL;
}

/* The departure at the present index, if there is one. Puts its older siblings to sleep. */
static const struct solo_departure *reach_departure(void)
{
    const struct solo_prefix *prefix = &solo_record()->prefix;
    uint32_t position = run()->departure_position;
    if (!solo_scheduler->plan.is_complete_search || position == prefix->departure_count)
        return NULL;
    const struct solo_departure *departure = &prefix->departures[position];
    if (departure->index != run()->step_count) return NULL;
    run()->departure_position++;
    if (departure->fingerprint != run()->fingerprint) end_run(SOLO_DIVERGED);
    for (uint32_t i = position ? departure[-1].sleepers_end : 0; i < departure->sleepers_end; i++)
        put_to_sleep(prefix->sleepers[i]);
    return departure;
}

static const struct solo_step *depart(const struct solo_options *options, struct solo_step_id id)
{
    for (size_t i = 0; i < options->count; i++)
        if (solo_same_step(options->list[i].step->id, id)) return options->list[i].step;
    /* A step that is blocked here says nothing against the rest of the analysis. */
    bool is_blocked = !id.operation && id.thread < solo_scheduler->pes[id.pe].thread_limit &&
                      solo_scheduler_actor(solo_scheduler, id.pe, id.thread)->next.blocks;
    return end_run(is_asleep(id) || is_blocked ? SOLO_REDUNDANT : SOLO_NOT_ENABLED);
}

static void drop_sleepers(struct solo_options *options)
{
    size_t kept = 0;
    for (size_t i = 0; i < options->count; i++)
        if (!is_asleep(options->list[i].step->id)) options->list[kept++] = options->list[i];
    options->count = kept;
}

/* Past the record a run goes on plainly, so that a replay of the record ends in the same way. */
static const struct solo_strategy *strategy(void)
{
    static const struct solo_strategy plain;
    return is_recording() ? &solo_scheduler->plan.strategy : &plain;
}

static const struct solo_step *pick(struct solo_options *options)
{
    if (!options->count) return NULL;
    const struct solo_departure *departure = reach_departure();
    if (run()->ending) return NULL;
    if (run()->asleep_count && !options->persistence) drop_sleepers(options);
    if (departure && !departure->takes_any) return depart(options, departure->id);
    if (!options->count) return end_run(SOLO_REDUNDANT);
    size_t picked = solo_strategy_pick(strategy(), &run()->strategy, options->list, options->count);
    return options->list[picked].step;
}

static uint32_t mix_in(uint32_t fingerprint, const struct solo_step *step)
{
    /* Private addresses differ from worker to worker, and so may where a loop is interrupted. */
    bool is_private = step->remote.start >= SOLO_PRIVATE_PLACE;
    /* What a remnant covers depends on whether the run trusts the race detector. */
    uint64_t place = is_private || step->landed_early ? 0 : step->remote.start;
    return (uint32_t)solo_mix(solo_mix((uint64_t)fingerprint << 32 | step->routine) + place +
                              solo_step_key(step->id) + (uint64_t)step->remote.pe);
}

static struct solo_actor *assign(const struct solo_step *step, enum solo_persistence persistence)
{
    struct solo_actor *actor = solo_scheduler_actor(solo_scheduler, step->id.pe, step->id.thread);
    if (step->kind == SOLO_STEP_TIMER) {
        const struct solo_timer *timer = &solo_scheduler->pes[step->id.pe].timers[step->id.part];
        run()->clock = solo_most(run()->clock, timer->due);
        return solo_timer_assign(timer);
    }
    if (step->kind == SOLO_STEP_LANDING) {
        /* Any thread of the PE can land it, and the present one saves a switch. */
        bool is_here = step->id.pe == solo.me && solo_this_actor->wait.state != SOLO_ACTOR_UNUSED;
        actor = is_here ? solo_this_actor : solo_actor_from(step->id.pe, 0, step->id.pe + 1);
        SOLO_ASSERT(actor);
        actor->action = SOLO_LAND;
        actor->action_for = step->id;
        return actor;
    }
    if (actor->wait.state == SOLO_ACTOR_AWAITS_WRITE && !actor->wait.is_over)
        run()->clock = solo_most(run()->clock, actor->wait.wakes_at);
    run()->clock += TIME_OF_A_STEP;
    solo_record_dependence(actor->wait.ended_by);
    actor->action = SOLO_GO_ON;
    actor->persistence = (uint8_t)persistence;
    actor->last_step = run()->last_taken;
    actor->steps_taken++;
    return actor;
}

struct solo_actor *solo_choose_step(void)
{
    uint32_t most_steps = solo_scheduler->plan.most_steps;
    if (!solo_pass_set_up()) return NULL;
    if (most_steps && run()->step_count >= most_steps) {
        end_run(SOLO_TOO_LONG);
        return NULL;
    }
    struct solo_options options = solo_list_options();
    const struct solo_step *step = solo_is_in_fixed_set_up() ? NULL : solo_follow_script(&options);
    if (!step) step = pick(&options);
    if (!step) return NULL;
    struct solo_step taken = with_history(step), *sleeper = find_sleeper(step->id);
    if (sleeper) *sleeper = solo_record()->asleep[--run()->asleep_count];
    taken.persistence = (uint8_t)options.persistence;
    taken.has_alternative = options.count > 1;
    wake_sleepers(&taken);
    append(taken);
    run()->last_taken = (uint32_t)solo_min(run()->step_count, UINT32_MAX);
    solo_strategy_note_step(&run()->strategy, &taken);
    if (taken.kind != SOLO_STEP_STALL) run()->fingerprint = mix_in(run()->fingerprint, &taken);
    run()->progress++;
    return assign(&taken, options.persistence);
}

/* Patience costs as much as several runs. A loop that has had plenty without a failure gets less.
 */
static bool deserves_patience(solo_site site)
{
    enum { PLENTY = 12, THEN_ONE_IN = 8 };
    uint32_t *tries = solo_scheduler->patience_tries;
    uint32_t count = tries[solo_mix(site) % SOLO_COUNT(solo_scheduler->patience_tries)]++;
    return count < PLENTY || count % THEN_ONE_IN == 0;
}

static uint32_t choose_by_strategy(const struct solo_actor *actor, enum solo_choice_kind kind,
                                   uint32_t count)
{
    uint32_t taken = solo_strategy_choose(strategy(), &run()->strategy, kind, count);
    return kind == SOLO_CHOICE_PATIENCE ? taken && deserves_patience(actor->next.site) : taken;
}

uint32_t solo_choose(struct solo_actor *actor, enum solo_choice_kind kind, uint32_t count)
{
    if (count < 2 || !solo_is_scheduled || solo_is_in_fixed_set_up()) return 0;
    const struct solo_departure *departure = reach_departure();
    uint32_t taken = departure ? departure->taken : 0;
    if (!departure && !solo_script_choice(kind, &taken))
        taken = choose_by_strategy(actor, kind, count);
    if (taken >= count) taken = 0;
    append((struct solo_step){.id = actor->id,
                              .kind = SOLO_STEP_CHOICE,
                              .choice = {kind, count, taken},
                              .site = actor->next.site,
                              .first_edge = run()->edge_count,
                              .fingerprint = run()->fingerprint});
    run()->fingerprint += taken;
    if (taken) solo_log_choice(actor, kind);
    return taken;
}

double solo_next_timer_but(const struct solo_actor *actor)
{
    const struct solo_timer *timer = solo_first_timer(0, solo.npes);
    double next = timer ? timer->due : INFINITY;
    SOLO_EACH_ACTOR(other)
        if (other != actor && other->wait.state == SOLO_ACTOR_AWAITS_WRITE && !other->polling)
            next = solo_least(next, other->wait.wakes_at);
    return next;
}
