/* Chooses and records the steps of an explored or replayed run.
 *
 * A script decides for as long as it lasts. A complete search gives departures from the plain
 * schedule instead. Everywhere else the strategy picks among the enabled steps that are awake. */
#include "engine/scheduler/exploring/choosing.h"

#include "engine/scheduler/exploring/log.h"
#include "engine/scheduler/exploring/script.h"
#include "engine/scheduler/exploring/set_up.h"
#include "engine/scheduler/timers.h"

static struct solo_recorder own_recorder(void)
{
    const struct solo_plan *plan = &solo_scheduler->plan;
    return (struct solo_recorder){.execution = &solo_execution,
                                  .state = &solo_scheduler->run.recording,
                                  .trace = &solo_record()->trace,
                                  .is_complete_search = plan->is_complete_search,
                                  .keeps_sleep_sets = plan->keeps_sleep_sets,
                                  .is_paused = solo_is_in_fixed_set_up()};
}

struct solo_step *solo_recorded_step(uint32_t number)
{
    return number && number <= SOLO_MOST_STEPS ? &solo_record()->trace.steps[number - 1] : NULL;
}

void solo_record_dependence(uint32_t number)
{
    struct solo_recorder recorder = own_recorder();
    solo_recorder_depend(&recorder, number);
}

void solo_record_end_of_job(void)
{
    struct solo_recorder recorder = own_recorder();
    solo_recorder_add_untaken(&recorder, solo_this_actor);
}

/* Returns whether the run goes on. */
static bool end_run_if(const struct solo_recorder *recorder, enum solo_ending ending)
{
    if (!ending) return true;
    if (!solo_scheduler->run.ending) solo_recorder_add_untaken(recorder, NULL);
    solo_scheduler_end(solo_scheduler, ending, 0);
    return false;
}

bool solo_erase_last_step(struct solo_actor *actor, uint32_t before)
{
    struct solo_recorder recorder = own_recorder();
    if (!solo_recorder_can_erase(&recorder, actor)) return false;
    end_run_if(&recorder, solo_recorder_erase(&recorder, actor, before));
    return true;
}

/* Past the record a run goes on plainly, so that a replay of the record ends in the same way. */
static const struct solo_strategy *strategy_of(const struct solo_recorder *recorder)
{
    static const struct solo_strategy plain;
    return solo_is_recording(recorder) ? &solo_scheduler->plan.strategy : &plain;
}

static const struct solo_step *pick(const struct solo_recorder *recorder,
                                    struct solo_options *options)
{
    if (!end_run_if(recorder, solo_recorder_restrict(recorder, options)) || !options->count)
        return NULL;
    size_t picked = solo_strategy_pick(strategy_of(recorder), &solo_scheduler->run.strategy,
                                       options->list, options->count);
    return options->list[picked].step;
}

/* Gives some thread the action of carrying the step out. */
static struct solo_actor *assign(const struct solo_step *step)
{
    struct solo_step_id id = step->id;
    if (step->kind == SOLO_STEP_TIMER)
        return solo_timer_assign(&solo_scheduler->pes[id.pe].timers[id.part]);
    struct solo_actor *actor = solo_actor_in(&solo_execution, id.pe, id.thread);
    bool lands = step->kind == SOLO_STEP_LANDING;
    if (lands) {
        /* Any thread of the PE can land it, and the present one saves a switch. */
        bool is_here = id.pe == solo.me && solo_this_actor->wait.state != SOLO_ACTOR_UNUSED;
        actor = is_here ? solo_this_actor : solo_first_actor(id.pe, id.pe + 1);
        SOLO_ASSERT(actor);
    }
    actor->action = lands ? SOLO_LAND : SOLO_GO_ON;
    actor->action_for = id;
    return actor;
}

struct solo_actor *solo_choose_step(void)
{
    struct solo_run *run = &solo_scheduler->run;
    uint32_t most_steps = solo_scheduler->plan.most_steps;
    if (!solo_pass_set_up()) return NULL;
    struct solo_recorder recorder = own_recorder();
    bool is_too_long = most_steps && run->recording.step_count >= most_steps;
    if (!end_run_if(&recorder, is_too_long ? SOLO_TOO_LONG : SOLO_GOING_ON)) return NULL;
    struct solo_options options = solo_enabled_steps(&solo_execution, run->strategy.last_thread);
    if (options.leaves_timer_out) solo.job->gaps[SOLO_GAP_TIMERS] = 1;
    const struct solo_step *step = recorder.is_paused ? NULL : solo_follow_script(&options);
    if (!step) step = pick(&recorder, &options);
    if (!step) return NULL;
    solo_recorder_take(&recorder, step, &options);
    if (run->recording.step_count >= SOLO_MOST_STEPS) solo.job->gaps[SOLO_GAP_STEPS] = 1;
    solo_strategy_note_step(&run->strategy, step);
    run->progress++;
    return assign(step);
}

/* That costs as much as several runs. A loop that has had plenty without a failure gets less. */
static bool deserves_to_run_alone(solo_site site)
{
    enum { PLENTY = 12, THEN_ONE_IN = 8 };
    uint32_t *tries = solo_scheduler->runs_alone;
    uint32_t count = tries[solo_mix(site) % SOLO_COUNT(solo_scheduler->runs_alone)]++;
    return count < PLENTY || count % THEN_ONE_IN == 0;
}

static struct solo_step choice_by(const struct solo_actor *actor, enum solo_choice_kind kind,
                                  uint32_t count, uint32_t taken)
{
    return (struct solo_step){
        .id = actor->id, .choice = {kind, count, taken}, .site = actor->next.site};
}

static uint32_t decide(struct solo_actor *actor, enum solo_choice_kind kind, uint32_t count)
{
    struct solo_recorder recorder = own_recorder();
    uint32_t taken = 0;
    if (recorder.is_complete_search) {
        end_run_if(&recorder, solo_recorder_restrict_choice(&recorder, &taken));
    } else if (!solo_script_choice(kind, &taken)) {
        taken = solo_strategy_choose(strategy_of(&recorder), &solo_scheduler->run.strategy, kind,
                                     count);
        if (kind == SOLO_CHOICE_RUN_ALONE) taken = taken && deserves_to_run_alone(actor->next.site);
    }
    if (taken >= count) taken = 0;
    if (!solo_scheduler->run.ending)
        solo_recorder_add_choice(&recorder, choice_by(actor, kind, count, taken));
    return taken;
}

uint32_t solo_choose(struct solo_actor *actor, enum solo_choice_kind kind, uint32_t count)
{
    if (count < 2 || !solo_is_scheduled || solo_is_in_fixed_set_up()) return 0;
    uint32_t taken = decide(actor, kind, count);
    solo_scheduler->run.recording.fingerprint += taken;
    if (taken) solo_log_choice(actor, kind);
    return taken;
}

uint32_t solo_choose_ahead(struct solo_actor *actor, uint32_t count)
{
    return decide(actor, SOLO_CHOICE_INDEX, count);
}

void solo_record_settled_choice(struct solo_actor *actor, uint32_t count, uint32_t taken)
{
    struct solo_recorder recorder = own_recorder();
    struct solo_step choice = choice_by(actor, SOLO_CHOICE_INDEX, count, taken);
    if (count < 2) return;
    choice.is_redundant = true;
    solo_recorder_add_choice(&recorder, choice);
    recorder.state->fingerprint += taken;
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
