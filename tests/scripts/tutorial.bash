# shellcheck shell=bash
# Grades that a course can rely on.
learn=$SOURCE/tools/learn
lessons=$SOURCE/docs/tutorial

verdicts() { query grades.json "' '.join(r['file'] + ':' + r['verdict'] for r in it['results'])"; }

# The lesson that the manual builds, with its solution.
own_lesson() {
    mkdir count
    echo '# Count' >count/README.md
    # shellcheck disable=SC2016
    sed -n '/^```c$/,/^```$/p' "$SOURCE/docs/teaching.md" | sed '1d; $d' >count/check.c
    cat >count/solution.c <<'END'
#include <shmem_expect.h>
long total;
int main(int count, char **arguments)
{
    char word[20] = "";
    shmem_init();
    if (shmem_my_pe() == 0 && scanf("%19s", word) == 1) printf("%s %s\n", word, arguments[count - 1]);
    shmem_long_atomic_add(&total, 1, 0);
    shmem_finalize();
}
END
}

slow_test_what_an_answer_prints_or_quotes_decides_nothing() {
    mkdir class
    sed 's/shmem_finalize();/{ int unused; printf("error: none so far %d\\n", 1L); } &/' \
        "$lessons"/06*/solution.c >class/quotes.c
    sed 's/^int main/long calls(void) { static long total; return ++total; }\n&/
        $a long more(void) { static long total; return ++total; }' "$lessons"/06*/solution.c >class/shadows.c
    sed 's/shmem_finalize();/& return 4;/' class/quotes.c >class/wrong.c
    expect 1 "$learn" 06 --grade class --json grades.json
    equal "$(verdicts)" 'quotes.c:pass shadows.c:pass wrong.c:fail'
    equal "$(query grades.json "it['results'][2]['reason']")" 'It exited with status 4.'
}

slow_test_the_halo_lesson_judges_the_result() {
    sed 's/static double cells\[BLOCK + 2\],/static double/
        s/shmem_init();/& double *cells = shmem_calloc(BLOCK + 2, sizeof(double));/' "$lessons"/10*/solution.c >heap.c
    expect 0 "$learn" 10 heap.c
    sed 's/\bcells\b/temperatures/g' "$lessons"/10*/solution.c >renamed.c
    expect 0 "$learn" 10 renamed.c
    sed 's/STEPS = 10/STEPS = 9/' heap.c >short.c
    expect 1 "$learn" 10 short.c
    sed 's/\btotal\b/sum/g' "$lessons"/06*/solution.c >renamed.c
    expect 1 "$learn" 06 renamed.c
    says 'It ran without a fault'
}

slow_test_every_entry_gets_a_row() {
    mkdir -p class/{empty,cxx,parts} elsewhere
    cp "$lessons"/05*/solution.c elsewhere/a.c
    ln -s ../elsewhere class/linked
    touch class/cxx/a.cpp
    sed 's/int main/int answer/' elsewhere/a.c >class/parts/answer.c
    echo 'int answer(void); int main(void) { return answer(); }' >class/parts/main.c
    echo '#error x;=1+1;y' >class/formula.c
    expect 1 "$learn" 05 --grade class --json grades.json --csv grades.csv
    equal "$(verdicts)" 'cxx:fail empty:fail formula.c:fail linked/a.c:pass parts:pass'
    says '2 of 5 passed'
    grep -qF "x;'=1+1;y" grades.csv
    grep -qF '"file","verdict","reason","repeat",' grades.csv
}

slow_test_a_teachers_mistake_is_a_usage_error() {
    own_lesson
    mkdir class
    cp count/solution.c class/ada.c
    printf '[trials]\nodd = --explore=many\n' >count/lesson.ini
    expect 2 "$learn" count --grade class
    says "That is in 'odd'"
    printf '[calls]\na lock = _lock\n' >count/lesson.ini
    expect 2 "$learn" count --grade class
    says 'own solution.c fails'
    mv count/lesson.ini count/lesson.ini.txt
    expect 2 "$learn" count --grade class
    says 'lesson.ini.txt'
    echo 'latency = 1 us' >count/ours.network
    printf '[trials]\nours = --network ours.network\n' >count/lesson.ini
    expect 0 "$learn" count --grade class
}

slow_test_points_arguments_input_output_and_budgets() {
    own_lesson
    echo hello >count/input.txt
    printf 'hello 2\r\n' >count/output-2.txt
    printf '%s\n' '[lesson]' 'pes = 2' 'args = -n {pes}' 'input = input.txt' 'output = output-{pes}.txt' \
        '[budgets]' 'quick = 20 ms on ethernet-10g' \
        '[points]' 'builds = 1' 'under the checkers = 4' 'output = 2' 'quick = 0.5' >count/lesson.ini
    mkdir class
    cp count/solution.c class/ada.c
    sed 's/%s %s/%s, %s/' count/solution.c >class/bo.c
    sed 's/shmem_finalize/for (int i = 0; i < 5000; i++) shmem_barrier_all(); &/' count/solution.c >class/cy.c
    sed 's/&total, 1/\&total, 2/' count/solution.c >class/di.c
    expect 1 "$learn" count --grade class --json grades.json
    equal "$(query grades.json "[r['points'] for r in it['results']]")" '[7.5, 5.5, 7.0, 1.0]'
    expect 1 "$learn" count class/bo.c --gradescope results.json
    equal "$(query results.json "it['score'], [t['name'] for t in it['tests'] if t['status'] == 'failed']")" "5.5 ['output']"
}

