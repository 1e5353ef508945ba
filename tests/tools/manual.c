/* The examples and the manual say what the product does. */
#include "support/shell.h"

SUITE(manual);
SCRIPT_TESTS(manual)

Test(manual, the_first_command_works)
{
    RUN(0, "\"$SOURCE/tools/run\" -np 4 \"$SOURCE/docs/examples/hello.c\"");
    SAYS("Hello from PE 0 of 4. My neighbour is PE 3.\n");
}

FOR_EACH_LINE(
    manual, examples_give_one_answer_and_are_clean,
    "printf '%s\\n' 'stencil:the centre is at 10.975016' 'histogram: 8 bits: 19686' "
    "'work_queue:17984 primes below 200000, up to 199999' 'sums:exact   12.090146129863427'")
{
    const char *answer = strchr(line->text, ':') + 1;
    RUN(0,
        "oshcc -O2 --races \"$SOURCE/docs/examples/%.*s.c\" -o example\n"
        "for how in 1 3 8 '5 --races --check=strict' '4 --chaos=1'; do oshrun -np $how ./example "
        "2>said | grep -F '%s'; ! grep -v 'chaos seed' said; done | uniq -c",
        (int)(answer - 1 - line->text), line->text, answer);
    EXPECT(strtol(last.output, NULL, 10) == 5 && times_said("\n") == 1);
}

Test(manual, a_rounded_sum_changes_with_the_pe_count)
{
    RUN(0, "oshcc \"$SOURCE/docs/examples/sums.c\" -o sums; for n in 1 3; do oshrun -np $n ./sums; "
           "done | sort -u");
    EXPECT(times_said("reduced") == 2 && times_said("exact") == 1);
}

Test(manual, links_lead_somewhere)
{
    RUN(0, "python3 \"$SOURCE/tests/support/links.py\" \"$SOURCE\"");
}

FOR_EACH_LINE(manual, commands_print_what_the_page_shows,
              "grep -l '^```console' README.md docs/*.md")
{
    only_with_all();
    RUN(0, "python3 \"$SOURCE/tests/support/transcripts.py\" \"$SOURCE/%s\"", line->text);
}

/* In each entry, lines marked "wrong" or "right" belong to one of the two programs alone. */
FOR_EACH_LINE(manual, each_kind_of_finding_has_a_wrong_and_a_right_example,
              "sed -n 's/^### //p' docs/findings.md")
{
    only_with_all();
    run_script_test("manual", solo_phrase("check_examples_of_finding %s", line->text).text);
}
