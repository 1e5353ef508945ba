/* The steps that an execution can take next, and what they change.
 *
 * Usually those are the operations that are free to land, the actors that wait for nothing, and the
 * timers that are not far off. If there are only timers, the clock jumps to the first. But before a
 * long jump, and before a livelock, those who poll get to run on in case they are counting.
 *
 * A member may leave a collective before all have entered, but a library may as well make it wait.
 * So that step is an option only beside others. A run that has no other is deadlocked. */
#include "model/execution.h"

#include <math.h>

/* About what a call takes on a cluster. */
#define TIME_OF_A_STEP ((double)SOLO_US)

static bool word_holds(const struct solo_execution *execution, const struct solo_step *step)
{
    return solo_compare(step->type, execution->load(step), step->cmp, step->operand);
}

/* From when on the actor can take its step, if nothing else happens. */
static double enabled_at(const struct solo_execution *execution, const struct solo_actor *actor)
{
    switch (actor->wait.state) {
    case SOLO_ACTOR_READY:
    case SOLO_ACTOR_MAY_LEAVE: return 0;
    case SOLO_ACTOR_AWAITS_WORD: return word_holds(execution, &actor->next) ? 0 : INFINITY;
    case SOLO_ACTOR_AWAITS_NEED: return actor->wait.is_over ? 0 : INFINITY;
    case SOLO_ACTOR_AWAITS_WRITE: return actor->wait.is_over ? 0 : actor->wait.wakes_at;
    default: return INFINITY;
    }
}

const struct solo_step *solo_enabled_step(const struct solo_execution *execution,
                                          struct solo_step_id id)
{
    if (id.pe >= execution->npes) return NULL;
    const struct solo_scheduled_pe *pe = &execution->pes[id.pe];
    if (id.operation == SOLO_TIMER_OPERATION)
        return id.part < pe->timer_limit && pe->timers[id.part].is_armed ? &pe->timers[id.part].step
                                                                         : NULL;
    for (unsigned i = 0; id.operation && i < pe->landing_count; i++)
        if (pe->landings[i].is_free && solo_same_step(pe->landings[i].step.id, id))
            return &pe->landings[i].step;
    if (id.operation || id.thread >= pe->thread_limit) return NULL;
    const struct solo_actor *actor = solo_actor_in(execution, id.pe, id.thread);
    return isfinite(enabled_at(execution, actor)) ? &actor->next : NULL;
}

struct solo_step solo_step_as_now(const struct solo_execution *execution,
                                  const struct solo_step *step)
{
    struct solo_step now = *step;
    if (step->is_conditional) now.remote.effect = solo_effect_given(step, execution->load(step));
    return now;
}

struct listing {
    const struct solo_virtual_time *time;
    struct solo_options options;
    bool has_prompt_step;
    double first_timer, last_timer;
};

static void add(struct listing *listing, struct solo_option option, double due)
{
    const struct solo_virtual_time *time = listing->time;
    if (isinf(due)) return;
    if (due > time->now) {
        option.is_early = true;
        listing->first_timer = solo_least(listing->first_timer, due);
        /* A short sleep is late only because a polling loop has used the time up. */
        if (!time->loop_has_run_alone || due > time->now + SOLO_LONGEST_STALL)
            listing->last_timer = solo_most(listing->last_timer, due);
        if (due > time->calm_at + SOLO_LONGEST_STALL) return;
    }
    listing->has_prompt_step |= !option.is_early;
    listing->options.list[listing->options.count++] = option;
}

static void add_actor(struct listing *listing, const struct solo_execution *execution,
                      const struct solo_actor *actor)
{
    const struct solo_actor_wait *wait = &actor->wait;
    if (actor->polling == SOLO_IS_CUT_OFF || wait->is_bypassed)
        listing->has_prompt_step = listing->options.leaves_actor_out = true;
    else if (!actor->polling || (wait->state == SOLO_ACTOR_AWAITS_WRITE && wait->is_over))
        add(listing,
            (struct solo_option){&actor->next, actor->steps_taken,
                                 .is_early = wait->state == SOLO_ACTOR_MAY_LEAVE},
            enabled_at(execution, actor));
}

static struct listing list_all_but_pollers(const struct solo_execution *execution)
{
    struct listing listing = {execution->time, {execution->room}, .first_timer = INFINITY};
    for (int i = 0; i < execution->npes; i++) {
        const struct solo_scheduled_pe *pe = &execution->pes[i];
        for (unsigned n = 0; n < pe->landing_count; n++)
            if (pe->landings[n].is_free)
                add(&listing, (struct solo_option){&pe->landings[n].step}, 0);
        for (unsigned n = 0; n < pe->timer_limit; n++)
            if (pe->timers[n].is_armed)
                add(&listing, (struct solo_option){&pe->timers[n].step}, pe->timers[n].due);
        SOLO_EACH_ACTOR_BETWEEN(execution, actor, i, i + 1) add_actor(&listing, execution, actor);
    }
    return listing;
}

/* The next polling loop at this level, if one can go on before that time. */
static struct solo_options let_run_alone(const struct solo_execution *execution,
                                         struct solo_step_id last, enum solo_polling_level level,
                                         double before)
{
    const struct solo_actor *chosen = NULL;
    SOLO_EACH_ACTOR_IN(execution, actor)
    {
        if (actor->polling != level || !(enabled_at(execution, actor) < before)) continue;
        bool follows_last = solo_step_key(actor->id) > solo_step_key(last);
        if (follows_last || !chosen) chosen = actor;
        if (follows_last) break;
    }
    if (!chosen) return (struct solo_options){0};
    *execution->room = (struct solo_option){&chosen->next};
    return (struct solo_options){execution->room, 1,
                                 level == SOLO_HAS_YIELDED ? SOLO_ALONE_BRIEFLY : SOLO_ALONE_LONG};
}

