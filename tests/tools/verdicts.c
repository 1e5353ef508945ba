/* A clean verdict can be trusted: nothing is missed in silence, and nothing is invented. */
#include "support/shell.h"

#include <stdio.h>

SUITE(verdicts);

#define STANDALONE "\"$SOURCE\"/tests/programs/standalone/"
#define LAST_LINE " 2>&1 | tail -1"

static void expect_clean(void)
{
    LACKS("error: ");
    LACKS("warning: ");
}

FOR_EACH_LINE(verdicts, hold, "ls tests/verdicts/*.c")
{
    char pes[8], build[64], run[64], kind[32];
    RUN(0, "head -1 \"$SOURCE/%s\"", line->text);
    cr_assert(sscanf(last.output, "/* pes: %7[^;]; build: %63[^;]; run: %63[^;]; expect: %31s", pes,
                     build, run, kind) == 4);
    if (strcmp(run, "-") == 0) *run = '\0';
    if (strcmp(kind, "clean") != 0) {
        shell("oshrun -np %s %s %s.wrong", pes, run, built_case(line->text).text);
        if (strcmp(kind, "finding") != 0) SAYS(solo_phrase(": %s: ", kind).text);
        EXPECT(times_said("warning: ") + times_said("error: ") > 0);
        SAYS("/* BUG */");
    }
    RUN(0, "oshrun -np %s %s %s.fixed", pes, run, built_case(line->text).text);
    expect_clean();
    EXPECT(times_said("not everything") == times_said("only library calls"));
}

SCRIPT_TESTS(verdicts)

/* Each line is a case, how grave its finding is, and some of its words. Given an argument, it is
 * right. */
FOR_EACH_LINE(verdicts, name_each_hazard_and_pass_its_fix, "hazards --list")
{
    char name[64], severity[16], words[128];
    cr_assert(sscanf(line->text, "%63s %15s %127[^\n]", name, severity, words) == 3);
    RUN(strcmp(severity, "error") == 0 ? 70 : 0, "oshrun -np 2 --races hazards %s", name);
    SAYS(solo_phrase(": %s: ", severity).text);
    SAYS(words);
    RUN(0, "oshrun -np 2 --races hazards %s fixed", name);
    LACKS(strstr(name, "polled") ? "error: " : "warning: ");
}

FOR_EACH_LINE(verdicts, agree_with_the_oracle_on_generated_programs, "seq 4")
{
    only_with_all();
    RUN(0, "TEST_SEED=${TEST_SEED:-0}%s oshrun -np 4 --races probed generated 1000", line->text);
    LACKS("raises the limit");
}

Test(verdicts, right_programs_pass_strict_checking)
{
    RUN(0, "for name in psync_freed_by_flags memory_written_from_afar; do for level in "
           "--check{,=strict}; do oshrun -np 2 $level scenarios $name; done; done");
    PRINTS("");
}

Test(verdicts, strict_checking_sees_one_unwritten_word)
{
    RUN(70, "oshrun -np 2 --check=strict scenarios one_word_unwritten");
    SAYS("error: uninitialized:");
}

Test(verdicts, local_statics_order_threads)
{
    RUN(0, "oshc++ --races " STANDALONE "local_static.cpp -o once; oshrun -np 2 --races ./once");
    PRINTS("");
}

Test(verdicts, lost_history_is_announced_with_its_setting)
{
    RUN(0, "oshrun -np 2 --races scenarios wide_history");
    LACKS("SHMEM_RACES_MEMORY");
    RUN(75, "SHMEM_RACES_MEMORY=4M oshrun -np 2 --races --check-json found scenarios wide_history");
    SAYS("accesses were left out of the search for races (SHMEM_RACES_MEMORY raises the limit)");
    const json_t *gap = json_array_get(json_object_get(read_json("found"), "unchecked"), 1);
    EXPECT(strcmp(text_at(gap, "what"), "race-history") == 0 &&
           strcmp(text_at(gap, "setting"), "SHMEM_RACES_MEMORY") == 0);
}

