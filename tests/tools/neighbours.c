/* Working with other tools: sanitizers, valgrind, gcov, dlopen and Criterion. */
#include "support/shell.h"

SUITE(neighbours);

#define STANDALONE "\"$SOURCE\"/tests/programs/standalone/"

Test(neighbours, address_sanitizer_sees_the_symmetric_heap)
{
    only_with_all();
    RUN(0, "oshcc -g -fsanitize=address " STANDALONE
           "analysed.c -o analysed; oshrun -np 3 ./analysed");
    PRINTS("");
    RUN(1, "oshrun -np 2 ./analysed overrun");
    SAYS("ERROR: AddressSanitizer");
    RUN(1, "oshrun -np 2 ./analysed stale");
    SAYS("ERROR: AddressSanitizer");
    /* A library that is itself sanitized keeps its fast paths, so that those get tested. */
    if (*SANITIZER_LIBRARIES) return;
    RUN(70, "oshrun -np 2 ./analysed put");
    SAYS("error: out-of-bounds:");
}

Test(neighbours, valgrind_sees_the_symmetric_heap)
{
    only_with_all();
    static const char *const command =
        "oshrun -np 2 valgrind -q --leak-check=full --error-exitcode=9 ./analysed";
    skip_if_sanitized();
    RUN(0, "oshcc -g " STANDALONE "analysed.c -o analysed; %s", command);
    PRINTS("");
    RUN(9, "%s overrun", command);
    SAYS("0 bytes after a block of size 32");
    RUN(9, "%s stale", command);
    SAYS("inside a block of size 32 free'd");
}

Test(neighbours, coverage_survives_a_global_exit)
{
    RUN(0, "oshcc --coverage " STANDALONE
           "analysed.c -o analysed; ASAN_OPTIONS=detect_leaks=0 oshrun -np 3 ./analysed exit; gcov "
           "-t analysed.gcda | grep 'shmem_init'");
    SAYS(" 3:");
    RUN(0, "oshcc --coverage -pthread " STANDALONE "busy_in_libc.c -o busy; for i in {1..10}; do "
           "ASAN_OPTIONS=detect_leaks=0 status_of oshrun -np 4 ./busy; cat kept.*; rm kept.*; done "
           "2>&1 | sort | uniq -c | xargs; gcov -t busy*.gcda | grep shmem_init");
    SAYS("40 kept");
    SAYS("10 status 5");
    SAYS(" 40:");
}

Test(neighbours, the_library_can_be_loaded_late_among_threads)
{
    RUN(0, "$OSHCC_CC -O2 -pthread " STANDALONE "late_load.c -o late; for i in {1..10}; do oshrun "
           "-np 2 ./late \"$BUILD/libsoloshmem.so\"; done");
}

Test(neighbours, failures_on_any_pe_reach_criterion)
{
    RUN(1,
        "oshcc -g -Wall -Wextra -Werror " STANDALONE
        "failing_tests.c -lcriterion -o failing; ASAN_OPTIONS=detect_leaks=0 ./failing --verbose");
    EXPECT(times_said("[FAIL] fails::") == 10 && times_said("[PASS] passes::") == 7 &&
           times_said("[FAIL]") == 10);
    SAYS("assertion failed on PE 3");
    SAYS("assertion failed on PE 2: not two");
    SAYS("PE 1 was killed by signal 6");
    SAYS("error: deadlock:");
    SAYS("error: out-of-bounds:");
    SAYS("not today");
    char *output = strdup(last.output);
    RUN(0, "printf failing_tests.c:%%s: $(grep -n 'on the last' " STANDALONE
           "failing_tests.c | cut -d: -f1)");
    cr_expect(strstr(output, last.output), "%s is not in:\n%s", last.output, output);
    free(output);
}

Test(neighbours, options_reach_the_jobs_of_a_test_binary_or_are_refused)
{
    RUN(0, "oshcc -g " STANDALONE "failing_tests.c -lcriterion -o failing");
    static const char *const tests = "./failing --filter 'passes/with_a_fresh_heap'";
    RUN(0, "ASAN_OPTIONS=detect_leaks=0 oshrun -np 1 --check %s", tests);
    RUN(1, "ASAN_OPTIONS=detect_leaks=0 oshrun -np 1 --repeat 3 %s", tests);
    SAYS("assertion failed on PE");
    RUN(1, "ASAN_OPTIONS=detect_leaks=0 oshrun -np 1 --stats %s", tests);
    SAYS("--stats does not work on a ShmemTest binary");
}

Test(neighbours, large_statics_cost_nothing_untouched)
{
    skip_if_sanitized();
    RUN(0, "oshcc " STANDALONE "analysed.c -o analysed; oshrun -np 3 ./analysed frugal");
}

/* Counted and not timed, so that a busy machine cannot fail it. */
Test(neighbours, callgrind_finds_the_fast_paths_short)
{
    only_with_all();
    static const struct {
        const char *routine;
        long most, fences;
    } limits[] = {{"long_p", 22},  {"ulong_p", 28},
                  {"long_g", 22},  {"long_atomic_fetch_add", 36},
                  {"quiet", 7, 1}, {"barrier_all", 95}};
    skip_if_sanitized();
    if (shell("grep -q -- ' -O3 .*src/api/rma.c' \"$BUILD/compile_commands.json\""))
        cr_skip_test("this build is not optimised");
    RUN(0, "oshcc -O2 " STANDALONE "fast_path.c -o fast");
    RUN(0, "oshrun -np 2 sh -c '[ $SHMEM_PE = 1 ] && exec ./fast || exec valgrind -q "
           "--tool=callgrind --collect-bus=yes --callgrind-out-file=counts ./fast'\n"
           "callgrind_annotate --inclusive=yes --threshold=100 --show-percs=no --auto=no counts | "
           "tr -d , >table");
    for (size_t i = 0; i < SOLO_COUNT(limits); i++) {
        char *rest;
        RUN(0, "grep -m1 -E ':p?shmem_%s ' table", limits[i].routine);
        long each = strtol(last.output, &rest, 10) / 1000, locked = strtol(rest, NULL, 10) / 1000;
        cr_expect(each > 0 && each <= limits[i].most, "shmem_%s takes %ld instructions",
                  limits[i].routine, each);
        cr_expect(locked >= limits[i].fences, "shmem_%s has no fence", limits[i].routine);
    }
}