static void forget_reads(struct solo_actor *actor)
{
    actor->unlisted_until = solo_max(actor->unlisted_until, actor->steps_taken);
    actor->read_count = 0;
    actor->has_futile_round = false;
}

struct solo_options solo_enabled_steps(const struct solo_execution *execution,
                                       struct solo_step_id last)
{
    struct solo_virtual_time *time = execution->time;
    struct listing listing = list_all_but_pollers(execution);
    if (!listing.has_prompt_step) {
        time->calm_at = time->now;
        time->loop_has_run_alone = false;
        /* What follows may be too late to be moved before those reads. */
        SOLO_EACH_ACTOR_IN(execution, actor) forget_reads(actor);
        if (listing.first_timer > time->now + SOLO_LONGEST_STALL) {
            struct solo_options poller =
                let_run_alone(execution, last, SOLO_HAS_YIELDED, listing.first_timer);
            if (poller.count) return poller;
        }
        if (isinf(listing.first_timer))
            return let_run_alone(execution, last, SOLO_HAS_RUN_ALONE, INFINITY);
        time->now = time->calm_at = listing.first_timer;
        listing = list_all_but_pollers(execution);
    }
    listing.options.leaves_timer_out = listing.last_timer > time->calm_at + SOLO_LONGEST_STALL;
    return listing.options;
}

static void list_read(struct solo_actor *actor, const struct solo_step *step)
{
    unsigned place = 0;
    while (place < actor->read_count &&
           !solo_footprints_are_equal(actor->reads[place].range, step->remote))
        place++;
    if (!solo_step_only_reads(step) || place == SOLO_MOST_READS) {
        forget_reads(actor);
        return;
    }
    actor->reads[place] = (struct solo_read){step->remote, actor->steps_taken};
    actor->read_count += place == actor->read_count;
}

/* A search reverses just these conflicts, so another run has the read come after the step. */
static void overwrite_reads(struct solo_actor *reader, const struct solo_step *step)
{
    for (const struct solo_read *read = reader->reads; read < reader->reads + reader->read_count;
         read++)
        if (solo_steps_conflict(&(struct solo_step){.remote = read->range}, step))
            reader->overwritten_until = solo_max(reader->overwritten_until, read->steps_taken);
    if (reader->has_futile_round && reader->overwritten_until > reader->futile_after)
        reader->polling = SOLO_IS_CUT_OFF;
}

void solo_apply_step(const struct solo_execution *execution, const struct solo_step *step,
                     uint32_t number)
{
    struct solo_virtual_time *time = execution->time;
    if (step->kind == SOLO_STEP_TIMER) {
        time->now = solo_most(time->now, execution->pes[step->id.pe].timers[step->id.part].due);
    } else if (step->kind != SOLO_STEP_LANDING) {
        struct solo_actor *actor = solo_actor_in(execution, step->id.pe, step->id.thread);
        if (actor->wait.state == SOLO_ACTOR_AWAITS_WRITE && !actor->wait.is_over)
            time->now = solo_most(time->now, actor->wait.wakes_at);
        time->now += TIME_OF_A_STEP;
        actor->running_alone = step->running_alone;
        actor->polling = SOLO_NOT_POLLING;
        actor->last_step = number;
        actor->steps_taken++;
        list_read(actor, step);
    }
    SOLO_EACH_ACTOR_IN(execution, reader) overwrite_reads(reader, step);
}

void solo_wake_pollers(const struct solo_execution *execution, const struct solo_actor *writer,
                       struct solo_footprint written, uint32_t number)
{
    SOLO_EACH_ACTOR_IN(execution, actor)
    {
        if (actor == writer || actor->polling == SOLO_IS_CUT_OFF) continue;
        for (unsigned i = 0; i < actor->look_count; i++) {
            if (!solo_footprints_overlap(written, actor->looks[i].range)) continue;
            /* A step that blocks may have been enabled by any other write as well. */
            if (actor->polling && actor->next.blocks) actor->next.asleep_until = number;
            else if (actor->polling && actor->wait.state == SOLO_ACTOR_READY)
                actor->wait.ended_by = number;
            actor->look_count = 0;
            actor->polling = SOLO_NOT_POLLING;
        }
    }
}

bool solo_end_futile_round(struct solo_actor *actor, uint64_t steps_taken)
{
    if (steps_taken < actor->unlisted_until) return false;
    actor->has_futile_round = true;
    actor->futile_after = steps_taken;
    actor->polling = actor->overwritten_until > steps_taken ? SOLO_IS_CUT_OFF : SOLO_HAS_YIELDED;
    return true;
}

void solo_await_change(struct solo_actor *actor, uint32_t number)
{
    /* That step is erased, so nothing can overwrite its read. */
    for (unsigned i = 0; i < actor->read_count; i++)
        if (actor->reads[i].steps_taken == actor->steps_taken) actor->reads[i].steps_taken = 0;
    actor->polling = SOLO_HAS_YIELDED;
    actor->next.blocks = true;
    actor->next.asleep_from = number;
    actor->next.asleep_until = UINT32_MAX;
}
