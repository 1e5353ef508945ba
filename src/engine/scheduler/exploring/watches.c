/* Waits, tests and locks under --explore and --replay. */
#include "engine/scheduler/exploring/watches.h"

#include "engine/engines.h"
#include "engine/scheduler/exploring/log.h"
#include "engine/scheduler/exploring/polling.h"
#include "engine/scheduler/exploring/steps.h"
#include "sync/watch.h"

/* This thread's present or last wait. */
static SOLO_THREAD_LOCAL struct {
    const struct solo_watch *watch; /* until the call returns */
    uint32_t first_step;
    bool will_hear_of_use;
} last;

static bool watch_holds(const void *watch) { return solo_watch_holds(watch); }

static void await_word(struct solo_actor *actor, enum solo_type type, int cmp, uint64_t operand)
{
    actor->wait.state = SOLO_ACTOR_AWAITS_WORD;
    actor->next.blocks = true;
    actor->next.type = (uint8_t)type;
    actor->next.cmp = (uint8_t)cmp;
    actor->next.operand = operand;
}

/* The wait for one of the watch's variables. */
static struct solo_watch element_of(const struct solo_watch *watch, size_t index)
{
    const struct solo_routine *routine = watch->call.routine;
    return (struct solo_watch){.call = watch->call,
                               .ivars = (const char *)watch->ivars + index * routine->size,
                               .count = 1,
                               .cmp = watch->cmp,
                               .value = watch->values
                                            ? solo_watch_load(routine->type, watch->values, index)
                                            : watch->value};
}

static struct solo_footprint footprint_of(const struct solo_watch *watch)
{
    return solo_footprint_of(watch->ivars, watch->count * watch->call.routine->size, solo.me,
                             SOLO_EFFECT_READ);
}

static void prepare_wait(struct solo_actor *actor, const struct solo_watch *element)
{
    const struct solo_routine *routine = element->call.routine;
    struct solo_step *step = solo_prepare_step(actor, &element->call, footprint_of(element));
    await_word(actor, routine->type, element->cmp, element->value);
    step->awaits_word = true;
    step->result_is_unused = last.watch->value_is_unused || element->cmp == SHMEM_CMP_EQ;
}

static void take_wait(struct solo_actor *actor, const struct solo_watch *element)
{
    solo_take_step(actor);
    struct solo_step *taken = solo_recorded_step(actor->last_step);
    if (taken) taken->seen = solo_watch_load(element->call.routine->type, element->ivars, 0);
}

static bool is_included(const struct solo_watch *watch, size_t index)
{
    return !watch->status || !watch->status[index];
}

/* Each variable has to hold at some time, and not all at once. */
static void wait_for_each(struct solo_actor *actor, struct solo_watch *watch)
{
    for (size_t i = 0; i < watch->count; i++) {
        if (!is_included(watch, i)) continue;
        struct solo_watch element = element_of(watch, i);
        prepare_wait(actor, &element);
        take_wait(actor, &element);
        solo_direct_watch(&element);
        watch->seen = element.seen;
    }
    watch->result = 1;
}

static bool is_satisfied(const struct solo_watch *watch, size_t index)
{
    struct solo_watch element = element_of(watch, index);
    return is_included(watch, index) && solo_watch_holds(&element);
}

static uint32_t count_those(bool (*is_one)(const struct solo_watch *, size_t),
                            const struct solo_watch *watch)
{
    uint32_t count = 0;
    for (size_t i = 0; i < watch->count; i++) count += is_one(watch, i);
    return count;
}

static void skip_to_next_satisfied(struct solo_watch *watch)
{
    do watch->result = watch->result + 1 < watch->count ? watch->result + 1 : 0;
    while (!is_satisfied(watch, watch->result));
}

static void choose_index(struct solo_actor *actor, struct solo_watch *watch)
{
    uint32_t skips = solo_choose(actor, SOLO_CHOICE_INDEX, count_those(is_satisfied, watch));
    while (skips--) skip_to_next_satisfied(watch);
}

/* The wait then conflicts with the writes of one word alone. */
static void wait_for_chosen(struct solo_actor *actor, struct solo_watch *watch)
{
    size_t index = 0;
    for (uint32_t skips = solo_choose_ahead(actor, count_those(is_included, watch));
         !is_included(watch, index) || skips--;)
        index++;
    struct solo_watch element = element_of(watch, index);
    prepare_wait(actor, &element);
    solo_give_need(actor, (struct solo_need){watch_holds, &element});
    actor->wait.any_need = (struct solo_need){watch_holds, watch};
    actor->wait.awaited = footprint_of(watch);
    actor->next.is_for_any = true;
    take_wait(actor, &element);
    solo_direct_watch(watch);
    uint32_t skips = 0;
    for (; solo_is_scheduled && watch->result != index; skips++) skip_to_next_satisfied(watch);
    solo_record_settled_choice(actor, count_those(is_satisfied, watch), skips);
}

