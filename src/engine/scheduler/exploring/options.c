/* The steps that an explored run can take next.
 *
 * Usually those are the operations that are free to land, the actors that wait for nothing, and the
 * timers that are not far off. If there are only timers, the clock jumps to the first. But before a
 * long jump, and before a livelock, those who poll get to run on in case they are counting.
 *
 * A member may leave a collective before all have entered, but a library may as well make it wait.
 * So that step is an option only beside others. A run that has no other is deadlocked. */
#include "engine/scheduler/exploring/options.h"

#include "engine/scheduler/exploring/record.h"
#include "engine/scheduler/timers.h"
#include "pe/report.h"
#include "sync/watch.h"

static bool word_holds(const struct solo_step *step)
{
    const void *word = solo_peer(solo_address_of(step->remote.start), step->remote.pe);
    return solo_compare(step->type, solo_watch_load(step->type, word, 0), step->cmp, step->operand);
}

/* From when on the actor can take its step, if nothing else happens. */
static double enabled_at(const struct solo_actor *actor)
{
    switch (actor->wait.state) {
    case SOLO_ACTOR_READY:
    case SOLO_ACTOR_MAY_LEAVE: return 0;
    case SOLO_ACTOR_AWAITS_WORD: return word_holds(&actor->next) ? 0 : INFINITY;
    case SOLO_ACTOR_AWAITS_NEED: return actor->wait.is_over ? 0 : INFINITY;
    case SOLO_ACTOR_AWAITS_WRITE: return actor->wait.is_over ? 0 : actor->wait.wakes_at;
    default: return INFINITY;
    }
}

const struct solo_step *solo_enabled_step(struct solo_step_id id)
{
    if (id.pe >= solo.npes) return NULL;
    const struct solo_scheduled_pe *pe = &solo_scheduler->pes[id.pe];
    if (id.operation == SOLO_TIMER_OPERATION)
        return id.part < pe->timer_limit && pe->timers[id.part].is_armed ? &pe->timers[id.part].step
                                                                         : NULL;
    for (unsigned i = 0; id.operation && i < pe->landing_count; i++)
        if (pe->landings[i].is_free && solo_same_step(pe->landings[i].step.id, id))
            return &pe->landings[i].step;
    if (id.operation || id.thread >= pe->thread_limit) return NULL;
    const struct solo_actor *actor = solo_scheduler_actor(solo_scheduler, id.pe, id.thread);
    return isfinite(enabled_at(actor)) ? &actor->next : NULL;
}

struct listing {
    struct solo_options options;
    bool has_prompt_step;
    double first_timer, last_timer;
};

static void add(struct listing *listing, const struct solo_step *step, uint64_t steps_taken,
                double time, bool is_optional)
{
    static struct solo_option *list;
    static size_t capacity;
    const struct solo_run *run = &solo_scheduler->run;
    if (isinf(time)) return;
    bool is_early = time > run->clock || is_optional;
    if (time > run->clock) {
        listing->first_timer = solo_least(listing->first_timer, time);
        /* A short sleep is late only because a polling loop has used the time up. */
        if (!run->loop_has_run_alone || time > run->clock + SOLO_LONGEST_STALL)
            listing->last_timer = solo_most(listing->last_timer, time);
        if (time > run->calm_at + SOLO_LONGEST_STALL) return;
    }
    listing->has_prompt_step |= !is_early;
    if (listing->options.count == capacity)
        list = solo_resize(list, (capacity = 2 * capacity + 64) * sizeof *list);
    listing->options.list = list;
    list[listing->options.count++] = (struct solo_option){step, steps_taken, is_early};
}

static struct listing list_all_but_pollers(void)
{
    struct listing listing = {.first_timer = INFINITY};
    for (int i = 0; i < solo.npes; i++) {
        const struct solo_scheduled_pe *pe = &solo_scheduler->pes[i];
        for (unsigned n = 0; n < pe->landing_count; n++)
            if (pe->landings[n].is_free) add(&listing, &pe->landings[n].step, 0, 0, false);
        for (unsigned n = 0; n < pe->timer_limit; n++)
            if (pe->timers[n].is_armed)
                add(&listing, &pe->timers[n].step, 0, pe->timers[n].due, false);
        SOLO_EACH_ACTOR_OF(actor, i, i + 1)
            if (!actor->polling ||
                (actor->wait.state == SOLO_ACTOR_AWAITS_WRITE && actor->wait.is_over))
                add(&listing, &actor->next, actor->steps_taken, enabled_at(actor),
                    actor->wait.state == SOLO_ACTOR_MAY_LEAVE);
    }
    return listing;
}

/* They take turns, starting after the thread that ran last. */
static const struct solo_actor *next_poller(enum solo_polling_level level, double before)
{
    uint64_t last = solo_step_key(solo_scheduler->run.strategy.last_thread);
    const struct solo_actor *first = NULL;
    SOLO_EACH_ACTOR(actor) {
        if (actor->polling != level || !(enabled_at(actor) < before)) continue;
        if (solo_step_key(actor->id) > last) return actor;
        if (!first) first = actor;
    }
    return first;
}

static struct solo_options only(const struct solo_actor *poller, enum solo_persistence persistence)
{
    static struct solo_option option;
    option = (struct solo_option){&poller->next};
    return (struct solo_options){&option, 1, persistence};
}

struct solo_options solo_list_options(void)
{
    struct solo_run *run = &solo_scheduler->run;
    struct listing listing = list_all_but_pollers();
    if (!listing.has_prompt_step) {
        run->calm_at = run->clock;
        run->loop_has_run_alone = false;
        bool timer_is_near = listing.first_timer <= run->clock + SOLO_LONGEST_STALL;
        const struct solo_actor *poller =
            timer_is_near ? NULL : next_poller(SOLO_POLLING, listing.first_timer);
        if (poller) return only(poller, SOLO_PERSISTS_BRIEFLY);
        if (isinf(listing.first_timer)) {
            poller = next_poller(SOLO_TIRED, INFINITY);
            return poller ? only(poller, SOLO_PERSISTS_LONG) : (struct solo_options){0};
        }
        run->clock = run->calm_at = listing.first_timer;
        listing = list_all_but_pollers();
    }
    if (listing.last_timer > run->calm_at + SOLO_LONGEST_STALL) solo.job->gaps[SOLO_GAP_TIMERS] = 1;
    return listing.options;
}
