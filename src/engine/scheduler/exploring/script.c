/* Follows a schedule, as far as the program allows.
 *
 * The program may have been fixed since, or the schedule may be a guess made while shrinking. So a
 * step that cannot be taken is passed over, and a step that the script does not know is fitted in.
 * The first such place is noted for the launcher. */
#include "engine/scheduler/exploring/script.h"

#include "engine/scheduler/exploring/record.h"

/* Steps that may be fitted in at one place. It is enough for a quiet to land all that is pending,
 * or for ten seconds of computing. */
enum { MOST_RETRIES = SOLO_PENDING_CAPACITY + 32 };

static struct solo_run *run(void) { return &solo_scheduler->run; }

static const struct solo_script_step *wanted_step(void)
{
    uint32_t position = run()->script_position;
    return position < solo_scheduler->plan.script_length ? &solo_record()->script[position] : NULL;
}

static void advance(void)
{
    run()->script_position++;
    run()->script_retries = 0;
}

bool solo_script_choice(enum solo_choice_kind kind, uint32_t *taken)
{
    const struct solo_script_step *wanted = wanted_step();
    if (!wanted) return false;
    if (wanted->kind != SOLO_STEP_CHOICE || wanted->routine != kind) return true;
    *taken = wanted->taken;
    advance();
    return true;
}

static bool matches(const struct solo_step *step, const struct solo_script_step *wanted)
{
    if (step->kind == SOLO_STEP_STALL) return wanted->kind == SOLO_STEP_STALL;
    return step->routine == wanted->routine && solo_script_step_of(step).target == wanted->target;
}

static const struct solo_actor *actor_of(struct solo_step_id id)
{
    if (id.pe >= solo.npes || id.thread >= solo_scheduler->pes[id.pe].thread_limit) return NULL;
    return solo_scheduler_actor(solo_scheduler, id.pe, id.thread);
}

static void note_leaving(const struct solo_step *instead)
{
    if (run()->left_script_at) return;
    run()->left_script_at = run()->script_position + 1;
    run()->unexpected = instead ? *instead : (struct solo_step){0};
}

static const struct solo_step *first_free_landing(int pe)
{
    const struct solo_scheduled_pe *its = &solo_scheduler->pes[pe];
    for (unsigned i = 0; i < its->landing_count; i++)
        if (its->landings[i].is_free) return &its->landings[i].step;
    return NULL;
}

/* The clock has interrupted a computation that ran to its end in the recorded run. */
static const struct solo_step *unrecorded_stall(const struct solo_script_step *wanted)
{
    const struct solo_actor *last = actor_of(run()->strategy.last_thread);
    if (!last || last->next.kind != SOLO_STEP_STALL || last->next.remote.end ||
        last->wait.state != SOLO_ACTOR_READY)
        return NULL;
    const struct solo_script_step *end = solo_record()->script + solo_scheduler->plan.script_length;
    while (wanted < end && !solo_same_step(wanted->id, last->id)) wanted++;
    return wanted < end && wanted->kind != SOLO_STEP_STALL ? &last->next : NULL;
}

/* A step that leads to the wanted one, though the script does not have it. */
static const struct solo_step *detour(const struct solo_script_step *wanted)
{
    const struct solo_actor *actor = actor_of(wanted->id);
    if (!actor || wanted->kind == SOLO_STEP_TIMER) return NULL;
    const struct solo_step *own = solo_enabled_step(&solo_execution, actor->id);
    if (own && own->kind == SOLO_STEP_STALL && !wanted->id.operation) return own;
    bool is_issued = wanted->id.operation && wanted->id.operation <= actor->operation_count;
    if (is_issued) {
        /* It has landed already, or a fence keeps it behind another. */
        const struct solo_scheduled_pe *pe = &solo_scheduler->pes[wanted->id.pe];
        for (unsigned i = 0; i < pe->landing_count; i++)
            if (solo_same_step(pe->landings[i].step.id, wanted->id))
                return first_free_landing(wanted->id.pe);
        return NULL;
    }
    if (actor->next.kind != SOLO_STEP_QUIET || actor->wait.state == SOLO_ACTOR_UNUSED) return NULL;
    return own ? own : first_free_landing(wanted->id.pe);
}

/* Whether the thread is already at a step that the script has a little later. */
static bool is_past(const struct solo_script_step *wanted)
{
    enum { OWN_STEPS_AHEAD = 4, STEPS_AHEAD = 4096 };
    const struct solo_actor *actor = actor_of(wanted->id);
    if (!actor || wanted->id.operation || matches(&actor->next, wanted)) return false;
    size_t left =
        solo_min(solo_scheduler->plan.script_length - run()->script_position, STEPS_AHEAD);
    for (size_t i = 1, own = 0; i < left && own < OWN_STEPS_AHEAD; i++) {
        if (!solo_same_step(wanted[i].id, wanted->id) || wanted[i].kind == SOLO_STEP_CHOICE)
            continue;
        if (matches(&actor->next, &wanted[i])) return true;
        own++;
    }
    return false;
}

/* A schedule may name a whole operation that now lands in parts. */
static const struct solo_step *next_part(const struct solo_script_step *wanted, bool *is_last)
{
    const struct solo_step *first = NULL;
    unsigned count = 0;
    if (wanted->kind != SOLO_STEP_LANDING || wanted->id.part || !actor_of(wanted->id)) return NULL;
    const struct solo_scheduled_pe *pe = &solo_scheduler->pes[wanted->id.pe];
    for (const struct solo_landing *each = pe->landings; each < pe->landings + pe->landing_count;
         each++) {
        struct solo_step_id id = each->step.id;
        if (id.operation != wanted->id.operation || id.thread != wanted->id.thread) continue;
        count++;
        if (!first && each->is_free) first = &each->step;
    }
    *is_last = count == 1;
    return first;
}

const struct solo_step *solo_follow_script(struct solo_options *options)
{
    for (const struct solo_script_step *wanted; (wanted = wanted_step()); advance()) {
        if (wanted->kind == SOLO_STEP_CHOICE) continue;
        bool may_retry = run()->script_retries++ < MOST_RETRIES;
        const struct solo_step *step = may_retry ? unrecorded_stall(wanted) : NULL;
        if (step) {
            options->running_alone = SOLO_TAKES_TURNS;
            return step;
        }
        bool is_last = true;
        step = next_part(wanted, &is_last);
        if (!step) step = solo_enabled_step(&solo_execution, wanted->id);
        if (step && matches(step, wanted)) {
            options->running_alone = wanted->running_alone;
            if (is_last) advance();
            return step;
        }
        if (wanted->kind == SOLO_STEP_STALL) continue;
        const struct solo_step *extra = may_retry ? detour(wanted) : NULL;
        const struct solo_actor *actor = actor_of(wanted->id);
        if (!extra || extra->kind != SOLO_STEP_STALL)
            note_leaving(step                                      ? step
                         : actor && !matches(&actor->next, wanted) ? &actor->next
                                                                   : NULL);
        if ((!extra && !step) || is_past(wanted)) continue;
        options->running_alone = SOLO_TAKES_TURNS;
        if (extra) return extra;
        advance();
        return step;
    }
    return NULL;
}
