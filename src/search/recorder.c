/* The record of a run, its departures from the plain schedule, and its sleep set. */
#include "search/recorder.h"

void solo_recorder_depend(const struct solo_recorder *recorder, uint32_t number)
{
    /* One that is left out only costs the search some runs. */
    if (number && recorder->is_complete_search && solo_is_recording(recorder) &&
        recorder->state->edge_count < SOLO_MOST_EDGES)
        recorder->trace->edges[recorder->state->edge_count++] = number - 1;
}

/* A step stays listed once it has been woken, so that its record can say when it slept. */
static struct solo_step *find_sleeper(const struct solo_recorder *recorder, struct solo_step_id id)
{
    struct solo_step *asleep = recorder->trace->asleep;
    for (uint32_t i = 0; i < recorder->state->asleep_count; i++)
        if (solo_same_step(asleep[i].id, id)) return &asleep[i];
    return NULL;
}

static bool is_asleep(const struct solo_recorder *recorder, struct solo_step_id id)
{
    const struct solo_step *sleeper = find_sleeper(recorder, id);
    return sleeper && sleeper->asleep_until == UINT32_MAX;
}

static void put_to_sleep(const struct solo_recorder *recorder, struct solo_step_id id)
{
    struct solo_recording *state = recorder->state;
    const struct solo_step *step = solo_enabled_step(recorder->execution, id);
    struct solo_step *sleeper = find_sleeper(recorder, id);
    if (!step || is_asleep(recorder, id) || (!sleeper && state->asleep_count == SOLO_MOST_ASLEEP))
        return;
    if (!sleeper) sleeper = &recorder->trace->asleep[state->asleep_count++];
    *sleeper = solo_step_as_now(recorder->execution, step);
    sleeper->asleep_from = (uint32_t)state->step_count;
    sleeper->asleep_until = UINT32_MAX;
}

static void wake_sleepers(const struct solo_recorder *recorder, const struct solo_step *taken)
{
    struct solo_step *asleep = recorder->trace->asleep;
    for (uint32_t i = 0; i < recorder->state->asleep_count; i++)
        if (asleep[i].asleep_until == UINT32_MAX &&
            (!recorder->keeps_sleep_sets || solo_steps_conflict(&asleep[i], taken)))
            asleep[i].asleep_until = (uint32_t)recorder->state->step_count + 1;
}

static struct solo_step with_history(const struct solo_recorder *recorder,
                                     const struct solo_step *step)
{
    struct solo_step copy = solo_step_as_now(recorder->execution, step);
    const struct solo_step *sleeper = find_sleeper(recorder, step->id);
    copy.first_edge = recorder->state->edge_count;
    copy.fingerprint = recorder->state->fingerprint;
    if (sleeper) {
        copy.asleep_from = sleeper->asleep_from;
        copy.asleep_until = sleeper->asleep_until;
    }
    return copy;
}

static void append(const struct solo_recorder *recorder, struct solo_step step)
{
    if (solo_is_recording(recorder)) recorder->trace->steps[recorder->state->step_count] = step;
    recorder->state->step_count += !recorder->is_paused;
}

/* The departure at the present index, if there is one. Puts its older siblings to sleep. */
static const struct solo_departure *reach_departure(const struct solo_recorder *recorder)
{
    const struct solo_prefix *prefix = &recorder->trace->prefix;
    uint32_t position = recorder->state->departure_position;
    if (!recorder->is_complete_search || position == prefix->departure_count) return NULL;
    const struct solo_departure *departure = &prefix->departures[position];
    if (departure->index != recorder->state->step_count) return NULL;
    recorder->state->departure_position++;
    for (uint32_t i = position ? departure[-1].sleepers_end : 0; i < departure->sleepers_end; i++)
        put_to_sleep(recorder, prefix->sleepers[i]);
    return departure;
}

static enum solo_ending depart(const struct solo_recorder *recorder, struct solo_options *options,
                               struct solo_step_id id)
{
    const struct solo_execution *execution = recorder->execution;
    if (is_asleep(recorder, id) && !options->running_alone) return SOLO_REDUNDANT;
    for (size_t i = 0; i < options->count; i++) {
        if (!solo_same_step(options->list[i].step->id, id)) continue;
        /* The record says whether there was an alternative. */
        options->has_others = options->count > 1;
        options->list += i;
        options->count = 1;
        return SOLO_GOING_ON;
    }
    /* A step that is blocked here says nothing against the rest of the analysis. */
    bool is_blocked = !id.operation && id.thread < execution->pes[id.pe].thread_limit &&
                      solo_actor_in(execution, id.pe, id.thread)->next.blocks;
    return is_blocked ? SOLO_REDUNDANT : SOLO_NOT_ENABLED;
}