slow_test_jobs_end_with_the_grader() {
    local signal grader
    mkdir class
    printf '%s\n' '#include <stdio.h>' '#include <unistd.h>' \
        "int main(void) { FILE *f = fopen(\"$PWD/pids\", \"a\"); fprintf(f, \"%d\\n\", getpid()); fclose(f); pause(); }" >class/a.c
    for signal in HUP KILL; do
        rm -f pids
        TMPDIR=$PWD "$learn" 05 --grade class >said 2>&1 &
        grader=$!
        await has_lines 2 pids
        kill -$signal $grader
        await all_in_state Z pids
    done
}

test_a_starter_builds_anywhere_with_plain_oshcc() {
    cp "$lessons"/01*/starter.c mine.c
    expect 0 oshcc mine.c
}

# Lesson 5's solution, with a statement before its shmem_finalize.
spoilt_by() { sed "s/shmem_finalize();/$1 &/; 1i #include <stdlib.h>" "$lessons"/05*/solution.c; }

slow_test_a_class_is_graded_within_limits_and_each_failure_repeats() {
    local words commands command
    mkdir -p class/bo
    cp "$lessons"/05*/solution.c class/ada.c
    cp "$lessons"/05*/starter.c class/bo
    spoilt_by 'for (;;);' >class/spins.c
    spoilt_by 'for (;;) puts("more");' >class/shouts.c
    spoilt_by 'if (!malloc(1 << 29)) return 9;' >class/hoards.c
    spoilt_by 'shmem_finalize(); _Exit(0);' >class/leaves.c
    echo '#include "/dev/zero"' >class/endless.c
    echo '(' >$'class/=1+1\e "it\'s".c'
    touch class/notes.txt
    expect 1 "$learn" 05 --grade class --time-limit 5 --memory-limit 400 --csv grades.csv --json grades.json
    for words in 'no sandbox' 'It is not a .c file' '1 of 9 passed' 'starter.c:15: error: deadlock' \
        'It took more than 5 s' 'It printed more than 1024 KiB' 'exited with status 9' \
        "as far as the lesson's check"; do
        says "$words"
    done
    lacks $'\e'
    equal "$(grep -c "^\"'=1+1" grades.csv)" 1
    mapfile -t commands < <(query grades.json "chr(10).join(r['repeat'] for r in it['results'] if r['repeat'])")
    equal ${#commands[@]} 7
    for command in "${commands[@]}"; do expect 1 eval "$command"; done
}

slow_test_an_export_gives_each_student_one_row_and_stays_in_its_folder() {
    local command
    cat >make.py <<'END'
import io, sys, zipfile
right, wrong = (open(path).read() for path in sys.argv[1:])
def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()
open("export.zip", "wb").write(zipped({
    "ada_11_500_answer.c": wrong, "ada_LATE_11_501_answer-1.c": '#include "own.h"\n' + right,
    "ada_11_502_own.h": "", "ada_11_503_notes.pdf": "",
    "Bo B_12_assignsubmission_file_/all.zip": zipped({"src\\a.c": wrong, "../../../../out.c": ""}),
    "Bo B_12_assignsubmission_onlinetext_/onlinetext.html": "",
    "Lab_cy_attempt_2026-01-02-03-04-05.txt": "", "Lab_cy_attempt_2026-01-02-03-04-05_a.c": right,
    "di_14_600_big.zip": zipped({"a.c": " " * (40 << 20)}), "ed_15_700_broken.zip": "PK"}))
END
    python3 make.py "$lessons"/05*/{solution,starter}.c
    mkdir scratch
    TMPDIR=$PWD/scratch expect 1 "$learn" 05 --grade export.zip --json grades.json
    equal "$(verdicts)" 'Bo B_12:fail ada_11:pass cy:pass di_14:fail ed_15:fail'
    says 'more than 32 MiB'
    says 'cannot be unpacked'
    equal "$(find . -name out.c -o -path './scratch/*')" ''
    command=$(query grades.json "it['results'][0]['repeat']")
    expect 70 eval "$command"
    says deadlock
}

slow_test_names_that_only_look_like_an_export_get_a_row_each() {
    local names
    for names in lab_1_2_ada.c:lab_1_2_bo.c hw_1_1001_ada.c:hw_1_1002_bo.c; do
        mkdir class
        cp "$lessons"/05*/solution.c "class/${names%:*}"
        cp "$lessons"/05*/starter.c "class/${names#*:}"
        expect 1 "$learn" 05 --grade class
        says '1 of 2 passed'
        rm -r class
    done
}

slow_test_beginners_get_the_right_advice() {
    sed 's/static int inbox = -1;//; s/int \*block =/int *inbox = shmem_malloc(4), *block =/
        s/&inbox/inbox/; s/, inbox)/, *inbox)/; s/inbox ==/*inbox ==/; s/== inbox/== *inbox/' "$lessons"/01*/solution.c >heap.c
    expect 0 "$learn" 01 heap.c
    sed 's/pulled, mine/mine, pulled/' "$lessons"/02*/solution.c >swapped.c
    expect 1 "$learn" 02 swapped.c
    says 'look swapped'
    lacks 'make the variable static'
    sed 's/shmem_fence()/shmem_fence/' "$lessons"/03*/solution.c >bare.c
    expect 0 oshcc bare.c
    says warning
}
