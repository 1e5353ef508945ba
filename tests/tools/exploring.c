/* --explore and --replay. */
#include "support/shell.h"

#include <stdio.h>

SUITE(exploring);

#define BANK                                                           \
    "oshcc -g \"$SOURCE/tests/rare/fence-two-targets.c\" -o bank; cp " \
    "\"$SOURCE/tests/schedules/version-1.schedule\" s; "
#define OUTCOMES "python3 -B \"$SOURCE/tests/support/outcomes.py\" outcomes"
#define QUICKLY "export ASAN_OPTIONS=detect_leaks=0; "

FOR_EACH_LINE(exploring, finds_and_replays_each_rare_bug, "ls tests/rare/*.c")
{
    char pes[8], ending[16];
    RUN(0,
        "for how in wrong fixed; do ln -s \"$BUILD/tests/%s.$how\" $how; done; head -1 "
        "\"$SOURCE/%s\"",
        built_case(line->text).text, line->text);
    cr_assert(sscanf(last.output, "/* pes: %7[^;]; ends: %15s", pes, ending) == 2);
    int status = strcmp(ending, "wrong") == 0 ? 42 : 70;
    RUN(status, QUICKLY "oshrun -np %s --explore=1000000 ./wrong", pes);
    SAYS(status == 42 ? "status 42" : solo_phrase("error: %s:", ending).text);
    SAYS(solo_phrase("%s:", basename(line->text)).text);
    RUN(0, QUICKLY "for i in 1 2 3; do status_of oshrun --replay wrong.schedule ./wrong 2>&1 | "
                   "grep -E '^  PE|^status' | xargs -0 echo >$i; done; cmp 1 2; cmp 1 3; cat 1");
    SAYS(solo_phrase("status %d", status).text);
    RUN(0, QUICKLY "oshrun -np %s --explore=100 ./fixed", pes);
    PRINTS("oshrun: no failure in 100 schedules (seed 0)\n");
    RUN(status,
        QUICKLY "oshrun --replay \"$SOURCE/tests/schedules/$(basename %s .c).schedule\" ./wrong",
        line->text);
    LACKS("left its schedule");
}

FOR_EACH_LINE(exploring, finds_each_hard_bug_and_passes_its_fix, "ls tests/hard/*.c")
{
    only_with_all();
    char pes[8];
    struct solo_phrase program = built_case(line->text);
    if (strstr(line->text, "late-1m") || strstr(line->text, "progress-engine")) only_with_all();
    RUN(0, "head -1 \"$SOURCE/%s\"", line->text);
    cr_assert(sscanf(last.output, "/* pes: %7[^;]", pes) == 1);
    const char *tool = strstr(last.output, "--races") ? "--races" : "";
    int status = *tool && !strstr(line->text, "fence-after") ? 70 : 42;
    RUN(status, QUICKLY "oshrun -np %s %s --explore --schedule s %s.wrong", pes, tool,
        program.text);
    RUN(status, QUICKLY "oshrun --replay s %s.wrong", program.text);
    LACKS("left its schedule");
    shell(QUICKLY "oshrun -np %s %s --explore=all --explore-time 1 %s.wrong", pes, tool,
          program.text);
    EXPECT(last.status == status || last.status == 75);
    RUN(0, QUICKLY "oshrun -np %s %s --explore=30 %s.fixed", pes, tool, program.text);
    shell(QUICKLY "oshrun -np %s %s --explore=all --explore-time 0.5 %s.fixed", pes, tool,
          program.text);
    EXPECT(last.status == 0 || last.status == 75);
}

FOR_EACH_LINE(exploring, covers_race_free_programs_at_once,
              "printf '%s\\n' '4 halo' '8 ring' '8 dissemination' '4 puts' '4 adds' '4 "
              "counted-adds' '4 steps'")
{
    if (strstr(line->text, "steps")) only_with_all();
    RUN(0, QUICKLY "oshrun -np %c --races --explore=all race_free %s", *line->text, line->text + 2);
    SAYS("every schedule was covered");
    EXPECT(strtol(last.output + strlen("oshrun: no failure in "), NULL, 10) < 50);
}

/* Each line is how the programs are built, and the first and last of their seeds. Seeds 38, 48 and
 * 52 take many seconds, so each is in a line of its own. */
