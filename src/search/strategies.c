/* The ways of picking the next step. Each option gets a score, and the highest is taken. */
#include "search/strategies.h"

enum {
    /* A loop that writes as it waits ends only if the others get their turns. This is longer than
     * nearly any stretch of honest work between two waits, and takes about a millisecond. */
    LONGEST_TURN = 2000,
    /* Bugs that need more changes of priority than this are very rare (Burckhardt and others). */
    MOST_CHANGE_POINTS = 5,
    /* A loop that runs alone may cost milliseconds. */
    MOST_RUNS_ALONE = 4,
    /* A loop that gives up usually shows in the first such runs, so later ones are rarer. */
    EAGER_RUNS = 128,
};

/* The rank decides first, and the points within a rank. */
enum rank { HELD, EARLY_TIMER, LATE_LANDING, USUAL, SAME_THREAD, PROMPT_LANDING };
enum { POINT_BITS = 60 };

static uint64_t score(enum rank rank, uint64_t points)
{
    return (uint64_t)rank << POINT_BITS | (points & (((uint64_t)1 << POINT_BITS) - 1));
}

static uint64_t draw(const struct solo_strategy *strategy, struct solo_strategy_state *state)
{
    return solo_mix(solo_mix(strategy->seed) + state->draws++);
}

/* One of the traits of a run, which stay the same throughout it. */
static uint64_t trait(uint64_t seed, uint64_t which) { return solo_mix(solo_mix(seed) ^ which); }

struct solo_strategy solo_strategy_for_run(uint64_t seed, uint64_t run, uint32_t usual_steps,
                                           const solo_site *sites, size_t site_count)
{
    static const enum solo_landing_habit habits[] = {SOLO_LAND_AT_ONCE, SOLO_LAND_LATE,
                                                     SOLO_LAND_ANY_TIME, SOLO_LAND_ANY_TIME};
    if (!run) return (struct solo_strategy){.kind = SOLO_PLAINLY};
    seed = solo_mix(solo_mix(seed) + run);
    /* None of the strategies is best for all bugs, so they take turns. */
    struct solo_strategy strategy = {
        .kind = 1 + run % (SOLO_STRATEGY_KINDS - 1),
        .landings = habits[trait(seed, 1) % SOLO_COUNT(habits)],
        .seed = seed,
        .usual_steps = usual_steps,
        .varies_choices = trait(seed, 2) % 4 != 0,
        .lets_loops_run_alone = trait(seed, 3) % (run < EAGER_RUNS ? 8 : 32) == 0,
        .fires_timers_early = trait(seed, 4) % 2 == 0,
        .extra_looks = trait(seed, 5) % 8 == 0 ? 1 + (unsigned)(trait(seed, 6) % 128) : 0,
    };
    /* A missing fence or quiet shows when one line's operations are late, and all others prompt. */
    if (site_count && run % 3 == 0) {
        strategy.landings = SOLO_LAND_AT_ONCE;
        strategy.hold = (struct solo_hold){sites[run / 3 % site_count], 0, UINT32_MAX};
    }
    return strategy;
}

static uint32_t *demotion_of(struct solo_strategy_state *state, struct solo_step_id id)
{
    return &state->demoted_at[(id.pe + 31U * id.thread) % SOLO_COUNT(state->demoted_at)];
}

static bool is_held(const struct solo_hold *hold, const struct solo_step *step)
{
    return hold->site && step->kind == SOLO_STEP_LANDING && step->site == hold->site &&
           step->id.operation >= hold->first_operation &&
           step->id.operation <= hold->last_operation;
}

static bool has_run_too_long(const struct solo_strategy_state *state)
{
    return state->steps_in_a_row >= LONGEST_TURN;
}

static uint64_t plain_score(const struct solo_strategy *strategy,
                            const struct solo_strategy_state *state,
                            const struct solo_option *option)
{
    struct solo_step_id id = option->step->id;
    uint64_t position = (uint64_t)id.pe << 8 | id.thread;
    if (option->step->kind == SOLO_STEP_LANDING) return score(PROMPT_LANDING, ~solo_step_key(id));
    if (has_run_too_long(state)) {
        uint64_t last = (uint64_t)state->last_thread.pe << 8 | state->last_thread.thread;
        uint32_t distance_round = (uint32_t)(position - last - (id.operation ? 0 : 1));
        return score(USUAL, ~(uint64_t)distance_round);
    }
    if (option->is_early) return score(EARLY_TIMER, ~position);
    if (solo_same_thread(id, state->last_thread)) return score(SAME_THREAD, id.operation);
    return score(USUAL, strategy->prefers_high_pes ? position : ~position);
}

