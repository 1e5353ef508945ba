/* Chooses the next step of a run. */
#include "engine/scheduler/choosing.h"

#include "pe/report.h"

#define EACH_PLAYER(player)                                \
    for (struct solo_player *player = solo_stage->players; \
         player < solo_stage->players + solo.npes; player++)

/* The steps that are possible now. */
static const struct solo_step **options;
static size_t option_count;

static uint64_t draw(void)
{
    return solo_mix(solo_mix(solo_stage->plan.seed) + solo_stage->run.random++);
}

static bool can_go_on(const struct solo_player *player)
{
    return player->state == SOLO_READY ||
           (player->state == SOLO_CONDITIONAL && solo_player_word_holds(player));
}

static bool is_yielding(const struct solo_player *player)
{
    return player->polling || player->next.kind == SOLO_STEP_STALL;
}

static void list_options(void)
{
    if (!options)
        options = solo_resize(NULL, (size_t)solo.npes * (1 + SOLO_MOST_LANDINGS) * sizeof(void *));
    option_count = 0;
    EACH_PLAYER(player)
    {
        for (unsigned i = 0; i < player->landing_count; i++)
            options[option_count++] = &player->landings[i];
        if (can_go_on(player) && !is_yielding(player)) options[option_count++] = &player->next;
    }
    /* Those that poll or compute take turns, once nothing else can happen. */
    for (int i = 0; i < solo.npes && !option_count; i++) {
        struct solo_player *player =
            &solo_stage->players[(solo_stage->run.last_pe + 1 + i) % solo.npes];
        if (can_go_on(player) && player->polling != SOLO_EXHAUSTED)
            options[option_count++] = &player->next;
    }
}

bool solo_script_is_binding(void)
{
    return solo_stage->run.script_position < solo_stage->plan.script_length;
}

bool solo_script_expects_stall(void)
{
    for (uint32_t i = solo_stage->run.script_position; i < solo_stage->plan.script_length; i++)
        if (solo_step_identity(&solo_stage->script[i]) == (uint64_t)solo.me << 32)
            return solo_stage->script[i].kind == SOLO_STEP_STALL;
    return false;
}

static const struct solo_step *step_for(const struct solo_step *wanted)
{
    const struct solo_player *player = &solo_stage->players[wanted->pe];
    for (unsigned i = 0; i < player->landing_count; i++)
        if (player->landings[i].operation == wanted->operation) return &player->landings[i];
    return !wanted->operation && can_go_on(player) &&
                   !(solo_stage->plan.is_loose && player->polling)
               ? &player->next
               : NULL;
}

static const struct solo_step *follow_script(void)
{
    struct solo_run *run = &solo_stage->run;
    while (solo_script_is_binding()) {
        const struct solo_step *wanted = &solo_stage->script[run->script_position],
                               *step = step_for(wanted);
        /* A search's last step is one that it has only seen listed. */
        bool is_exact = step && (!wanted->routine || (step->routine == wanted->routine &&
                                                      step->footprint.pe == wanted->footprint.pe));
        if (!is_exact && !solo_stage->plan.is_loose) {
            run->unexpected = step ? *step : solo_stage->players[wanted->pe].next;
            solo_stage_end(solo_stage, SOLO_DIVERGED, 0);
            return NULL;
        }
        run->script_position++;
        run->persists = wanted->persists;
        if (step) return step;
    }
    return NULL;
}

static void drop_sleeping_options(void)
{
    size_t kept = 0;
    for (size_t i = 0; i < option_count; i++) {
        bool is_asleep = false;
        for (uint32_t j = 0; j < solo_stage->plan.sleeper_count; j++)
            is_asleep |=
                solo_step_identity(&solo_stage->sleepers[j]) == solo_step_identity(options[i]);
        if (!is_asleep) options[kept++] = options[i];
    }
    option_count = kept;
}

static void wake_sleepers(const struct solo_step *step)
{
    uint32_t *count = &solo_stage->plan.sleeper_count;
    for (uint32_t i = *count; i--;)
        if (solo_steps_conflict(&solo_stage->sleepers[i], step))
            solo_stage->sleepers[i] = solo_stage->sleepers[--*count];
}

/* Operations land at once and in order, and a PE runs for as long as it can. */
static uint64_t plain_score(const struct solo_step *step)
{
    bool is_same_pe = step->pe == solo_stage->run.last_pe;
    return step->operation ? UINT64_MAX - step->operation
           : is_same_pe    ? 2 * (uint64_t)SOLO_MAX_PES
                           : (uint64_t)(SOLO_MAX_PES - step->pe);
}

static uint64_t score(const struct solo_step *step, enum solo_strategy strategy)
{
    const struct solo_player *player = &solo_stage->players[step->pe];
    uint64_t seed = solo_mix(solo_stage->plan.seed),
             fixed = solo_mix(seed + solo_step_identity(step));
    /* In a quarter of the runs operations land at once, and in a quarter as late as they can. */
    if (strategy != SOLO_PLAINLY && step->operation && seed >> 62 < 2)
        return seed >> 62 ? fixed | ~(uint64_t)UINT16_MAX : (uint16_t)fixed;
    switch (strategy) {
    case SOLO_UNIFORMLY: return draw();
    case SOLO_STICKILY:
        return !step->operation && step->pe == solo_stage->run.last_pe && draw() % (2 + seed % 14)
                   ? ~(uint64_t)UINT32_MAX
                   : draw();
    case SOLO_BY_PRIORITY: return !step->operation && player->priority ? player->priority : fixed;
    case SOLO_BY_STEP_PRIORITY:
        return step->operation ? fixed : solo_mix(fixed + player->steps_taken);
    default: return plain_score(step);
    }
}

