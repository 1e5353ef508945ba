/* The portable extensions give the library's own bits, on other libraries too. */
#include "support/shell.h"

SUITE(portable);

#define COPY "cp -r \"$BUILD/portable\" \"$SOURCE/tests/programs/standalone/travelling.c\" .; "
#define SOURCES \
    " -std=c11 -Wall -Wextra -Werror -Iportable travelling.c portable/shmemx_portable.c -lm "

FOR_EACH_LINE(
    portable, the_bits_are_the_same_on_open_mpi,
    "printf '%s\\n' 'gcc -O0' 'gcc -O3 -march=native -ffp-contract=fast' 'clang -O3 -march=native'")
{
    only_with_all();
    RUN(0,
        COPY
        "read -r compiler flags <<<'%s'; oshcc" SOURCES "-o ours\n"
        "OSHMEM_CC=$compiler /usr/bin/oshcc $flags" SOURCES "-o theirs\n"
        "nm ours | grep -c ' U shmemx_double_sum_exact'; nm theirs | grep -c ' T "
        "shmemx_double_sum_exact'\n"
        "for n in 1 2 3 7; do oshrun -np $n ./ours | sort >expected\n"
        "open_mpi_run $n sh -c 'exec ./theirs >out$0.$OMPI_COMM_WORLD_RANK' $n; sort out$n.* | "
        "diff expected -; done; wc -l <expected",
        line->text);
    PRINTS("1\n1\n2478\n");
}

FOR_EACH_LINE(portable, they_keep_to_the_standard,
              "printf '%s\\n' --portable=1.4 '--portable=1.5 -DREVERSED'")
{
    only_with_all();
    RUN(0,
        COPY "flags='%s'; oshcc $flags --races" SOURCES "-o portable.out; oshcc ${flags:14}" SOURCES
             "-o ours\n"
             "nm portable.out | grep -c ' T shmemx_double_sum_exact'; oshrun -np 4 ./ours | sort "
             ">expected\n"
             "for how in '--races --check=strict' --chaos=1; do oshrun -np 4 $how ./portable.out "
             "2>said | sort | diff expected -; sed '/chaos seed/d' said; done",
        line->text);
    PRINTS("1\n");
}

Test(portable, they_serve_cxx_and_refuse_flags_that_change_results)
{
    only_with_all();
    RUN(0, COPY "echo '#include <shmemx.h>\nint main() { double x = 1, sum; shmem_init(); "
                "shmemx_sum_exact(SHMEM_TEAM_WORLD, &sum, &x, 1); shmem_finalize(); return sum != "
                "2; }' >use.cpp\n"
                "/usr/bin/oshcc -c portable/*.c; /usr/bin/oshc++ -Iportable use.cpp *.o; "
                "open_mpi_run 2 ./a.out");
    RUN(1, "/usr/bin/oshcc -ffast-math -c portable/*.c");
    SAYS("without -ffast-math");
}
