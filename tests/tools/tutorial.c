/* The lessons, and grading. */
#include "support/shell.h"

SUITE(tutorial);

SCRIPT_TESTS(tutorial)

#define LEARN "\"$SOURCE/tools/learn\" "
#define LESSON(number) "lesson=$(echo \"$SOURCE\"/docs/tutorial/" number "*); "

FOR_EACH_LINE(tutorial, lessons_hold_together, "ls -d docs/tutorial/[0-9]*")
{
    only_with_all();
    RUN(0, "python3 \"$SOURCE/tests/support/lesson.py\" \"$SOURCE/%s\"", line->text);
}

Test(tutorial, one_run_repeats_for_a_file_outside_the_lesson)
{
    only_with_all();
    RUN(70, LESSON("05") "cp $lesson/starter.c 'my answer.c'; command=$(" LEARN
                         "5 'my answer.c' | tail -1 || true); [[ $command == *' -- -np 2 '* ]]; "
                         "eval \"$command\"");
    SAYS("my answer.c:15: error: deadlock");
}

Test(tutorial, near_misses_fail)
{
    only_with_all();
    RUN(1,
        LESSON(
            "06") "sed 's/shmem_long_sum_reduce.*/total = 500500;/' $lesson/solution.c >a.c; " LEARN
                  "06 a.c");
    RUN(1,
        LESSON("03") "sed '/shmem_fence/d; /expect(/d' $lesson/solution.c >a.c; " LEARN "03 a.c");
    SAYS("error: race");
    RUN(1, LESSON("13") "sed 's/shmem_long_get(\\(.*\\)/shmem_long_get_nbi(\\1 shmem_quiet();/' "
                        "$lesson/starter.c >a.c; " LEARN "13 a.c");
    SAYS("nothing is computed between a get and its quiet");
}

#define OWN_LESSON                                                                         \
    "mkdir count; for part in c:check.c ini:lesson.ini; do sed -n "                        \
    "\"/^\\`\\`\\`${part%%:*}$/,/^\\`\\`\\`$/p\" "                                         \
    "\"$SOURCE/docs/teaching.md\" | sed '1d; $d' >count/${part#*:}; done; echo '# Count' " \
    ">count/README.md\n"                                                                   \
    "echo '#include \"expect.h\"\nint main(void) { static long total; shmem_init(); "      \
    "shmem_long_atomic_add(&total, 2, 0); shmem_finalize(); }' >count/starter.c\n"

Test(tutorial, a_teacher_adds_a_lesson_as_a_folder)
{
    only_with_all();
    RUN(1, OWN_LESSON LEARN "count");
    SAYS("total does not count every PE");
    RUN(0, "sed -i 's/, 2, 0/, 1, 0/' count.c; sed -i '1s/^/\\xef\\xbb\\xbf/; s/$/\\r/; s/2 4/\"2, "
           "4\"/; s/^.calls/[Calls/' count/lesson.ini; " LEARN "count");
    SAYS("Right with 2, 4 PEs, under 200 schedules");
    RUN(2, "printf '[lesson]\\npe = 2' >count/lesson.ini; " LEARN "count");
    SAYS("lesson.ini: \"pe\" is not a key of [lesson]");
    RUN(2, "printf '[trials]\\nodd = --explode' >count/lesson.ini; " LEARN "count");
    SAYS("unknown option --explode");
    RUN(2, "rm count/lesson.ini; " LEARN "count --grade count --csv count/starter.c");
    SAYS("cannot go to count/starter.c");
}
