/* A job's input and output. */
#include "both_loops.h"

BOTH_LOOPS_TEST(one_pe_reads_standard_input)
{
    static const char *const each_says = "sh -c 'echo $SHMEM_PE/$SHMEM_NPES:$(cat)' | sort | xargs";
    RUN(0, "echo x | oshrun -np 3 %s", each_says);
    PRINTS("0/3:x 1/3: 2/3:\n");
    RUN(0, "echo x | oshrun -np 3 --stdin 2 %s", each_says);
    PRINTS("0/3: 1/3: 2/3:x\n");
}

BOTH_LOOPS_TEST(lines_are_neither_torn_nor_lost)
{
    RUN(0, "oshrun -np 8 scenarios lines_in_pieces 2>&1 | sort | uniq -c | awk '{ print $1, "
           "length($2) }' | uniq -c | xargs");
    PRINTS("8 500 300\n");
    RUN(0, "oshrun -np 8 scenarios lines_in_pieces >out 2>err; sort -u out err | wc -l; wc -l "
           "<out; wc -l <err");
    PRINTS("8\n2000\n2000\n");
}

LAUNCHER_TEST(lines_keep_the_order_that_barriers_give_them)
{
    RUN(0, "oshrun -np 5 scenarios take_turns >out; seq 100 | cmp - out");
}

LAUNCHER_TEST(a_prompt_shows_before_its_answer)
{
    RUN(0, "touch out; { await grep -q 'Name? ' out; echo Ada; } | oshrun -np 2 scenarios prompt "
           ">out; cat out");
    PRINTS("Name? Hello, Ada\n");
}

/* PE 0 finishes its line only once PE 1 has seen its own pipe emptied. */
LAUNCHER_TEST(an_unfinished_line_does_not_leave_others_unread)
{
    RUN(0, "oshrun -np 2 scenarios dots_and_lines | tr -s .");
    PRINTS(".\n1\n2\n3\n");
}

LAUNCHER_TEST(binary_output_and_long_lines_pass_in_bounded_memory)
{
    RUN(0, "head -c 3000000 /dev/urandom >in; oshrun -np 2 cat <in | cmp - in");
    RUN(0, "oshrun -np 3 sh -c 'head -c 20000000 /dev/zero | tr \"\\0\" $SHMEM_PE; echo; grep "
           "VmHWM /proc/$PPID/status >peak' | { sleep 0.3; cat; } >out\n"
           "tr -s 012 <out | sort | xargs; wc -c <out; [[ $SANITIZED ]] || (($(tr -dc 0-9 <peak) < "
           "15000))");
    PRINTS("0 1 2\n60000003\n");
}

LAUNCHER_TEST(a_closed_pipe_ends_the_job_quietly)
{
    RUN(141, "oshrun -np 3 yes | head -1");
    PRINTS("y\n");
    RUN(1, "oshrun -np 2 yes >/dev/full");
    SAYS("No space left");
}

LAUNCHER_TEST(output_can_be_tagged_or_filed)
{
    RUN(0, "oshrun -np 2 --tag-output printf 'a\\nb' | sort | xargs");
    PRINTS("[0] a [0] b [1] a [1] b\n");
    RUN(0,
        "oshrun -np 2 --output-dir 'new/my logs' scenarios hello; cat new/my\\ logs/pe-{1,0}.log");
    PRINTS("PE 1 of 2\nPE 0 of 2\n");
}