static uint64_t random_score(const struct solo_strategy *strategy,
                             struct solo_strategy_state *state, const struct solo_option *option)
{
    const struct solo_step *step = option->step;
    bool lands = step->kind == SOLO_STEP_LANDING;
    uint64_t fixed = solo_mix(solo_mix(strategy->seed) + solo_step_key(step->id));
    if (lands && strategy->landings == SOLO_LAND_AT_ONCE) return score(PROMPT_LANDING, fixed);
    /* Priorities starve, so a run that has grown unusually long is made fair. */
    if (state->step_count > LONGEST_TURN + 4 * (uint64_t)strategy->usual_steps)
        return score(USUAL, draw(strategy, state));
    if (lands && strategy->landings == SOLO_LAND_LATE) return score(LATE_LANDING, fixed);
    if (option->is_early && !strategy->fires_timers_early) return score(EARLY_TIMER, fixed);
    switch (strategy->kind) {
    case SOLO_STICKILY: {
        uint64_t mean_turn = 2 + trait(strategy->seed, 7) % 14;
        bool stays = !lands && solo_same_thread(step->id, state->last_thread) &&
                     draw(strategy, state) % mean_turn != 0;
        return score(stays ? SAME_THREAD : USUAL, draw(strategy, state));
    }
    case SOLO_BY_PRIORITY: {
        uint32_t demoted_at = lands ? 0 : *demotion_of(state, step->id);
        return score(USUAL, demoted_at ? UINT32_MAX - demoted_at : fixed);
    }
    case SOLO_BY_STEP_PRIORITY:
        return score(USUAL, lands ? fixed : solo_mix(fixed + option->steps_taken));
    default: return score(USUAL, draw(strategy, state));
    }
}

static bool is_change_point(const struct solo_strategy *strategy,
                            const struct solo_strategy_state *state)
{
    enum { LONG_TURN = LONGEST_TURN / 10, FIRST_TRAIT = 100 };
    uint64_t count = 1 + trait(strategy->seed, 8) % MOST_CHANGE_POINTS;
    for (uint64_t i = 0; i < count; i++)
        if (trait(strategy->seed, FIRST_TRAIT + i) % (strategy->usual_steps + 1) ==
            state->step_count)
            return true;
    return state->steps_in_a_row % LONG_TURN == LONG_TURN - 1;
}

size_t solo_strategy_pick(const struct solo_strategy *strategy, struct solo_strategy_state *state,
                          const struct solo_option *options, size_t count)
{
    SOLO_ASSERT(count > 0);
    if (strategy->kind == SOLO_BY_PRIORITY && is_change_point(strategy, state))
        *demotion_of(state, state->last_thread) = (uint32_t)state->step_count + 1;
    bool must_be_fair = has_run_too_long(state) ||
                        state->step_count > LONGEST_TURN + 8 * (uint64_t)strategy->usual_steps;
    size_t best = 0;
    uint64_t best_score = 0;
    for (size_t i = 0; i < count; i++) {
        const struct solo_step *step = options[i].step;
        uint64_t its_score =
            is_held(&strategy->hold, step) && !must_be_fair ? score(HELD, ~solo_step_key(step->id))
            : strategy->kind == SOLO_PLAINLY ? plain_score(strategy, state, &options[i])
                                             : random_score(strategy, state, &options[i]);
        if (i > 0 && its_score <= best_score) continue;
        best = i;
        best_score = its_score;
    }
    return best;
}

void solo_strategy_note_step(struct solo_strategy_state *state, const struct solo_step *step)
{
    state->step_count++;
    if (step->kind == SOLO_STEP_LANDING) return;
    bool goes_on = solo_same_thread(step->id, state->last_thread) && step->kind != SOLO_STEP_TIMER;
    state->steps_in_a_row = goes_on ? state->steps_in_a_row + 1 : 0;
    state->last_thread = step->id;
}

void solo_strategy_end_turn(struct solo_strategy_state *state)
{
    state->steps_in_a_row = LONGEST_TURN;
}

uint32_t solo_strategy_choose(const struct solo_strategy *strategy,
                              struct solo_strategy_state *state, enum solo_choice_kind kind,
                              uint32_t count)
{
    if (kind != SOLO_CHOICE_RUN_ALONE)
        return strategy->varies_choices ? (uint32_t)(draw(strategy, state) % count) : 0;
    if (!strategy->lets_loops_run_alone || state->runs_alone == MOST_RUNS_ALONE) return 0;
    /* The odds differ from run to run, so that late loops get their chance too. */
    uint64_t odds = (uint64_t)1 << trait(strategy->seed, 9) % 3 * 2;
    bool runs_alone = draw(strategy, state) % odds == 0;
    state->runs_alone += runs_alone;
    return runs_alone;
}
