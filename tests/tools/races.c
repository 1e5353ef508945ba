/* --races, --chaos and --nodes. */
#include "support/shell.h"

SUITE(races);
SUITE(chaos);
SCRIPT_TESTS(races)

FOR_EACH_LINE(races, random_programs_are_judged_as_they_were_built, "seq 0 9")
{
    only_with_all();
    for (int unit = 0; unit < 10; unit++) {
        const char *chaos = unit == 9 ? "--chaos=1" : "";
        RUN(0, "oshrun -np %d --races %s random_races %s%d whole", 2 + unit % 4, chaos, line->text,
            unit);
        LACKS(": race:");
        RUN(70, "oshrun -np %d --races %s random_races %s%d broken", 2 + unit % 4, chaos,
            line->text, unit);
        SAYS("error: race:");
    }
}

/* Each case is racy as it stands, and right when it is given an argument. */
FOR_EACH_LINE(races, each_rule_of_the_memory_model_is_held, "memory_model --list | cut -d' ' -f1")
{
    RUN(70, "oshrun -np 3 --races memory_model %s", line->text);
    SAYS("error: race:");
    EXPECT(times_said("/* RACE */") >= 2);
    RUN(0, "oshrun -np 3 --races --check=strict memory_model %s fixed", line->text);
}

Test(races, an_ordinary_build_is_checked_between_library_calls)
{
    RUN(70, "oshcc -g \"$SOURCE\"/tests/mistakes/race-lost-update*.c -o plain; oshrun -np 4 "
            "--races ./plain");
    SAYS("error: race:");
    SAYS("build with oshcc --races");
}

Test(races, a_flag_set_by_a_put_synchronises_with_a_warning)
{
    RUN(0, "oshrun -np 3 --races scenarios flag_by_put");
    EXPECT(times_said("warning: race:") == 1);
}

Test(races, memory_stops_growing)
{
    only_with_all();
    skip_if_sanitized();
    RUN(0, "SHMEM_RACES_MEMORY=32M oshrun -np 2 --races scenarios long_run");
    LACKS("SHMEM_RACES_MEMORY");
}

FOR_EACH_LINE(chaos, surprises_a_hopeful_program_within_ten_seeds,
              "printf '%s\\n' {sync,atomic,fetch}_without_quiet fence_on_another_context "
              "malloc_taken_for_zeroed sum_in_team_order")
{
    RUN(0, "oshrun -np 4 scenarios %s", line->text);
    EXPECT(times_said("as hoped") == 4);
    RUN(0, "oshrun -np 4 --repeat 10 scenarios %s", line->text);
    SAYS("surprised");
}

FOR_EACH_LINE(chaos, gives_a_wrong_result_and_the_command_for_it,
              "ls tests/mistakes/race-*{fence,quiet,reused,barrier}.c")
{
    RUN(42, "oshcc -O2 \"$SOURCE/%s\" -o wrong; oshrun -np 4 --repeat 10 ./wrong", line->text);
    SAYS("Repeat it with:\n  oshrun --chaos=");
    SAYS(" -np 4 ./wrong\n");
}

Test(chaos, held_operations_land_without_further_calls)
{
    RUN(0, "oshrun -np 3 --repeat 10 scenarios put_then_silence");
}

Test(chaos, a_printed_seed_repeats_the_choices)
{
    RUN(0, "oshrun -np 2 --chaos scenarios print_choices >first 2>seed; seed=$(tr -dc 0-9 <seed)\n"
           "oshrun -np 2 --chaos=$seed scenarios print_choices | cmp - first");
    RUN(1, "cmp <(oshrun -np 2 --chaos=1 scenarios print_choices) <(oshrun -np 2 --chaos=2 "
           "scenarios print_choices)");
}

Test(chaos, nodes_divide_the_job_into_blocks)
{
    RUN(0, "oshrun -np 5 --nodes 2 --races --chaos=1 scenarios hosts 2>/dev/null | sort");
    PRINTS("0 xxx.. 0+3\n1 xxx.. 0+3\n2 xxx.. 0+3\n3 ...xx 3+2\n4 ...xx 3+2\n");
}
