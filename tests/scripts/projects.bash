# shellcheck shell=bash disable=SC2016
# oshverify on whole projects, which each test makes in the folder p.
export TMPDIR=$PWD XDG_CACHE_HOME=$PWD/cache

# Usage: program FILE STATEMENTS
program() {
    mkdir -p "$(dirname "p/$1")"
    printf '#include <%s.h>\n' shmem stdio stdlib >"p/$1"
    echo "static int x; int main(int count, char **words) { shmem_init(); int me = shmem_my_pe();
        $2
        shmem_finalize(); }" >>"p/$1"
}

good_and_racy() {
    program good.c 'shmem_int_p(&x, me, (me + 1) % shmem_n_pes());'
    program racy.c 'shmem_int_p(&x, me, 0);'
}

# Each argument is a line. Those that start with a space are recipes.
makefile() { printf '%s\n' "$@" | sed 's/^ /\t/' >p/Makefile; }

fingerprint() { find p -printf '%p %y %s %T@ %m\n' | sort | cksum; }

# Fails if oshverify changes the project.
verify() {
    local wanted=$1 before
    shift
    before=$(fingerprint)
    expect "$wanted" oshverify p --json found "$@"
    equal "$(fingerprint)" "$before"
}

rows() { query found '"; ".join("%s %s" % (each["test"], each["verdict"]) for each in it["tests"])'; }
cached() { query found '*(each["cached"] for each in it["tests"])'; }
repeat_it() { expect "$1" bash -c "$(tail -n 1 said)"; }

slow_test_cmake_with_a_library_and_a_second_run() {
    cp -r "$SOURCE/docs/examples/project" p
    verify 0 -- -DBUILD_SHARED_LIBS=ON
    says 'found a CMake project'
    says 'whole_round on 3 PEs: every schedule was covered, and none fails'
    says 'p/ring.c:18: shmem_long_g'
    lacks 'shmem_long_p'
    touch p/ring.c
    verify 0 -DBUILD_SHARED_LIBS=ON
    equal "$(cached)" 'True True'
    sed -i 14d p/ring.c
    verify 1 --junit junit -DBUILD_SHARED_LIBS=ON
    says 'p/ring.c:11'
    equal "$(rows)" 'one_step passed; whole_round failed'
    grep -q 'tests="2" failures="1"' junit
    repeat_it 70
    verify 1 -DBUILD_SHARED_LIBS=ON
    says 'saved schedules'
    expect 0 oshverify --clear-cache
    equal "$(ls cache/soloshmem/projects)" ''
}

long_test_meson_and_each_way_for_a_test_to_end() {
    good_and_racy
    program usage.c 'if (count < 2) shmem_global_exit(3);'
    program skips.c 'shmem_global_exit(77);'
    echo "project('p', 'c')
        run = find_program('oshrun')
        foreach name : ['racy', 'good', 'usage', 'skips']
          test(name, run, args: ['-np', '2', executable(name, name + '.c', dependencies: dependency('soloshmem'))],
            should_fail: name == 'usage')
        endforeach
        test('plain', find_program('true'))
        test('broken', find_program('false'))" >p/meson.build
    verify 1
    equal "$(rows)" 'racy failed; good passed; usage skipped; skips skipped; plain passed; broken failed'
    says 'p/racy.c:5: error: race'
    says 'broken: FAILED outside SHMEM'
}

long_test_autotools() {
    good_and_racy
    echo 'AC_INIT([p], [1])
        AM_INIT_AUTOMAKE([foreign])
        AC_PROG_CC([oshcc])
        AC_CONFIG_FILES([Makefile])
        AC_OUTPUT' >p/configure.ac
    printf '%s\n' 'check_PROGRAMS = racy good' 'TESTS = $(check_PROGRAMS)' \
        'LOG_COMPILER = oshrun -np 3' >p/Makefile.am
    verify 1
    equal "$(rows)" 'racy failed; good passed'
    says 'good on 3 PEs: every schedule'
}

slow_test_make_does_not_use_what_the_user_has_built() {
    program p.c 'shmem_int_p(&x, me, TARGET);'
    sed -i '1i #include "target.h"' p/p.c
    echo '#define TARGET me' >p/target.h
    makefile 'CC = gcc' 'p: p.o' ' $(CC) p.o -o p -lsma' 'check: p' ' oshrun -np 2 ./p && touch check'
    make -sC p CC=oshcc check
    verify 0
    says 'p on 2 PEs: every schedule was covered, and none fails'
    make -sBC p CC=oshcc
    verify 0
    equal "$(cached)" True
    # No rule knows the header, and its time goes back.
    echo '#define TARGET 0' >p/target.h
    touch -d 2001-01-01 p/target.h
    verify 1
    says 'error: race'
}

