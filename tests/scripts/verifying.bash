# shellcheck shell=bash
# oshverify, and the test frameworks that it works with.
export TMPDIR=$PWD ASAN_OPTIONS=detect_leaks=0
standalone=$SOURCE/tests/programs/standalone

program() {
    printf '#include <%s.h>\n' shmem stdio stdlib >"${2:-p.c}"
    echo "static int x; int main(int count, char **words) { shmem_init(); int me = shmem_my_pe();
        $1
        shmem_finalize(); }" >>"${2:-p.c}"
}

repeat_it() { expect "$1" bash -c "$(tail -n 1 said)"; }

test_a_right_program_passes_and_leaves_nothing() {
    program 'shmem_int_p(&x, me, (me + 1) % shmem_n_pes()); shmem_barrier_all();
        if (count > 1) shmem_quiet();
        fclose(fopen("result", "w"));'
    expect 0 oshverify p.c --json found --junit junit --sarif sarif
    equal "$(grep -c 'every schedule was covered' said)" 3
    says 'p.c:6: shmem_quiet'
    equal "$(echo *)" 'found junit p.c said sarif'
    equal "$(query found 'it["verdict"], [line["line"] for line in it["never_ran"]]')" 'passed [6]'
    grep -q 'failures="0" errors="0"' junit
}

test_a_failure_is_told_once_and_can_be_repeated() {
    local name="a <b>&'c.c"
    program 'shmem_int_p(&x, me, 0); fclose(fopen("result", "w"));' "$name"
    expect 1 oshverify -np 2 "$name" --junit junit --sarif sarif
    equal "$(grep -c 'error: race' said)" 1
    lacks 'plain run'
    [[ ! -e result ]]
    python3 -c "import xml.etree.ElementTree as x; assert '<b>&' in x.parse('junit').find('.//failure').text"
    equal "$(query sarif '*it["runs"][0]["results"][0]["locations"][0]["physicalLocation"].values()')" \
        "{'uri': 'a%20%3Cb%3E%26%27c.c'} {'startLine': 5}"
    repeat_it 70
}

slow_test_a_wrong_count_of_pes_is_pointed_out() {
    program 'shmem_int_p(&x, 1, 3 - me);'
    expect 1 oshverify p.c
    says 'even in a plain run with 2 PEs'
    says 'A plain run passes with 4 PEs'
    expect 0 oshverify -np4 p.c
}

slow_test_each_tool_has_its_turn() {
    program 'int *cell = malloc(4); cell[count] = 1; x = *cell;'
    expect 1 oshverify -np 2 -O0 p.c --json found
    says 'under AddressSanitizer and UBSan'
    equal "$(query found 'it["findings"][0]["file"], it["findings"][0]["line"]')" 'p.c 5'
    repeat_it 1
    program 'count = *(volatile int *)shmem_ptr(&x, 1 - me);'
    expect 1 oshverify -np 2 p.c
    says 'on two hosts'
    expect 1 oshverify -np 4 "$SOURCE/tests/rare/fence-two-targets.c"
    says 'the likely fix'
    repeat_it 42
}

slow_test_arguments_input_and_several_sources() {
    program 'int triple(int), number = 7; if (me == 0) scanf("%d", &number);
        if (triple(number) != atoi(words[1])) return 3;'
    echo '#include <cmath>
        extern "C" int triple(int n) { return std::lround(FACTOR * n); }' >more.cpp
    echo 7 | expect 0 oshverify -np 1,2 p.c more.cpp -D FACTOR=3.0 -std=c11 -lm -- 21
    echo 8 | expect 1 oshverify -np 2 p.c more.cpp -DFACTOR=3.0 -- 21
    repeat_it 3
}

slow_test_what_is_not_checked_is_incomplete() {
    expect 75 oshverify -np 2 --junit junit scenarios hello
    says 'oshcc --races'
    grep -q '<error type="incomplete"' junit
    program 'for (;;) shmem_barrier_all();'
    expect 75 oshverify --time 0.5 p.c
    says 'the time ran out'
}

slow_test_warnings_fail_only_when_asked_to() {
    expect 0 oshverify -np 2 hazards store_with_no_fence
    equal "$(grep -c 'warning: ordering' said)" 1
    expect 1 oshverify -np 2 --strict hazards store_with_no_fence
    echo 'ordering:hazards.c' >known
    expect 0 oshverify -np 2 --strict --suppress known hazards store_with_no_fence
    says 'suppressed 1 finding'
}