FOR_EACH_LINE(exploring, a_complete_search_agrees_with_brute_force,
              "printf '%s\\n' {plain,races}' '{'0 5','6 30','31 40','41 50','51 60'}")
{
    only_with_all();
    skip_if_sanitized();
    RUN(0, "python3 -B \"$SOURCE/tests/models/brute_force.py\" %s", line->text);
}

FOR_EACH_LINE(exploring, no_random_schedule_contradicts_a_proof, "seq 0 50 250")
{
    long first = strtol(line->text, NULL, 10);
    if (first) only_with_all();
    skip_if_sanitized();
    RUN(0, "python3 -B \"$SOURCE/tests/models/contradictions.py\" %ld %ld", first, first + 49);
}

SCRIPT_TESTS(exploring)

SUITE(set_up);
SCRIPT_TESTS(set_up)

FOR_EACH_LINE(exploring, gives_every_outcome_that_is_allowed_and_no_other,
              "printf '%s\\n' '2 message_passing none=00 01 10 11' '2 message_passing fence=00 01 "
              "11' '2 message_passing quiet=00 01 11' "
              "'3 message_passing fence=00 01 10 11' '3 message_passing quiet=00 01 11' '2 "
              "message_passing_to_a_load none=0 1' "
              "'2 message_passing_to_a_load fence=1' '2 store_buffering none=00 01 10 11' '2 "
              "store_buffering fence=00 01 10 11' "
              "'2 store_buffering quiet=01 10 11' '2 counted_tries -=000 001 011 111'")
{
    only_with_all();
    const char *outcomes = strchr(line->text, '=') + 1;
    RUN(0, QUICKLY "oshrun -np %c --explore=all litmus %.*s 9>outcomes", *line->text,
        (int)(outcomes - line->text - 3), line->text + 2);
    SAYS("every schedule was covered");
    RUN(0, OUTCOMES " | xargs echo -n");
    PRINTS(outcomes);
    /* A complete search knows the rules too, so only a random one shows that the PEs keep them. */
    RUN(0,
        QUICKLY "oshrun -np %c --explore=200 litmus %.*s 2>said 9>outcomes; " OUTCOMES
                " | xargs echo -n",
        *line->text, (int)(outcomes - line->text - 3), line->text + 2);
    PRINTS(outcomes);
}

FOR_EACH_LINE(exploring, reduction_loses_no_outcome, "seq 8")
{
    only_with_all();
    skip_if_sanitized();
    RUN(0,
        "export TEST_SEED=${TEST_SEED:-0}%s; for how in all unreduced; do oshrun -np 2 "
        "--explore=$how litmus generated_litmus 9>outcomes; " OUTCOMES
        " >$how; done; diff all unreduced",
        line->text);
    EXPECT(times_said("every schedule was covered") == 2);
}

FOR_EACH_LINE(exploring, leaves_conforming_programs_clean,
              "conforming --list | sed -n 's/ any//p' | xargs -n 3")
{
    only_with_all();
    RUN(0,
        QUICKLY
        "for name in %s; do echo $name; oshrun -np 3 --explore=4 --check conforming $name; done",
        line->text);
    LACKS("not deterministic");
}

FOR_EACH_LINE(
    exploring, copes_with_each_way_of_polling,
    "printf '%s\\n' test fetch get any sleep yield counter volatile quiet nonblocking resending")
{
    only_with_all();
    RUN(0, QUICKLY "oshrun -np 2 --explore=8 scenarios ping_pong %s", line->text);
    PRINTS("oshrun: no failure in 8 schedules (seed 0)\n");
    if (!strchr("tgavqnr", *line->text)) return;
    RUN(70, QUICKLY "oshrun -np 2 --explore scenarios await_in_vain %s", line->text);
    SAYS(*line->text == 'a' ? "error: deadlock:" : "error: livelock:");
}

Test(exploring, a_poller_may_give_up_and_a_pe_may_vanish)
{
    RUN(75, QUICKLY "oshrun -np 2 --explore=all scenarios give_up_polling");
    SAYS("failed looks above 8");
    RUN(0, QUICKLY "oshrun -np 2 --explore=4 scenarios exit_at_once");
}