/* Other runs have taken all these steps. But those runs end at once where a step is futile, and if
 * all are, this run is the one to show the livelock. */
static enum solo_ending try_sleeper(const struct solo_recorder *recorder,
                                    struct solo_options *options)
{
    if (options->leaves_actor_out || !recorder->keeps_sleep_sets) return SOLO_REDUNDANT;
    const struct solo_option *chosen = NULL;
    for (const struct solo_option *each = options->list; each < options->list + options->count;
         each++) {
        struct solo_step step = solo_step_as_now(recorder->execution, each->step);
        if (!solo_step_only_reads(&step)) return SOLO_REDUNDANT;
        chosen = each;
    }
    options->list = (struct solo_option *)chosen;
    options->count = 1;
    recorder->state->trial = (uint32_t)recorder->state->step_count + 1;
    return SOLO_GOING_ON;
}

static enum solo_ending drop_sleepers(const struct solo_recorder *recorder,
                                      struct solo_options *options)
{
    size_t kept = 0;
    for (size_t i = 0; i < options->count; i++)
        if (!is_asleep(recorder, options->list[i].step->id))
            options->list[kept++] = options->list[i];
    if (!kept) return try_sleeper(recorder, options);
    options->count = kept;
    return SOLO_GOING_ON;
}

enum solo_ending solo_recorder_restrict(const struct solo_recorder *recorder,
                                        struct solo_options *options)
{
    if (recorder->state->trial) return SOLO_REDUNDANT;
    if (!options->count) return options->leaves_actor_out ? SOLO_REDUNDANT : SOLO_GOING_ON;
    const struct solo_departure *departure = reach_departure(recorder);
    if (departure && departure->fingerprint != recorder->state->fingerprint) return SOLO_DIVERGED;
    bool has_sleepers = recorder->state->asleep_count && !options->running_alone;
    enum solo_ending ending = has_sleepers ? drop_sleepers(recorder, options) : SOLO_GOING_ON;
    if (!departure || departure->takes_any) return ending;
    if (ending || recorder->state->trial) options->count = recorder->state->trial = 0;
    return depart(recorder, options, departure->id);
}

static uint32_t mix_in(uint32_t fingerprint, const struct solo_step *step)
{
    /* Private addresses differ from worker to worker, and so may where a loop is interrupted. */
    bool is_private = step->remote.start >= SOLO_PRIVATE_PLACE;
    /* What a remnant covers depends on whether the run trusts the race detector. */
    uint64_t place = is_private || step->landed_early || step->is_for_any ? 0 : step->remote.start;
    return (uint32_t)solo_mix(solo_mix((uint64_t)fingerprint << 32 | step->routine) + place +
                              solo_step_key(step->id) + (uint64_t)step->remote.pe);
}

static void remove_sleeper(const struct solo_recorder *recorder, struct solo_step_id id)
{
    struct solo_step *sleeper = find_sleeper(recorder, id);
    if (sleeper) *sleeper = recorder->trace->asleep[--recorder->state->asleep_count];
}

void solo_recorder_take(const struct solo_recorder *recorder, const struct solo_step *step,
                        const struct solo_options *options)
{
    struct solo_recording *state = recorder->state;
    struct solo_step taken = with_history(recorder, step);
    taken.running_alone = (uint8_t)options->running_alone;
    taken.has_alternative = options->count > 1 || options->has_others;
    remove_sleeper(recorder, taken.id);
    wake_sleepers(recorder, &taken);
    append(recorder, taken);
    state->last_taken = (uint32_t)solo_min(state->step_count, UINT32_MAX);
    if (taken.kind != SOLO_STEP_STALL) state->fingerprint = mix_in(state->fingerprint, &taken);
    if (!taken.id.operation)
        solo_recorder_depend(
            recorder,
            solo_actor_in(recorder->execution, taken.id.pe, taken.id.thread)->wait.ended_by);
    solo_apply_step(recorder->execution, &taken, state->last_taken);
}

enum solo_ending solo_recorder_restrict_choice(const struct solo_recorder *recorder,
                                               uint32_t *taken)
{
    const struct solo_departure *departure = reach_departure(recorder);
    if (!departure) return SOLO_GOING_ON;
    *taken = departure->taken;
    return departure->fingerprint == recorder->state->fingerprint ? SOLO_GOING_ON : SOLO_DIVERGED;
}

