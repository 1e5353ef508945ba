/* oshcc, the headers, and the names that the library exports. */
#include "support/shell.h"

SUITE(compiling);
SCRIPT_TESTS(compiling)

#define STANDALONE "\"$SOURCE\"/tests/programs/standalone/"

FOR_EACH_LINE(
    compiling, headers_are_clean_in_every_dialect,
    "printf '%s\\n' {gcc,clang}' -std='{c89,c99,c11} {g++,clang++}' -xc++ -std='{c++98,c++17}")
{
    only_with_all();
    RUN(0,
        "OSHCC_CC='%s' oshcc -Wall -Wextra -pedantic -Werror -c " STANDALONE
        "old_habits.c -o habits.o\n"
        "oshcc habits.o -o habits; oshrun -np 3 ./habits",
        line->text);
    PRINTS("");
}

Test(compiling, generic_names_and_constructors_work_in_cxx)
{
    RUN(0, "oshc++ -Wall -Werror " STANDALONE
           "overloads.cpp -o overloads; oshrun -np 3 --check=strict ./overloads");
}

Test(compiling, a_tool_can_replace_a_routine)
{
    RUN(0, "oshcc -Wall -Werror " STANDALONE "profiling.c -o tool; oshrun -np 2 ./tool");
}

Test(compiling, globals_are_symmetric_however_the_program_is_linked)
{
    RUN(0, "for flags in -pie '-no-pie -fno-pie' -Wl,-z,norelro -Wl,-z,now -s -fopenmp -flto; do "
           "oshcc -O2 $flags " STANDALONE "analysed.c -o linked; oshrun -np 3 --check ./linked || "
           "[[ $? == 75 && $flags == -s ]]; done");
}

Test(compiling, the_wrapper_shows_its_commands)
{
    RUN(0, "OSHCC_CC='ccache gcc' oshcc -show -c 'my file.c'");
    EXPECT(strncmp(last.output, "ccache gcc -I", 13) == 0);
    SAYS("-pthread");
    SAYS("'my file.c'");
    LACKS("-lsoloshmem");
    RUN(0, "$OSHCC_CC $(oshcc --showme:compile) \"$SOURCE\"/docs/examples/hello.c $(oshcc "
           "--showme:link) -o by_hand; ./by_hand");
    RUN(2, "OSHCC_CXX=absent oshc++ x.cpp");
    SAYS("OSHCC_CXX");
}

Test(compiling, the_wrappers_fit_other_peoples_builds)
{
    only_with_all();
    RUN(0,
        "cp \"$SOURCE\"/docs/examples/hello.c .; for pair in oshcc:oshmem shmemcc:sma oshcxx:shmem "
        "oshCC:m shmemc++:m; do ${pair%%:*} hello.c -L/usr/lib/x86_64-linux-gnu/openmpi/lib "
        "-l${pair#*:} -o hello; shmemrun -np 2 ./hello | wc -l; done | uniq");
    PRINTS("2\n");
    RUN(0, "OSHCC_CC=gcc; oshcc --showme:command; oshcc --showme:libs; ls $(oshcc "
           "--showme:incdirs)/shmem.h "
           "$(oshcc --showme:libdirs)/libsoloshmem.so >/dev/null; oshcc --showme:version");
    PRINTS("gcc\nsoloshmem m\noshcc: SoloSHMEM " SOLO_VERSION " (OpenSHMEM 1.6)\n");
    RUN(2, "OSHCC_FC=no-such-compiler oshfort x.f90");
    SAYS("there is no compiler named no-such-compiler");
}

Test(compiling, portable_refuses_what_a_version_lacks)
{
    only_with_all();
    static const struct {
        const char *statement;
        int first_minor;
    } uses[] = {{"shmem_long_p(&l, 1, 0)", 4},
                {"shmem_atomic_add(&l, 1, 0)", 4},
                {"shmem_team_sync(SHMEM_TEAM_WORLD)", 5},
                {"shmem_atomic_fetch_nbi(&l, &l, 0)", 5},
                {"shmem_long_ibput(&l, &l, 1, 1, 1, 1, 0)", 6},
                {"shmem_sum_inscan(SHMEM_TEAM_WORLD, &l, &l, 1)", 6},
                {"shmem_test_all((short *)&l, 1, 0, SHMEM_CMP_EQ, 0)", 7},
                {"shmem_uint_add(0, 1, 0)", 7},
                {"shmemx_double_sum_exact(0, 0, 0, 0)", 7}};
    for (size_t i = 0; i < SOLO_COUNT(uses); i++) {
        RUN(0, "printf '#include <shmemx.h>\\nlong l; void f(void) { %s; }' >use.c; oshcc -c use.c",
            uses[i].statement);
        for (int minor = 4; minor <= 6; minor++)
            RUN(minor < uses[i].first_minor, "oshcc --portable=1.%d -c use.c", minor);
    }
    RUN(2, "oshcc --portable=2 -c use.c");
}

Test(compiling, deprecation_warnings_name_the_replacement)
{
    only_with_all();
    RUN(0, "for cc in gcc clang; do OSHCC_CC=$cc oshcc --warn-deprecated -c " STANDALONE
           "old_habits.c; done 2>&1 | grep warning:");
    EXPECT(times_said("use shmem_uint_atomic_add") == 2 &&
           times_said("use SHMEM_BARRIER_SYNC_SIZE") == 2 && times_said("shmem_team_sync") == 2);
    RUN(0, "oshcc --warn-deprecated -Werror -fsyntax-only \"$SOURCE\"/docs/examples/*.c; oshc++ "
           "--warn-deprecated -Werror -c " STANDALONE "overloads.cpp");
}
