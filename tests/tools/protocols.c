/* The concurrent protocols: their rare paths, their fences, and their models. */
#include "support/shell.h"

SUITE(protocols);

Test(protocols, sleepers_are_woken_and_not_just_timed_out)
{
    RUN(0, "oshrun -np 2 scenarios sleepers_are_woken");
}
Test(protocols, a_sleeper_is_not_woken_for_each_write)
{
    RUN(0, "oshrun -np 2 scenarios counting_up_rings_seldom");
}

Test(protocols, tickets_wrap_round)
{
    RUN(0, "for n in 2 4; do oshrun -np $n --timeout 60 scenarios tickets_wrap_round; done");
}

Test(protocols, stragglers_miss_nothing)
{
    RUN(0, "for n in 2 7; do for name in stragglers_hear_every_broadcast "
           "a_straggler_finds_its_active_set; do oshrun -np $n scenarios $name; done; done");
}

Test(protocols, hold_in_the_c11_memory_model)
{
    only_with_all();
    skip_if_sanitized();
    RUN(0, "g++ -std=c++14 -w -I\"$SOURCE/src\" "
           "\"$SOURCE/tests/models/protocols.cpp\" -o models; ./models");
    EXPECT(times_said("iterations: ") == 12);
}