void solo_recorder_add_choice(const struct solo_recorder *recorder, struct solo_step choice)
{
    choice.kind = SOLO_STEP_CHOICE;
    choice.first_edge = recorder->state->edge_count;
    choice.fingerprint = recorder->state->fingerprint;
    append(recorder, choice);
}

bool solo_recorder_can_erase(const struct solo_recorder *recorder, const struct solo_actor *actor)
{
    const struct solo_recording *state = recorder->state;
    if (!solo_is_recording(recorder) || !state->step_count || actor->last_step != state->step_count)
        return false;
    const struct solo_step *step = &recorder->trace->steps[actor->last_step - 1];
    return solo_step_only_reads(step) && !step->running_alone;
}

enum solo_ending solo_recorder_erase(const struct solo_recorder *recorder, struct solo_actor *actor,
                                     uint32_t before)
{
    struct solo_recording *state = recorder->state;
    uint32_t number = actor->last_step;
    recorder->trace->steps[number - 1].is_erased = true;
    for (struct solo_step *sleeper = recorder->trace->asleep;
         sleeper < recorder->trace->asleep + state->asleep_count; sleeper++)
        if (sleeper->asleep_until == number) sleeper->asleep_until = UINT32_MAX;
    solo_await_change(actor, number);
    actor->last_step = before;
    state->trial = 0;
    /* This run was to show what follows if that step comes here, and it cannot. */
    const struct solo_departure *departures = recorder->trace->prefix.departures;
    bool was_wanted = state->departure_position &&
                      departures[state->departure_position - 1].index == number - 1 &&
                      !departures[state->departure_position - 1].takes_any;
    return was_wanted ? SOLO_REDUNDANT : SOLO_GOING_ON;
}

static void add_untaken(const struct solo_recorder *recorder, struct solo_step step)
{
    struct solo_recording *state = recorder->state;
    if (state->step_count + state->untaken_count == SOLO_MOST_STEPS) return;
    if (step.awaits_word) step.seen = recorder->execution->load(&step);
    recorder->trace->steps[state->step_count + state->untaken_count++] =
        with_history(recorder, &step);
}

/* Whatever it would have done, it conflicts with the end of the job. */
static void add_preempted(const struct solo_recorder *recorder, struct solo_step step)
{
    step.local = solo_all_memory_of(step.id.pe, SOLO_EFFECT_WRITE);
    step.awaits_word = false;
    add_untaken(recorder, step);
}

void solo_recorder_add_untaken(const struct solo_recorder *recorder, const struct solo_actor *ender)
{
    const struct solo_execution *execution = recorder->execution;
    struct solo_recording *state = recorder->state;
    const struct solo_actor *passed_over = ender;
    if (state->step_count >= SOLO_MOST_STEPS) return;
    if (state->trial) {
        const struct solo_step *trial = &recorder->trace->steps[state->trial - 1];
        passed_over = solo_actor_in(execution, trial->id.pe, trial->id.thread);
        state->step_count = state->trial - 1;
        state->edge_count = trial->first_edge;
    }
    SOLO_EACH_ACTOR_IN(execution, actor)
    {
        if (actor == passed_over || actor->polling == SOLO_IS_CUT_OFF) continue;
        bool is_enabled = solo_enabled_step(execution, actor->id);
        /* An enabled wait for one word is asleep, and other runs have reversed its races. */
        bool is_blocked = actor->next.blocks && !(actor->next.awaits_word && is_enabled) &&
                          actor->wait.state != SOLO_ACTOR_IN_ROUND;
        if (ender && is_enabled) add_preempted(recorder, actor->next);
        else if (is_blocked) add_untaken(recorder, actor->next);
    }
    for (int pe = 0; ender && pe < execution->npes; pe++)
        for (unsigned i = 0; i < execution->pes[pe].landing_count; i++)
            if (execution->pes[pe].landings[i].is_free)
                add_preempted(recorder, execution->pes[pe].landings[i].step);
}

struct solo_finished_run solo_recorded_run(const struct solo_recording *state,
                                           const struct solo_step_trace *trace, int npes)
{
    uint32_t count = (uint32_t)solo_min(state->step_count, SOLO_MOST_STEPS);
    return (struct solo_finished_run){
        .steps = trace->steps,
        .count = count,
        .untaken_count = (uint32_t)solo_min(state->untaken_count, SOLO_MOST_STEPS - count),
        .edges = trace->edges,
        .edge_count = (uint32_t)solo_min(state->edge_count, SOLO_MOST_EDGES),
        .npes = npes};
}
