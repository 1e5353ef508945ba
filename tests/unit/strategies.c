/* How a random search picks its steps, with no job. */
#include "search/strategies.h"

#include <criterion/criterion.h>

enum { THREADS = 3, STEPS = 6 };

/* The order in which three threads that are always ready take their steps, as digits. */
static unsigned order_in_run(uint64_t seed, uint64_t run)
{
    struct solo_strategy strategy = solo_strategy_for_run(seed, run, STEPS, NULL, 0);
    struct solo_strategy_state state = {0};
    struct solo_step steps[THREADS] = {{.id.pe = 0}, {.id.pe = 1}, {.id.pe = 2}};
    struct solo_option options[THREADS] = {{&steps[0]}, {&steps[1]}, {&steps[2]}};
    unsigned order = 0;
    for (int i = 0; i < STEPS; i++) {
        size_t picked = solo_strategy_pick(&strategy, &state, options, THREADS);
        cr_assert_lt(picked, THREADS);
        options[picked].steps_taken++;
        solo_strategy_note_step(&state, &steps[picked]);
        order = order * THREADS + (unsigned)picked;
    }
    return order;
}

Test(strategies, a_seed_decides_every_run)
{
    unsigned differences = 0;
    for (uint64_t run = 0; run < 100; run++) {
        cr_assert_eq(order_in_run(7, run), order_in_run(7, run));
        differences += order_in_run(7, run) != order_in_run(8, run);
    }
    cr_assert_gt(differences, 50);
}

Test(strategies, every_order_comes_up)
{
    bool has_come[THREADS * THREADS * THREADS * THREADS * THREADS * THREADS] = {0};
    for (uint64_t run = 0; run < 100000; run++) has_come[order_in_run(0, run)] = true;
    for (size_t order = 0; order < sizeof has_come; order++)
        cr_assert(has_come[order], "%zu", order);
}