static const struct solo_step *follow_strategy(void)
{
    enum { LONG_TURN = 200, FAIR_AFTER = 2000 };
    const struct solo_plan *plan = &solo_stage->plan;
    struct solo_run *run = &solo_stage->run;
    enum solo_strategy strategy = plan->strategy;
    /* Priorities change at a few points (Burckhardt and others, ASPLOS 2010). */
    bool is_change_point = run->steps_in_a_row % LONG_TURN == LONG_TURN - 1;
    for (uint64_t i = 0; i <= solo_mix(plan->seed + 1) % 5; i++)
        is_change_point |=
            solo_mix(solo_mix(plan->seed + 2) + i) % (plan->usual_steps + 1) == run->step_count;
    if (is_change_point)
        solo_stage->players[run->last_pe].priority = UINT32_MAX - (run->step_count & INT32_MAX);
    /* A loop that writes as it waits ends only if the others get their turns. */
    if (run->step_count > FAIR_AFTER + 4 * (uint64_t)plan->usual_steps) strategy = SOLO_STICKILY;
    const struct solo_step *best = NULL;
    uint64_t best_score = 0;
    for (size_t i = 0; i < option_count; i++) {
        uint64_t points = score(options[i], strategy);
        if (!best || points > best_score) best = options[i], best_score = points;
    }
    run->persists = best && !best->operation && solo_stage->players[best->pe].polling;
    return best;
}

static void record(const struct solo_step *step, uint32_t first_option)
{
    struct solo_run *run = &solo_stage->run;
    if (run->step_count < SOLO_MOST_STEPS) {
        solo_stage->steps[run->step_count] = *step;
        solo_stage->steps[run->step_count].persists = run->persists;
        solo_stage->steps[run->step_count].first_option = first_option;
    }
    run->step_count++;
    run->order = step->operation;
    if (step->kind != SOLO_STEP_STALL)
        run->fingerprint = solo_mix(run->fingerprint ^ step->routine) + step->footprint.start +
                           (uint64_t)step->footprint.pe;
    if (step->operation) return;
    run->steps_in_a_row = run->last_pe == step->pe ? run->steps_in_a_row + 1 : 0;
    run->last_pe = step->pe;
    solo_stage->players[step->pe].steps_taken++;
}

static void report_livelock(void)
{
    struct solo_finding finding = {.kind = SOLO_LIVELOCK};
    EACH_PLAYER(player)
    {
        if (player->state == SOLO_GONE) continue;
        const char *routine = solo_stage_name(solo_stage->routine_names, player->next.routine);
        if (player->polling && !finding.line_count)
            solo_finding_add(
                &finding, player->next.site,
                "every PE that can go on is polling, and nothing that it reads can change");
        if (player->polling)
            solo_finding_add(&finding, player->next.site, "PE %d polls here, with %s",
                             player->next.pe, routine);
    }
    solo_stage->run.status = SOLO_STATUS_MISTAKE;
    if (solo_config.scheduling == SOLO_SEARCHING)
        solo_stage_end(solo_stage, SOLO_LIVELOCKED, SOLO_STATUS_MISTAKE);
    else solo_report_fatal(&finding);
}

static int conclude(void)
{
    bool is_polled = false, is_awaited = false;
    /* A plain store through shmem_ptr tells nobody, so those that wait look once more. */
    if (solo_stage->run.last_look != solo_stage->run.step_count + 1) {
        solo_stage->run.last_look = solo_stage->run.step_count + 1;
        EACH_PLAYER(player) player->must_look = player->state == SOLO_HELD;
        return solo_choose_step();
    }
    EACH_PLAYER(player)
    {
        is_polled |= player->state != SOLO_GONE && player->polling;
        is_awaited |= player->state != SOLO_GONE;
    }
    if (is_polled) report_livelock();
    else if (is_awaited) solo_stage_end(solo_stage, SOLO_DEADLOCKED, SOLO_STATUS_MISTAKE);
    return -1;
}

int solo_choose_step(void)
{
    struct solo_run *run = &solo_stage->run;
    const struct solo_plan *plan = &solo_stage->plan;
    if (run->ending) return -1;
    /* What happens inside a collective is no choice: nobody can see it. */
    run->order = 0;
    EACH_PLAYER(player)
    if ((run->only_look = player->must_look) || solo_player_was_notified(player))
        return (int)(player - solo_stage->players);
    list_options();
    uint32_t first_option = run->option_count;
    if (plan->most_steps &&
        (run->step_count >= plan->most_steps || first_option + option_count > SOLO_MOST_OPTIONS)) {
        solo_stage_end(solo_stage, SOLO_TOO_LONG, 0);
        return -1;
    }
    if (!option_count && (!solo_script_is_binding() || run->last_look != run->step_count + 1))
        return conclude();
    for (size_t i = 0; plan->lists_options && i < option_count; i++)
        solo_stage->options[run->option_count++] = solo_step_identity(options[i]);
    const struct solo_step *step = follow_script();
    if (run->ending) return -1;
    if (!step && !option_count) return conclude();
    if (!step) {
        drop_sleeping_options();
        if (!(step = follow_strategy())) {
            solo_stage_end(solo_stage, SOLO_REDUNDANT, 0);
            return -1;
        }
    }
    if (!solo_script_is_binding()) wake_sleepers(step);
    record(step, first_option);
    return step->pe;
}