Test(verdicts, an_old_operation_is_judged_or_said_to_be_taken_on_trust)
{
    RUN(70, "oshrun -np 2 --races scenarios old_put incomplete");
    RUN(75, "SHMEM_RACES_MEMORY=4M oshrun -np 2 --races scenarios old_put incomplete");
    SAYS("taken on trust");
    RUN(0, "oshrun -np 2 --races scenarios old_put");
    LACKS("taken on trust");
}

Test(verdicts, every_racy_line_is_reported_or_counted)
{
    RUN(0, "{ echo '#include <shmem.h>'; echo 'long a[1000]; int main(void) { shmem_init();'; seq "
           "-f 'shmem_long_p(&a[%%g], 1, 0);' 0 999; "
           "echo 'shmem_finalize(); }'; } >many.c; oshcc --races many.c -o many");
    RUN(70, "oshrun -np 2 --races ./many");
    EXPECT(times_said("error: race:") == 1000);
    RUN(70, "SHMEM_MAX_FINDINGS=10 oshrun -np 2 --races ./many" LAST_LINE);
    SAYS("more findings were not shown (SHMEM_MAX_FINDINGS raises the limit)");
}

Test(verdicts, oshcc_names_every_function_that_has_a_hook)
{
    RUN(0, "diff <(oshcc --races --showme:link | grep -oP 'wrap=\\K\\w+' | sort) <(nm "
           "\"$BUILD/libsoloshmem-races.a\" | grep -oP ' T __wrap_\\K\\w+' | sort)");
}

Test(verdicts, a_hint_offers_a_fence_only_where_one_would_do)
{
    RUN(70, "oshrun -np 3 --races memory_model a_fence_orders_only_one_target");
    SAYS("must call shmem_quiet after it");
    RUN(70, "oshrun -np 3 --races memory_model a_signal_covers_only_its_own_data");
    SAYS("must call shmem_fence or shmem_quiet");
}

Test(verdicts, races_fit_under_an_address_limit)
{
    skip_if_sanitized();
    RUN(70, "ulimit -v 2000000; oshrun -np 3 --races memory_model a_fence_orders_only_one_target");
    SAYS("error: race:");
}

Test(verdicts, a_full_table_of_contexts_speaks_up)
{
    RUN(0, "oshrun -np 1 scenarios too_many_contexts");
    SAYS("65534 contexts");
}

/* Counted and not timed: four times the work must take well under sixteen times the instructions.
 */
FOR_EACH_LINE(verdicts, checking_is_not_quadratic, "printf '%s\\n' many_locks growing_block")
{
    only_with_all();
    long counts[2];
    skip_if_sanitized();
    for (int i = 0; i < 2; i++) {
        RUN(0,
            "SHMEM_CHECK=1 valgrind -q --tool=callgrind --callgrind-out-file=counts scenarios %s "
            "%d; sed -n 's/^totals: //p' counts",
            line->text, 1500 << 2 * i);
        counts[i] = strtol(last.output, NULL, 10);
    }
    cr_assert(counts[0] > 0 && counts[1] < 6 * counts[0], "%ld and then %ld instructions",
              counts[0], counts[1]);
}

Test(verdicts, a_long_line_stays_utf8_in_json)
{
    RUN(70, "{ echo '#include <shmem.h>'; printf 'int main(void) { shmem_quiet(); } // '; printf "
            "'\u00e9%%.0s' {1..200}; echo; } >long.c\n"
            "oshcc -g long.c -o long; oshrun -np 1 --check-json found ./long");
    const char *code =
        text_at(json_array_get(json_object_get(read_json("found"), "findings"), 0), "code");
    EXPECT(strstr(code, "\u00e9\u00e9") && !strchr(code, '?'));
}

Test(verdicts, a_new_observer_is_one_file_and_one_line)
{
    RUN(0, "COUNT_CALLS=1 oshrun -np 3 probed counted");
}