long_test_only_what_has_changed_is_built_and_verified() {
    program a.c 'int n = 0; fscanf(fopen(words[1], "r"), "%d", &n); if (n != 1) return 3;'
    program b.c 'extern int target(int); shmem_int_p(&x, me, target(me));'
    echo 'int target(int me) { return me; }' >p/lib.c
    echo 1 | tee p/inside >outside
    makefile 'CC = oshcc' 'all: lib.a a b' 'lib.a: lib.o' ' ar rc $@ $<' 'b: b.c' ' $(CC) b.c lib.a -o b' \
        'test: all' ' oshrun -np 1 ./a inside' ' oshrun -np 1 ./a ../outside' ' oshrun -np 2 ./b'
    verify 0
    touch built
    echo 2 >outside
    verify 1
    equal "$(cached); $(find cache -name '*.o' -newer built)" 'True False True; '
    echo 1 >outside
    echo 2 >p/inside
    verify 1
    equal "$(rows)" 'a inside failed; a ../outside passed; b passed'
    sed -i 's/return me/return 0/' p/lib.c
    verify 1
    says 'b on 2 PEs: FAILED'
}

slow_test_a_verdict_is_remembered_whether_or_not_a_pe_has_slept() {
    program p.c 'int usleep(unsigned); if (me == 0 && getenv("COLUMNS")) usleep(200000);'
    makefile 'CC = oshcc' 'check: p' ' cat ../outside' ' oshrun -np 2 ./p'
    unset COLUMNS
    echo 1 >outside
    verify 0
    echo 2 >outside
    COLUMNS=80 verify 0
    equal "$(cached)" True
}

slow_test_jobs_get_their_input_variables_and_files() {
    program p.c 'int a = 7, b = 0; if (me == 0) scanf("%d", &a); fscanf(fopen("made", "r"), "%d", &b);
        if (a != 7 || b != atoi(getenv("WANTED")) || fopen("result", "r")) return 3;
        shmem_barrier_all(); fclose(fopen("result", "w"));'
    echo 7 >p/seven
    makefile 'CC = oshcc' 'check: p' ' echo 1 >made; echo 7 | WANTED=1 oshrun -np 2 ./p; rm result' \
        ' echo 2 >made; oshrun -np 3 -x WANTED=2 ./p <seven; rm made'
    verify 0
    equal "$(rows)" 'p passed; p passed'
}

long_test_a_failure_that_the_test_overlooks_or_expects() {
    program p.c 'if (atoi(words[1])) return 3;'
    makefile 'CC = oshcc' 'p:' 'check: p' ' for n in 1 0; do oshrun -np 2 ./p $$n; done'
    verify 1
    equal "$(rows)" 'p 1 failed; p 0 passed'
    verify 0 --run '! oshrun -np 2 ./p 1' --run 'oshrun -np 2 ./p 0'
    equal "$(rows)" 'p 1 skipped; p 0 passed'
    verify 1 --run 'oshrun -np 2 ./p 1 && oshrun -np 2 ./p 2 && ./p 0'
    equal "$(rows)" 'p 1 failed; p 2 failed; p 0 passed'
    verify 1 --run 'oshrun -np 2 ./p 0 | grep result'
    says 'outside SHMEM'
    OUTSIDE=$PWD/made verify 75 --run 'echo 0 >"$OUTSIDE"; oshrun -np 1 sh -c "./p \$(cat $OUTSIDE)"'
    says 'outside the project'
    [[ ! -e made ]]
}

slow_test_a_project_without_tests_or_that_does_not_build() {
    good_and_racy
    makefile 'CC = oshcc' 'all: good $(MORE)'
    verify 75 MORE=racy
    says '    ./racy'
    says "oshverify p --run 'oshrun -np 4 ./good' -- MORE=racy"
    verify 1 MORE=racy -np 2,3 --run 'oshrun -np 1 ./racy'
    says 'racy on 2 PEs: FAILED'
    echo wrong >p/good.c
    verify 2 MORE=racy
    says 'the project does not build'
    says 'good.c:1'
    rm p/Makefile
    verify 2
    says 'oshverify p/good.c'
}