slow_test_wrong_commands_are_refused() {
    local words
    program 'shmem_team_sync(SHMEM_TEAM_WORLD);'
    echo 'int main(void) { return }' >broken.c
    for words in '' missing.c broken.c 'p.c -np 0' 'p.c --time soon' 'p.c --json p.c' 'p.c --sarif' \
        'p.c --portable=1.4' 'p.c --suppress missing' 'p.c --frobnicate' 'true' 'p.c --json a --junit a'; do
        # shellcheck disable=SC2086
        expect 2 oshverify $words
        says 'oshverify: error: '
    done
}

test_all_after_a_built_program_is_its_own() {
    program 'if (count != 5 || *words[4] != 45) return 3;'
    oshcc --races p.c -o p
    expect 0 oshverify -np 1 ./p -n 5 --json -h
    says passed
    expect 2 oshverify p.c --timeout 5
    says 'unknown option --timeout: did you mean --time?'
    expect 2 oshverify -pes 4 p.c
    says 'did you mean -np?'
}

slow_test_a_stale_module_is_not_used() {
    mkdir lib
    echo 'module m; integer, parameter :: wrong = WRONG; end module' >lib/m.F90
    echo 'module n; use m; integer, parameter :: outcome = wrong; end module' >lib/n.f90
    echo 'program p; use shmem; use n; call shmem_init(); call shmem_finalize()
        if (outcome /= 0) error stop 3; end program' >p.f90
    oshfort -DWRONG=0 -fsyntax-only lib/m.F90 lib/n.f90
    cp ./*.mod lib
    cksum ./*.mod lib/* >before
    expect 1 oshverify -np 1 -DWRONG=1 p.f90 lib/n.f90 lib/m.F90
    equal "$(cksum ./*.mod lib/*)" "$(cat before)"
}

long_test_the_safety_net_has_chaos() {
    program 'float *sum = shmem_calloc(2, sizeof *sum); sum[0] = (float[]){1e9f, -1e9f, 1}[me];
        shmem_barrier_all(); shmem_float_sum_reduce(SHMEM_TEAM_WORLD, sum + 1, sum, 1);
        if (sum[1] != 1) shmem_global_exit(42);'
    expect 1 oshverify -np 3 p.c
    says 'sums were made in another order'
    repeat_it 42
}

long_test_a_plain_run_is_blamed_only_if_it_fails() {
    program 'if (me == 0) shmem_int_p(&x, 1, 1); shmem_sync_all();
        if (me == 1 && shmem_int_atomic_fetch(&x, 1) != 1) return 3;'
    expect 1 oshverify -np 2 p.c
    lacks 'plain run'
}

long_test_a_failure_that_does_not_repeat_is_shown() {
    # Only the run that takes the one byte from this pipe fails.
    program 'char byte; if (me == 0 && read(9, &byte, 1) == 1) shmem_int_p(&x, 1, 7);'
    oshcc --races -include unistd.h p.c -o p
    echo -n 1 | expect 70 oshrun -np 2 --races --explore --check-json found ./p 9<&0 </dev/null
    says 'error: invalid-pe'
    says 'not when it was repeated'
    equal "$(query found 'it["findings"][0]["line"]')" 5
}

long_test_limits_are_named() {
    program 'if (me == 0) shmem_int_atomic_set(&x, 1, 1); else sleep(3);
        if (me == 1 && !shmem_int_atomic_fetch(&x, 1)) return 3;'
    expect 0 oshverify -np 2 --time 5 --json found -include unistd.h p.c
    says 'over 2 seconds'
    equal "$(query found 'len(it["unchecked"]), any(each["every_schedule"] for each in it["checks"])')" '1 False'
    program 'while (me < 2) shmem_sync_all();
        shmem_quiet();'
    expect 75 oshverify -np 2 --time 0.3 --json found p.c
    equal "$(query found 'it["never_ran"]')" '[]'
    program ''
    mkdir broken
    ln -s /bin/false broken/objdump
    PATH=$PWD/broken:$PATH expect 75 oshverify -np 1 --json found p.c
    equal "$(query found 'it["never_ran"]')" None
}

slow_test_a_tool_that_cannot_run_is_no_failure() {
    program '(void)count, (void)words, x = me;' p.cpp
    expect 0 oshverify -np 1 -Werror -fno-rtti p.cpp
    expect 75 bash -c 'ulimit -v 4000000; oshverify -np 1 p.cpp'
    says 'cannot run here'
    expect 0 bash -c 'oshverify -np 1 --json found p.cpp >&-'
    equal "$(cat said; query found 'it["verdict"]')" passed
    program 'printf("%d", count + 2147483647);'
    expect 1 oshverify -np 1 p.c
    says -fwrapv
    expect 0 oshverify -np 1 p.c -fwrapv
}

long_test_errors_come_first_and_the_rest_is_counted() {
    program "static int a[30], b; shmem_int_p(&b, 1, 0); shmem_int_test(&b, SHMEM_CMP_EQ, 1);
        $(seq -f 'shmem_int_p(&a[%g], me, 0);' 0 29)
        for (int i = 0; i < 500; i++) fprintf(stderr, \"chatter\\n\");"
    expect 1 oshverify -np 2 p.c
    head -n 1 said | grep -q 'error: race'
    equal "$(grep -c 'error: race' said)" 10
    says 'more errors, which --json lists'
    says 'earlier lines are left out'
}

test_reports_always_show_this_run() {
    local reports=(--json found --junit junit --sarif sarif) mistake
    mkdir -p .git part/.git
    printf '[submodule "part"]\n\tpath = part\n' >.gitmodules
    program 'shmem_finalize(); return 1;' part/p.c
    echo 'int main(void) { return }' >broken.c
    for mistake in broken.c missing.c; do
        expect 1 oshverify -np 1 "${reports[@]}" part/p.c
        equal "$(query sarif 'it["runs"][0]["invocations"][0]["executionSuccessful"],
            it["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]')" \
            'True part/p.c'
        expect 2 oshverify $mistake "${reports[@]}"
        equal "$(query found 'it["verdict"], it["status"]')" 'error 2'
        grep -q 'failures="0" errors="1"' junit
    done
    echo mine >notes
    expect 2 oshverify --json notes
    equal "$(cat notes)" mine
}

slow_test_a_pe_never_starts_a_job() {
    oshc++ --races "$standalone/filtering_tests.cpp" -lgtest -o unit
    expect 1 ./unit --gtest_output=xml:results
    lacks 'too deep'
    grep -q 'tests="6" failures="2"' results
    equal "$(grep -c 'result="skipped"' results)" 1
    equal "$(grep -c 'the ordinary test runs' said)" 1
    expect 1 oshverify ./unit
    says 'assertion failed on PE 1'
    lacks 'too deep'
    expect 2 env SOLOSHMEM_TEST=One.Test oshrun -np 1 -x SOLOSHMEM_TEST=Other.Test true
}

long_test_a_failure_wins_over_a_skip() {
    oshcc -g "$standalone/skipping_tests.c" -lcriterion -o unit
    expect 1 ./unit --verbose
    says 'Failing: 3'
    equal "$(grep -c SKIP said) $(grep -c 'assertion failed on PE 1' said)" '2 3'
}

slow_test_criterion_binaries() {
    oshcc --races "$standalone/explored_tests.c" -lcriterion -o unit
    expect 1 oshverify ./unit
    says 'assertion failed on PE'
    repeat_it 1
    oshcc -g "$standalone/failing_tests.c" -lcriterion -o failing
    expect 1 oshrun -np 1 --check-json found ./failing
    lacks shmem_criterion.h
    says 'Passing: '
    equal "$(query found 'len(it["findings"]) > 0, all("/" in each["test"] for each in it["findings"])')" 'True True'
    oshcc -g "$SOURCE/docs/examples/criterion/ring_test.c" -lcriterion -o ring
    expect 0 oshrun -np 1 --check-json found ./ring
}

slow_test_google_test_binaries() {
    oshc++ -g "$standalone/google_tests.cpp" -lgtest_main -lgtest -o unit
    expect 1 ./unit --gtest_output=xml:results
    grep -q 'tests="5" failures="2"' results
    grep -q 'google_tests.cpp:25: assertion failed on PE 1' results
    equal "$(grep -c -e ' RUN ' -e 'Running main' said)" 6
    lacks FATAL
    says 'oshrun --replay'
    oshc++ --races -DFIXED "$standalone/google_tests.cpp" -lgtest_main -lgtest -o fixed
    expect 0 oshverify ./fixed
    says 'Ring.PassesAToken on 3 PEs: every schedule was covered'
    says 'skipped'
}

slow_test_it_works_from_a_checkout() {
    expect 0 "$SOURCE/tools/verify" -np 2 "$SOURCE/docs/examples/hello.c"
}