static uint64_t question_of(const struct solo_watch *watch)
{
    uint64_t operands = watch->values ? (uintptr_t)watch->values : watch->value;
    return solo_mix(solo_mix(solo_mix(operands) + (uintptr_t)watch->status) + watch->count) +
           (uint64_t)watch->cmp;
}

static void choose_order(struct solo_actor *actor, struct solo_watch *watch)
{
    for (size_t i = 0; i + 1 < watch->result; i++) {
        size_t other = i + solo_choose(actor, SOLO_CHOICE_ORDER, (uint32_t)(watch->result - i));
        size_t index = watch->indices[other];
        watch->indices[other] = watch->indices[i];
        watch->indices[i] = index;
    }
}

void solo_explore_watch(struct solo_watch *watch)
{
    struct solo_actor *actor = solo_this_actor;
    const struct solo_routine *routine = watch->call.routine;
    watch->value_is_exact = true;
    watch->value_is_unused = !(routine->traits & SOLO_SIGNALS) || last.will_hear_of_use;
    last.will_hear_of_use = false;
    solo_prepare_step(actor, &watch->call, footprint_of(watch));
    bool chooses_ahead =
        routine->op == SOLO_ANY && !(routine->traits & SOLO_TESTS) &&
        solo_may_choose_awaited_word(solo_plan_premises(), count_those(is_included, watch));
    if (routine->traits & SOLO_TESTS) {
        actor->next.is_pure = true;
        solo_take_look(actor, footprint_of(watch), question_of(watch));
        solo_direct_watch(watch);
        if (routine->op == SOLO_SOME && watch->result) solo_polling_note_hidden_state();
    } else if (routine->op == SOLO_ONE || routine->op == SOLO_ALL || chooses_ahead) {
        last.watch = watch;
        last.first_step = actor->last_step + 1;
        (chooses_ahead ? wait_for_chosen : wait_for_each)(actor, watch);
    } else {
        actor->next.blocks = actor->next.is_for_any = true;
        solo_give_need(actor, (struct solo_need){watch_holds, watch});
        solo_take_step(actor);
        solo_direct_watch(watch);
    }
    if (routine->op == SOLO_ANY && watch->result != SIZE_MAX && !chooses_ahead)
        choose_index(actor, watch);
    if (routine->op == SOLO_SOME) choose_order(actor, watch);
    solo_log_watch(watch);
}

/* The detector has looked at the variables only now, after the last of the wait's steps. */
void solo_leave_watch(void)
{
    const struct solo_watch *watch = last.watch;
    const struct solo_actor *actor = solo_this_actor;
    last.watch = NULL;
    if (!watch || !solo_is_scheduled || !(solo_plan_premises() & SOLO_NO_DATA_RACE)) return;
    for (uint32_t number = last.first_step; number <= actor->last_step; number++) {
        struct solo_step *step = solo_recorded_step(number);
        if (!step || !step->awaits_word || !solo_same_step(step->id, actor->id)) continue;
        size_t index = (step->remote.start - footprint_of(watch).start) / watch->call.routine->size;
        step->learns_only_what_it_needs = index < 64 && watch->learnt_only_needed >> index & 1;
        /* It may have learnt from a write that came after this step, and so have missed a race. */
        if (!step->learns_only_what_it_needs &&
            step->seen != solo_watch_load(step->type, watch->ivars, index))
            solo_scheduler->run.false_premises |= SOLO_NO_DATA_RACE;
    }
}

void solo_watch_will_hear_of_use(void) { last.will_hear_of_use = true; }

void solo_watch_note_use(void)
{
    struct solo_step *step =
        solo_this_actor ? solo_recorded_step(solo_this_actor->last_step) : NULL;
    if (step && step->cmp != SHMEM_CMP_EQ) step->result_is_unused = false;
}

void solo_explore_locking(struct solo_locking *locking)
{
    struct solo_actor *actor = solo_this_actor;
    enum solo_operator op = locking->call.routine->op;
    struct solo_footprint word =
        solo_footprint_of(locking->lock, locking->call.routine->size, 0, SOLO_EFFECT_WRITE);
    solo_prepare_step(actor, &locking->call, word)->releases_lock = op == SOLO_CLEAR_LOCK;
    if (op == SOLO_SET_LOCK) await_word(actor, locking->call.routine->type, SHMEM_CMP_EQ, 0);
    if (op == SOLO_TEST_LOCK) {
        actor->next.type = locking->call.routine->type;
        actor->next.cmp = SHMEM_CMP_EQ;
        actor->next.is_conditional = actor->next.is_pure = true;
        solo_take_look(actor, word, 0);
    } else {
        solo_take_step(actor);
    }
    solo_direct_locking(locking);
    if (!solo_is_scheduled) return;
    if (!locking->was_busy) solo_announce_write(word);
    solo_log_locking(locking);
}