long_test_a_build_cannot_touch_the_users_files() {
    good_and_racy
    echo precious >kept
    ln -s "$PWD/p/good.c" p/absolute
    makefile 'CC = oshcc' 'all: good' " echo lost >$PWD/kept; echo lost >../kept; rm -f $PWD/p/racy.c" \
        'check:' ' oshrun -np 2 ./good; echo >>absolute; rm racy.c'
    oshverify p >first &
    verify 0
    wait $!
    equal "$(cat kept)" precious
    equal "$(cat first said | grep -c 'from the cache')" 1
}

slow_test_the_cache_keeps_to_its_limit() {
    local old=cache/soloshmem/projects/old-00000000
    good_and_racy
    mkdir -p $old cache/soloshmem/projects/mine
    echo '{"version": 1, "bytes": 5000000000}' >$old/size.json
    verify 0 --run 'oshcc good.c && oshrun -np 2 ./a.out'
    [[ ! -e $old && -e cache/soloshmem/projects/mine ]]
    find cache -name '*.json' -exec truncate -s 20 {} +
    verify 0 --run 'oshcc good.c && oshrun -np 2 ./a.out'
}

long_test_the_sanitizers_see_jobs_and_other_tests() {
    program p.c 'int *cell = malloc(4); cell[count] = 1; x = *cell;'
    echo 'int main(int count, char **words) { volatile int big = 2147483647 + count; }' >p/other.c
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(p C)' 'enable_testing()' \
        'find_package(SoloSHMEM REQUIRED)' 'add_executable(p p.c)' 'add_executable(other other.c)' \
        'target_link_libraries(p SoloSHMEM::shmem)' 'add_test(other other)' \
        'soloshmem_add_test(NAME p COMMAND p PES 2 VERIFY)' >p/CMakeLists.txt
    verify 1
    says 'p.np2 on 2 PEs: FAILED under AddressSanitizer'
    equal "$(query found '*sorted(each["file"] for each in it["findings"])')" 'p/other.c p/p.c'
}

long_test_cmake_ships_what_is_not_instrumented() {
    cp -r "$SOURCE/docs/examples/project" p
    sed -i 14d p/ring.c
    echo 'soloshmem_add_test(NAME checked COMMAND ring_test 3 PES 3 RACES)' >>p/CMakeLists.txt
    for shared in ON OFF; do
        expect 0 cmake -S p -B $shared -DBUILD_SHARED_LIBS=$shared -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
            -DCMAKE_BUILD_TYPE=Debug -DSoloSHMEM_DIR="$(oshcc --showme:libdirs)" -DCMAKE_C_COMPILER=oshcc
        expect 0 cmake --build $shared
        equal "$(grep -l __tsan_ $shared/ring_test $shared/libring.{a,so} 2>/dev/null)" ''
        expect 8 ctest --test-dir $shared --output-on-failure -R checked
        says 'error: race'
    done
    expect 0 clangd --check=p/ring.c --compile-commands-dir=OFF
    says ' 0 errors'
}

long_test_unit_tests_have_a_row_each() {
    mkdir p
    echo '#include <gtest/gtest.h>
        #include <shmem.h>
        static int x, y;
        TEST(Suite, Wrong) { if (shmem_my_pe()) shmem_int_atomic_set(&x, 1, 0);
            else ASSERT_EQ(shmem_int_atomic_fetch(&x, 0), 0) << "too early";
            shmem_barrier_all(); }
        TEST(Suite, Right) { shmem_int_atomic_inc(&y, 0); shmem_barrier_all(); }
        TEST(Suite, DISABLED_Never) { FAIL(); }
        int main(int count, char **words) { testing::InitGoogleTest(&count, words); shmem_init();
            int status = RUN_ALL_TESTS(); shmem_finalize(); return status; }' >p/unit.cpp
    echo '#include <shmem_criterion.h>
        ShmemTest(ring, is_small, ShmemPes(1, 2, 3)) { cr_assert(shmem_n_pes() < 3); }
        ShmemTest(ring, ends, 2, .exit_code = 4) { shmem_global_exit(4); }' >p/counts.c
    makefile 'all:' ' oshc++ unit.cpp -lgtest -o unit; oshcc counts.c -lcriterion -o counts' \
        'check:' ' oshrun -np 2 ./unit' ' ./counts -j1'
    verify 1 --sarif sarif
    equal "$(rows)" 'unit: Suite.Wrong failed; unit: Suite.Right passed; ring/ends skipped; ring/is_small passed; ring/is_small passed; ring/is_small failed'
    says 'p/unit.cpp:5: error: assertion'
    says 'too early'
    lacks "'y'"
    equal "$(query sarif 'it["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["region"]')" \
        "{'startLine': 5}"
    cp cache/soloshmem/projects/*/races/files/*/*/p/{unit,counts} .
    expect 0 oshverify -np 2,3 ./unit '--gtest_filter=*Right'
    equal "$(grep -c 'Suite.Right on . PEs: every' said)" 2
    expect 2 oshverify ./unit --gtest_filter=Nothing
    expect 0 oshverify -np 2 ./counts
    says 'ring/is_small on 3 PEs: skipped, since -np leaves it out'
    expect 2 oshverify -np 5 ./counts
    expect 2 oshrun -np 2 ./counts
    says 'cannot be obeyed'
    expect 1 ./counts
    says 'the job of 3 PEs'
}