Test(exploring, every_run_gets_the_input_and_one_shows_its_output)
{
    RUN(9, QUICKLY "echo hello | oshrun -np 3 --explore --schedule kept scenarios echo_and_race");
    EXPECT(times_said("read hello") == 1);
    SAYS("oshrun --replay kept -np 3 scenarios echo_and_race\n");
    RUN(0, QUICKLY "mkfifo silent; oshrun -np 2 --explore=3 scenarios ping_pong test <>silent");
}

Test(exploring, says_what_it_cannot_do)
{
    RUN(0, QUICKLY "oshrun -np 2 --explore=8 scenarios depend_on_the_time");
    SAYS("not deterministic by itself");
    RUN(70, "oshrun -np 2 --explore scenarios start_many_threads");
    SAYS("more than 64 threads");
    LACKS("found a failure");
    LACKS("--replay");
    RUN(2, "oshrun -np 2 --explore true");
    SAYS("did not call shmem_init");
    RUN(2, "oshrun -np 2 --explore --repeat 3 scenarios hello");
    RUN(124, "oshrun -np 2 --explore --timeout 0.3 scenarios compute_for_ever");
    RUN(75, "oshrun -np 2 --check --explore-time 0.3 scenarios compute_for_ever");
    SAYS("stopped by --explore-time");
}

Test(exploring, combines_with_the_checkers)
{
    RUN(70, "oshrun -np 3 --explore --races --nodes 3 --check-json found memory_model "
            "a_fence_orders_only_one_target");
    EXPECT(times_said("error: race:") == 1 &&
           json_array_size(json_object_get(read_json("found"), "findings")) == 1);
    RUN(70, "oshrun --replay memory_model.schedule memory_model a_fence_orders_only_one_target");
    SAYS("error: race:");
}

Test(exploring, a_stored_schedule_replays_under_other_tools)
{
    RUN(42, BANK "oshrun -np 4 --replay s --report report.html ./bank");
    SAYS("PE 0 adds 30 to 'balance' on PE 1 (in flight)");
    RUN(42, "{ printf '\\xef\\xbb\\xbf# the deposit is late\\n\\n'; sed 's/$/ \\r/' s; } >typed; "
            "oshrun --replay typed ./bank");
    RUN(42, "oshcc -g -fsanitize=address \"$SOURCE/tests/rare/fence-two-targets.c\" -o bank; "
            "oshrun --replay s ./bank");
    skip_if_sanitized();
    only_with_all();
    RUN(42, BANK "printf 'run\\nquit\\n' | oshrun --replay s --gdb 3 ./bank");
}

Test(exploring, a_replay_notices_another_path_and_a_bad_file)
{
    RUN(0, BANK "oshcc -DFIXED \"$SOURCE/tests/rare/fence-two-targets.c\" -o fixed; oshrun "
                "--replay s ./fixed");
    SAYS("left its schedule at step 2 of 9");
    RUN(2, "oshrun -np 3 --replay s ./bank");
    SAYS("a schedule for 4 PEs");
    RUN(2, "oshrun --replay bank ./bank");
    SAYS("is not a schedule");
    RUN(2, "head -9 s >cut; oshrun --replay cut ./bank");
    SAYS("cut short");
    RUN(2, "sed 8d s >lost; oshrun --replay lost ./bank");
    SAYS("added or lost");
    RUN(2, "sed 's/^3 runs/4 runs/' s >wrong; oshrun --replay wrong ./bank");
    SAYS("wrong:13: the schedule is damaged");
    RUN(2, "sed '1s/1/4/' s >later; oshrun --replay later ./bank");
    SAYS("version 4");
}

Test(exploring, unit_tests_explore_one_by_one_or_all)
{
    RUN(1, QUICKLY "oshcc -g \"$SOURCE/tests/programs/standalone/explored_tests.c\" -lcriterion -o "
                   "unit; ./unit >said 2>&1");
    RUN(1, QUICKLY "grep FAIL said; eval \"$(grep -o '[^ ]*oshrun --replay.*' said)\"");
    EXPECT(times_said("[FAIL]") == 1);
    SAYS("assertion failed on PE 0");
    RUN(1, QUICKLY "oshrun -np 1 --explore=200 ./unit");
    EXPECT(times_said("[FAIL]") == 2 && times_said("oshrun --replay") == 2);
}