slow_test_output_that_differs_between_schedules() {
    program p.c 'int ticket = shmem_int_atomic_fetch_inc(&x, 0);
        FILE *out = count > 1 ? fopen(me ? "/dev/null" : words[1], "w") : stdout;
        fprintf(out, "start\nticket=%d after %.3f s\n", ticket, shmemx_wtime());'
    sed -i '1a #include <shmemx.h>' p/p.c
    oshcc --races p/p.c -o tickets
    expect 0 oshverify -np 2 --json found ./tickets
    says 'the output of PE 0 differs between schedules, first in line 2'
    query found '"\n".join(it["tests"][0]["difference"]["repeat"])' >commands
    equal "$(bash commands | sort | cut -d' ' -f1 | uniq -c | xargs)" '4 start 2 ticket=0 2 ticket=1'
    expect 1 oshverify -np 2 --same-output ./tickets result
    says 'result differs between schedules'
    program p.c 'double start = shmemx_wtime(); shmem_int_atomic_fetch_inc(&x, 0); shmem_barrier_all();
        double took = shmemx_wtime() - start; time_t now = time(NULL);
        printf("PE %d (%d, %p) took %.9f s, %.0f/s, on %s", me, getpid(), &x, took, 1 / took, ctime(&now));'
    expect 0 oshverify -np 3 --same-output p/p.c -include shmemx.h -include time.h -include unistd.h
    lacks differs
}

slow_test_coverage_adds_up_over_the_schedules() {
    program p.c 'if (shmem_int_atomic_compare_swap(&x, 0, 1, 0) == 0 && me == 1)
            puts("the second PE was first");'
    expect 0 oshverify -np 2 --coverage p/p.c
    says 'every schedule was covered'
    bash -c "$(grep '^  gcov' said)" >/dev/null
    grep -qE '^ +[1-9][0-9]*\*?: +6:' p.c.gcov
    oshcc --coverage p/p.c -o counted
    expect 0 oshrun -np 2 --explore=all ./counted
    gcov -t counted-p.gcda | grep -qE '^ +[1-9][0-9]*\*?: +6:'
}

long_test_pytest() {
    mkdir p bin
    ln -s /usr/bin/python3 bin
    PATH=$PWD/bin:$PATH
    echo "import ctypes, pytest
shmem = ctypes.CDLL('$(oshcc --showme:libdirs)/libsoloshmem.so.1')
shmem.shmem_calloc.restype = ctypes.POINTER(ctypes.c_int)

@pytest.fixture
def words():
    shmem.shmem_init()
    yield shmem.shmem_calloc(1, 4), shmem.shmem_calloc(1, 4)
    shmem.shmem_finalize()

@pytest.mark.pes(2)
@pytest.mark.parametrize('is_quiet', [False, True])
def test_put(words, is_quiet):
    if shmem.shmem_my_pe() == 0:
        shmem.shmem_int_p(words[0], 7, 1)
        if is_quiet:
            shmem.shmem_quiet()
    shmem.shmem_sync_all()
    assert shmem.shmem_my_pe() == 0 or words[0][0] == 7

@pytest.mark.pes(1, 3)
def test_few(words):
    assert shmem.shmem_my_pe() < 2
    shmem.shmem_barrier_all()

def test_plain():
    assert not hasattr(shmem, 'shmem_nothing')" >p/test_it.py
    PYTHONPATH=$(oshcc --showme:pythonpath) expect 1 python3 -B -m pytest p -p no:cacheprovider --junitxml=junit
    says 'p/test_it.py:23: assertion failed on PE 2'
    grep -q 'failures="1" skipped="0" tests="4"' junit
    verify 1
    equal "$(rows | sed 's/test_it.py::test_//g')" \
        'put[False] failed; put[True] passed; few passed; few failed; plain passed'
    says 'assuming that the loads and stores that were not seen have no race'
    says 'the likely fix: call shmem_quiet'
    lacks ' at cache/'
}
